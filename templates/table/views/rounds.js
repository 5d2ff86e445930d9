// The score sheet: a row for each round and a column for each side. A tap on a cell writes in it.

import { h } from "../dom.js";
import { closeSheet, currentView, openSheet, page, say } from "../page.js";
import { tap } from "../taps.js";
import { figureLine } from "./figures.js";
import { button, colourOf, form, submit } from "./parts.js";

/** @param {Match} match */
export function roundsView(match) {
  const advice = match.sheet.can_write && h("small", null, "Tap a score to correct it");
  const round = match.sheet.can_write && currentView() === "rounds" && match.sheet.open_round;
  return h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, "Score sheet"), advice),
    roundsTable(match),
    round ? button(`Enter round ${round}`, () => writeRound(match, round), { class: "primary" }) : null,
  );
}

/** @param {Match} match */
function roundsTable(match) {
  const { rows, open_round, can_write } = match.sheet;
  // The next round's line is there before it opens, so that the keys below do not move under a finger.
  const hasNext = can_write && open_round !== null && (!match.is_last_round || open_round > rows.length);
  const shown = hasNext ? [...rows, match.sides.map(() => null)] : rows;
  /** @param {(number | null)[]} row @param {number} place */
  function line(row, place) {
    const round = place + 1;
    /** @param {Side} side @param {number} seat */
    function cell(side, seat) {
      const isAwaited = can_write && round === open_round && row[seat] === null && !side.is_out;
      const figure = row[seat] ?? (isAwaited ? "+" : "–");
      const label = `${side.name}, round ${round}: ${row[seat] ?? "no entry"}`;
      const props = { class: isAwaited && "awaited", "aria-label": label };
      const isEarly = round > Math.max(rows.length, open_round ?? 0);
      const content = can_write
        ? button(figure, () => writeRound(match, round, seat), { ...props, disabled: isEarly })
        : figure;
      return h("td", { style: colourOf(side) }, content);
    }
    return h("tr", null, h("th", { scope: "row" }, round), match.sides.map(cell));
  }
  /** @param {string} label @param {(side: Side) => Content} figure */
  const sums = (label, figure) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      match.sides.map((side) => h("td", { style: colourOf(side) }, figure(side))),
    );
  const digits = Math.max(
    ...[...rows.flat(), ...match.sides.map((side) => side.score)].map((each) => String(each ?? "").length),
  );
  const names = match.sides.map((side) =>
    h("th", { scope: "col", style: colourOf(side), class: side.is_out && "out" }, side.name),
  );
  return h(
    "div.rounds",
    { class: match.phase === "play" && currentView() === "table" && "short" },
    h(
      "table",
      { style: { "--columns": match.sides.length, "--digits": digits } },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "Round"), names)),
      h("tbody", null, shown.map(line)),
      h(
        "tfoot",
        null,
        match.kind === "honour" && sums("Stars", (side) => side.stars ?? "–"),
        sums("Total", (side) => side.shown_score),
      ),
    ),
  );
}

/**
 * Asks for one side's score for a round or, without a side, for everyone's. Then a field that is left empty counts 0.
 * @param {Match} match @param {number} round @param {number} [only]
 */
export function writeRound(match, round, only) {
  /** @param {Match} of */
  const rowIn = (of) => of.sides.map((_, seat) => of.sheet.rows[round - 1]?.[seat] ?? null);
  const present = () => rowIn(page.aimedAt ?? match);
  const first = rowIn(match);
  /** The row as whoever is typing knows it. Another phone may change it meanwhile. */
  let seen = first;
  const seats = only === undefined ? match.sides.flatMap((side, seat) => (side.is_out ? [] : seat)) : [only];
  const focused = seats.find((seat) => first[seat] === null) ?? seats[0];

  /** @param {number} seat */
  function line(seat) {
    const now = present()[seat];
    const news = now !== first[seat] && h("small.doubt", null, ` is now ${now ?? "blank"}`);
    const props = {
      value: first[seat],
      placeholder: only === undefined ? (now ?? 0) : null,
      autofocus: seat === focused,
    };
    const side = match.sides[seat];
    return h(
      "div.of-side",
      { style: colourOf(side) },
      figureLine(side.name, seat, seat === seats[seats.length - 1], props, news),
    );
  }

  /** @param {Record<string, string>} fields */
  function enter(fields) {
    const now = present();
    /** @type {Record<number, number | null>} */
    const cells = {};
    for (const seat of seats) {
      const typed = fields[`row-${seat}`];
      const isTouched = typed !== String(first[seat] ?? "");
      if (only === undefined && (isTouched || now[seat] === null)) cells[seat] = Number(typed);
      else if (isTouched) cells[seat] = typed ? Number(typed) : null;
    }
    const clashes = seats.filter((seat) => seat in cells && now[seat] !== seen[seat] && now[seat] !== cells[seat]);
    seen = now;
    if (clashes.length) {
      const changes = clashes.map((seat) => `${match.sides[seat].name}'s to ${now[seat] ?? "blank"}`).join(" and ");
      say(`Someone has changed ${changes}. Save again to replace that with yours.`, true);
      return null;
    }
    closeSheet();
    return Object.keys(cells).length ? tap("write_cells", { round, cells, seen }) : undefined;
  }

  const title =
    only === undefined ? `Scores for round ${round}` : `${match.sides[only].name}'s score for round ${round}`;
  openSheet(title, () => form(enter, seats.map(line), h("div.stack.pinned", null, submit("Save"))));
}

/** A line for each side. The better score is always higher up. @param {Match} match */
export function leadChart({ sheet: { rows, running }, sides, wins }) {
  const played = rows.reduce((last, row, place) => (row.some((cell) => cell !== null) ? place + 1 : last), 0);
  if (played < 2 || sides.length < 2 || wins === "together") return null;
  // Each total is measured from the leader's, so the gaps show however large the scores grow.
  const gaps = running.slice(0, played).map((totals) => {
    const known = totals.flatMap((total) => total ?? []);
    const best = wins === "lowest" ? Math.min(...known) : Math.max(...known);
    return totals.map((total) => (total === null ? null : Math.abs(best - total)));
  });
  const widest = Math.max(0, ...gaps.flat().map(Number));
  const lines = sides.map((side, seat) => {
    const points = gaps.flatMap((row, place) =>
      row[seat] === null ? [] : `${(100 * place) / (played - 1)} ${(100 * row[seat]) / (widest || 1)}`,
    );
    const style = colourOf(side);
    return (
      points.length > 0 && [
        h("path", { d: `M${points.join("L")}`, style }),
        h("path.dots", { d: points.map((point) => `M${point}h0`).join(""), style }),
      ]
    );
  });
  const key = sides.map((side) => h("b", { style: colourOf(side) }, side.name));
  const drawing = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true };
  return h(
    "figure.lead",
    null,
    h("figcaption", null, h("h2", null, "How the lead went"), key),
    h("div.scale", null, h("small", null, "Leader"), h("small", null, `${Number(widest.toFixed(2))} behind`)),
    h("svg", drawing, lines),
    h("div.heading", null, h("small", null, "Round 1"), h("small", null, `Round ${played}`)),
  );
}
