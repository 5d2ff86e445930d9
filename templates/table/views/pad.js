// A score pad: a row for each category, and a column for each side.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw, say } from "../page.js";
import { tap } from "../taps.js";
import { figureLine } from "./figures.js";
import { button, colourOf, form, submit } from "./parts.js";
import { amounts, askAmount } from "./scoring.js";

let chosen = "";

/** @param {Match} match @param {number} seat */
export function padView(match, seat) {
  const category = match.categories.includes(chosen) ? chosen : match.categories[0];
  return [
    amounts(match, seat, category),
    padTable(match, category),
    button(`Fill in ${match.sides[seat].name}'s whole column`, () => fillIn(match, seat), { class: "primary" }),
  ];
}

/** @param {Match} match @param {string} [category] The row being scored, if one can be chosen. */
export function padTable(match, category) {
  /** @param {string} name @param {number} row */
  function line(name, row) {
    function choose() {
      chosen = name;
      redraw();
    }
    /** @param {Side} side @param {number} seat */
    function cell(side, seat) {
      const points = side.pad[row];
      const named = { "aria-label": `${side.name}'s ${name}: ${points ?? "blank"}`, style: colourOf(side) };
      return h(
        "td",
        null,
        category ? button(points ?? "–", () => askAmount(match, seat, name), named) : (points ?? "–"),
      );
    }
    return h(
      "tr",
      { class: name === category && "chosen" },
      h("th", { scope: "row" }, category ? button(name, choose, { "aria-pressed": name === category }) : name),
      match.sides.map(cell),
    );
  }
  const names = match.sides.map((side) => h("th", { scope: "col", style: colourOf(side) }, side.name));
  const head = h("thead", null, h("tr", null, h("td"), names));
  return h("div.scrolls", null, h("table.pad", null, head, h("tbody", null, match.categories.map(line))));
}

/** @param {Match} match @param {number} seat */
export function fillIn(match, seat) {
  const side = match.sides[seat];
  const present = () => (page.aimedAt ?? match).sides[seat].pad;
  /** The column as whoever is typing knows it. Another phone may change it meanwhile. */
  let seen = side.pad;
  /** @param {string} name @param {number} row */
  function cell(name, row) {
    const news = present()[row] !== side.pad[row] && h("small.doubt", null, ` is now ${present()[row] ?? "blank"}`);
    const props = { value: side.pad[row], placeholder: 0, autofocus: !row };
    return figureLine(name, row, row === match.categories.length - 1, props, news);
  }
  /** @param {Record<string, string>} fields */
  function enter(fields) {
    const typed = match.categories.map((_, row) => fields[`row-${row}`]);
    const column = typed.map((text, row) => (text === String(side.pad[row] ?? "") ? null : text));
    const clashes = present().flatMap((now, row) =>
      column[row] === null || now === seen[row] || now === Number(column[row])
        ? []
        : `${match.categories[row]} to ${now ?? "blank"}`,
    );
    seen = present();
    if (clashes.length) {
      say(`Someone has changed ${clashes.join(" and ")}. Enter the column again to replace that with yours.`, true);
      return null;
    }
    closeSheet();
    return tap("fill_in_pad", { side: seat, column, seen });
  }
  openSheet(`${side.name}'s column`, () =>
    form(enter, match.categories.map(cell), h("div.stack.pinned", null, submit("Enter the column"))),
  );
}
