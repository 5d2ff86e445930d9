// The whole page: the scoreboard, the view that is open, the tabs, and the sheet over them.

import { byId, h } from "../dom.js";
import { dropDrafts } from "../drafts.js";
import { closeSheet, currentView, page, say } from "../page.js";
import { isPlaying, playTable } from "../play/table.js";
import { send } from "../server.js";
import { discardWaiting, waitingTaps } from "../taps.js";
import { cardsView } from "./cards.js";
import { disputesView } from "./disputes.js";
import { historyView, logView } from "./history.js";
import { joinCode } from "./joining.js";
import { moreView } from "./more.js";
import { button, counted, icon, LOADING } from "./parts.js";
import { leadChart, roundsView } from "./rounds.js";
import { rulesView } from "./rules.js";
import { scoreboard } from "./scoreboard.js";
import { needsSeat } from "./seats.js";
import { startView } from "./starting.js";
import { tableView } from "./table.js";
import { turnBar } from "./turn.js";

/** @type {Record<string, (match: Match) => Content>} */
const VIEWS = {
  table: tableView,
  rules: rulesView,
  cards: cardsView,
  disputes: disputesView,
  more: moreView,
  rounds: (match) => [roundsView(match), leadChart(match)],
  log: logView,
  history: historyView,
};

export function frame() {
  const match = page.state?.match;
  const view = match ? currentView() : "new";
  const play = page.state?.play;
  if (match && play && view === "table" && isPlaying(match, play))
    return [warning(), playTable(match, play), !page.sheet && message()];
  const isStarting = view.startsWith("new");
  const content = match && !isStarting ? (Object.hasOwn(VIEWS, view) ? VIEWS[view] : tableView)(match) : null;
  // A new key starts the view afresh, scrolled to its top.
  const step = match && view === "table" && `${match.phase} ${needsSeat(match)}`;
  const place = view === "table" ? `${match?.key} table` : isStarting ? `new ${currentView()}` : view;
  return [
    warning(),
    h(
      "div.frame",
      { "data-view": isStarting ? "new" : view, class: page.contact !== "connected" && "stale" },
      match ? scoreboard(match) : welcome(),
      h(
        "main",
        { key: `${place} ${step}`, tabindex: -1, "data-draft": place },
        content ?? (page.state ? startView() : LOADING),
      ),
      match && view === "table" && turnBar(match),
      match && tabs(isStarting ? "more" : view),
      !page.sheet && message(),
    ),
  ];
}

/** Whether the table has moved to another match since the sheet was opened. */
export function isSheetOutdated() {
  return page.sheet !== null && page.sheet.match?.key !== page.state?.match?.key;
}

/** An outdated sheet stays as it was last drawn. @type {Content} */
let sheetContent;

export function sheet() {
  if (!page.sheet) return null;
  const { title, content, match } = page.sheet;
  if (!isSheetOutdated()) sheetContent = content();
  // Unlike Back or a tap outside the sheet, this is no accident.
  function discard() {
    dropDrafts(byId("sheet"));
    closeSheet();
  }
  const close = button(icon("close"), discard, { class: "bare", "aria-label": "Close" });
  return [
    h("div.outside", { key: page.sheet, onclick: closeSheet }),
    h(
      "div.sheet",
      { key: page.sheet, "data-draft": `${match?.key} ${title}` },
      h("header", null, h("h2", { id: "sheet-title" }, title), close),
      message(),
      h("div.stack.sheet-content", null, sheetContent),
    ),
  ];
}

function welcome() {
  const tagline = h("p", null, "Keeps the score, the turn and the clock, on everyone's phone at once.");
  return h("section.stage.welcome", null, h("h1", null, "Referee"), tagline, joinCode());
}

/** @param {string} view */
function tabs(view) {
  const { game } = page;
  /** @type {[Parameters<typeof icon>[0], string, unknown][]} */
  const all = [
    ["table", page.state?.play ? "Table" : "Score", true],
    ["rules", "Rules", true],
    ["cards", "Cards", game?.cards.length],
    ["disputes", game?.example_turn ? "Judge" : "Dice", true],
    ["more", "More", true],
  ];
  const open = all.some(([name]) => name === view) ? view : "more";
  const links = all.map(
    ([name, label, isShown]) =>
      Boolean(isShown) &&
      h(
        "a",
        { href: `#${name}`, "aria-current": name === open ? "page" : null },
        icon(label === "Dice" ? "dice" : name),
        label,
      ),
  );
  return h("nav", { "aria-label": "Views" }, links);
}

function warning() {
  const waiting = waitingTaps();
  /** @param {string} headline @param {Content} [detail] @param {Content} [action] */
  const bar = (headline, detail, action) =>
    h("div.warning", { role: "alert" }, h("p", null, h("strong", null, headline), " ", detail), action);
  if (page.contact === "refused") return bar("This address no longer works.", "Scan the referee's new code.");
  if (page.contact === "lost" && !waiting) return bar("Out of touch.", "These scores may be old. Trying again…");
  if (page.contact === "lost")
    return bar("Out of touch.", `${counted(waiting, "tap")} waiting to be sent.`, button("Discard", discardWaiting));
  if (page.state?.problem) return bar(page.state.problem);
  const [first, ...others] = page.state?.not_entered ?? [];
  if (!first) return null;
  const dismiss = button("Dealt with", () => send(`not-entered/${first.id}`, {}, 8), { key: first.id });
  return bar(`Not entered: ${first.words}.`, [first.reason, others.length > 0 && ` (${others.length} more)`], dismiss);
}

function message() {
  const { message } = page;
  const kind = message?.isAlarm ? "alarm" : message?.isRefusal && "refusal";
  const shown = message && h("p", { key: message, class: kind }, message.text);
  return h("div.message", { role: "status", onclick: () => say("") }, shown);
}
