// The button that fetches a game's shared sheets again.

import { act } from "./actions.js";
import { byId, setText } from "./dom.js";

const button = /** @type {HTMLButtonElement} */ (byId("pull"));

/** @param {import("./state.js").State} state */
export function showSources({ sources }) {
  button.hidden = !sources.length;
  button.title = `Fetch the cards again from ${sources.join(" and ")}`;
}

button.onclick = async () => {
  button.disabled = true;
  setText(button, "Pulling…");
  await act("pull");
  button.disabled = false;
  setText(button, "Pull");
};
