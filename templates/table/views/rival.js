// A match played alone: choosing its level, and entering the rival's turn.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw, say } from "../page.js";
import { tap } from "../taps.js";
import { face, grouped } from "./cards.js";
import { button, counted, field, select } from "./parts.js";

/** The house rule that sets the level. A form shows it as `levelField`, and not among the others. */
export const LEVEL = "level";

/** @param {Levels} levels */
export function levelField({ pools, usual }) {
  /** @type {[string, string][]} */
  const options = pools.map((pool, place) => {
    const above = place + 1 - usual;
    const name = above ? `${Math.abs(above) > 1 ? "very " : ""}${above < 0 ? "easy" : "hard"}` : "normal";
    return [above ? String(place + 1) : "", `Level ${place + 1}: ${name}, with a pool of ${pool}`];
  });
  const hint = "You play against a rival that takes cards from the line.";
  return field("Level", select(`house ${LEVEL}`, options, ""), hint);
}

/** The last card that is tapped enters them all. @param {Match} match @param {Rival} rival */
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
