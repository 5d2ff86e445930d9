// Showing what a tap led to one step at a time, at the speed that this device has chosen.

import { kept } from "../kept.js";
import { currentView, page, redraw } from "../page.js";

/** The seconds that a step lasts. @type {Record<string, number>} */
export const SPEEDS = { Slow: 2.6, Normal: 1.3, Fast: 0.5, Instant: 0 };
export const speed = kept("localStorage", "speed", "Normal");

const TICK_MS = 100;
const USUAL_LETTERS = 50;

/** @type {Step[]} */
let waiting = [];
let timer = 0;
let latest = { match: "", entry: 0 };

/** The step that is being shown, if the page is behind the table. @returns {Step | undefined} */
export function shownStep() {
  return waiting[0];
}

/**
 * Call it with each state. An undo replays nothing, and a match that is new to this page only its opening.
 * @param {TableState} state
 */
export function noticeSteps({ match, play }) {
  if (!match || !play) return skip();
  const isSameMatch = match.key === latest.match;
  if (!isSameMatch || play.entry < latest.entry) skip();
  const isNews = isSameMatch ? play.entry > latest.entry : match.log[0].is_first;
  if (isNews && match.undone === null && SPEEDS[speed.get()]) queue(play.steps, match.is_over);
  latest = { match: match.key, entry: play.entry };
}

/**
 * What a person has just done needs no pause, unless chance decided it. At a general table any move may reveal
 * something, so it gets one whenever the bots' moves or the result would otherwise cover it.
 * @param {Step[]} steps @param {boolean} isOver
 */
function queue(steps, isOver) {
  /** @param {Step} step */
  const needsPause = (step) =>
    step.scene.is_general ? isOver || steps.length > 1 || step.cards.length > 1 : isChance(step) && steps.length > 1;
  const shown = steps.filter((step) => step.is_bots || needsPause(step));
  const wasIdle = !waiting.length;
  waiting = [...waiting, ...shown];
  if (wasIdle) wait();
}

/** @param {Step} step */
function isChance({ dice, cards, scene }) {
  return dice.length > 0 || (cards.length > 0 && scene.board !== null);
}

/** Relative to the usual. A script's step may be a few words, or the end of a whole round. @param {Step} step */
function lengthOf({ scene, text, is_bots }) {
  return scene.is_general ? Math.min(3, Math.max(is_bots ? 0.8 : 0.5, text.length / USUAL_LETTERS)) : 1;
}

function wait() {
  clearInterval(timer);
  let watchedMs = 0;
  function tick() {
    // A step's time runs only while it can be seen.
    if (page.sheet || !page.game || currentView() !== "table" || document.hidden) watchedMs = 0;
    else watchedMs += TICK_MS;
    if (watchedMs >= 1000 * SPEEDS[speed.get()] * lengthOf(waiting[0])) nextStep();
  }
  if (waiting.length) timer = setInterval(tick, TICK_MS);
}

export function nextStep() {
  waiting = waiting.slice(1);
  wait();
  redraw();
}

export function skip() {
  waiting = [];
  clearInterval(timer);
  redraw();
}

/** @param {string} name */
export function setSpeed(name) {
  speed.set(name);
  if (!SPEEDS[name]) skip();
  redraw();
}
