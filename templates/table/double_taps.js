// A double tap is one action, on every screen. For a moment a control "rests", and cannot be tapped, if it has just
// appeared, has just changed its name, or lies under the last tap.
//
// A control that is meant to be tapped again at once, such as +1, says so with the attribute `data-repeats`.

const REST_MS = 400;
/** How far the second tap of a double tap may stray from the first, in pixels. */
const REACH = 24;
/** An element with an `onclick` is a control too. */
const CONTROLS = "a, button, label, summary";
const FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select";

/** The controls of the last drawing, with their names. @type {Map<Element, string>} */
let known = new Map();
/** @type {WeakMap<Element, {until: number, timer: number}>} */
const rests = new WeakMap();
/** @type {Element[]} */
let newSincePress = [];
let lastTap = { x: 0, y: 0, until: 0 };

/** Call it after each drawing. */
export function restNewControls() {
  const before = known;
  const controls = [...document.body.querySelectorAll("*")].filter(isControl);
  known = new Map(controls.map((control) => [control, nameOf(control)]));
  const fresh = controls.filter((control) => known.get(control) !== before.get(control));
  for (const control of fresh) rest(control, performance.now() + REST_MS);
  newSincePress = [...newSincePress.filter((control) => known.has(control)), ...fresh];
  restUnderLastTap();
}

/** @param {Element} element */
function isControl(element) {
  return element.matches(CONTROLS) || Boolean(/** @type {HTMLElement} */ (element).onclick);
}

/** Figures are left out, since a running clock is still the same control. @param {Element} control */
function nameOf(control) {
  if (control.matches("[data-repeats]")) return "";
  return (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\d/g, "");
}

/** @param {Element} control @param {number} until */
function rest(control, until) {
  const before = rests.get(control);
  if (before && before.until >= until) return;
  clearTimeout(before?.timer);
  control.toggleAttribute("data-resting", true);
  const timer = setTimeout(() => control.removeAttribute("data-resting"), until - performance.now());
  rests.set(control, { until, timer });
}

/** This catches what the first tap uncovered or moved there, and the tapped control itself. */
function restUnderLastTap() {
  const { x, y, until } = lastTap;
  if (performance.now() >= until) return;
  for (const control of known.keys()) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (left - REACH < x && x < right + REACH && top - REACH < y && y < bottom + REACH) rest(control, until);
  }
}

/** @param {MouseEvent} event */
function noticeTap({ target, detail, clientX, clientY }) {
  const tapped = /** @type {Element} */ (target);
  const isByKeyboard = detail === 0;
  const isOnControl = [...known.keys()].some((control) => control.contains(tapped));
  if (isByKeyboard || !isOnControl || tapped.closest(`${FIELDS}, [data-repeats]`)) return;
  lastTap = { x: clientX, y: clientY, until: performance.now() + REST_MS };
  restUnderLastTap();
}

addEventListener("click", noticeTap, true);
// Holding a card opens it under the finger, and lifting that finger must not count as a tap on what has opened.
addEventListener("pointerdown", () => (newSincePress = []), true);
addEventListener(
  "pointerup",
  () => {
    for (const control of newSincePress) rest(control, performance.now() + REST_MS);
  },
  true,
);
