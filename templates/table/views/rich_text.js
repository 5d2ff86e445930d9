// A game's words as its booklet has them: bold, italic, [icons], lists and tables.

import { h } from "../dom.js";
import { page } from "../page.js";

/** An icon that cannot be drawn is named. @param {string} name */
export function gameIcon(name) {
  const icons = page.game?.look.icons ?? {};
  if (!Object.hasOwn(icons, name)) return ` ${name}`;
  const { path, colour, outline } = icons[name];
  const src = `games/${page.state?.match?.key}/icon/${encodeURIComponent(name)}.webp`;
  if (!path) return h("img.game-icon", { key: src, src, alt: name });
  const drawn = h("path", { d: path, fill: colour ?? "currentColor", stroke: outline ?? "none" });
  return h("svg.game-icon", { viewBox: "-4 -4 108 108", role: "img", "aria-label": name }, drawn);
}

/** The server sends each word in brackets as a span of its own. @param {Span[]} spans */
export function marked(spans) {
  return spans.map(({ text, bold, italic }) => {
    const name = text.match(/^\[(.+)\]$/)?.[1];
    const shown = name && Object.hasOwn(page.game?.look.icons ?? {}, name) ? gameIcon(name) : text;
    return bold || italic ? h(bold ? "strong" : "em", null, shown) : shown;
  });
}

/** @param {Quote} rule */
export function ruleText({ id, text }) {
  const layouts = page.game?.layouts ?? {};
  return Object.hasOwn(layouts, id) ? layouts[id].map(blockView) : marked(text);
}

/** @param {RuleBlock} block */
function blockView(block) {
  if (!("rows" in block)) {
    const marker = block.marker && h("span.marker", null, block.marker);
    return h("p.line", { style: { "--indent": block.indent } }, marker, h("span", null, marked(block.text)));
  }
  const rows = block.rows.map((cells, row) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(row ? "td" : "th", null, marked(cell))),
    ),
  );
  return h("div.scrolls", null, h("table.quoted", null, h("tbody", null, rows)));
}
