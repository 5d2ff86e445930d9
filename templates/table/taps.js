// Taps wait in a queue, and each is sent until the server answers. Its id makes it count once.

import { kept, randomId } from "./kept.js";
import { page, redraw, say } from "./page.js";
import { OUT_OF_TOUCH, send } from "./server.js";

const RETRY_MS = 500;
/** These mean the same when they arrive late. */
const MAY_WAIT = new Set(["score", "honour", "defeat", "count", "fill_in_pad"]);

/** @typedef {{id: string, match: string, name: string, arguments: object, after?: number}} Tap */

const queue = kept("sessionStorage", "taps", /** @type {Tap[]} */ ([]));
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
  if (page.contact === "refused" || (page.contact !== "connected" && !MAY_WAIT.has(name))) {
    say(OUT_OF_TOUCH, true);
    return Promise.resolve(null);
  }
  if (page.message?.isRefusal === false) say("");
  const id = randomId();
  queue.set([...queue.get(), { id, match: page.state?.match?.key ?? "", name, arguments: args, after }]);
  redraw();
  sendWaiting();
  return new Promise((resolve) => listeners.set(id, resolve));
}

export function waitingTaps() {
  return queue.get().length;
}

export function discardWaiting() {
  for (const waiting of queue.get()) settle(waiting, null);
}

export async function sendWaiting() {
  if (isSending) return;
  isSending = true;
  while (waitingTaps()) {
    const [first] = queue.get();
    const reply = page.contact === "connected" ? await send("tap", first, 8) : null;
    if (reply?.refusal) say(reply.refusal, true);
    if (reply) settle(first, reply.result ?? null);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isSending = false;
}

/** @param {Tap} done @param {string | null} line */
function settle(done, line) {
  queue.set(queue.get().filter((each) => each.id !== done.id));
  listeners.get(done.id)?.(line);
  listeners.delete(done.id);
  redraw();
}
