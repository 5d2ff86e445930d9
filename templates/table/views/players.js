// People who come and go.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { tap } from "../taps.js";
import { SCORE_FIELD } from "./figures.js";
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
  const scores = match.sides.flatMap((side) => (side.is_out ? [] : side.score));
  const hint = `The others have from ${Math.min(...scores)} to ${Math.max(...scores)}.`;
  const points = h("input", { name: "points", ...SCORE_FIELD, placeholder: 0 });
  const label = match.players.length > match.sides.length ? "Their names, with + between" : "Their name";
  openSheet("Add a player", () =>
    form(
      (fields) => change("join", { name: fields.name, points: Number(fields.points ?? 0) }),
      field(label, name),
      match.sheet.can_write && field("The score that they start on", points, hint),
      submit("Add them"),
    ),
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
