// What a player thought of the game, for its designer.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { latest } from "../server.js";
import { tap } from "../taps.js";
import { field, form, LOADING, submit } from "./parts.js";

const RATINGS = ["Poor", "Weak", "Fair", "Good", "Great"];

/** Each device has one note, which it may change. @param {Match} match */
export function noteForm(match) {
  /** @type {{text: string, rating: number | null} | undefined} */
  const own = latest("own_note", {}, (page.state?.match ?? match).log[0].id).result;
  if (!own) return LOADING;
  /** @param {Record<string, string>} fields */
  async function send(fields) {
    if (!(await tap("note", fields))) return null;
    closeSheet();
    return say("Thank you. That is kept with this game.");
  }
  const ratings = RATINGS.map((word, place) =>
    h(
      "label",
      null,
      h("input.unseen", { type: "radio", name: "rating", value: place + 1, checked: own.rating === place + 1 }),
      h("span", null, h("b", null, place + 1), h("small", null, word)),
    ),
  );
  return form(
    send,
    h("fieldset", null, h("legend", null, h("h2", null, "How was this game?")), h("div.ratings", null, ratings)),
    field("What worked, and what did not?", h("textarea", { name: "text", rows: 2, maxlength: 2000 }, own.text)),
    submit(own.text || own.rating ? "Change my answer" : "Keep my answer", { class: null }),
  );
}

/** @param {Match} match */
export function askForNote(match) {
  openSheet("A rating and a note", () => noteForm(match));
}
