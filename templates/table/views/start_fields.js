// What the forms that start a match have in common.

import { h } from "../dom.js";
import { page } from "../page.js";

/** @param {string} name @param {string} label */
export function tickBox(name, label) {
  return h("label.tick", null, h("input", { type: "checkbox", name, value: "yes" }), label);
}

export const TOSS = tickBox("toss", "Pick who starts at random");

/** @param {number} place @param {string | null | undefined} value @param {string} placeholder */
export function nameInput(place, value, placeholder) {
  const named = { name: `name ${place}`, "aria-label": `Player ${place + 1}` };
  return h("input", { ...named, value, placeholder, autocapitalize: "words", maxlength: 40 });
}

/** The fields named `GROUP NAME` that are not empty, by name. @param {Record<string, string>} fields @param {string} group */
export function filled(fields, group) {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([name, value]) => name.startsWith(`${group} `) && value.trim())
      .map(([name, value]) => [name.slice(group.length + 1), value]),
  );
}

export function leavingNote() {
  const match = page.state?.match;
  if (!match || match.phase === "result") return null;
  return h("p.quiet", null, `Everyone's page leaves ${match.title}, which is kept in History.`);
}
