// An item's front and back with their guides, in the gallery or close up.

import { element } from "./dom.js";
import { showStatus } from "./notices.js";

/** @typedef {import("./state.js").Item} Item */

const SVG = "http://www.w3.org/2000/svg";
const RETRY_MS = 1000;
const RETRIES = 3;

/**
 * An SVG path that keeps `inset` millimetres inside the cut.
 * @param {Item} item
 * @param {number} inset
 */
function outline({ cut, size }, inset) {
  const shrink = 1 - (2 * inset) / Math.min(...size);
  const [x, y] = [size[0] / 2, size[1] / 2];
  const [a, b] = cut.endsWith("hexagon") ? [x * shrink, y * shrink] : [x - inset, y - inset];
  if (cut === "drawn" || shrink <= 0) return "";
  const steps = {
    box: `m${-a} ${-b}h${2 * a}v${2 * b}h${-2 * a}`,
    circle: `m${-a} 0a${a} ${b} 0 0 0 ${2 * a} 0a${a} ${b} 0 0 0 ${-2 * a} 0`,
    hexagon: `m${-a} 0l${a / 2} ${-b}h${a}l${a / 2} ${b}l${-a / 2} ${b}h${-a}`,
    "pointed-hexagon": `m0 ${-b}l${a} ${b / 2}v${b}l${-a} ${b / 2}l${-a} ${-b / 2}v${-b}`,
  };
  return `M${x} ${y}${steps[cut]}z`;
}

/**
 * @param {Item} item
 * @param {number} safe
 */
function guides(item, safe) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${item.size.join(" ")}`);
  svg.ariaHidden = "true";
  for (const [name, inset] of Object.entries({ cut: 0, "safe under": safe, safe })) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", outline(item, inset));
  }
  return svg;
}

/**
 * The last picture stays up, marked as outdated, until this one has come.
 * @param {HTMLImageElement} image
 * @param {string} address
 */
function load(image, address) {
  const hasFailed = image.complete && !image.naturalWidth;
  if (image.getAttribute("src") === address && !hasFailed) return;
  let retries = RETRIES;
  /** @param {"loaded" | "loaded outdated" | ""} state */
  const mark = (state) => {
    image.className = state;
    showStatus();
  };
  image.onerror = () => {
    mark("");
    if (retries-- > 0)
      setTimeout(() => image.getAttribute("src") === address && image.setAttribute("src", address), RETRY_MS);
  };
  image.onload = () => mark("loaded");
  if (image.classList.contains("loaded")) mark("loaded outdated");
  image.src = address;
}

/**
 * Gives the holder an item's shape. Its pictures wait for `loadFaces`.
 * @param {HTMLElement} holder
 * @param {Item} item
 */
export function shapeFaces(holder, item) {
  holder.style.setProperty("--width", `${item.size[0]}`);
  holder.style.setProperty("--height", `${item.size[1]}`);
  holder.style.setProperty("--sides", item.back ? "2" : "1");
  holder.dataset.cut = item.cut;
  if (!holder.firstChild) holder.append(element("span", { className: "face front" }));
  const back = holder.querySelector(".back");
  if (item.back && !back) holder.append(element("span", { className: "face back" }));
  if (!item.back) back?.remove();
}

/**
 * @param {HTMLElement} holder
 * @param {Item} item
 * @param {number} safe
 * @param {string[]} sizes Each later picture covers the one before, once it has come.
 */
export function loadFaces(holder, item, safe, sizes) {
  for (const [side, face] of [...holder.children].entries()) {
    face.querySelector("svg")?.remove();
    for (const [layer, size] of sizes.entries()) {
      const image = face.querySelectorAll("img")[layer] ?? face.appendChild(element("img", { alt: "" }));
      load(image, `${size}/${side ? item.back : item.front}.png`);
    }
    face.append(guides(item, safe));
  }
}
