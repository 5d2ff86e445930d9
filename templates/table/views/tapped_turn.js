// Telling a turn to the judge by tapping its cards. The taps become the same words that could have been typed.

import { h } from "../dom.js";
import { kept } from "../kept.js";
import { closeSheet, openSheet, page, redraw } from "../page.js";
import { face, grouped } from "./cards.js";
import { button, REPEATS } from "./parts.js";

/** @param {Match} match @param {(turn: string) => unknown} judge */
export function tapTurn(match, judge) {
  const kinds = page.game?.turn_steps ?? [];
  const steps = kept("sessionStorage", `turn ${match.key}`, /** @type {string[]} */ ([]));
  const hasAllies = match.players.length > match.sides.length;
  const names = hasAllies ? match.players.map((player) => player.name) : [];
  let kind = kinds[0];
  let who = match.players.find((player) => player.side === (match.playing ?? 0))?.name;

  /** @param {string[]} told */
  function tell(told) {
    steps.set(told);
    redraw();
  }

  /** @param {string} label @param {boolean} isChosen @param {() => void} choose */
  function option(label, isChosen, choose) {
    function onclick() {
      choose();
      redraw();
    }
    return button(label, onclick, { ...REPEATS, class: isChosen && "primary", "aria-pressed": String(isChosen) });
  }

  /** @param {Card} card */
  function offer(card) {
    const step = `${hasAllies ? `${who}: ` : ""}${kind.words.replace("CARD", () => card.name)}`;
    const times = steps.get().filter((each) => each === step).length;
    const content = [face(card), times > 0 && h("span.badge", null, `×${times}`), h("span.caption", null, card.name)];
    return button(content, () => tell([...steps.get(), step]), { ...REPEATS, class: "card", "aria-label": step });
  }

  function finish() {
    closeSheet();
    judge(steps.get().join("; "));
  }

  openSheet("Tap the turn, in order", () => {
    const told = steps.get();
    const cards = page.game?.cards.filter((card) => kind.cards.includes(card.name)) ?? [];
    const players = names.map((name) => option(name, name === who, () => (who = name)));
    const verbs = kinds.map((each) => option(each.label, each === kind, () => (kind = each)));
    const disabled = !told.length;
    return [
      h("div.stack", null, grouped(cards, offer)),
      h(
        "div.stack.pinned.tapped-turn",
        null,
        h("p.quiet", { "aria-live": "polite" }, told.join("; ") || "Choose what was done, then tap the card."),
        hasAllies && h("div.options", null, players),
        h("div.options", null, verbs),
        h(
          "div.options",
          null,
          button("Clear", () => tell([]), { disabled }),
          button("Undo", () => tell(told.slice(0, -1)), { ...REPEATS, disabled }),
          button("Judge it", finish, { class: "primary", disabled }),
        ),
      ),
    ];
  });
}
