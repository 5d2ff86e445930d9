// The first view: whatever there is to do at this point of the match.

import { h } from "../dom.js";
import { scoringSide } from "../page.js";
import { tap } from "../taps.js";
import { askToFinish, countView, resultView } from "./ending.js";
import { showSetUp } from "./more.js";
import { padView } from "./pad.js";
import { button } from "./parts.js";
import { amounts, monsters } from "./scoring.js";
import { needsSeat, seatsView } from "./seats.js";

/** @param {Match} match */
export function tableView(match) {
  if (match.phase === "result") return resultView(match);
  if (needsSeat(match)) return seatsView(match);
  if (match.phase === "count") return countView(match);
  const seat = scoringSide(match);
  return [
    match.position && nextMove(match.position, match.log[0]),
    h("div.stack", null, match.kind === "pad" ? padView(match, seat) : amounts(match, seat)),
    match.kind === "honour" && monsters(match, seat),
    h(
      "div.pair.last",
      null,
      button("Set-up", showSetUp),
      button("Finish the game", () => askToFinish(match)),
    ),
  ];
}

/** In a match that the referee follows. @param {NonNullable<Match["position"]>} position @param {Entry} last */
function nextMove({ summary, question, choices }, last) {
  return h(
    "section.stack",
    null,
    h("p.quiet", null, summary.join(" ")),
    h("h2", null, question),
    choices.map((text, choice) => button(text, () => tap("move", { choice }, last.id))),
    !choices.length && button("Roll", () => tap("roll", {}, last.id), { class: "primary" }),
  );
}
