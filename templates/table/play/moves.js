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

/** @param {Move} move */
export function make(move) {
  const { match, play } = page.state ?? {};
  if (!match || !play) return;
  /** @param {number} player */
  const offer = (player) => [
    h("p", null, `It is ${match.players[player].name}'s turn too. To play that hand, pass this device on.`),
    seatButton(match, player, false),
  ];
  const lesson = currentHint() ? undefined : dueLesson(play);
  const send = () => {
    // One about the score is no instruction, so a move does not show that it was read.
    if (lesson && lesson.points_at !== "scores") learn(play, lesson.id);
    tap("move", { choice: move.choice, turn: play.turn, is_confirmed: Boolean(move.warning) });
  };
  if (move.warning) {
    const details = [h("p", null, `That leaves ${move.warning}.`), waitingForASeat(match, play).map(offer)];
    return confirmFirst(`${move.label}?`, details, move.label, send);
  }
  closeSheet();
  send();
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
