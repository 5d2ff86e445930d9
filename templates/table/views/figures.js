// Typing scores into a form.

import { h } from "../dom.js";

/** A number field for a score, which may have two decimals. */
export const SCORE_FIELD = { type: "number", inputmode: "decimal", step: 0.01, min: -9999, max: 9999 };

/**
 * One line of a form that takes a list of scores. Its field is named `row-PLACE`.
 * @param {string} name @param {number} place @param {boolean} isLast
 * @param {Record<string, any>} props For the field.
 * @param {Content} [news] What to say after the name.
 */
export function figureLine(name, place, isLast, props, news) {
  /** A phone's number pad has no minus. @param {Event} event */
  function negate(event) {
    const input = /** @type {HTMLElement} */ (event.target).parentElement?.querySelector("input");
    if (input?.value) input.value = String(-Number(input.value));
    input?.dispatchEvent(new Event("input"));
  }
  /** Enter moves down the list, so that half of one is not sent. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" || isLast) return;
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.target);
    const inputs = [...(input.form?.querySelectorAll("input") ?? [])];
    inputs[inputs.indexOf(input) + 1].focus();
  }
  /** What is typed then replaces the old figure. @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  const typing = { ...SCORE_FIELD, onkeydown, onfocus, enterkeyhint: isLast ? "done" : "next" };
  const input = h("input", { name: `row-${place}`, ...typing, ...props });
  const sign = h("button", { type: "button", onclick: negate, "aria-label": `Change the sign of ${name}` }, "±");
  return h("div.cell", null, h("label", null, h("span", null, name, news), input), sign);
}
