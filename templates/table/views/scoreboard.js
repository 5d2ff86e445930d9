// The scores, the pool, the turn and the clock.

import { h } from "../dom.js";
import { currentView, page, scoringSide, showKeys, showsKeys, yourSide } from "../page.js";
import { clockButton } from "./clock.js";
import { askToFinish } from "./ending.js";
import { joinCode } from "./joining.js";
import { button, colourOf, counted, icon, REPEATS } from "./parts.js";
import { needsSeat } from "./seats.js";

const MOST_CRYSTALS_DRAWN = 40;
/** The crown is about as wide as this many letters. */
const CROWN_LETTERS = 2;

/** @param {Match} match */
export function scoreboard(match) {
  const isAlone = currentView() === "scoreboard";
  const widen = {
    href: isAlone ? "#table" : "#scoreboard",
    "aria-label": isAlone ? "Show controls" : "Scoreboard only",
  };
  const count = match.sides.length;
  const rows = count <= 5 ? 1 : Math.max(2, Math.ceil(count / 4));
  const digits = Math.max(2, ...match.sides.map((side) => String(side.score).length));
  const grid = { "--rows": rows, "--across": Math.ceil(count / rows), "--digits": digits };
  return h(
    "section.stage",
    { "aria-label": "Scoreboard" },
    h(
      "header",
      null,
      h("div.titles", null, h("h1", null, page.game?.title ?? match.title), h("p", null, progress(match))),
      clockButton(match),
      h("a.widen", widen, icon("widen")),
    ),
    h(
      "div.sides",
      { style: grid, class: rows > 1 && "many" },
      match.sides.map((side, seat) => tile(match, side, seat)),
    ),
    match.pool !== null && match.pool.honour > 0 && match.phase === "play" && pool(match.pool),
    notice(match),
    h("div.afar", null, h("ol.recent", null, match.log.slice(0, 3).map(recent)), joinCode()),
  );
}

/** @param {Match} match */
function progress(match) {
  const round =
    match.shows_turn || match.rounds || match.round > 1
      ? `Round ${match.round}${match.rounds ? ` of ${match.rounds}` : ""}`
      : "";
  const turn =
    match.playing === null || (!match.shows_turn && (match.round > 1 || page.state?.play))
      ? ""
      : `${match.sides[match.playing].name}${match.shows_turn ? `'s ${match.is_extra_turn ? "extra " : ""}turn` : " starts"}`;
  const total = match.together === null ? "" : `${match.together} in all`;
  const parts =
    match.phase === "play" ? [round, turn, total, match.target && `to ${match.target}`] : ["Finished", total];
  return [match.wins === "lowest" && "Lowest wins", ...parts].filter(Boolean).join(" · ");
}

/** @param {Match} match @param {Side} side @param {number} seat */
function tile(match, side, seat) {
  const isPlaying = match.shows_turn && match.playing === seat;
  const isAhead = match.phase === "result" ? side.has_won : side.is_leading;
  const canChoose = match.phase === "play" && !needsSeat(match) && currentView() === "table";
  const tags = [
    side.has_won && "Winner",
    side.is_out && "Out",
    seat === yourSide(match) && "You",
    isPlaying && "Turn",
  ].filter(Boolean);
  function onclick() {
    page.chosenSide = seat;
    showKeys(match, true);
  }
  const isChosen = showsKeys(match) && seat === scoringSide(match);
  const choosing = canChoose && { ...REPEATS, type: "button", onclick, "aria-pressed": isChosen };
  return h(
    `${canChoose ? "button" : "div"}.side`,
    {
      style: colourOf(side),
      class: [isPlaying && "playing", side.has_won && "won", side.is_out && "out"].filter(Boolean).join(" "),
      ...choosing,
    },
    h("span.tags", null, isPlaying && icon("play"), tags.join(" · ")),
    h(
      "span.name",
      { style: { "--letters": side.name.length + (isAhead ? CROWN_LETTERS : 0) } },
      isAhead && [icon("crown"), h("span.unseen", null, "Ahead: ")],
      side.name,
    ),
    h("span.score", { key: side.shown_score }, side.shown_score),
    side.crystals && h("span.held", null, held(match, side, side.crystals)),
    h(
      "span.cells",
      null,
      match.categories.flatMap((name, row) => (side.pad[row] === null ? [] : `${name} ${side.pad[row]}`)).join(" · "),
    ),
    side.clock && h("span.own-clock", null, side.clock),
  );
}

/** @param {Match} match @param {Side} side @param {Crystals} crystals */
function held(match, side, crystals) {
  if (match.phase === "play" && side.stars === null) return inCrystals(crystals);
  return [`${crystals.honour} + ${side.stars ?? "?"}`, h("i.star", { role: "img", "aria-label": "stars" })];
}

/** @param {Crystals} crystals */
function inCrystals({ red, white }) {
  const named = { role: "img", "aria-label": `${counted(red, "red crystal")} and ${white} white` };
  return h("span.in-crystals", named, h("i.red"), red, h("i.white"), white);
}

/** @param {Crystals} left */
function pool(left) {
  /** @param {string} kind @param {number} length */
  const row = (kind, length) => Array.from({ length }, () => h(`i.${kind}`));
  const crystals =
    left.red + left.white > MOST_CRYSTALS_DRAWN
      ? inCrystals(left)
      : h(
          "span.crystals",
          { "aria-hidden": true, class: left.red + left.white > 30 && "crowded" },
          row("red", left.red),
          row("white", left.white),
        );
  return h("div.pool", null, h("span.left", null, h("small", null, "Pool "), h("b", null, left.honour)), crystals);
}

/** @param {Match} match */
function notice(match) {
  if (!match.notice) return null;
  const { headline, detail } = match.notice;
  return h(
    "div.notice",
    { key: headline, class: match.phase === "play" ? "mid-game" : match.phase },
    h("p", null, h("strong", null, headline), " ", h("span", null, detail)),
    match.is_last_round &&
      match.playing !== null &&
      !match.sheet.is_by_rounds &&
      button("Finish", () => askToFinish(match)),
  );
}

/** @param {Entry} entry */
function recent(entry) {
  return h("li", null, entry.line);
}
