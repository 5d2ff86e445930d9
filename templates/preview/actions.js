// Asking the server to change the game's files, which generator/preview/routes.py allows only with its token.

import { byId, setText } from "./dom.js";

const SHOWN_MS = 9000;
let token = "";
let timer = 0;

/** @param {import("./state.js").State} state */
export function takeToken(state) {
  token = state.token;
}

/**
 * Shows whatever the server says, and tells whether it did as asked.
 * @param {string} action
 * @param {object} details
 */
export async function act(action, details = {}) {
  const request = { method: "POST", headers: { "X-Token": token }, body: JSON.stringify(details) };
  const response = await fetch(`do/${action}`, request).catch(() => undefined);
  const words = response ? await response.text() : "The preview has stopped, so nothing was changed.";
  const reply = byId("reply");
  setText(reply, words);
  reply.className = response?.ok ? "note" : "broken";
  reply.hidden = !words;
  clearTimeout(timer);
  timer = setTimeout(() => reply.setAttribute("hidden", ""), SHOWN_MS);
  return Boolean(response?.ok);
}
