// The clock, as the server reads it. One tap starts or pauses it.

import { h } from "../dom.js";
import { closeSheet, openSheet, page } from "../page.js";
import { tap } from "../taps.js";
import { button, field, form, icon, submit } from "./parts.js";

const STEPS = { ready: "start", running: "pause", paused: "resume", stopped: "" };
const WORDS = { ready: "Tap to start", running: "", paused: "Paused", stopped: "" };

/** @param {Match} match */
export function clockButton({ clock, turn_clock }) {
  const step = STEPS[clock.state];
  const sense = clock.counts_down ? "left" : "played";
  const words = WORDS[clock.state] || (turn_clock ? `${clock.shown} ${sense}` : clock.alarm || sense);
  const isUrgent = clock.is_urgent || turn_clock?.alarm;
  return button(
    [
      step && icon(step === "pause" ? "pause" : "play"),
      h("span", null, h("b", null, (turn_clock ?? clock).shown), h("small", null, words)),
    ],
    () => tap("run_clock", { step }),
    {
      class: `clock ${isUrgent ? "urgent" : clock.alarm ? "warned" : ""}`,
      disabled: !step,
      "aria-label": `${step ? `${step} the clock` : "The clock"}: ${clock.shown} ${sense}${turn_clock ? `, ${turn_clock.shown} for this turn` : ""}`,
    },
  );
}

export function correctClock() {
  const time = h("input", { name: "time", required: true, placeholder: "1:00", autofocus: true });
  openSheet("Correct the clock", () =>
    form(
      async (fields, _, pressed) => (await tap("set_clock", { time: fields.time, is_added: !pressed })) && closeSheet(),
      field("Minutes and seconds", time, `The clock shows ${page.state?.match?.clock.shown}.`),
      h("div.pair", null, submit("Add it"), submit("Set the clock to it", { value: "set", class: null })),
    ),
  );
}
