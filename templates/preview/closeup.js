// One item, as large as the window allows.

import { byId, element, setText } from "./dom.js";
import { loadFaces, shapeFaces } from "./faces.js";
import { allTiles } from "./gallery.js";
import { placeNotices } from "./notices.js";
import { pointAt } from "./pointing.js";

/** @typedef {import("./gallery.js").Tile} Tile */

const SWIPE_PIXELS = 60;
const dialog = /** @type {HTMLDialogElement} */ (byId("closeup"));
const stage = byId("stage");
let faces = element("div");
/** @type {Tile | undefined} */
let shown;
let position = 0;

/** Those that the search has left, and the one that is open even if an edit took it out of the search. */
const steps = () => allTiles().filter((tile) => !tile.figure.hidden || tile === shown);
const isMagnified = () => dialog.classList.contains("magnified");

/** @param {Tile} tile */
export function openCloseup(tile) {
  const { item, group } = tile;
  const isAnother = tile !== shown || !dialog.open;
  if (isAnother) {
    if (group !== shown?.group || !dialog.open) setMagnified(false);
    faces = element("div", { className: "faces" });
    stage.replaceChildren(faces);
  }
  shown = tile;
  position = steps().indexOf(tile);
  dialog.dataset.kind = group.kind;
  pointAt(item);
  shapeFaces(faces, item);
  loadFaces(faces, item, tile.safe, [tile.pictureSize, "large"]);
  const facts = [
    `${group.name}, ${group.tiles.indexOf(tile) + 1} of ${group.tiles.length}`,
    item.copies > 1 && `${item.copies} copies`,
    `${item.size.map((side) => +side.toFixed(1)).join(" × ")} mm`,
    item.place,
  ];
  setText(byId("closeup-name"), item.name);
  byId("closeup-facts").replaceChildren(...facts.flatMap((fact) => (fact ? [element("span", {}, fact)] : [])));
  if (!dialog.open) {
    stage.after(byId("notices")); // nothing outside a dialog can be seen or used
    dialog.showModal();
    stage.focus();
  }
  if (isAnother) stage.scrollTo(0, 0);
}

/** After a save. If its item has gone, the one that took its place is shown. */
export function refreshCloseup() {
  if (!dialog.open) return;
  const tiles = steps();
  const tile = shown && tiles.includes(shown) ? shown : (tiles[position] ?? tiles.at(-1));
  if (tile) openCloseup(tile);
  else dialog.close();
}

/** @param {number} by */
function step(by) {
  const tiles = steps();
  const tile = tiles.at((position + by) % tiles.length);
  if (tile) openCloseup(tile);
}

/** @param {boolean} isOn */
function setMagnified(isOn) {
  dialog.classList.toggle("magnified", isOn);
  byId("magnify").ariaPressed = `${isOn}`;
}

/**
 * What is at this point of the window stays there.
 * @param {Element} face
 * @param {number} x
 * @param {number} y
 */
function magnifyAt(face, x, y) {
  const before = face.getBoundingClientRect();
  setMagnified(!isMagnified());
  const after = face.getBoundingClientRect();
  const scale = after.width / before.width;
  stage.scrollBy(after.left + (x - before.left) * scale - x, after.top + (y - before.top) * scale - y);
}

byId("close").onclick = () => dialog.close();
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("magnify").onclick = () => setMagnified(!isMagnified());
stage.onclick = (event) => {
  const face = /** @type {Element} */ (event.target).closest(".face");
  if (face) magnifyAt(face, event.clientX, event.clientY);
  else dialog.close();
};
dialog.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey) return;
  event.preventDefault();
  step(by);
};
dialog.onclose = () => {
  if (dialog.open) return; // the event comes late, and it may have been opened again
  placeNotices();
  shown?.faces.focus();
};

/** @type {Touch | undefined} */
let touched;
stage.addEventListener("touchstart", ({ touches }) => {
  touched = touches.length === 1 ? touches[0] : undefined;
});
stage.addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  const mayPan = stage.scrollWidth > stage.clientWidth || (visualViewport?.scale ?? 1) > 1;
  if (!touched || !lifted || mayPan) return;
  const across = lifted.clientX - touched.clientX;
  if (Math.abs(across) > SWIPE_PIXELS + 2 * Math.abs(lifted.clientY - touched.clientY)) step(-Math.sign(across));
});
