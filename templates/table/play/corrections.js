// Stepping outside the rules: carrying out free text by hand, and putting a card in play to try it.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw } from "../page.js";
import { tap } from "../taps.js";
import { face, folded } from "../views/cards.js";
import { button, field, typedIn } from "../views/parts.js";

const MOST_SHOWN = 24;

/** @param {Play} play */
export function openCorrections(play) {
  let player = play.seats[0] ?? 0;
  openSheet("Corrections", () => {
    const match = page.state?.match;
    if (!match) return null;
    const { side } = match.players[player];
    /** @param {string} label @param {(amount: number) => unknown} change */
    const stepper = (label, change) =>
      h(
        "div.stepper",
        null,
        h("span", null, label),
        button("−1", () => change(-1), { "aria-label": `${label}: one less`, "data-repeats": true }),
        button("+1", () => change(1), { "aria-label": `${label}: one more`, "data-repeats": true }),
      );
    /** @param {Event} event */
    function onchange(event) {
      player = Number(typedIn(event));
      redraw();
    }
    const names = match.players.map(({ name }, place) =>
      h("option", { value: place, selected: place === player }, name),
    );
    const [score, label] = match.kind === "honour" ? ["honour", "Honour"] : ["score", "Points"];
    return [
      h("p.quiet", null, "Everyone sees these in the log. Last entry: ", match.log[0].line),
      field("For", h("select", { onchange }, names)),
      stepper(label, (points) => tap(score, { side, points })),
      play.adjustments.map(({ key, label, is_signed }) => {
        /** @param {number} amount */
        const adjust = (amount) => tap("adjust", { player, what: key, amount });
        return is_signed ? stepper(label, adjust) : button(label, async () => (await adjust(1)) && closeSheet());
      }),
    ];
  });
}

export function openTrial() {
  let search = "";
  /** @param {Event} event */
  function oninput(event) {
    search = typedIn(event);
    redraw();
  }
  /** @param {Card} card */
  function offer(card) {
    /** @param {boolean} on_offer */
    const put = (on_offer) => async () => (await tap("try_card", { card: card.name, on_offer })) && closeSheet();
    const places = h("div.pair.pinned", null, button("Into the line", put(true)), button("Into my hand", put(false)));
    const ask = () => openSheet(card.name, () => [h("div.close-up.in-play", null, face(card, "large")), places]);
    return button([face(card), h("span.caption", null, card.name)], ask, { class: "card", key: card.place });
  }
  openSheet("Try a card", () => {
    const found =
      page.game?.cards.filter((card) => folded(`${card.name} ${card.facts}`).includes(folded(search))) ?? [];
    const label = "Search by name, type or faction";
    return [
      h("input", { type: "search", oninput, placeholder: label, "aria-label": label }),
      h("div.cards", null, found.slice(0, MOST_SHOWN).map(offer)),
      found.length > MOST_SHOWN && h("p.quiet", null, `Search to find the other ${found.length - MOST_SHOWN}.`),
    ];
  });
}
