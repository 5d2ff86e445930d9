// Looking back: this match's log, and earlier matches.

import { h } from "../dom.js";
import { latest } from "../server.js";
import { tap } from "../taps.js";
import { bgStatsLink } from "./ending.js";
import { button, confirmFirst, LOADING } from "./parts.js";

/**
 * @typedef {{key: string, number: number, title: string, started: number, scores: string[], outcome: string,
 *   bg_stats: string | null}} Played
 * @typedef {{player: string, game: string, played: number, won: number, best: number}} PlayerRecord
 */

/** @param {string} title */
function heading(title) {
  return h("div.heading", null, h("h2", null, title), h("a", { href: "#table" }, "Back to the game"));
}

/** @param {Match} match */
export function logView(match) {
  /** @type {Entry[] | undefined} */
  const log = latest("log", {}, match.log[0].id).result;
  /** @param {Entry} entry */
  const line = (entry) => h("li", null, entry.line, h("small", null, `${entry.clock}, ${entry.author}`));
  return [heading("Every entry, newest first"), log ? h("ol.log", null, log.map(line)) : LOADING];
}

/** @param {Match} match */
export function historyView(match) {
  /** @type {{games: Played[], records: PlayerRecord[]} | undefined} */
  const history = latest("history", {}, match.log[0].id).result;
  if (!history) return LOADING;
  const heads = ["Player", "Game", "Played", "Won", "Best"].map((head) => h("th", { scope: "col" }, head));
  const rows = history.records.map(({ player, game, played, won, best }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, player),
      [game, played, won, best].map((cell) => h("td", null, cell)),
    ),
  );
  const table = h("table.records", null, h("thead", null, h("tr", null, heads)), h("tbody", null, rows));
  return [
    heading("History"),
    rows.length > 0 && h("div.scrolls", null, table),
    history.games.map((game) => playedView(game, game.key === match.key)),
  ];
}

/** @param {Played} game @param {boolean} isCurrent */
function playedView({ number, title, started, scores, outcome, bg_stats }, isCurrent) {
  const date = new Date(started * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const details = h("p", null, "Everyone's page goes to it. The game that is open now is kept.");
  const resume = () =>
    confirmFirst(`Return to game ${number}?`, details, "Return to it", () => tap("resume", { number }));
  return h(
    "blockquote",
    null,
    h("div.heading", null, h("h3", null, title), h("small", null, `Game ${number} · ${date}`)),
    h("p", null, scores.join(", "), " · ", h("strong", null, outcome)),
    h("div.pair", null, !isCurrent && button("Return to it", resume), bg_stats && bgStatsLink(bg_stats)),
  );
}
