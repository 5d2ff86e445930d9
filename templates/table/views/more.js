// Everything that is needed only now and then.

import { isMuted, ring } from "../bell.js";
import { h } from "../dom.js";
import { closeSheet, go, openSheet, page, redraw } from "../page.js";
import { forget, latest } from "../server.js";
import { tap } from "../taps.js";
import { correctClock } from "./clock.js";
import { askToFinish } from "./ending.js";
import { joinCode } from "./joining.js";
import { ratingView } from "./notes.js";
import { button, colourOf, field, form, LOADING, select, submit } from "./parts.js";
import { askWhoJoins, askWhoLeaves } from "./players.js";
import { seatButtons } from "./seats.js";
import { askToStep, passTurn } from "./turn.js";

/** @param {Match} match */
export function moreView(match) {
  const you = match.players[page.state?.you ?? -1];
  const { undone } = match;
  const isOpen = !match.is_over;
  const playing = match.phase === "play" && !page.state?.play && !match.rival && match.sides[match.playing ?? -1];
  /** @param {string} label @param {() => unknown} act @param {string} [note] */
  const row = (label, act, note) => button([h("span", null, label), h("small", null, note)], act, { class: "row" });
  /** @param {string} title @param {Content[]} rows */
  const group = (title, ...rows) => h("section.menu", null, h("h2", null, title), rows);
  return [
    group(
      "This device",
      row(
        "My seat",
        () => openSheet("Who are you?", () => seatButtons(page.state?.match ?? match)),
        you?.name ?? "None",
      ),
      row("The bell", toggleBell, isMuted.get() ? "Off" : "On"),
      page.state?.join && row("Invite another phone", () => openSheet("Scan to join", joinCode)),
    ),
    group(
      "This game",
      row("Set-up", showSetUp),
      row("The score sheet", () => go("rounds")),
      row("Every entry so far", () => go("log")),
      undone && row("Redo", () => askToStep("redo", undone, match.log[0]), undone.line),
      playing && row(`Give ${playing.name} an extra turn`, async () => (await passTurn(match, true)) && go("table")),
      isOpen && row("Correct whose turn it is", () => correctTurn(match)),
      isOpen && row("Correct the clock", correctClock),
      isOpen && match.is_free && row("Add a player", () => askWhoJoins(match)),
      isOpen &&
        !page.state?.play &&
        !match.rival &&
        row("Take a player out, or bring one back", () => askWhoLeaves(match)),
      row("Rate the game, or add a note", () => openSheet("Your view", () => ratingView(page.aimedAt ?? match))),
      row("Rename a player", () => rename(match)),
      isOpen && row("Finish the game", () => askToFinish(match)),
    ),
    group(
      "Other games",
      row("Start another game", () => go("new")),
      row("History", () => go("history")),
    ),
  ];
}

export function showSetUp() {
  forget("set_up");
  openSheet("Set-up", () => {
    /** @type {string[] | undefined} */
    const steps = latest("set_up").result;
    return steps
      ? h(
          "ol.steps",
          null,
          steps.map((step) => h("li", null, step)),
        )
      : LOADING;
  });
}

function toggleBell() {
  isMuted.set(!isMuted.get());
  ring();
  redraw();
}

/** @param {Match} match */
export function correctTurn(match) {
  openSheet("Whose turn is it?", () =>
    match.sides.map((each, side) =>
      button(
        [h("b", null, each.name), h("small", null, side === page.state?.match?.playing && "Has the turn now")],
        async () => (await tap("give_turn", { side })) && closeSheet(),
        { class: "row", style: colourOf(each) },
      ),
    ),
  );
}

/** @param {Match} match */
function rename(match) {
  const players = select(
    "player",
    match.players.map(({ name }, place) => [String(place), name]),
    String(page.state?.you),
  );
  openSheet("Rename a player", () =>
    form(
      async (fields) => (await tap("rename", fields)) && closeSheet(),
      field("Who", players),
      field("New name", h("input", { name: "name", required: true, maxlength: 40, autofocus: true })),
      submit("Rename"),
    ),
  );
}
