// Finishing, the count, and the result.

import { h } from "../dom.js";
import { closeSheet, go, openSheet, page, say, yourSide } from "../page.js";
import { endingView } from "../play/ending.js";
import { tap } from "../taps.js";
import { correctTurn } from "./more.js";
import { ratingView } from "./notes.js";
import { fillIn, padTable } from "./pad.js";
import { button, colourOf, confirmFirst, counted, icon } from "./parts.js";
import { leadChart, roundsView } from "./rounds.js";
import { amounts } from "./scoring.js";
import { countStars } from "./stars.js";

/** @param {Match} match */
export function askToFinish(match) {
  // Aimed at the entry that is the last when the answer is given, so that two people finishing do so once.
  const finish = (args = {}) => tap("finish", args, page.state?.match?.log[0].id);
  if (match.together !== null) {
    /** @param {boolean} is_won */
    const answer = (is_won) => async () => (await finish({ is_won })) && closeSheet();
    const answers = [button("We lost", answer(false)), button("We won", answer(true), { class: "primary" })];
    return openSheet("How did it end?", () => h("div.pair", null, answers));
  }
  if (match.plays_on) {
    const level = h("p", null, "The scores are level, and the next point would win.");
    return confirmFirst("End it as a draw?", level, "It is a draw", () => finish({ as_draw: true }));
  }
  const blanks = match.blank_cells;
  const next = match.uncounted.length
    ? `The clock stops, and then everyone ${match.kind === "pad" ? "fills in their column" : "counts their stars"}.`
    : `The clock stops, and the referee names the winner.${blanks.length ? ` Blank, so taken as 0: ${blanks.join(", ")}.` : ""}`;
  const finishOnce = () => !page.state?.match?.is_over && finish();
  confirmFirst("Finish the game for everyone?", h("p", null, next), "Finish", finishOnce);
}

/** @param {Match} match */
export function countView(match) {
  const yours = counters(match).find((each) => each.isYours && each.total === null);
  const task = match.kind === "pad" ? "Fill in my column" : "Count my stars";
  const late = yourSide(match);
  return [
    yours && button(task, yours.open, { class: "primary tall" }),
    h("section.stack", null, h("h2", null, "Anyone can count for anyone"), counterRows(match)),
    match.kind === "honour" &&
      late !== null &&
      h("details", null, h("summary", null, "Honour that was missed"), amounts(match, late)),
    !match.is_over && !page.state?.play && button("Someone has an extra turn", () => correctTurn(match)),
  ];
}

/** In a dealt game the answer comes only once the bots have made their opening moves. */
async function rematch() {
  const answer = tap("rematch");
  if (!page.state?.play || page.message) return;
  say("Dealing…");
  const dealing = page.message;
  await answer;
  if (page.message === dealing) say("");
}

/** @param {Match} match */
export function resultView(match) {
  const again = h("p", null, "The same players and rules. The next side starts, and this game is kept in History.");
  /** @param {number} winner */
  const settle = (winner) => button(match.sides[winner].name, () => tap("finish", { winner }, match.log[0].id));
  const others = match.sides.flatMap((side, seat) => (side.is_out || side.has_won ? [] : seat));
  return [
    page.state?.play && endingView(page.state.play),
    match.is_own_game && ratingView(match),
    button("Rematch", () => confirmFirst("Start a rematch for everyone?", again, "Start it", rematch), {
      class: "primary tall",
    }),
    h(
      "div.pair",
      null,
      button("Another game", () => go("new")),
      button("History", () => go("history")),
    ),
    match.bg_stats && bgStatsLink(match.bg_stats),
    match.tied.length > 0 &&
      h(
        "section.stack",
        null,
        h("h2", null, "Settled the tie? Say who won"),
        h("div.pair", null, match.tied.map(settle)),
      ),
    match.kind === "pad" ? padTable(match) : roundsView(match),
    leadChart(match),
    match.is_free &&
      others.length > 0 &&
      match.together === null &&
      h(
        "details",
        null,
        h("summary", null, "Name another winner, whatever the points"),
        h("div.pair", null, others.map(settle)),
      ),
    match.kind !== "points" && h("details", null, h("summary", null, "Correct a count"), counterRows(match)),
  ];
}

/** @param {string} href */
export function bgStatsLink(href) {
  return h("a.button", { href, target: "_blank", rel: "noreferrer" }, "Save to BG Stats");
}

/** Everyone who has something to count: players for stars, and sides for a score pad. @param {Match} match */
function counters(match) {
  if (match.kind === "pad") {
    return match.sides.map((side, seat) => ({
      name: side.name,
      side,
      total: match.uncounted.includes(side.name) ? null : counted(side.score, "point"),
      isYours: seat === yourSide(match),
      open: () => fillIn(match, seat),
    }));
  }
  return match.players.map((player, place) => ({
    name: player.name,
    side: match.sides[player.side],
    total: player.stars === null ? null : counted(player.stars, "star"),
    isYours: place === page.state?.you,
    open: () => countStars(match, place),
  }));
}

/** @param {Match} match */
function counterRows(match) {
  const rows = counters(match).map(({ name, side, total, open }) => {
    const state = h("small", null, total ? [icon("tick"), total] : "Not counted yet");
    return button([h("b", null, name), state], open, { class: "row", style: colourOf(side) });
  });
  return h("div.stack", null, rows);
}
