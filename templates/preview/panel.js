// The panel in which a designer chooses a look, a size and what each column is.

import { act } from "./actions.js";
import { columnRow, questionBox } from "./columns.js";
import { byId, element, setChildren, setText } from "./dom.js";
import { allTiles } from "./gallery.js";
import { placeNotices, WIDE } from "./notices.js";

/** @typedef {import("./state.js").Panel} Panel */

const sizeMenu = /** @type {HTMLSelectElement} */ (byId("card-size"));
const sheetMenu = /** @type {HTMLSelectElement} */ (byId("sheet"));
const onlyThisDeck = /** @type {HTMLInputElement} */ (byId("only"));
/** @type {Map<string, HTMLButtonElement>} */
const lookButtons = new Map();
/** @type {Panel | null} */
let panel = null;
let sheet = 0;
let sheetShown = "";

/** @type {[action: string, details: object][]} Each waits for the cards that the one before it led to. */
const waiting = [];
let versionSent = "";
let isSending = false;
let hasAnswered = false;
let isChosen = false;

/** Whether the latest reading of the game came from a choice here, and not from a save. */
export const followsChoice = () => isChosen;

/** @type {import("./columns.js").Choose} */
function choose(action, details = {}) {
  waiting.push([action, { sheet, only: onlyThisDeck.checked && !byId("sheets").hidden, ...details }]);
  sendNext();
}

async function sendNext() {
  if (!panel || isSending || panel.version === versionSent) return;
  const next = waiting.shift();
  byId("panel").ariaBusy = `${Boolean(next)}`;
  if (!next) return draw();
  versionSent = panel.version;
  sheetShown = "";
  isSending = true;
  hasAnswered = next[0] === "answer" && byId("questions").hasChildNodes();
  if (!(await act(next[0], { version: versionSent, ...next[1] }))) {
    waiting.length = 0;
    versionSent = "";
  }
  isSending = false;
  sendNext();
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  document.documentElement.toggleAttribute("data-panel", isOpen);
  placeNotices();
  byId("panel-button").ariaExpanded = `${isOpen}`;
  draw();
}

/** @param {import("./state.js").State} state */
export function showPanel(state) {
  const isFirst = !panel;
  if (state.panel?.version !== panel?.version) isChosen = panel?.version === versionSent;
  panel = state.panel;
  byId("panel-button").hidden = !panel;
  if (!panel) return setOpen(false);
  if (sheet >= panel.sheets.length) sheet = 0;
  const asking = panel.sheets.findIndex(hasOpenQuestion);
  if (asking >= 0 && asking !== sheet && (isFirst || hasAnswered)) turnTo(asking);
  if (panel.version !== versionSent) hasAnswered = false;
  if (isFirst) {
    const isNeeded = panel.is_bare || panel.sheets.length > 0;
    setOpen(isNeeded && (WIDE.matches || asking >= 0));
  }
  sendNext();
}

/** @param {import("./state.js").Sheet} each */
function hasOpenQuestion(each) {
  return each.questions.some(({ answers }) => !answers.some((answer) => answer.is_chosen));
}

/** @param {number} index The cards scroll to its deck. */
function turnTo(index) {
  sheet = index;
  draw();
  const deck = panel?.samples[sheet]?.deck;
  allTiles()
    .find(({ group }) => group.name === deck)
    ?.group.section.scrollIntoView();
}

function draw() {
  if (!panel || !document.documentElement.hasAttribute("data-panel")) return;
  drawSheet(panel);
  drawLooks(panel);
  byId("undo").toggleAttribute("disabled", !panel.can_undo);
  byId("unsaved").hidden = !panel.is_bare;
  byId("saved").hidden = panel.is_bare;
  setText(byId("game-file"), panel.file);
  const folder = panel.file.replace(/[/\\]?game\.yaml$/, "") || ".";
  setText(byId("build-command"), `pnp build ${folder.includes(" ") ? `"${folder}"` : folder}`);
}

/** @param {Panel} panel */
function drawSheet({ sheets }) {
  // Making the rows again would close a menu that is open.
  if (sheetShown === JSON.stringify([sheet, sheets])) return;
  sheetShown = JSON.stringify([sheet, sheets]);
  const focused = document.activeElement?.id;
  const names = sheets.map((each) => each.name + (hasOpenQuestion(each) ? " (has a question)" : ""));
  sheetMenu.replaceChildren(...names.map((name) => element("option", {}, name)));
  sheetMenu.selectedIndex = sheet;
  byId("sheets").hidden = sheets.length < 2;
  const { questions = [], columns = [], has_choices = false } = sheets[sheet] ?? {};
  const boxes = questions.map((question) => questionBox(question, choose));
  byId("questions").replaceChildren(...boxes.filter((box) => box.matches(".open")));
  byId("answered").replaceChildren(...boxes.filter((box) => !box.matches(".open")));
  byId("columns").replaceChildren(...columns.map((column) => columnRow(column, choose)));
  byId("columns-part").hidden = !columns.length && !has_choices;
  byId("guess").hidden = !has_choices;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {string} look */
function lookButton(look) {
  const onclick = () => choose("look", { look });
  const image = element("img", { alt: "" });
  const button = lookButtons.get(look) ?? element("button", { type: "button", onclick }, image, look);
  lookButtons.set(look, button);
  return button;
}

/** @param {Panel} panel */
function drawLooks({ samples, looks, sizes, version }) {
  const sample = samples[sheet];
  byId("looks-part").hidden = !sample;
  if (!sample) return;
  byId("looks").style.setProperty("--shape", sample.size.join(" / "));
  const buttons = Object.entries(looks).map(([look, title]) => {
    const button = Object.assign(lookButton(look), { title, ariaPressed: `${look === sample.look}` });
    const image = /** @type {HTMLImageElement} */ (button.firstChild);
    const address = `look/${version}/${sheet}/${look}.png`;
    if (image.getAttribute("src") !== address) image.src = address;
    return button;
  });
  setChildren(byId("looks"), buttons);
  const named = Object.entries(sizes).map(([value, size]) => ({ value, size: size.join(" × ") }));
  const size = sample.size.join(" × ");
  if (!named.some((each) => each.size === size)) named.unshift({ value: "", size });
  if (sizeMenu.length !== named.length || !named[0]?.value)
    sizeMenu.replaceChildren(
      ...named.map(({ value, size }) => element("option", { value, disabled: !value }, `${value} ${size} mm`)),
    );
  sizeMenu.selectedIndex = named.findIndex((each) => each.size === size);
}

byId("panel-button").onclick = () => setOpen(byId("panel-button").ariaExpanded !== "true");
byId("undo").onclick = () => choose("undo");
byId("guess").onclick = () => choose("column");
byId("make-folder").onclick = () => choose("make_folder");
sheetMenu.onchange = () => turnTo(sheetMenu.selectedIndex);
sizeMenu.onchange = () => choose("size", { size: sizeMenu.value });
