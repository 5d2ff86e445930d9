// The first view: whatever there is to do at this point of the match.

import { h } from "../dom.js";
import { scoringSide, showKeys, showsKeys } from "../page.js";
import { askToFinish, countView, resultView } from "./ending.js";
import { showSetUp } from "./more.js";
import { padView } from "./pad.js";
import { button } from "./parts.js";
import { askWhoJoins, askWhoLeaves } from "./players.js";
import { leadChart, roundsView } from "./rounds.js";
import { amounts, bonuses, monsters } from "./scoring.js";
import { needsSeat, seatsView } from "./seats.js";
import { endTurnButton } from "./turn.js";

/** @param {Match} match */
export function tableView(match) {
  if (match.phase === "result") return resultView(match);
  if (needsSeat(match)) return seatsView(match);
  if (match.phase === "count") return countView(match);
  const seat = scoringSide(match);
  const { is_by_rounds } = match.sheet;
  return [
    is_by_rounds && [
      roundsView(match),
      h(
        "div.pair",
        null,
        match.is_free && button("Add a player", () => askWhoJoins(match)),
        button("Take a player out", () => askWhoLeaves(match)),
      ),
    ],
    is_by_rounds
      ? foldedKeys(match, seat)
      : h("div.stack", null, match.kind === "pad" ? padView(match, seat) : amounts(match, seat)),
    match.kind === "honour" && h("div.stack", null, monsters(match, seat), bonuses(match, seat)),
    !is_by_rounds && match.kind === "points" && match.round > 1 && roundsView(match),
    match.kind === "points" && leadChart(match),
    h(
      "div.pair.last",
      null,
      button("Set-up", showSetUp),
      button("Finish the game", () => askToFinish(match)),
    ),
  ];
}

/** @param {Match} match @param {number} seat */
function foldedKeys(match, seat) {
  /** @param {Event} event */
  const ontoggle = (event) => showKeys(match, /** @type {HTMLDetailsElement} */ (event.target).open);
  return h(
    "details",
    { open: showsKeys(match), ontoggle },
    h("summary", null, "Score as you go, or turn by turn"),
    h("div.stack", null, amounts(match, seat), endTurnButton(match)),
  );
}
