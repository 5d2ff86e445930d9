// Looking back: this match's log, and earlier matches.

import { h } from "../dom.js";
import { redraw, say } from "../page.js";
import { forget, latest } from "../server.js";
import { tap } from "../taps.js";
import { bgStatsLink } from "./ending.js";
import { button, confirmFirst, LOADING, typedIn } from "./parts.js";

/**
 * @typedef {{key: string, number: number, title: string, started: number, scores: string[], outcome: string,
 *   version: string, notes: string[], bg_stats: string | null}} Played
 * @typedef {{player: string, game: string, played: number, won: number, best: number}} PlayerRecord
 * @typedef {{games: Played[], deleted: Played[], records: PlayerRecord[], titles: string[], players: string[]}} Past
 */

const filters = { game: "", player: "" };

/** @param {string} title */
function heading(title) {
  return h("div.heading", null, h("h2", null, title), h("a", { href: "#table" }, "Back to the game"));
}

/** @param {Match} match */
export function logView(match) {
  /** @type {Entry[] | undefined} */
  const log = latest("log", {}, match.log[0].id).result;
  /** @param {Entry} entry */
  const line = (entry) =>
    h(
      "li",
      null,
      entry.line.split("\n").map((text) => h("p", null, text)),
      h("small", null, `${entry.clock}, ${entry.author}`),
    );
  return [heading("Every entry, newest first"), log ? h("ol.log", null, log.map(line)) : LOADING];
}

/** @param {Match} match */
export function historyView(match) {
  /** @type {Past | undefined} */
  const history = latest("history", filters, match.log[0].id).result;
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
    h(
      "div.pair",
      null,
      filter("game", "Every game", history.titles),
      filter("player", "Every player", history.players),
    ),
    rows.length > 0 && h("div.scrolls", null, table),
    history.games.length
      ? history.games.map((game) => playedView(game, choices(game, match)))
      : h("p.quiet", null, "There are no such games."),
    deletedGames(history),
  ];
}

/** @param {keyof typeof filters} name @param {string} all @param {string[]} options */
function filter(name, all, options) {
  /** @param {Event} event */
  function onchange(event) {
    filters[name] = typedIn(event);
    redraw();
  }
  const values = new Set(["", ...options, filters[name]]);
  const listed = [...values].map((value) =>
    h("option", { key: value, value, selected: value === filters[name] }, value || all),
  );
  return h("select", { onchange, "aria-label": `Which ${name}` }, listed);
}

/** @param {"delete" | "restore"} action @param {number} number */
async function change(action, number) {
  const line = await tap(action, { number });
  forget("history");
  if (line) say(line);
}

/** @param {Played} game @param {Match} current */
function choices({ key, number, bg_stats }, current) {
  const details = h("p", null, "Everyone's page goes to it. The game that is open now is kept.");
  const resume = () =>
    confirmFirst(`Return to game ${number}?`, details, "Return to it", () => tap("resume", { number }));
  const warning = h(
    "p",
    null,
    "It leaves the history and every statistic. You can restore it from the foot of History.",
  );
  const remove = () => confirmFirst(`Delete game ${number}?`, warning, "Delete it", () => change("delete", number));
  return [
    key !== current.key && button("Return to it", resume),
    bg_stats && bgStatsLink(bg_stats),
    button("Delete", remove),
  ];
}

/** @param {Past | undefined} history */
export function deletedGames(history) {
  if (!history?.deleted.length) return null;
  const games = history.deleted.map((game) =>
    playedView(
      game,
      button("Restore", () => change("restore", game.number)),
    ),
  );
  return h("details", null, h("summary", null, "Deleted games"), h("div.stack", null, games));
}

/** @param {Played} game @param {Content} buttons */
function playedView({ number, title, version, started, scores, outcome, notes }, buttons) {
  const date = new Date(started * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  return h(
    "blockquote",
    { key: number },
    h("div.heading", null, h("h3", null, `${title} ${version}`.trim()), h("small", null, `Game ${number} · ${date}`)),
    h("p", null, scores.join(", "), " · ", h("strong", null, outcome)),
    notes.map((note) => h("p.quiet", null, `“${note}”`)),
    h("div.pair", null, buttons),
  );
}
