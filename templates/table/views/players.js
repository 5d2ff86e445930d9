// People who come and go.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { tap } from "../taps.js";
import { button, colourOf, field, form, submit } from "./parts.js";

/** @param {string} action @param {object} args */
async function change(action, args) {
  const line = await tap(action, args);
  if (!line) return null;
  closeSheet();
  return say(line);
}

/** @param {Match} match */
export function askWhoJoins(match) {
  const name = h("input", { name: "name", required: true, maxlength: 100, autocapitalize: "words", autofocus: true });
  const hint = "They start on 0. To start them on another score, tap their cell in an earlier round.";
  const label = match.players.length > match.sides.length ? "Their names, with + between" : "Their name";
  openSheet("Add a player", () =>
    form((fields) => change("join", fields), field(label, name, match.sheet.can_write ? hint : ""), submit("Add them")),
  );
}

/** @param {Match} match */
export function askWhoLeaves(match) {
  /** @param {Side} each @param {number} side */
  const row = (each, side) =>
    button(
      [h("b", null, each.name), h("small", null, each.is_out ? "Is out: bring back" : "Take out")],
      () => (each.is_out ? change("join", { name: each.name }) : change("leave", { side })),
      { class: "row", style: colourOf(each) },
    );
  openSheet("Who has left, or is knocked out?", () => [
    h("p.quiet", null, "They keep their score, but cannot win. The last one standing wins."),
    (page.aimedAt ?? match).sides.map(row),
  ]);
}
