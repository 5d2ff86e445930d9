// How large each zone's cards can be. This is only arithmetic: layout.js measures the page and applies the answer.

/** In pixels. A narrower card is hard to tap, so a room that is too full scrolls instead. */
const NARROWEST = 44;
const WIDEST = 330;
/** Another row takes height from every other zone, so a zone gets one only if its cards grow by this factor. */
const WORTH_A_ROW = 1.2;
/** The factor between one width that is tried and the next. */
const STEP = 1.02;

/**
 * A zone, or anything else that lies among the zones, which then has no cards.
 * @typedef {object} Block
 * @property {number} room The room that it lies in.
 * @property {number} cards
 * @property {number} shape A card's width over its height.
 * @property {number} weight How wide its cards should be, relative to others. Blocks of one weight get one width.
 * @property {number} [widest] A limit on that width.
 * @property {Point} extra The width and height that it needs besides its cards.
 */

/** Rooms lie one above another and share `height`. @typedef {{widths: number[], height: number, gap: number}} Rooms */

/**
 * All cards start at their narrowest, and grow together, each zone for as long as everything still fits.
 * @param {Block[]} blocks @param {Rooms} rooms
 * @returns {{card: number, columns: number}[]} For each block, its cards' width and how many lie side by side.
 */
export function cardSizes(blocks, rooms) {
  let cards = blocks.map(() => NARROWEST);
  let taken = roomTaken(blocks, cards, rooms);
  /** Makes the cards of that weight as near to that width as will fit. @param {number} weight @param {number} wanted */
  function grow(weight, wanted) {
    const first = blocks.findIndex((block) => block.weight === weight);
    const most = Math.min(wanted, blocks[first].widest || WIDEST);
    for (let wider = Math.floor(most); wider > cards[first]; wider = Math.floor(wider / STEP)) {
      const trial = cards.map((card, place) => (blocks[place].weight === weight ? wider : card));
      const needed = roomTaken(blocks, trial, rooms);
      const isWorthIt = needed.rows <= taken.rows || wider >= WORTH_A_ROW * cards[first];
      if (needed.height <= rooms.height && isWorthIt) [cards, taken] = [trial, needed];
    }
  }
  const widest = Math.min(
    WIDEST,
    ...blocks.map(({ cards, room, extra }) => (cards ? rooms.widths[room] - extra[0] : WIDEST)),
  );
  const weights = new Set(blocks.map((block) => block.weight));
  for (let unit = NARROWEST / 2; unit <= WIDEST; unit *= STEP) {
    for (const weight of weights) grow(weight, Math.min(widest, unit * weight));
  }
  return blocks.map((block, place) => ({ card: cards[place], columns: grid(block, cards[place], rooms).columns }));
}

/**
 * Blocks wrap as the words of a paragraph do, which is how the stylesheet lays them out.
 * @param {Block[]} blocks @param {number[]} cards Their widths. @param {Rooms} rooms
 */
function roomTaken(blocks, cards, rooms) {
  /** @type {{room: number, width: number, height: number, rows: number}[]} */
  const lines = [];
  blocks.forEach((block, place) => {
    const { width, height, rows } = grid(block, cards[place], rooms);
    const line = lines.at(-1);
    if (line?.room === block.room && line.width + rooms.gap + width <= rooms.widths[block.room]) {
      line.width += rooms.gap + width;
      line.height = Math.max(line.height, height);
      line.rows = Math.max(line.rows, rows);
    } else lines.push({ room: block.room, width, height, rows });
  });
  const gaps = lines.length - new Set(lines.map((line) => line.room)).size;
  return {
    height: lines.reduce((sum, line) => sum + line.height, gaps * rooms.gap),
    rows: lines.reduce((sum, line) => sum + line.rows, 0),
  };
}

/** A block in as few rows as its room allows, filled evenly. @param {Block} block @param {number} card @param {Rooms} rooms */
function grid({ room, cards, shape, extra }, card, { widths, gap }) {
  if (!cards) return { columns: 0, rows: 0, width: extra[0], height: extra[1] };
  const rows = Math.ceil(cards / Math.max(1, Math.floor((widths[room] - extra[0] + gap) / (card + gap))));
  const columns = Math.ceil(cards / rows);
  const width = columns * (card + gap) - gap + extra[0];
  return { columns, rows, width, height: rows * (card / shape + gap) - gap + extra[1] };
}
