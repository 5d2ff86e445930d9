// Making a move, and asking for a hint.

import { h } from "../dom.js";
import { closeSheet, page, redraw } from "../page.js";
import { query } from "../server.js";
import { tap } from "../taps.js";
import { confirmFirst } from "../views/parts.js";
import { dueLesson, learn } from "./lessons.js";
import { seatButton, waitingForASeat } from "./sharing.js";

/** @type {{entry: number, text: string, reason: string} | null} */
let hint = null;
/** @type {{entry: number, move: Move} | null} */
let sent = null;

/** @param {Move} move */
export function make(move) {
  const { match, play } = page.state ?? {};
  // A script may ask the same again, so a second tap must not answer a question that has not yet been seen.
  if (!match || !play || sentMove()) return;
  /** @param {number} player */
  const offer = (player) => [
    h("p", null, `It is ${match.players[player].name}'s turn too. To play that hand, pass this device on.`),
    seatButton(match, player, false),
  ];
  const lesson = currentHint() ? undefined : dueLesson(play);
  const send = async () => {
    // One about the score is no instruction, so a move does not show that it was read.
    if (lesson && lesson.points_at !== "scores") learn(play, lesson.id);
    if (play.scene.is_general) sent = { entry: play.entry, move };
    const done = await tap("move", { choice: move.choice, turn: play.turn, is_confirmed: Boolean(move.warning) });
    if (done === null) sent = null;
    redraw();
  };
  if (move.warning) {
    const details = [h("p", null, `That leaves ${move.warning}.`), waitingForASeat(match, play).map(offer)];
    return confirmFirst(`${move.label}?`, details, move.label, send);
  }
  closeSheet();
  send();
}

/** The move that was tapped at a general table, until its outcome arrives. Bots may take seconds to reply. */
export function sentMove() {
  if (sent?.entry !== page.state?.play?.entry) sent = null;
  return sent?.move;
}

/** @param {Play} play */
export async function askForHint(play) {
  const answer = await query("hint");
  hint = answer ? { ...answer, entry: play.entry } : null;
  redraw();
}

export function currentHint() {
  return hint?.entry === page.state?.play?.entry ? hint : null;
}

/** @param {Move[]} moves */
export function isHinted(moves) {
  return moves.some((move) => move.choice === currentHint()?.text);
}
