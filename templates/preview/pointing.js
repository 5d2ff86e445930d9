// In a close-up, what the pointer is on: its millimetres, and the line of the layout that drew it.

import { byId, element } from "./dom.js";

/** @typedef {{kind: string, box: [number, number, number, number], place: string}} Origin */

const outline = element("span", { id: "outline" });
/** @type {Map<string, Promise<Origin[]>>} By the picture's key. */
const origins = new Map();
/** @type {import("./state.js").Item | undefined} */
let item;
let moves = 0;

/** @param {number} mm */
const rounded = (mm) => +mm.toFixed(1);

/** @param {import("./state.js").Item} shown After a save too, which may have moved a layout's lines. */
export function pointAt(shown) {
  item = shown;
  origins.clear();
  clear();
}

function clear() {
  moves += 1;
  outline.remove();
  byId("pointed").replaceChildren();
}

/** @param {string} key */
function originsOf(key) {
  const asked = origins.get(key) ?? fetch(`origins/${key}`).then((response) => response.json());
  origins.set(key, asked);
  return /** @type {Promise<Origin[]>} */ (asked).catch(() => []);
}

/** @param {PointerEvent} event */
async function point({ target, clientX, clientY }) {
  const face = /** @type {Element} */ (target).closest(".face");
  if (!face || !item) return clear();
  const [across, down] = item.size;
  const frame = face.getBoundingClientRect();
  const x = ((clientX - frame.left) / frame.width) * across;
  const y = ((clientY - frame.top) / frame.height) * down;
  const move = ++moves;
  const drawn = await originsOf((face.matches(".back") && item.back) || item.front);
  if (move !== moves) return;
  // Not the topmost, since a frame or a shadow lies over what it surrounds.
  const [found] = drawn
    .filter(({ box: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height)
    .reverse()
    .sort((one, other) => one.box[2] * one.box[3] - other.box[2] * other.box[3]);
  clear();
  byId("pointed").append(element("span", {}, `${x.toFixed(1)} mm across, ${y.toFixed(1)} down`));
  if (!found) return;
  const [left, top, width, height] = found.box.map((mm, at) => `${(100 * mm) / (at % 2 ? down : across)}%`);
  Object.assign(outline.style, { left, top, width, height });
  face.append(outline);
  const box = element("span", {}, `${found.kind} [${found.box.map(rounded).join(", ")}]`);
  byId("pointed").append(box, element("code", {}, found.place));
}

byId("stage").addEventListener("pointermove", point);
byId("stage").addEventListener("pointerdown", point);
