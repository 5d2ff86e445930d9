// The rival's turn, in a match played alone: the last card that is tapped enters them all.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw, say } from "../page.js";
import { tap } from "../taps.js";
import { face, grouped } from "./cards.js";
import { button, counted } from "./parts.js";

/** @param {Match} match @param {Rival} rival */
export function askWhatRivalTakes({ round, sides }, { side, takes, deck }) {
  /** @type {Card[]} */
  let picked = [];

  async function enter() {
    closeSheet();
    const line = await tap("rival_takes", { cards: picked.map((card) => card.place), round });
    if (line) say(line);
  }

  /** @param {Card} card */
  function choice(card) {
    const held = picked.filter((each) => each === card).length;
    function pick() {
      picked.push(card);
      if (picked.length === takes) enter();
      else redraw();
    }
    const content = [face(card), held > 0 && h("span.badge", null, `×${held}`), h("span.caption", null, card.name)];
    return button(content, pick, { class: "card", "aria-label": `${sides[side].name} takes ${card.name}` });
  }

  function startAgain() {
    picked = [];
    redraw();
  }

  openSheet(`${sides[side].name} takes ${counted(takes, "card")}`, () => [
    h("p.quiet", null, "Tap the cards at the far end of the line."),
    h("div.stack", null, grouped(page.game?.cards.filter((card) => card.deck === deck) ?? [], choice)),
    picked.length > 0 &&
      h(
        "div.stack.pinned",
        null,
        h("p", null, `So far: ${picked.map((card) => card.name).join(", ")}`),
        h("div.pair", null, button("Start again", startAgain), button("No more in the line", enter)),
      ),
  ]);
}
