// Counting a deck's stars, by tapping its cards or typing a total. The server does the adding.

import { h } from "../dom.js";
import { kept } from "../kept.js";
import { closeSheet, openSheet, page, redraw } from "../page.js";
import { latest } from "../server.js";
import { tap } from "../taps.js";
import { face, grouped } from "./cards.js";
import { button, counted, field, form, REPEATS, submit, typedIn } from "./parts.js";

/** @typedef {{cards: Record<number, number>, stars: string, total?: number | null}} Draft `total` is the count that it goes with. */

/** @param {Match} match @param {number} player */
export function countStars(match, player) {
  // Half a deck's count must survive a phone that reloads the page.
  const draft = kept("sessionStorage", `count ${match.key} ${player}`, /** @type {Draft} */ ({ cards: {}, stars: "" }));
  const { stars } = match.players[player];
  // A count that was entered elsewhere is known here only by its total.
  if (stars !== null && stars !== draft.get().total) draft.set({ cards: {}, stars: String(stars), total: stars });
  const entered = () => ({ cards: draft.get().cards, stars: Math.max(0, Math.trunc(Number(draft.get().stars))) });

  /** @param {Partial<Draft>} change */
  function update(change) {
    draft.set({ ...draft.get(), ...change });
    redraw();
  }

  /** @param {Card} card */
  function counter(card) {
    const held = draft.get().cards[card.place] ?? 0;
    /** @param {number} step */
    const add = (step) => () => {
      const { cards } = draft.get();
      update({ cards: { ...cards, [card.place]: Math.max(0, (cards[card.place] ?? 0) + step) } });
    };
    const content = [face(card), held > 0 && h("span.badge", null, `×${held}`), h("span.caption", null, card.name)];
    return h(
      "div.counter",
      { class: held > 0 && "held" },
      button(content, add(1), { ...REPEATS, class: "card", "aria-label": `Add ${card.name}: ${held} so far` }),
      held > 0 && button("−", add(-1), { ...REPEATS, class: "fewer", "aria-label": `One fewer ${card.name}` }),
    );
  }

  function enter() {
    update({ total: latest("stars", entered()).result?.total });
    closeSheet();
    tap("count", { player, ...entered() });
  }

  openSheet(`${match.players[player].name}'s stars`, () => {
    const { result, isFresh } = latest("stars", entered());
    const cards = page.game?.cards.filter((card) => card.stars !== null) ?? [];
    const hasCards = Object.values(draft.get().cards).some(Boolean);
    const typing = {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: 9999,
      placeholder: 0,
      value: draft.get().stars,
    };
    const total = h("input", { ...typing, oninput: (/** @type {Event} */ event) => update({ stars: typedIn(event) }) });
    return form(
      enter,
      field(hasCards ? "Any stars besides the cards tapped" : "Type the total", total),
      cards.length > 0 && h("p.quiet", null, "Or tap each card in your deck, once for each copy."),
      h("div.stack", null, grouped(cards, counter)),
      h(
        "div.stack.pinned",
        null,
        result?.doubts.length > 0 && h("p.doubt", null, result.doubts.join(" ")),
        submit(isFresh ? `Enter ${counted(result.total, "star")}` : "Enter the count"),
      ),
    );
  });
}
