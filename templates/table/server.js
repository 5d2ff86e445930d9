// Asking the server things. Changes go through taps.js.

import { token } from "./kept.js";
import { page, redraw, say } from "./page.js";

const RETRY_MS = 2000;
export const OUT_OF_TOUCH = "The referee cannot be reached. Try again when it is back.";

/** @typedef {{result?: any, refusal?: string}} Reply */

/**
 * @param {string} address @param {object | null} message Without one, it is a GET. @param {number} seconds
 * @returns {Promise<Reply | null>} Null if there is no telling whether the message arrived.
 */
export async function send(address, message, seconds) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const posted = message && { method: "POST", body: JSON.stringify({ token, ...message }) };
    const reply = await fetch(address, { ...posted, signal: stop.signal });
    if (reply.status === 429 || reply.status === 503) return null;
    return reply.headers.get("content-type")?.includes("json") ? await reply.json() : { refusal: await reply.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name @param {object} args */
function post(name, args) {
  // Questions and rulings are about a game, so a rematch can answer for the match before it.
  const current = page.state?.match;
  const match = page.aimedAt?.title === current?.title || !page.sheet ? current : page.aimedAt;
  return send("query", { name, arguments: args, match: match?.key ?? "" }, 90);
}

/** One of referee/web/queries.py. A refusal is shown, and gives undefined. @param {string} name */
export async function query(name, args = {}) {
  const { result, refusal } = (await post(name, args)) ?? { refusal: OUT_OF_TOUCH };
  say(refusal ?? "", true);
  return result;
}

/** @type {Map<string, {asked: string, result?: any, isFresh: boolean}>} */
const answers = new Map();

/**
 * For a view: the latest answer to a query, which is asked again whenever its arguments or `version` change.
 * @param {string} name @param {object} [args] @param {unknown} [version]
 */
export function latest(name, args = {}, version = null) {
  const asked = JSON.stringify([args, version]);
  const known = answers.get(name);
  if (known?.asked === asked) return known;
  const answer = { asked, result: known?.result, isFresh: false };
  answers.set(name, answer);
  post(name, args).then((reply) => {
    if (reply?.refusal) say(reply.refusal, true);
    if (reply && !reply.refusal) Object.assign(answer, { result: reply.result, isFresh: true });
    if (!reply)
      setTimeout(() => {
        answer.asked = "";
        redraw();
      }, RETRY_MS);
    redraw();
  });
  return answer;
}

/** @param {string} [name] Without one, all of them. */
export function forget(name) {
  if (name) answers.delete(name);
  else answers.clear();
  redraw();
}
