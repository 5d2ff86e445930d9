// Keeps the page in step with the server, and works its header.

import { follow } from "../serving/live.js";
import { takeToken } from "./actions.js";
import { openCloseup, refreshCloseup } from "./closeup.js";
import { byId, setText } from "./dom.js";
import { filterGallery, markPlace, showGallery, tileAround } from "./gallery.js";
import { showContact, showNotices } from "./notices.js";
import { followsChoice, showPanel } from "./panel.js";
import { showSources } from "./pull.js";

const search = /** @type {HTMLInputElement} */ (byId("search"));
const size = /** @type {HTMLInputElement} */ (byId("size"));
const page = document.documentElement;

let isCatchingUp = false;

/** @param {import("./state.js").State} state */
function show(state) {
  takeToken(state);
  // A server that has just started has no rulebook yet, so its first states would close an open page.
  if (isCatchingUp && state.is_drawing) return;
  isCatchingUp = false;
  document.title = `${state.errors ? "⚠ " : ""}${state.title} · preview`;
  setText(byId("title"), state.title);
  setText(byId("tagline"), state.tagline);
  setText(byId("language"), state.language);
  byId("language").hidden = !state.language;
  byId("sections").ariaBusy = `${state.is_drawing}`;
  showGallery(state);
  filterGallery(search.value);
  showPanel(state);
  showSources(state);
  showNotices(state, followsChoice());
  refreshCloseup();
}

/** @param {boolean} isOpen */
function setMenu(isOpen) {
  byId("menu-button").ariaExpanded = `${isOpen}`;
}

/** @param {string} name Its buttons in the header and in the close-up work as one. */
function flip(name) {
  const isOn = page.toggleAttribute(`data-${name}`);
  for (const button of document.querySelectorAll(`[data-switch="${name}"]`)) button.ariaPressed = `${isOn}`;
}

document.onclick = (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const tile = target.closest(".faces") && tileAround(target);
  if (tile) openCloseup(tile);
  if (target.dataset.switch) flip(target.dataset.switch);
  if (target === byId("menu-button")) setMenu(target.ariaExpanded !== "true");
  else if (!target.closest(".switches")) setMenu(false);
};
document.onkeydown = (event) => {
  if (event.key === "Escape") setMenu(false);
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.select();
  }
};
search.oninput = () => {
  filterGallery(search.value);
  scrollTo(0, 0);
};
size.oninput = () => page.style.setProperty("--size", size.value);
addEventListener("scroll", markPlace, { passive: true });
new ResizeObserver(() => page.style.setProperty("--header", `${byId("header").offsetHeight}px`)).observe(
  byId("header"),
);

follow(
  () => "live",
  show,
  (contact) => {
    isCatchingUp ||= contact !== "connected";
    showContact(contact);
  },
);
