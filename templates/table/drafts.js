// What has been typed into a form and not yet sent. It survives a reload, a visit to another view and a sheet that
// closes by accident. The frame names each place that may hold forms with the attribute `data-draft`.

import { kept } from "./kept.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const FIELDS = "[data-draft] form :is(input, textarea, select)[name]";
/** For each place, what is in the fields that have been changed. */
const drafts = kept("sessionStorage", "drafts", /** @type {Record<string, Record<string, string | boolean>>} */ ({}));
/** @type {WeakSet<Element>} */
const restored = new WeakSet();

/** @param {Element} element */
function placeOf(element) {
  return element.closest("[data-draft]")?.getAttribute("data-draft") ?? "";
}

/** Radio buttons share a name, and differ in their values. @param {Field} field */
function nameOf(field) {
  return field.type === "radio" ? `${field.name}=${field.value}` : field.name;
}

/** @param {Field} field */
function propertyOf(field) {
  return field.type === "checkbox" || field.type === "radio" ? "checked" : "value";
}

/** @param {ParentNode} within @returns {Field[]} */
function fieldsIn(within) {
  return [.../** @type {NodeListOf<Field>} */ (within.querySelectorAll(FIELDS))];
}

/** @param {Field} field @param {string | boolean | undefined} typed Without it, the field has no draft. */
function keep(field, typed) {
  const { [nameOf(field)]: _, ...others } = drafts.get()[placeOf(field)] ?? {};
  const draft = typed === undefined ? others : { ...others, [nameOf(field)]: typed };
  drafts.set({ ...drafts.get(), [placeOf(field)]: draft });
}

/** @param {Field} field */
function draftOf(field) {
  return drafts.get()[placeOf(field)]?.[nameOf(field)];
}

/** Call it after each drawing. */
export function restoreDrafts() {
  for (const field of fieldsIn(document).filter((each) => !restored.has(each))) {
    restored.add(field);
    if (draftOf(field) !== undefined) Reflect.set(field, propertyOf(field), draftOf(field));
  }
}

/** Whether anything that is on show there has been typed and not sent. @param {ParentNode} within */
export function hasDraft(within) {
  return fieldsIn(within).some((field) => draftOf(field));
}

/** @param {ParentNode} within @returns {() => void} Brings the drafts back, as when what was sent is refused. */
export function dropDrafts(within) {
  const fields = fieldsIn(within);
  const before = Object.fromEntries(fields.map(placeOf).map((place) => [place, drafts.get()[place]]));
  for (const field of fields) keep(field, undefined);
  return () => drafts.set({ ...drafts.get(), ...before });
}

addEventListener(
  "input",
  ({ target }) => {
    const sameName = fieldsIn(document).filter(
      (field) => field.form === /** @type {Field} */ (target).form && field.name === /** @type {Field} */ (target).name,
    );
    for (const field of sameName) keep(field, Reflect.get(field, propertyOf(field)));
  },
  true,
);
