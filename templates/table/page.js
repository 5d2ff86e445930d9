// What this page knows and shows. The match itself is only ever what the server last sent.

import { kept } from "./kept.js";

export const page = {
  /** @type {TableState | null} */
  state: null,
  /** @type {import("../serving/live.js").Contact | "connecting"} */
  contact: "connecting",
  /** The current match's cards, rules and look, once they have come. @type {Game | null} */
  game: null,
  /** `match` is the one that it was opened in. @type {{title: string, content: () => Content, match?: Match | null} | null} */
  sheet: null,
  /** The match that taps are meant for. A sheet that was being typed in stays with its own. @type {Match | null} */
  aimedAt: null,
  /** @type {{text: string, isRefusal: boolean, isAlarm?: boolean} | null} */
  message: null,
  /** The side that was tapped, to be scored for in place of the usual one. @type {number | null} */
  chosenSide: null,
  /** What is typed in the search of the cards. */
  search: "",
};

let draw = () => {};
let isDue = false;
let messageTimer = 0;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** @param {string} view */
export function go(view) {
  closeSheet();
  location.hash = view;
}

export function currentView() {
  return location.hash.slice(1) || "table";
}

/** @param {string} title @param {() => Content} content Called at each redraw. */
export function openSheet(title, content) {
  page.sheet = { title, content, match: page.state?.match };
  say("");
}

export function closeSheet() {
  page.sheet = null;
  redraw();
}

/** Shown for long enough to read. @param {string} text */
export function say(text, isRefusal = false) {
  page.message = text ? { text, isRefusal } : null;
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => say(""), 2500 + 90 * text.length);
  redraw();
}

/** The bell, for those who cannot hear it. @param {string} text */
export function showAlarm(text) {
  say(text, true);
  if (page.message) page.message.isAlarm = true;
}

/** The side that scoring is for: the one tapped, else your own, else whoever's turn it is. @param {Match} match */
export function scoringSide(match) {
  return page.chosenSide ?? yourSide(match) ?? match.playing ?? 0;
}

/** The key of the match in which this page has unfolded the keys that add points. */
const unfolded = kept("sessionStorage", "unfolded", "");

/** At a table that writes whole rounds, the keys stay folded away until someone wants them. @param {Match} match */
export function showsKeys(match) {
  return !match.sheet.is_by_rounds || unfolded.get() === match.key;
}

/** @param {Match} match @param {boolean} isShown */
export function showKeys(match, isShown) {
  unfolded.set(isShown ? match.key : "");
  redraw();
}

/** @param {Match} match */
export function yourSide(match) {
  return match.rival ? 0 : (match.players[page.state?.you ?? -1]?.side ?? null);
}
