// Asking the server to change the game's files, which generator/preview/routes.py allows only with its token.

import { byId, setText } from "./dom.js";

let token = "";

/** @param {import("./state.js").State} state */
export function takeToken(state) {
  token = state.token;
}

/**
 * Shows whatever the server says until it is clicked or the next reply comes, and tells whether it did as asked.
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
  reply.onclick = () => reply.setAttribute("hidden", "");
  return Boolean(response?.ok);
}
