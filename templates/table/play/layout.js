// Fitting the cards to the screen, once the table has been drawn and whenever its room changes.

import { cardSizes } from "./sizes.js";

const SLIDE_MS = 350;

/** Where each card of a queue lay when it was last drawn. @type {Map<HTMLElement, Point>} */
let queued = new Map();
const watcher = new ResizeObserver(fitCards);
/** The table is drawn at every tick of the clock, and mostly measures the same. */
let last = { measured: "", sizes: /** @type {ReturnType<typeof cardSizes>} */ ([]) };

/** Call it while describing the table. The measuring waits until that description has been drawn. */
export function fitOnceDrawn() {
  queueMicrotask(() => {
    fitCards();
    slideQueue();
    watcher.disconnect();
    // The rooms themselves are not watched, since fitting their cards resizes them.
    for (const part of document.querySelectorAll(".play, .play > :is(.voice, footer)")) watcher.observe(part);
  });
}

/** A card that has moved along a queue slides from where it lay. */
function slideQueue() {
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".play [data-queue] .item")]);
  const gone = [...queued].filter(([card]) => !card.isConnected);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const card of cards.filter((each) => !queued.has(each) && !isStill).reverse()) {
    const place = gone.map(([old]) => old.dataset.card).lastIndexOf(card.dataset.card);
    if (place < 0) continue;
    const [[, [x, y]]] = gone.splice(place, 1);
    for (const arrival of card.getAnimations()) arrival.cancel();
    const from = `${x - card.offsetLeft}px ${y - card.offsetTop}px`;
    card.animate({ translate: [from, "0 0"] }, { duration: SLIDE_MS, easing: "ease-out" });
  }
  queued = new Map(cards.map((card) => [card, [card.offsetLeft, card.offsetTop]]));
}

function fitCards() {
  const rooms = [...document.querySelectorAll(".play .room")];
  if (!rooms.length) return;
  const { columnGap, paddingLeft } = getComputedStyle(rooms[0]);
  // One pixel is left spare, since a browser rounds the sizes that it reports.
  const margin = 2 * Number.parseFloat(paddingLeft) + 1;
  const parts = rooms.flatMap((room) => /** @type {HTMLElement[]} */ ([...room.children]));
  const blocks = parts.map((part) => blockOf(part, rooms));
  const space = {
    widths: rooms.map((room) => room.clientWidth - margin),
    height: rooms.reduce((sum, room) => sum + room.clientHeight - margin, 0),
    gap: Number.parseFloat(columnGap),
  };
  const measured = JSON.stringify([blocks, space]);
  if (measured !== last.measured) last = { measured, sizes: cardSizes(blocks, space) };
  const { sizes } = last;
  parts.forEach((part, place) => {
    part.style.setProperty("--card", `${sizes[place].card}px`);
    part.style.setProperty("--columns", String(sizes[place].columns));
  });
}

/** @param {HTMLElement} part @param {Element[]} rooms @returns {import("./sizes.js").Block} */
function blockOf(part, rooms) {
  const style = getComputedStyle(part);
  const cards = part.querySelector(".laid-out");
  /** @param {string} name */
  const number = (name) => Number(style.getPropertyValue(name));
  return {
    room: rooms.findIndex((room) => room.contains(part)),
    cards: cards ? number("--places") : 0,
    shape: number("--shape"),
    weight: number("--weight"),
    widest: number("--widest"),
    extra: [part.offsetWidth - (cards?.clientWidth ?? 0), part.offsetHeight - (cards?.clientHeight ?? 0)],
  };
}
