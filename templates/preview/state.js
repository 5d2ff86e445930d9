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

/** @typedef {{name: string, title: string, samples: string[], role: string, prints_as: string}} Column */
/** @typedef {{text: string, answers: {label: string, is_chosen: boolean}[]}} Question */
/** @typedef {{name: string, columns: Column[], questions: Question[], has_choices: boolean}} Sheet */

/**
 * @typedef {object} Panel
 * @property {string} version New with each reading of the files. A choice names the one that it was made on.
 * @property {string} file
 * @property {boolean} is_bare There is no game.yaml, so choices last only as long as the preview.
 * @property {boolean} can_undo
 * @property {Sheet[]} sheets
 * @property {({deck: string, look: string, size: [number, number]} | null)[]} samples The card that shows the looks, for each sheet.
 * @property {Record<string, string>} looks
 * @property {Record<string, [number, number]>} sizes
 */

/**
 * @typedef {object} State
 * @property {string} token
 * @property {Panel | null} panel
 * @property {string} title
 * @property {string} tagline
 * @property {string} language Empty without --lang.
 * @property {string[]} sources The web addresses that its decks can be pulled from.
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
