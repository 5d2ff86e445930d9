// Choosing a game, and saying who plays it.

import { h } from "../dom.js";
import { currentView, page, redraw } from "../page.js";
import { playForm } from "../play/starting.js";
import { forget, latest } from "../server.js";
import { tap } from "../taps.js";
import { deletedGames } from "./history.js";
import { button, field, form, icon, LOADING, REPEATS, select, submit } from "./parts.js";
import { LEVEL, levelField } from "./rival.js";
import { people } from "./seats.js";
import { filled, leavingNote, nameInput, TOSS, tickBox } from "./start_fields.js";

/** @typedef {{name: string, summary: string, takes: "nothing" | "number" | "time"}} HouseRule */

/** @type {Offer} */
const PLAIN = {
  key: "plain",
  title: "Any other game",
  players: [1, 12],
  team_size: 1,
  levels: null,
  has_engine: false,
  usual: [["Red"], ["Blue"]],
};
const HAS_MISTAKE = h("small.mistake", null, "Has a mistake");
/** How many sides each game's form has room for, once that has been changed. @type {Map<string, number>} */
const sideCounts = new Map();

export function startView() {
  /** @type {Offer[] | undefined} */
  const offers = latest("offers", {}, currentView()).result;
  if (!offers) return LOADING;
  const broken = offers.find((offer) => offer.problem && currentView().startsWith(`new/${offer.key}`));
  if (broken) return problemView(broken);
  const chosen = [...offers, PLAIN].find((offer) => currentView() === `new/${offer.key}`);
  if (chosen?.players) return startForm(chosen, chosen.players);
  const played = offers.find((offer) => currentView() === `new/${offer.key}/play`);
  if (played?.players) return playForm(played, played.players, houseRulesOf(played).map(houseRuleField));
  return h(
    "section.stack",
    null,
    h("h2", null, "No cards? Play here, with bots or friends"),
    h("div.play-offers", null, offers.filter((offer) => offer.has_engine).map(playOfferView)),
    h("h2", null, "Cards on the table? Keep the score"),
    h("div.offers", null, [...offers, PLAIN].map(offerView)),
    !page.state?.match && deletedGames(latest("history").result),
  );
}

/** @param {Offer} offer */
function problemView({ title, problem }) {
  return h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, `${title} has a mistake`), h("a", { href: "#new" }, "Other games")),
    h("blockquote.illegal", null, problem),
    button("I have mended it", () => forget("offers"), { class: "primary" }),
  );
}

/** @param {Offer} offer */
function playOfferView({ key, title, problem, needs_trust }) {
  return h(
    "a.play-offer",
    { key, href: `#new/${key}/play` },
    cover(key),
    h("span.unseen", null, "Play "),
    h("b", null, title),
    problem ? HAS_MISTAKE : needs_trust && h("small", null, "Needs the host's trust"),
  );
}

/** It becomes its tile's background, but is fetched as a picture so that it waits its turn. @param {string} key */
function cover(key) {
  /** @param {{target: HTMLImageElement}} event */
  const onload = ({ target }) => target.parentElement?.style.setProperty("--cover", `url("${target.src}")`);
  return h("img", { src: `games/${key}/art/cover.webp`, alt: "", hidden: true, onload });
}

/** @param {Offer} offer @returns {HouseRule[]} */
function houseRulesOf(offer) {
  const answer = offer === PLAIN ? null : latest("house_rules", { game: offer.key });
  return answer?.isFresh
    ? answer.result.filter((/** @type {HouseRule} */ rule) => !(offer.levels && rule.name === LEVEL))
    : [];
}

/** @param {Offer} offer */
function offerView({ key, title, players, team_size, levels, problem }) {
  const range = players && [...new Set(players)].join(" to ");
  const seats = players && (team_size > 1 ? `${range} teams of ${team_size}` : `${range} players`);
  const note = key === PLAIN.key ? "Rounds, points or a pad" : levels ? `${seats}, or alone` : seats;
  return h(
    "a.offer",
    { key, href: `#new/${key}` },
    key === PLAIN.key ? icon("dice") : cover(key),
    h("b", null, title),
    problem ? HAS_MISTAKE : h("small", null, note),
  );
}

/** @param {Offer} offer @param {[number, number]} range */
function startForm(offer, [fewestTogether, most]) {
  const fewest = offer.levels ? 1 : fewestTogether;
  const isPlain = offer === PLAIN;
  const match = page.state?.match;
  const lastNames = match ? people(match).map((player) => player.name) : [];
  const usual = Math.floor(lastNames.length / offer.team_size) || offer.usual.length;
  const count = sideCounts.get(offer.key) ?? Math.min(most, Math.max(fewest, usual));
  const teams = Array.from({ length: count }, (_, side) =>
    Array.from({ length: offer.team_size }, (_, ally) => {
      const place = side * offer.team_size + ally;
      return { place, unnamed: offer.usual[side]?.[ally] ?? `Player ${place + 1}` };
    }),
  );
  const houseRules = houseRulesOf(offer);

  /** @param {Record<string, string>} fields */
  function start(fields) {
    const sides = teams.map((team) =>
      team.map(({ place, unnamed }) => fields[`name ${place}`].trim() || unnamed).join("+"),
    );
    const shared = { sides, toss: "toss" in fields, player_time: fields.player_time, turn_time: fields.turn_time };
    if (isPlain) return tap("start_plain", { ...shared, title: fields.title, settings: filled(fields, "plain") });
    return tap("start", { ...shared, game: offer.key, house: filled(fields, "house") });
  }

  /** @param {number} step */
  const resize = (step) => () => {
    sideCounts.set(offer.key, count + step);
    redraw();
    const added = `input[name="name ${count * offer.team_size}"]`;
    queueMicrotask(() => /** @type {HTMLElement | null} */ (document.querySelector(added))?.focus());
  };
  const noun = offer.team_size > 1 ? "team" : "player";
  const names = teams.map((team, side) =>
    h(
      "div.inline",
      null,
      h("b.number", { "aria-hidden": true }, side + 1),
      team.map(({ place, unnamed }) => nameInput(place, lastNames[place], unnamed)),
    ),
  );
  const fields = form(
    start,
    h(
      "div.heading",
      null,
      h("h2", null, isPlain ? offer.title : `Keep the score of ${offer.title}`),
      h("a", { href: "#new" }, "Other games"),
    ),
    isPlain && field("What is it called?", h("input", { name: "title", required: true, maxlength: 60 })),
    h("fieldset.stack", null, h("legend", null, `The ${noun}s, in turn order`), names),
    fewest < most &&
      h(
        "div.pair",
        null,
        button(`Add a ${noun}`, resize(1), { ...REPEATS, disabled: count >= most }),
        button("Remove the last", resize(-1), { disabled: count <= fewest }),
      ),
    offer.levels && (count > 1 ? button("Play alone", resize(1 - count)) : levelField(offer.levels)),
    count > 1 && TOSS,
    isPlain && plainSettings(),
    h(
      "details",
      null,
      h("summary", null, isPlain ? "Clocks" : "House rules and clocks"),
      h(
        "div.stack",
        null,
        field("A countdown for each turn", h("input", { name: "turn_time", placeholder: "Such as 1:00" })),
        field("A clock for each side", h("input", { name: "player_time", placeholder: "Such as 10:00" })),
        isPlain && field("A time limit", h("input", { name: "plain time_limit", placeholder: "Such as 45:00" })),
        houseRules.map(houseRuleField),
      ),
    ),
    leavingNote(),
    h("div.stack.pinned", null, submit("Start the game")),
  );
  return h("div", { key: offer.key }, fields);
}

function plainSettings() {
  const wins = select("plain wins", [
    ["highest", "The highest score"],
    ["lowest", "The lowest score"],
    ["together", "Everyone or nobody"],
  ]);
  /** @param {string} name */
  const number = (name) => h("input", { name, type: "number", inputmode: "numeric", min: 1, placeholder: "None" });
  const categories = h("input", { name: "plain categories", placeholder: "Such as gold, land, bonus" });
  return h(
    "div.stack",
    null,
    field("Who wins?", wins),
    h("div.pair", null, field("Target score", number("plain target")), field("Rounds", number("plain rounds"))),
    field("Kinds of points, if several", categories, "Leave it empty to write one score for each round."),
  );
}

/** @param {HouseRule} rule */
function houseRuleField({ name, summary, takes }) {
  if (takes === "nothing") return tickBox(`house ${name}`, summary);
  return field(
    summary,
    h("input", { name: `house ${name}`, placeholder: takes === "time" ? "Such as 15:00" : "A number" }),
  );
}
