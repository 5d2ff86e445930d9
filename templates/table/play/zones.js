// Cards on the table, and one of them close up.

import { h } from "../dom.js";
import { openSheet, page, redraw } from "../page.js";
import { face } from "../views/cards.js";
import { button, counted, icon } from "../views/parts.js";
import { openCorrections } from "./corrections.js";
import { isHinted, make, sentMove } from "./moves.js";
import { refusalView, words } from "./words.js";

/** A smaller hand keeps the room of this many, so that the cards stay the same size while it is played. */
export const USUAL_HAND = 5;
const HOLD_MS = 450;
const USUAL_SHAPE = 63 / 88;
let holding = 0;
let wasHeld = false;
/** The addresses of backs that did not come. @type {Set<string>} */
const missing = new Set();
/** The card in each place of each offer, by its title. @type {Map<string, number[]>} */
const slots = new Map();

/** @param {number} place */
export function cardAt(place) {
  return page.game?.cards.find((card) => card.place === place);
}

/** @param {number} card @returns {Item} */
export function plainItem(card) {
  return { card, count: 1, caption: "", moves: [], refusal: null, is_unfollowed: false, price: "", gist: "" };
}

/**
 * @param {Pick<Zone, "area" | "title" | "items"> & Partial<Zone>} zone
 * @param {number} places How many cards to leave room for, which may be more than it has.
 * @param {Content} heading
 * @param {Record<string, any>} [props]
 * @param {Content} [cover] A control that lies over all of it.
 */
export function zoneView(zone, places, heading, props = {}, cover = null) {
  // A queue moves in the direction of reading, so its first card comes last.
  const items = zone.is_queue ? [...zone.items].reverse() : zone.area === "offer" ? inTheirPlaces(zone) : zone.items;
  const shapes = items.map((item) => cardAt(item.card)?.shape ?? USUAL_SHAPE);
  const shape = Math.min(...(shapes.length ? shapes : [USUAL_SHAPE]));
  const most = Math.max(places, placesIn(zone));
  // An empty zone shows one small place, and leaves the room to the others.
  const style = { "--places": most || 1, "--weight": most ? null : 0, "--shape": shape, ...props.style };
  return h(
    "section.zone",
    { "data-area": zone.area, "data-queue": zone.is_queue, "aria-label": zone.title, ...props, style },
    heading && h("h3", { "aria-hidden": true }, heading),
    h(
      "div.laid-out",
      null,
      zone.unseen && !zone.is_stack ? faceDown(zone.unseen) : [],
      items.map((item, place) => itemView(zone.is_stack && !place ? onTop(item, zone) : item)),
    ),
    cover,
  );
}

/** Its cards that cannot be seen share one place. @param {Pick<Zone, "items"> & Partial<Zone>} zone */
export function placesIn({ items, unseen, is_stack }) {
  return items.length + (unseen && !is_stack ? 1 : 0);
}

/** A stack's top card stands for all of it. @param {Item} item @param {Partial<Zone>} zone @returns {Item} */
function onTop(item, { unseen = 0, known = [] }) {
  const caption = item.caption || (item.is_face_down && known.length ? `${known.length} known` : "");
  return { ...item, count: unseen + 1, caption, is_stack: unseen > 0 };
}

/** With the printed back, if there is one. @param {Item} item */
function backView({ card, count, caption, moves, is_stack }) {
  const src = `games/${page.state?.match?.key}/back/${card}.webp`;
  function onerror() {
    missing.add(src);
    redraw();
  }
  const back = h("span.face.face-down", null, !missing.has(src) && h("img", { key: src, src, alt: "", onerror }));
  return h(
    "div.item",
    { key: "back", class: marks(moves, is_stack) },
    moves.length
      ? button(back, () => make(moves[0]), { class: "card", "aria-label": moves[0].label })
      : h("span.card", { role: "img", "aria-label": `${counted(count, "card")}, face down` }, back),
    count > 1 && h("span.copies", null, count),
    caption && h("span.tag", null, caption),
  );
}

/** @param {Move[]} moves @param {boolean} [isStack] */
function marks(moves, isStack) {
  const isSent = moves.some((move) => move.choice === sentMove()?.choice);
  return [moves.length && "lit", isHinted(moves) && "hinted", isSent && "sent", isStack && "stacked"]
    .filter(Boolean)
    .join(" ");
}

/** @param {number} count */
function faceDown(count) {
  return h("div.item.face-down", { role: "img", "aria-label": `${counted(count, "card")}, face down` }, count);
}

/** A new card fills the gap that another left, so that the rest stay under the thumb. @param {Pick<Zone, "title" | "items">} zone */
function inTheirPlaces({ title, items }) {
  const left = [...items];
  const stayed = (slots.get(title) ?? []).map((card) => {
    const place = left.findIndex((item) => item.card === card);
    return place < 0 ? undefined : left.splice(place, 1)[0];
  });
  const placed = [...stayed.flatMap((item) => item ?? left.shift() ?? []), ...left];
  slots.set(
    title,
    placed.map((item) => item.card),
  );
  return placed;
}

/** @param {Item} item */
export function itemView(item) {
  if (item.is_face_down) return backView(item);
  const card = cardAt(item.card);
  if (!card) return h("div.item");
  const [first] = item.moves;
  const isOneTap = item.moves.length === 1 && !first.needs_reading;
  const isPlated = page.state?.play?.scene.is_general && card.has_small_name;
  const enlarge = () => closeUp(card, item);
  const release = () => clearTimeout(holding);
  const holdToEnlarge = {
    onpointerdown() {
      wasHeld = false;
      holding = setTimeout(() => {
        wasHeld = true;
        enlarge();
      }, HOLD_MS);
    },
    onpointerup: release,
    onpointerleave: release,
    onpointercancel: release,
    /** @param {Event} event */
    oncontextmenu(event) {
      event.preventDefault();
      release();
      enlarge();
    },
  };
  function onclick() {
    if (!wasHeld) isOneTap ? make(first) : enlarge();
    wasHeld = false;
  }
  return h(
    "div.item",
    {
      key: item.card,
      "data-card": item.card,
      class: marks(item.moves, item.is_stack),
    },
    card.shape !== null && h("span.stand-in", { "aria-hidden": true, "data-name": card.name }),
    button(face(card), onclick, { class: "card", "aria-label": isOneTap ? first.label : card.name, ...holdToEnlarge }),
    isPlated && plate(card),
    item.price && h("b.price", { "aria-hidden": true }, words(item.price)),
    item.gist && h("b.gist", { "aria-hidden": true }, words(item.gist)),
    item.count > 1 && h("span.copies", null, `${item.is_stack ? "" : "×"}${item.count}`),
    (item.caption || item.is_unfollowed) && h("span.tag", null, item.caption || "By hand"),
    isOneTap && button(icon("lens"), enlarge, { class: "lens", "aria-label": `Enlarge ${card.name}` }),
  );
}

/** It covers the top of the face, where the cost is printed, so it gives that too. @param {Card} card */
function plate({ name, cost }) {
  const style = { "--letters": Math.max(...name.split(" ").map((word) => word.length)) };
  return h(
    "div.plate",
    { "aria-hidden": true, style },
    h("b", null, name),
    cost && h("small", null, "Cost ", h("b", null, cost)),
  );
}

/** @param {Card} card @param {Item} item */
function closeUp(card, item) {
  const { play } = page.state ?? {};
  // A script's move is only the card's name, which means little without the question that it answers.
  const question = play?.scene.is_general && h("p.answers", null, play.scene.prompt);
  const moves = item.moves.map((move) =>
    button(question ? `Choose ${move.label}` : move.label, () => make(move), { class: "primary" }),
  );
  const byHand = h(
    "blockquote.sure",
    null,
    "The referee does not follow all of this card's text. Carry out the rest by hand.",
    play && button("Corrections", () => openCorrections(play)),
  );
  openSheet(card.name, () => [
    item.refusal && refusalView(item.refusal),
    item.is_unfollowed && byHand,
    h(
      "div.close-up.in-play",
      { class: (item.refusal || item.is_unfollowed) && "smaller", style: { "--small": smallFace(card) } },
      face(card, "large"),
    ),
    h("p.unseen", null, card.facts, ". ", card.text.join(" ")),
    card.terms.map(({ term, meaning }) => h("p.quiet.term", null, h("b", null, `${term}: `), words(meaning))),
    moves.length > 0 && h("div.stack.pinned", null, question, moves),
  ]);
}

/** It stands in until the large picture has been drawn. @param {Card} card */
function smallFace(card) {
  return `url("${new URL(`games/${page.state?.match?.key}/${card.place}/small.webp`, location.href)}")`;
}

/** All that is known of a side, or of the table. @param {string} title @param {() => Holding | undefined} holding */
export function openHolding(title, holding) {
  openSheet(title, () => [
    holding()?.counters.map(([name, value]) => h("p", null, `${name}: ${value}`)),
    holding()?.facts.map((fact) => h("p", null, page.state?.play?.scene.is_general ? fact : words(fact))),
    holding()?.zones.map(
      (zone) => zone.items.length > 0 && h("section", null, h("h3", null, zone.title), cardsOf(zone)),
    ),
  ]);
}

/** Every card of it that the viewer knows, and the rest face down. @param {Zone} zone */
export function cardsOf({ items, known, size, is_stack }) {
  if (!is_stack) return h("div.cards", null, items.map(itemView));
  const seen = [...items.filter((item) => !item.is_face_down), ...known];
  const rest = size > seen.length && backView({ ...plainItem(items[0].card), count: size - seen.length });
  return h("div.cards", null, seen.map(itemView), rest);
}
