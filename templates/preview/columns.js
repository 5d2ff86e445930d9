// A sheet's questions and columns, in the panel.

import { element } from "./dom.js";

/** @typedef {(action: string, details?: object) => void} Choose */

/** The roles of generator/preview/choices.py, in the groups of the menu. */
const ROLES = {
  Words: { name: "Name", text: "Text", flavour: "Flavour text", type: "Type", faction: "Faction" },
  Numbers: { cost: "Cost", points: "Points", copies: "Copies to print" },
  Art: { emblem: "Emblem", colour: "Colour", art: "Picture", front: "Finished face" },
  "Decks and backs": { deck: "Deck", back_text: "Words on the back", back: "Picture on the back" },
  Other: { layout: "Layout" },
};

/** @type {Record<string, string>} How a look prints a field of the designer's own, which depends on what it holds. */
const OWN = {
  figure: "A figure",
  tag: "A tag",
  words: "A labelled line",
  icons: "A row of icons",
  emblem: "Its own emblem",
  note: "Small print",
  serial: "A serial number",
};

/** @param {Record<string, string>} roles */
const options = (roles) => Object.entries(roles).map(([value, words]) => element("option", { value }, words));

/**
 * @param {import("./state.js").Column} column
 * @param {Choose} choose
 */
export function columnRow({ name, title, samples, role, prints_as }, choose) {
  const menu = element(
    "select",
    { id: `column-${name}` },
    ...(role ? [] : [element("option", { value: "", disabled: true }, "Choose…")]),
    ...options({ skip: "Not printed", own: OWN[prints_as] ?? "Its own field" }),
    ...Object.entries(ROLES).map(([label, roles]) => element("optgroup", { label }, ...options(roles))),
  );
  const heading = element("label", { htmlFor: menu.id, dir: "auto", title }, title);
  const cells = element("small", { dir: "auto", title: samples.join("\n") }, samples.join(" · "));
  const row = element("li", {}, heading, cells, menu);
  menu.value = row.dataset.role = role;
  menu.onchange = () => {
    row.dataset.role = menu.value;
    choose("column", { column: name, role: menu.value });
  };
  return row;
}

/**
 * @param {import("./state.js").Question} question
 * @param {Choose} choose
 */
export function questionBox({ text, answers }, choose) {
  const buttons = answers.map(({ label, is_chosen }, answer) => {
    const onclick = () => choose("answer", { question: text, answer });
    const id = `answer-${text}-${answer}`;
    return element("button", { id, type: "button", className: "pill", ariaPressed: `${is_chosen}`, onclick }, label);
  });
  const className = answers.some((each) => each.is_chosen) ? "question" : "question open";
  return element("fieldset", { className }, element("legend", {}, text), ...buttons);
}
