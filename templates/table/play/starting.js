// Starting a game that the referee deals: who is a person, and who is a bot.

import { h } from "../dom.js";
import { kept } from "../kept.js";
import { redraw } from "../page.js";
import { forget } from "../server.js";
import { tap } from "../taps.js";
import { button, form, submit, typedIn } from "../views/parts.js";
import { levelField } from "../views/rival.js";
import { filled, leavingNote, nameInput, TOSS } from "../views/start_fields.js";

const KINDS = { "": "Person", easy: "Easy bot", normal: "Normal bot", hard: "Hard bot" };
const BOT_NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Oak", "Pine", "Rowan", "Willow", "Yew"];
const ownName = kept("localStorage", "name", "");
/** Each game's seats, once they have been changed: "" for a person, or a bot's level. @type {Map<string, string[]>} */
const seatings = new Map();
/** The answer comes only once the bots have made their opening moves, which can take seconds. */
let isDealing = false;

/** A page cannot grant trust, so it can only say how. @param {Offer} offer */
function trustView({ title }) {
  return h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, `${title} needs the host's trust`), h("a", { href: "#new" }, "Other games")),
    h("p", null, "Its rules are a script, which is a program and can do anything that the host can on that computer."),
    h("p", null, "If the host trusts its author, they type this there, with the game's folder:"),
    h("blockquote.sure", null, h("code", null, "referee trust FOLDER")),
    button("That is done", () => forget("offers"), { class: "primary" }),
  );
}

/** @param {Offer} offer @param {[number, number]} range @param {Content} houseRules Fields named `house NAME`. */
export function playForm(offer, [fewest, most], houseRules) {
  if (offer.needs_trust) return trustView(offer);
  const size = offer.team_size;
  /** @param {number} length */
  const bots = (length) => Array.from({ length }, () => "easy");
  const kinds = seatings.get(offer.key) ?? ["", ...bots(Math.min(most, Math.max(2, fewest)) * size - 1)];
  /** @param {string[]} changed */
  function reseat(changed) {
    seatings.set(offer.key, changed);
    redraw();
  }
  /** @param {number} place */
  const unnamed = (place) => (kinds[place] ? BOT_NAMES[place % BOT_NAMES.length] : `Player ${place + 1}`);

  /** @param {Record<string, string>} fields */
  async function start(fields) {
    const names = kinds.map((_, place) => fields[`name ${place}`].trim() || unnamed(place));
    ownName.set(fields["name 0"]);
    isDealing = true;
    await tap("start_playing", {
      game: offer.key,
      sides: sides.map((places) => places.map((place) => names[place]).join("+")),
      bots: kinds.flatMap((kind, place) => (kind ? [`${names[place]}=${kind}`] : [])),
      house: filled(fields, "house"),
      toss: "toss" in fields,
    });
    isDealing = false;
    redraw();
  }

  /** @param {number} place */
  function seat(place) {
    /** @param {Event} event */
    const onchange = (event) => reseat(kinds.map((kind, each) => (each === place ? typedIn(event) : kind)));
    const options = Object.entries(KINDS).map(([value, label]) =>
      h("option", { value, selected: value === kinds[place] }, label),
    );
    return h(
      "div.inline",
      null,
      nameInput(place, place ? null : ownName.get(), unnamed(place)),
      h("select", { onchange, "aria-label": `Who plays player ${place + 1}` }, options),
    );
  }

  const sides = Array.from({ length: kinds.length / size }, (_, side) =>
    Array.from({ length: size }, (_, ally) => side * size + ally),
  );
  const dealing = kinds.some(Boolean) ? "Dealing. The bots are thinking…" : "Dealing…";
  const least = offer.levels ? 1 : fewest;
  const fields = form(
    start,
    h("div.heading", null, h("h2", null, `Play ${offer.title}`), h("a", { href: "#new" }, "Other games")),
    sides.map((places, side) =>
      h("fieldset.stack", null, size > 1 && h("legend", null, `Team ${side + 1}`), places.map(seat)),
    ),
    least < most &&
      h(
        "div.pair",
        null,
        button(size > 1 ? "Add a team" : "Add a player", () => reseat([...kinds, ...bots(size)]), {
          disabled: sides.length >= most,
        }),
        button("Remove the last", () => reseat(kinds.slice(0, -size)), { disabled: sides.length <= least }),
      ),
    offer.levels && (sides.length > 1 ? button("Play alone", () => reseat([""])) : levelField(offer.levels)),
    kinds.filter((kind) => !kind).length > 1 &&
      h("p.quiet", null, "Each person can take a seat on their own phone, or you can pass this one round."),
    sides.length > 1 && TOSS,
    h("details", null, h("summary", null, "House rules"), h("div.stack", null, houseRules)),
    leavingNote(),
    h("div.stack.pinned", null, submit(isDealing ? dealing : "Deal", { disabled: isDealing })),
  );
  return h("div", { key: `play ${offer.key}` }, fields);
}
