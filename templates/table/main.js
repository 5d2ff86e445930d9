// Follows the server, and draws whatever it last said.

import { follow } from "../serving/live.js";
import { letBackClose } from "./back.js";
import { ring } from "./bell.js";
import { byId, h, patch } from "./dom.js";
import { restNewControls } from "./double_taps.js";
import { hasDraft, restoreDrafts } from "./drafts.js";
import { token } from "./kept.js";
import { loadGame } from "./look.js";
import { closeSheet, currentView, drawWith, go, page, redraw, say, showAlarm } from "./page.js";
import { loadPictures } from "./pictures.js";
import { noticeSteps } from "./play/playback.js";
import { forget } from "./server.js";
import { sendWaiting } from "./taps.js";
import { retryPictures } from "./views/cards.js";
import { frame, isSheetOutdated, sheet } from "./views/frame.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
let isRefused = false;

/** @param {TableState | {is_refused: true}} state */
function onState(state) {
  isRefused = "is_refused" in state;
  if ("is_refused" in state) return;
  const before = page.state;
  page.state = state;
  noticeSteps(state);
  if (before) noticeChanges(before.match, state.match);
  if (before && state.rings > before.rings) {
    ring();
    showAlarm(state.match?.turn_clock?.alarm ?? state.match?.notice?.headline ?? state.match?.clock.alarm ?? "");
  }
  redraw();
}

/** @param {Match | null} before @param {Match | null} match */
function noticeChanges(before, match) {
  if (before?.key !== match?.key) {
    Object.assign(page, { game: null, chosenSide: null, search: "" });
    forget();
    returnToScores("The table has moved to another game.");
  } else if (before && match) {
    if (!page.state?.play && match.undone?.id === before.log[0].id) say(match.undone.notice);
    if (before.playing !== match.playing) page.chosenSide = null;
    if (before.phase === "play" && match.phase !== "play") returnToScores("Play has ended.");
  }
}

/** Someone who is typing is left where they are, and told the news instead. @param {string} news */
function returnToScores(news) {
  if (!hasDraft(dialog)) closeSheet();
  if (hasDraft(document)) say(news);
  else go(currentView() === "scoreboard" ? "scoreboard" : "table");
}

/** @param {import("../serving/live.js").Contact} told */
function onContact(told) {
  const contact = isRefused ? "refused" : told;
  if (page.state?.match) loadGame(page.state.match.key);
  if (contact === page.contact) return;
  if (contact === "connected" && page.contact !== "connecting") {
    forget();
    retryPictures();
  }
  page.contact = contact;
  redraw();
}

/** For a screen reader, which reads out each part as it changes. @param {Match} match */
function spoken({ log: [last], clock, notice }) {
  return [
    h("p", { key: last.id }, last.line),
    h("p", null, clock.alarm),
    h("p", null, notice && `${notice.headline}. ${notice.detail}`),
  ];
}

function draw() {
  const match = page.state?.match;
  const hadFocus = document.activeElement !== document.body;
  page.aimedAt = (isSheetOutdated() ? page.sheet?.match : match) ?? null;
  patch(byId("app"), frame());
  patch(dialog, sheet());
  if (page.sheet) letBackClose();
  if (page.sheet && !dialog.open) dialog.showModal();
  if (!page.sheet && dialog.open) dialog.close();
  // When the control that had the focus has gone, a keyboard carries on from the view and not from the top.
  if (hadFocus && document.activeElement === document.body)
    document.querySelector("main")?.focus({ preventScroll: true });
  patch(byId("spoken"), match && spoken(match));
  document.title = match ? `${page.game?.title ?? match.title} · Referee` : "Referee";
  restoreDrafts();
  restNewControls();
  loadPictures();
}

// Only a page on the computer itself is allowed this, which is the one that serves as a scoreboard.
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

dialog.addEventListener("close", () => dialog.open || closeSheet());
addEventListener("hashchange", () => {
  if (page.message?.isRefusal === false) say("");
  draw();
  if (currentView() !== "table") document.querySelector("main")?.focus();
});
document.addEventListener("visibilitychange", stayAwake);
drawWith(draw);
follow(() => `live?token=${token}`, onState, onContact);
redraw();
stayAwake();
sendWaiting();
