// Saying who you are, and handing a seat over.

import { h } from "../dom.js";
import { kept } from "../kept.js";
import { closeSheet, page, redraw } from "../page.js";
import { tap } from "../taps.js";
import { button, colourOf, confirmFirst } from "./parts.js";

/** The key of the match in which this page has chosen to take no seat. */
const watching = kept("sessionStorage", "watching", "");

/** @param {Match} match */
export function needsSeat(match) {
  return match.phase !== "result" && !match.rival && page.state?.you === null && watching.get() !== match.key;
}

/** The players, without bots or a rival. @param {Match} match */
export function people(match) {
  return match.players.filter((player) => player.side !== match.rival?.side && !player.is_bot);
}

/** @param {Match} match */
export function seatsView(match) {
  return h("section.stack", null, h("h2", null, "Who are you?"), seatButtons(match));
}

/** @param {Match} match */
export function seatButtons(match) {
  const you = page.state?.you ?? null;
  async function watch() {
    if (you !== null && !(await tap("leave_seat"))) return;
    watching.set(match.key);
    closeSheet();
    redraw();
  }
  /** @param {Player} player @param {number} place */
  function seat(player, place) {
    const note = place === you ? "This is you" : player.is_seated ? "On another device" : "";
    const style = colourOf(match.sides[player.side]);
    return button([h("b", null, player.name), h("small", null, note)], () => take(match, place), {
      class: "row",
      style,
    });
  }
  return [
    h(
      "div.stack",
      null,
      people(match).map((player) => seat(player, match.players.indexOf(player))),
    ),
    button(you === null ? "No seat: I am watching, or scoring for all" : "Give up my seat", watch),
  ];
}

/** @param {Match} match @param {number} player */
function take(match, player) {
  const { name, is_seated } = match.players[player];
  async function sit() {
    if (!(await tap("take_seat", { player }))) return;
    watching.set("");
    page.chosenSide = null;
    closeSheet();
  }
  const held = h("p", null, `Another device has ${name}'s seat, and will lose it.`);
  if (!is_seated || player === page.state?.you) sit();
  else if (!match.guards_seats) confirmFirst(`Are you ${name}?`, held, "Move it here", sit);
  else if (page.state?.is_host)
    confirmFirst(`Free ${name}'s seat?`, held, "Free it", () => tap("free_seat", { player }));
  else sit(); // the server says why not, and what to do
}
