// Taps wait in a queue, and each is sent until the server answers. Its id makes it count once.
//
// An entry that may wait is also kept in the browser's storage, so it outlives the tab. If it is refused when at last
// it arrives, the server shows it on every page until someone has dealt with it.

import { kept, randomId } from "./kept.js";
import { page, redraw, say } from "./page.js";
import { OUT_OF_TOUCH, send } from "./server.js";

const RETRY_MS = 500;
/**
 * The actions that mean the same when they arrive late, each with the words that tell the table what it was.
 * @type {Record<string, (args: any, match: Match) => string>}
 */
const MAY_WAIT = {
  score: ({ side, also = [], points, category }, { sides }) =>
    `${points} ${category ?? "points"} for ${[side, ...also].map((each) => sides[each].name).join(", ")}`,
  write_cells: ({ round, cells }, { sides }) =>
    `round ${round} (${Object.entries(cells)
      .map(([side, points]) => `${sides[Number(side)].name} ${points ?? "blank"}`)
      .join(", ")})`,
  honour: ({ side, points }, { sides }) => `${points} honour for ${sides[side].name}`,
  defeat: ({ side, monster }, { sides }) => `${sides[side].name} defeats ${monster}`,
  count: ({ player }, { players }) => `${players[player].name}'s count of stars`,
  fill_in_pad: ({ side, column }, { sides, categories }) =>
    `${sides[side].name}'s column (${categories.map((name, row) => `${name} ${column[row] ?? "as it was"}`).join(", ")})`,
};

/**
 * @typedef {{id: string, match: string, name: string, arguments: object, after?: number, words?: string}} Tap
 * Only one that may wait has `words`.
 */

const storage = () => kept("localStorage", "taps", /** @type {Tap[]} */ ([]));
let queue = storage().get();
/** The ids of those that did not get through at once. */
const late = new Set(queue.map((each) => each.id));
/** @type {Map<string, (line: string | null) => void>} */
const listeners = new Map();
let isSending = false;

/**
 * @param {string} name One of referee/web/actions.py.
 * @param {object} [args]
 * @param {number} [after] The id of the entry that must still be the last.
 * @returns {Promise<string | null>} What was done, or null if it was refused, which has then been shown.
 */
export function tap(name, args = {}, after = undefined) {
  const match = page.aimedAt;
  const words = match ? MAY_WAIT[name]?.(args, match) : undefined;
  if (page.contact === "refused" || (page.contact !== "connected" && !words)) {
    say(OUT_OF_TOUCH, true);
    return Promise.resolve(null);
  }
  if (page.message?.isRefusal === false) say("");
  const made = { id: randomId(), match: match?.key ?? "", name, arguments: args, after, words };
  queue = [...queue, made];
  if (words) store((stored) => [...stored, made]);
  redraw();
  sendWaiting();
  return new Promise((resolve) => listeners.set(made.id, resolve));
}

export function waitingTaps() {
  return queue.length;
}

export function discardWaiting() {
  for (const waiting of queue) settle(waiting, null);
}

export async function sendWaiting() {
  if (isSending) return;
  isSending = true;
  while (queue.length) {
    const [first] = queue;
    const message = { ...first, is_late: late.has(first.id) };
    const reply = page.contact === "connected" ? await send("tap", message, 8) : null;
    if (reply?.refusal && !(message.is_late && first.words)) say(reply.refusal, true);
    if (reply) settle(first, reply.result ?? null);
    else {
      for (const { id } of queue) late.add(id);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  isSending = false;
}

/** It is read afresh each time, since another tab may have changed it. @param {(stored: Tap[]) => Tap[]} change */
function store(change) {
  const stored = storage();
  stored.set(change(stored.get()));
}

/** @param {Tap} done @param {string | null} line */
function settle(done, line) {
  /** @param {Tap[]} taps */
  const without = (taps) => taps.filter((each) => each.id !== done.id);
  queue = without(queue);
  store(without);
  listeners.get(done.id)?.(line);
  listeners.delete(done.id);
  redraw();
}

addEventListener("beforeunload", (event) => page.contact === "lost" && queue.length > 0 && event.preventDefault());
