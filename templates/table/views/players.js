// People who come and go.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { tap } from "../taps.js";
import { SCORE_FIELD } from "./figures.js";
import { button, colourOf, field, form, REPEATS, submit } from "./parts.js";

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
  const label = match.players.length > match.sides.length ? "Their names, with + between" : "Their name";
  /** Someone who is out comes back with the score that they had. @param {Record<string, string>} fields */
  function join({ name, points }) {
    const isBack = match.sides.some((side) => side.is_out && side.name.toLowerCase() === name.trim().toLowerCase());
    return change("join", { name, points: isBack ? 0 : Number(points ?? 0) });
  }
  openSheet("Add a player", () =>
    form(join, field(label, name), match.sheet.can_write && startingScore(page.aimedAt ?? match), submit("Add them")),
  );
}

/** It begins level with the last, since 0 is the lead where the lowest score wins. @param {Match} match */
function startingScore({ sides, wins }) {
  const scores = sides.flatMap((side) => (side.is_out ? [] : side.score));
  const last = wins === "together" ? 0 : (wins === "lowest" ? Math.max : Math.min)(...scores);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const average = Number(mean.toFixed(scores.every(Number.isInteger) ? 0 : 2));
  /** @param {[string, number]} choice */
  function offer([label, points]) {
    /** @param {Event} event */
    function onclick(event) {
      const input = /** @type {HTMLButtonElement} */ (event.currentTarget).form?.elements.namedItem("points");
      if (!(input instanceof HTMLInputElement)) return;
      input.value = String(points);
      input.dispatchEvent(new Event("input"));
    }
    return h("button", { type: "button", onclick, ...REPEATS }, h("b", null, points), " ", h("small", null, label));
  }
  const choices = Object.entries({ "Level with the last": last, "The average": average, "From nothing": 0 });
  return [
    field("The score that they start on", h("input", { name: "points", ...SCORE_FIELD, value: last, placeholder: 0 })),
    wins !== "together" && scores.some(Boolean) && h("div.starts", null, choices.map(offer)),
  ];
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
