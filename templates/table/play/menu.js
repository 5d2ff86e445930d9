// What a player needs only now and then.

import { h } from "../dom.js";
import { closeSheet, go, openSheet, page } from "../page.js";
import { tap } from "../taps.js";
import { button } from "../views/parts.js";
import { openCorrections, openTrial } from "./corrections.js";
import { teachAgain } from "./lessons.js";
import { SPEEDS, setSpeed, speed } from "./playback.js";

/** @param {Match} match @param {Play} play */
export function openMenu(match, play) {
  /** @param {string} label @param {() => unknown} act */
  const row = (label, act) => button(label, act, { class: "row" });
  function clockRow() {
    const { state } = (page.state?.match ?? match).clock;
    const step = state === "running" ? "pause" : "resume";
    return (
      state !== "ready" && row(`${step === "pause" ? "Pause" : "Resume"} the clock`, () => tap("run_clock", { step }))
    );
  }
  function teach() {
    teachAgain(play);
    closeSheet();
  }
  openSheet(page.game?.title ?? match.title, () => [
    play.peeks && h("p.doubt", null, play.peeks),
    h("h3", null, "The bots' speed"),
    speeds(),
    h(
      "section.menu",
      null,
      row("Every move so far", () => go("log")),
      row("Rules", () => go("rules")),
      row("Show the tips again", teach),
      play.adjustments.length > 0 && play.seats.length > 0 && row("Try a card", openTrial),
      !play.scene.is_general && row("Corrections", () => openCorrections(play)),
      match.clock.counts_down && clockRow(),
      row("Start another game", () => go("new")),
      row("Seats, the clock and more", () => go("more")),
    ),
  ]);
}

/** @param {string[]} names */
export function speeds(names = Object.keys(SPEEDS)) {
  return h(
    "div.speeds",
    { role: "group", "aria-label": "The bots' speed" },
    names.map((name) => button(name, () => setSpeed(name), { "aria-pressed": name === speed.get() })),
  );
}
