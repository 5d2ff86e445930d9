// Whose move it is on this device, and passing the device to someone who has none.

import { closeSheet, yourSide } from "../page.js";
import { tap } from "../taps.js";
import { button } from "../views/parts.js";

/** Whether this device has a move to make. @param {Play} play */
export function isChoosing(play) {
  return play.to_act.some((player) => play.seats.includes(player));
}

/**
 * The people who are to act, and for whom no device moves. While this device has a move, only its allies count.
 * @param {Match} match @param {Play} play
 */
export function waitingForASeat(match, play) {
  const unseated = play.to_act.filter((player) => !match.players[player].is_seated && !play.seats.includes(player));
  return unseated.filter((player) => !isChoosing(play) || match.players[player].side === yourSide(match));
}

/** @param {Match} match @param {number} player @param {boolean} isMain */
export function seatButton(match, player, isMain) {
  const sit = async () => (await tap("take_seat", { player })) && closeSheet();
  return button(`I am ${match.players[player].name}`, sit, { class: isMain ? "move primary" : "move" });
}
