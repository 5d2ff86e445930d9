// The match's cards: their real faces or, where there is none to trust, their words.

import { h } from "../dom.js";
import { openSheet, page, redraw } from "../page.js";
import { button, LOADING, typedIn } from "./parts.js";

const MOST_SHOWN = 300;
/** Pictures that did not come. They are tried again once contact has been lost and found. @type {Set<string>} */
const missing = new Set();

/** @param {Card} card @param {"small" | "large"} size */
export function face(card, size = "small") {
  const src = `games/${page.state?.match?.key}/${card.place}/${size}.webp`;
  if (!card.shape || missing.has(src)) {
    const words = [h("b", null, card.name), h("small", null, card.facts), card.text.join(" ")];
    return h("span.face.in-words", { "aria-hidden": true }, words);
  }
  function onerror() {
    missing.add(src);
    redraw();
  }
  return h("img.face", { key: src, src, alt: "", style: { "aspect-ratio": card.shape }, onerror });
}

export function retryPictures() {
  missing.clear();
}

/** @param {Card[]} cards @param {(card: Card) => Content} show */
export function grouped(cards, show) {
  return [...new Set(cards.map((card) => card.group))].map((group) =>
    h(
      "section",
      { key: group },
      h("h3", null, group),
      h("div.cards", null, cards.filter((card) => card.group === group).map(show)),
    ),
  );
}

/** @param {Card} card */
export function cardButton(card) {
  const content = [face(card), h("span.caption", null, card.name)];
  const words = [h("p.quiet", null, card.facts), card.text.map((line) => h("p", null, line))];
  const enlarge = () =>
    openSheet(card.name, () => [card.shape !== null && h("div.close-up", null, face(card, "large")), words]);
  return button(content, enlarge, { class: "card" });
}

/** @param {string} text */
export function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function cardsView() {
  if (!page.game) return LOADING;
  const words = folded(page.search).split(/\s+/);
  const found = page.game.cards.filter((card) => {
    const text = folded([card.name, card.facts, card.deck, ...card.text].join(" "));
    return words.every((word) => text.includes(word));
  });
  /** @param {Event} event */
  function oninput(event) {
    page.search = typedIn(event);
    redraw();
  }
  const label = "Search the cards";
  return [
    h("input", { type: "search", value: page.search, oninput, placeholder: label, "aria-label": label }),
    h("div.stack", null, grouped(found.slice(0, MOST_SHOWN), cardButton)),
    !found.length && h("p.quiet", null, "No card has those words."),
    found.length > MOST_SHOWN && h("p.quiet", null, `Search to find the other ${found.length - MOST_SHOWN}.`),
  ];
}
