// The sections and their items, which are kept between saves.

import { byId, element, setChildren, setText } from "./dom.js";
import { loadFaces, shapeFaces } from "./faces.js";
import { statsTables } from "./stats.js";

/** @typedef {import("./state.js").Item} Item */
/** @typedef {import("./state.js").State} State */

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}*]/gu, "")
    .toLowerCase();

/** @type {WeakMap<Element, Tile>} */
const tileOf = new WeakMap();

// Only what is on screen is fetched, so a change to every card still shows at once.
const onScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) tileOf.get(target)?.setOnScreen(isIntersecting);
  },
  { rootMargin: "200px" },
);

/** One item in the gallery. */
export class Tile {
  faces = element("button", { className: "faces", type: "button" });
  name = element("span", { className: "name", dir: "auto" });
  copies = element("span", { className: "copies" });
  figure = element("figure", {}, this.faces, element("figcaption", {}, this.name, this.copies));
  isOnScreen = false;
  words = "";
  safe = 0;

  /**
   * @param {Item} item
   * @param {Group} group
   */
  constructor(item, group) {
    this.item = item;
    this.group = group;
    this.figure.onanimationend = () => this.figure.classList.remove("fresh");
    tileOf.set(this.figure, this);
    onScreen.observe(this.figure);
  }

  get pictureSize() {
    return this.group.kind === "boards" ? "medium" : "small";
  }

  /**
   * @param {Item} item
   * @param {number} safe
   */
  show(item, safe) {
    if (item.front !== this.item.front || item.back !== this.item.back) this.figure.classList.add("fresh");
    this.item = item;
    this.safe = safe;
    this.words = "";
    this.figure.title = [item.name, item.place].filter(Boolean).join("\n");
    this.faces.ariaLabel = item.name;
    setText(this.name, item.name);
    setText(this.copies, item.copies > 1 ? `×${item.copies}` : "");
    shapeFaces(this.faces, item);
    this.setOnScreen(this.isOnScreen);
  }

  /** @param {boolean} isOnScreen */
  setOnScreen(isOnScreen) {
    this.isOnScreen = isOnScreen;
    if (isOnScreen) loadFaces(this.faces, this.item, this.safe, [this.pictureSize]);
  }

  /** @param {string} word */
  has(word) {
    this.words ||= folded(`${this.group.name} ${this.item.name} ${this.item.words}`);
    return this.words.includes(word);
  }
}

/** One section of the gallery, and its link. */
class Group {
  title = element("span", { className: "name", dir: "auto" });
  note = element("small");
  items = element("div", { className: "items" });
  section = element("section", {}, element("h2", {}, this.title, this.note), this.items);
  link = element("a", { dir: "auto" });
  /** @type {Tile[]} */
  tiles = [];
  name = "";
  kind = "";

  /**
   * @param {{kind: string, name: string, note: string}} heading
   * @param {string} id
   */
  head({ kind, name, note }, id) {
    Object.assign(this, { kind, name });
    Object.assign(this.section, { id, className: kind });
    this.link.href = `#${id}`;
    for (const each of [this.link, this.title]) setText(each, name.replaceAll("_", " "));
    setText(this.note, note);
  }

  /**
   * @param {Item[]} items
   * @param {number} safe
   */
  fill(items, safe) {
    const before = this.tiles;
    this.tiles = successors(
      before,
      items,
      (tile) => tile.item.name,
      (item) => item.name,
    ).map((tile, index) => {
      const item = /** @type {Item} */ (items[index]);
      const shown = tile ?? new Tile(item, this);
      if (!tile && before.length) shown.figure.classList.add("fresh");
      shown.show(item, safe);
      return shown;
    });
    const staying = new Set(this.tiles);
    for (const tile of before) if (!staying.has(tile)) onScreen.unobserve(tile.figure);
    setChildren(
      this.items,
      this.tiles.map((tile) => tile.figure),
    );
  }
}

/**
 * For each new thing, the old one of its name. Failing that it was renamed, from one that is left over.
 * @template Old, New
 * @param {Old[]} olds
 * @param {New[]} news
 * @param {(old: Old) => string} oldName
 * @param {(thing: New) => string} newName
 */
function successors(olds, news, oldName, newName) {
  /** @type {Map<string, Old[]>} */
  const named = new Map();
  for (const old of olds) named.set(oldName(old), [...(named.get(oldName(old)) ?? []), old]);
  const found = news.map((thing) => named.get(newName(thing))?.shift());
  const taken = new Set(found);
  const spare = olds.filter((old) => !taken.has(old));
  return found.map((old) => old ?? spare.shift());
}

/** @type {Group[]} */
let decks = [];
/** @type {Map<string, Group>} The others, by kind. */
const others = new Map();
/** @type {Group[]} */
let groups = [];
let statsShown = "";

/** @param {string} kind */
function groupFor(kind) {
  const group = others.get(kind) ?? new Group();
  others.set(kind, group);
  return group;
}

/** @param {State} state */
export function showGallery({ sections, stats, safe }) {
  const cards = sections.filter(({ kind }) => kind === "cards");
  decks = successors(
    decks,
    cards,
    (group) => group.name,
    (deck) => deck.name,
  ).map((group) => group ?? new Group());
  groups = sections.map((section, index) => {
    const group = decks[index] ?? groupFor(section.kind);
    group.head(section, section.kind === "cards" ? `deck-${index + 1}` : section.kind);
    group.fill(section.items, safe);
    return group;
  });
  if (stats.length) {
    const group = groupFor("stats");
    const hand = Math.max(...stats.map((deck) => deck.hand));
    const note = `“In ${hand}” is the chance of at least one in a hand of ${hand}. Cost is the average.`;
    group.head({ kind: "stats", name: "Stats", note }, "stats");
    if (JSON.stringify(stats) !== statsShown) group.items.replaceChildren(...stats.flatMap(statsTables));
    statsShown = JSON.stringify(stats);
    groups.push(group);
  }
  setChildren(
    byId("sections"),
    groups.map((group) => group.section),
  );
  setChildren(
    byId("contents"),
    groups.map((group) => group.link),
  );
}

/** @param {string} typed Every word must match. */
export function filterGallery(typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  for (const group of groups) {
    for (const tile of group.tiles) tile.figure.hidden = !words.every((word) => tile.has(word));
    group.section.hidden = group.link.hidden = words.length > 0 && group.tiles.every((tile) => tile.figure.hidden);
  }
  byId("empty").hidden = groups.some((group) => !group.section.hidden);
  setText(byId("empty"), groups.length ? "Nothing matches." : "Nothing to show yet.");
  markPlace();
}

/** Marks the links of the sections that are under the header. */
export function markPlace() {
  const line = byId("header").offsetHeight + 60;
  const boxes = groups.map(({ section }) => section.getBoundingClientRect());
  for (const [index, { link }] of groups.entries()) {
    const box = boxes[index];
    link.ariaCurrent = box && box.top <= line && line < box.bottom ? "location" : null;
  }
}

export function allTiles() {
  return groups.flatMap((group) => group.tiles);
}

/** @param {Element} inside */
export function tileAround(inside) {
  const figure = inside.closest("figure");
  return figure ? tileOf.get(figure) : undefined;
}
