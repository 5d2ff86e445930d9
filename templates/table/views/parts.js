// Small pieces that many views use.

import { h } from "../dom.js";
import { dropDrafts } from "../drafts.js";
import { closeSheet, openSheet } from "../page.js";

const ICONS = {
  table: "M4 20V11M10 20V4M16 20v-7M21 20H2",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  cards: "M9 3h11v15H9zM5 7H4v14h11",
  disputes: "M12 3v18M7 21h10M4 7h16M5 7l-3 8h6zM19 7l-3 8h6z",
  dice: "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3M8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  more: "M4 6h16M4 12h16M4 18h16",
  undo: "M8 5 3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  close: "M6 6l12 12M18 6 6 18",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  tick: "m4 13 5 5L20 6",
  lens: "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0M15 15l6 6M10 7v6M7 10h6",
  widen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(`svg.icon.icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
}

/** For a control whose quick second tap is meant, or does no harm. See double_taps.js. */
export const REPEATS = { "data-repeats": true };

/** @param {Content} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @param {Content} label @param {Record<string, any>} [props] */
export function submit(label, props = {}) {
  return h("button", { type: "submit", class: "primary", ...props }, label);
}

/**
 * Its named fields keep their drafts until it is sent, and also afterwards if `onSubmit` gives null, for a refusal.
 * @param {(fields: Record<string, string>, form: HTMLFormElement, pressed: string) => unknown} onSubmit
 * @param {Content[]} content
 */
export function form(onSubmit, ...content) {
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const fields = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    const bringBack = dropDrafts(element);
    if ((await onSubmit(fields, element, event.submitter?.getAttribute("value") ?? "")) === null) bringBack();
  }
  return h("form.stack", { onsubmit, autocomplete: "off" }, content);
}

/** @param {Content} label @param {Tag} control @param {string} [hint] */
export function field(label, control, hint) {
  return h("label.field", null, h("span", null, label), control, hint && h("small", null, hint));
}

/**
 * @param {string} name @param {(string | [string, string])[]} options Each is a label, or a value and its label.
 * @param {string} [chosen] The value to start on, if not the first.
 */
export function select(name, options, chosen) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return h(
    "select",
    { name },
    pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** @param {string} title @param {Content} details @param {string} verb @param {() => unknown} act */
export function confirmFirst(title, details, verb, act) {
  function proceed() {
    closeSheet();
    act();
  }
  const answers = h("div.pair", null, button("Cancel", closeSheet), button(verb, proceed, { class: "primary" }));
  openSheet(title, () => [details, answers]);
}

/** @param {Side} side */
export function colourOf(side) {
  return { "--side": `var(--${side.colour})` };
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Event} event */
export function typedIn(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

export const LOADING = h("p.quiet", null, "Loading…");
