// The state that generator/preview/state.py sends.

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} copies
 * @property {[number, number]} size In millimetres.
 * @property {"box" | "circle" | "hexagon" | "pointed-hexagon" | "drawn"} cut
 * @property {string} front A picture's key, which changes whenever the picture does.
 * @property {string | null} back
 * @property {string} place
 * @property {string} words
 */

/** @typedef {{kind: string, name: string, note: string, items: Item[]}} Section */
/** @typedef {{value: string, copies: number, share: string, chance: string, average_cost: string}} Row */
/** @typedef {{field: string, note: string, rows: Row[], costs: string[]}} Chart */
/** @typedef {{name: string, cards: number, hand: number, charts: Chart[]}} DeckStats */

/**
 * @typedef {object} State
 * @property {string} token
 * @property {string} title
 * @property {string} tagline
 * @property {string} language Empty without --lang.
 * @property {boolean} is_drawing The components are new, and the rulebook and the problems are on their way.
 * @property {number} safe In millimetres from the cut.
 * @property {Section[]} sections
 * @property {DeckStats[]} stats
 * @property {boolean} has_good_pictures
 * @property {number} errors
 * @property {number} warnings
 * @property {{place: string, message: string, is_error: boolean}[]} problems
 * @property {string[]} notes
 */

export {};
