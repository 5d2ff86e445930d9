// What a player thought of the game, for its designer.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { latest } from "../server.js";
import { tap } from "../taps.js";
import { button, field, form, submit } from "./parts.js";

/** @typedef {{text: string, rating: number | null}} Note Each device has one for a game, which it may change. */

const RATINGS = ["Poor", "Weak", "Fair", "Good", "Great"];

/** A rating is kept at one tap, and then a note is asked for. @param {Match} match */
export function ratingView(match) {
  /** @type {Note | undefined} */
  const own = latest("own_note", {}, match.log[0].id).result;
  const ratings = RATINGS.map((word, place) => {
    const note = { text: own?.text ?? "", rating: place + 1 };
    async function rate() {
      if (note.rating === own?.rating || (await keep(match, note))) askForText(match, note);
    }
    const props = { "aria-pressed": own?.rating === note.rating, disabled: !own };
    return button([h("b", null, note.rating), h("small", null, word)], rate, props);
  });
  const write = button(own?.text ? "Change my note" : "Add a note", () => own && askForText(match, own), {
    class: "bare",
  });
  return h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, "How was this game?"), write),
    h("div.ratings", null, ratings),
  );
}

/** @param {Match} match @param {Note} note */
function askForText(match, { text, rating }) {
  /** @param {Record<string, string>} fields */
  async function send(fields) {
    if (fields.text !== text && !(await keep(match, { text: fields.text, rating }))) return null;
    closeSheet();
    return say("Thank you. That is kept with the game.");
  }
  const words = h("textarea", { name: "text", rows: 4, maxlength: 2000, autofocus: true }, text);
  openSheet("A note on this game", () => form(send, field("What worked, and what did not?", words), submit("Keep it")));
}

/** It names its own game, so it is still taken if the table has begun a rematch meanwhile. @param {Match} match @param {Note} note */
function keep({ number }, note) {
  page.aimedAt = page.state?.match ?? null;
  return tap("note", { number, ...note });
}
