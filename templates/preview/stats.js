// The charts of `pnp stats`.

import { counted, element } from "./dom.js";

/**
 * @param {import("./state.js").Chart} chart
 * @param {number} hand
 */
function chartTable({ field, note, rows, costs }, hand) {
  const most = Math.max(...rows.map((row) => row.copies));
  const hasCosts = costs.length > 0;
  const headings = [field, "", "Cards", "Share", `In ${hand}`, ...(hasCosts ? ["Cost"] : [])];
  const lines = rows.map((row) => {
    const bar = element("span");
    bar.style.width = `${(100 * row.copies) / most}%`;
    const figures = [`${row.copies}`, row.share, row.chance, ...(hasCosts ? [row.average_cost] : [])];
    const cells = [bar, ...figures].map((each) => element("td", {}, each));
    return element("tr", {}, element("th", { scope: "row", title: row.value }, row.value), ...cells);
  });
  const head = element("thead", {}, element("tr", {}, ...headings.map((each) => element("th", {}, each))));
  return element("table", {}, element("caption", {}, note), head, element("tbody", {}, ...lines));
}

/** @param {import("./state.js").DeckStats} deck */
export function statsTables({ name, cards, hand, charts }) {
  const heading = element("h3", {}, name.replaceAll("_", " "), element("small", {}, counted(cards, "card")));
  return [heading, ...charts.map((chart) => chartTable(chart, hand))];
}
