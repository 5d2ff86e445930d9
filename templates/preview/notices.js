// Mistakes, warnings and notes, and whether the page is up to date.

import { byId, counted, element, setText } from "./dom.js";

export const WIDE = matchMedia("(min-width: 760px)");
const USUAL_PORT = "8463";
const panel = /** @type {HTMLDetailsElement} */ (byId("problems"));
/** @type {Set<string>} */
let told = new Set();
let linesShown = "";
let hasReported = false;
let errors = 0;
let isStopped = false;
let isDrawing = true;

/** @returns {[text: string, className: string]} */
function status() {
  if (isStopped) return ["Stopped", "stopped"];
  if (errors) return [counted(errors, "mistake"), "broken"];
  return isDrawing || document.querySelector("img.outdated") ? ["Drawing…", ""] : ["Live", "live"];
}

/** They go in the design panel while that stands beside the cards, so that they cover none. */
export function placeNotices() {
  if (byId("closeup").hasAttribute("open")) return;
  if (WIDE.matches && document.documentElement.hasAttribute("data-panel")) byId("choices").after(byId("notices"));
  else if (byId("notices").parentNode !== document.body) document.body.append(byId("notices"));
}
WIDE.onchange = placeNotices;

export function showStatus() {
  const [text, tone] = status();
  setText(byId("status"), text);
  byId("status").className = tone;
}

/** @param {import("./state.js").State} state */
function summary({ errors, warnings, notes, has_good_pictures }) {
  const counts = { mistake: errors, warning: warnings, note: notes.length };
  const listed = Object.entries(counts).flatMap(([noun, number]) => (number ? [counted(number, noun)] : []));
  const behind = has_good_pictures ? "These are the last good pictures." : "The page updates when you save.";
  return errors ? `${listed.join(", ")}. ${behind}` : listed.join(", ");
}

/**
 * @param {import("./state.js").State} state
 * @param {boolean} isChoosing
 */
export function showNotices(state, isChoosing) {
  const isMended = errors > 0 && !state.errors;
  errors = state.errors;
  isDrawing = state.is_drawing;
  const problems = state.problems.map((each) => ({ ...each, tone: each.is_error ? "broken" : "warning" }));
  const lines = [...problems, ...state.notes.map((message) => ({ place: "Note", message, tone: "note" }))];
  // The warnings and notes that a game starts with can wait until they are asked for.
  // So can those that follow a choice in the design panel, where they would cover the cards.
  const news = hasReported && !isChoosing ? lines : problems.filter((each) => each.is_error);
  hasReported ||= !state.is_drawing;
  if (JSON.stringify(lines) !== linesShown) {
    linesShown = JSON.stringify(lines);
    byId("lines").replaceChildren(
      ...lines.map(({ place, message, tone }) =>
        element("li", { className: tone }, element("code", {}, place), element("span", {}, message)),
      ),
    );
  }
  // A panel that was closed stays so when a warning only moves to another line.
  const isAsking = byId("questions").offsetHeight > 0;
  if (!isAsking && news.some(({ message }) => !told.has(message))) panel.open = true;
  else if (isMended && isChoosing) panel.open = false;
  told = new Set(lines.map(({ message }) => message));
  setText(byId("summary"), summary(state));
  panel.hidden = !lines.length;
  panel.className = lines[0]?.tone ?? "";
  showStatus();
}

/** @param {import("../serving/live.js").Contact} contact */
export function showContact(contact) {
  if (isStopped === (contact !== "connected")) return;
  isStopped = !isStopped;
  isDrawing ||= isStopped; // The pictures are old until the next server has sent a state.
  byId("stopped").hidden = !isStopped;
  byId("port-advice").hidden = location.port === USUAL_PORT;
  setText(byId("port"), `--port ${location.port}`);
  document.body.classList.toggle("stale", isStopped);
  showStatus();
}
