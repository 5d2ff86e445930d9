// Under the controls: the last entry with its undo, and the end of the turn.

import { h } from "../dom.js";
import { page, yourSide } from "../page.js";
import { tap } from "../taps.js";
import { askToFinish } from "./ending.js";
import { button, confirmFirst, icon } from "./parts.js";
import { askWhatRivalTakes } from "./rival.js";
import { writeRound } from "./rounds.js";
import { needsSeat } from "./seats.js";

/** @param {Match} match */
export function turnBar(match) {
  if (needsSeat(match)) return null;
  const [last] = match.log;
  const entry = h("span", null, h("b", null, "Undo: "), last.is_first ? "nothing yet" : last.line);
  return h(
    "footer.turn",
    null,
    button([icon("undo"), entry], () => askToStep("undo", last, last), { class: "undo", disabled: last.is_first }),
    match.phase === "play" && !page.state?.play && nextStep(match),
  );
}

/**
 * The sheet keeps the entry that it opened on, so the server refuses if another has come since.
 * @param {"undo" | "redo"} step @param {Entry} entry @param {Entry} last
 */
export function askToStep(step, entry, last) {
  const details = h("blockquote", null, entry.line, h("small", null, `At ${entry.clock}, ${entry.author}`));
  const [title, verb] = step === "undo" ? ["Take this back?", "Undo it"] : ["Put this back?", "Redo it"];
  confirmFirst(title, details, verb, () => tap(step, {}, last.id));
}

/** @param {Match} match */
function nextStep(match) {
  const { is_by_rounds, open_round } = match.sheet;
  if (is_by_rounds && open_round)
    return button(`Enter round ${open_round}`, () => writeRound(match, open_round), { class: "primary" });
  if (match.playing === null || is_by_rounds)
    return button(match.uncounted.length ? "Finish and count" : "Finish", () => askToFinish(match), {
      class: "primary",
    });
  const { rival } = match;
  if (rival) return button("End my turn", () => askWhatRivalTakes(match, rival), { class: "primary" });
  return endTurnButton(match, match.playing === (yourSide(match) ?? match.playing));
}

/** @param {Match} match */
export function endTurnButton(match, isPrimary = false) {
  const { playing } = match;
  if (playing === null) return null;
  const whose = playing === yourSide(match) ? "my" : `${match.sides[playing].name}'s`;
  return button(`End ${whose} turn`, () => passTurn(match), { class: isPrimary && "primary" });
}

/** @param {Match} match @param {boolean} again The same side then takes an extra turn. */
export function passTurn({ round, playing, is_extra_turn }, again = false) {
  return tap("pass_turn", { round, side: playing, is_extra: is_extra_turn, again });
}
