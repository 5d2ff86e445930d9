// The table of a game that nobody has designed a scene for: its piles, counters and grids, each under its name.
//
// Room is kept for all that any step of the last move shows, so nothing shifts while those steps are played back.

import { h } from "../dom.js";
import { go, openSheet, page, yourSide } from "../page.js";
import { button, colourOf } from "../views/parts.js";
import { fitOnceDrawn } from "./layout.js";
import { isHinted, make, sentMove } from "./moves.js";
import { nextStep } from "./playback.js";
import { waitingForASeat } from "./sharing.js";
import { cardsOf, itemView, plainItem, USUAL_HAND, zoneView } from "./zones.js";

/** The width, in pixels, that counts for one card when the players' open piles share out the screen. */
const KEPT_CARD = 52;
/** They get one row between them for each time that this many pixels go into the screen's height. */
const HEIGHT_FOR_A_ROW = 270;
const LONGEST_ROW = 8;
/** In letters. */
const LONGEST_NEWS_LINE = 75;
/** In pixels. On a screen this high, general.css gives the news a third line. */
const TALL_SCREEN = 640;
/** What the table shows anyway: a counter's new value, a draw or a shuffle. */
const ROUTINE = /^(?!.* chooses ).*(: -?[\d.]+| draws (a card|\d+ cards) from .*| is shuffled)\.$/;
/** Which of nine spots each face of a six-sided die has. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const ORDER = ["glimpse", "others", "piles", "offer", "kept"];

/** @typedef {import("./areas.js").Pointed} Pointed */

/** @param {Match} match @param {Play} play @param {Step | undefined} step @param {Pointed} pointed */
export function generalTable(match, play, step, pointed) {
  const { scene } = step ?? play;
  const zones = zonesWithRoom(play, scene).filter(({ zone }) => !isHeld(zone));
  const open = zones.filter(({ zone }) => zone.area === "kept" && !zone.is_stack).length;
  const row = Math.min(LONGEST_ROW, Math.floor(innerWidth / KEPT_CARD));
  const rows = Math.max(1, Math.floor(innerHeight / HEIGHT_FOR_A_ROW));
  const among = Math.max(open, match.sides.length);
  const share = Math.max(2, among > rows ? Math.floor(row / Math.ceil(among / rows)) : row * Math.round(rows / among));
  /** @param {Zone} zone */
  const rank = ({ area, seat }) => ORDER.indexOf(area === "kept" && seat !== yourSide(match) ? "others" : area);
  const piles = zones
    .sort((one, other) => rank(one.zone) - rank(other.zone))
    .map(({ zone, places, isLit, isTrick }) => {
      // Apart from a trick, a pile that nobody is choosing from gives way to the players' own, if they have any.
      const isIdle = open > 0 && !isLit && !isTrick;
      const isMinor = zone.area === "offer" ? isIdle : zone.area !== "glimpse" && !(isLit && places > 1);
      const room = zone.area === "kept" ? share : row;
      // Cards that must overlap do so in one row.
      const most = isMinor && places > room ? Math.min(room, row) : places;
      const least = rank(zone) === ORDER.indexOf("others") ? 2 : 1; // Its owner's name needs the room.
      return pileView(match, { zone, isLit, isMinor }, Math.max(least, Math.min(places, most)), pointed(zone.area));
    });
  const counters = scene.shared.counters.map(counterView);
  const dice = (step ?? play.steps.at(-1))?.dice.map((die) => dieView(match, die, step ?? play.entry));
  const isBare = !piles.length && !scene.grids.length;
  fitOnceDrawn();
  return [
    h(
      "div.room.table-area",
      { class: isBare && "bare-table" },
      counters.length > 0 && h("div.counters", null, counters),
      play.steps.some((each) => each.dice.length) && h("div.dice", null, dice),
      scene.grids.map((grid) => gridView(match, grid)),
      piles,
    ),
    step && step.cards.length > 0 && revealed(match, step),
  ];
}

/** @param {Match} match @param {Play} play @param {Step | undefined} step @param {Pointed} pointed */
export function generalHand(match, play, step, pointed) {
  const held = zonesWithRoom(play, (step ?? play).scene).filter(({ zone }) => isHeld(zone));
  const views = held.map(({ zone, places, isLit }) => {
    const isPlainHand = held.length === 1 && zone.title === "Hand" && !zone.moves.length;
    return isPlainHand
      ? zoneView(zone, Math.max(places, Math.min(USUAL_HAND, places + 1)), null, pointed(zone.area))
      : pileView(match, { zone, isLit }, places, pointed(zone.area));
  });
  return views.length > 0 && h("div.room.hand-area", null, views);
}

/** @param {Zone} zone */
function isHeld({ area }) {
  return area === "hand" || area === "answers";
}

/** Each zone that has cards in some step, as this scene has it, with the most that it shows. @param {Play} play @param {Scene} scene */
function zonesWithRoom(play, scene) {
  /** @param {Zone} zone */
  const key = ({ area, seat, title }) => `${area} ${seat} ${title}`;
  const all = [play, ...play.steps].flatMap((each) => each.scene.zones);
  const shown = [...scene.zones, ...scene.holdings.flatMap((holding) => holding.zones)];
  return [...new Set(all.map(key))].flatMap((name) => {
    const versions = all.filter((zone) => key(zone) === name);
    const [latest] = versions;
    const places = Math.max(latest.moves.length, ...versions.map((zone) => zone.items.length));
    const isLit = latest.items.some((item) => item.moves.length);
    // Each card of a trick names its player, and it is cleared away once all have played.
    const isTrick = latest.size < scene.holdings.length && latest.items.every((item) => item.caption);
    let zone = shown.find((each) => key(each) === name) ?? { ...latest, items: [], moves: [], size: 0 };
    // Face-down cards that are about to be laid out for a choice are laid out already.
    if (zone.is_stack && !latest.is_stack && isLit)
      zone = {
        ...zone,
        is_stack: false,
        items: Array(zone.size).fill({ ...zone.items[0], is_face_down: true }),
        unseen: 0,
        known: [],
      };
    return places ? [{ zone, places: isLit ? Math.max(places, zone.items.length) : places, isLit, isTrick }] : [];
  });
}

/**
 * With fewer places than cards, they overlap, and a tap shows them all.
 * @param {Match} match
 * @param {{zone: Zone, isLit: boolean, isMinor?: boolean}} pile @param {number} places @param {Record<string, any>} props
 */
function pileView(match, { zone, isLit, isMinor }, places, props) {
  const side = zone.seat === null ? null : match.sides[zone.seat];
  const owner = side && zone.seat !== yourSide(match) ? side.name : "";
  const isCleared = zone.area === "offer" && !zone.size && zone.items.length > 0;
  const name = owner ? `${owner}'s ${zone.title}` : zone.title;
  const items = zone.items.slice(-4 * places);
  const isFanned = items.length > places;
  const heading = [
    side && zone.area === "kept" && h("b", null, owner ? `${owner}'s ` : `${places > 1 ? "Your " : ""}${zone.title}`),
    (owner || zone.area !== "kept") && zone.title,
    isCleared && ", just cleared",
    isFanned && ` · ${zone.size}`,
  ];
  const [move] = zone.moves;
  const isCovered = !isLit && (isFanned || zone.known.length > 0);
  const cover = move
    ? button(null, () => make(move), { class: "cover", "aria-label": move.label })
    : isCovered &&
      button(null, () => openSheet(name, () => cardsOf(zone)), {
        class: "cover",
        "aria-label": `Look through ${name}`,
      });
  const classes = [
    props.class,
    isFanned && "fanned",
    items.length > 2 * places && "dense",
    isMinor && "minor",
    !items.length && !move && zone.area !== "offer" && "awaiting",
    isCleared && "cleared",
    move && "lit",
    isHinted(zone.moves) && "hinted",
  ];
  const style = { ...(side && colourOf(side)), "--places": places, "--cards": items.length };
  const own = { key: name, class: classes.filter(Boolean).join(" "), "aria-label": name, style };
  return zoneView({ ...zone, items }, places, heading, own, cover);
}

/** @param {[string, string]} counter */
export function counterView([name, value]) {
  return h(
    "span.count",
    { class: value.length > 4 && "wordy" },
    h("small", null, name),
    " ",
    h("b", { key: value }, value),
  );
}

/** @param {Match} match @param {Step["dice"][0]} die @param {unknown} key */
function dieView(match, { faces, shows, side }, key) {
  const pips = [..."012345678"].map((spot) => h("i", { class: PIPS[shows - 1]?.includes(spot) && "pip" }));
  const props = { key, style: colourOf(match.sides[side]), role: "img", "aria-label": `A d${faces} shows ${shows}` };
  return faces === 6 ? h("b.die.pips", props, pips) : h("b.die", props, shows);
}

/** It is sized as one large card. @param {Match} match @param {Grid} grid */
function gridView(match, { title, seat, rows }) {
  const across = rows[0].length;
  const cells = rows.flat().map(({ text, seat, moves: [move] }) => {
    const mark = seat === null ? text : [...text][0];
    const style = { ...(seat !== null && colourOf(match.sides[seat])), "--letters": [...mark].length || 1 };
    const content = h("b", { key: text, class: seat !== null && "mark", title: text }, mark);
    const classes = move && `cell lit ${isHinted([move]) ? "hinted" : ""}`;
    return move
      ? button(content, () => make(move), { class: classes, style, "aria-label": move.label })
      : h("span.cell", { style }, content);
  });
  const style = { "--places": 1, "--shape": across / rows.length, "--weight": across, "--across": across };
  return h(
    "section.zone",
    { "aria-label": title, style: { ...style, ...(seat !== null && colourOf(match.sides[seat])) } },
    h("h3", { "aria-hidden": true }, seat !== null && h("b", null, `${match.sides[seat].name}'s `), title),
    h("div.laid-out", null, h("div.item.grid", null, cells)),
  );
}

/** The cards that a step brings to light, over the table. @param {Match} match @param {Step} step */
function revealed(match, step) {
  const across = step.cards.length > 4 ? Math.ceil(step.cards.length / 2) : step.cards.length;
  const style = { ...colourOf(match.sides[step.side]), "--across": across, "--down": step.cards.length > 4 ? 2 : 1 };
  return h(
    "div.revealed",
    { key: step, style, onclick: nextStep },
    h("div", null, step.cards.map(plainItem).map(itemView)),
  );
}

/** What has just happened, and under it the question or who is awaited. @param {Match} match @param {Play} play */
export function generalVoice(match, play) {
  const [last] = match.log;
  const news = match.undone?.notice ?? ((last.is_first && play.summary) || last.line);
  const [kind, lead, text] = question(match, play);
  return [
    h("p.news", { key: play.entry, onclick: () => go("log") }, h("span", null, recap(news))),
    h("p.asked", { class: kind }, h("small", null, lead), " ", h("strong", null, text)),
  ];
}

/**
 * As much of a log entry as fits, with the latest side's doings first in line for the room. The log has the rest.
 * @param {string} entry It has a line for each side's doings.
 */
function recap(entry) {
  let room = Math.min(0.15 * innerWidth, LONGEST_NEWS_LINE) * (innerHeight < TALL_SCREEN ? 2 : 3);
  if (entry.length <= room) return entry;
  const lines = entry.split("\n").map((line) => line.split(/(?<=[.!?]) /).filter((text) => !ROUTINE.test(text)));
  /** @type {string[]} */
  const told = [];
  for (const [cause, ...effects] of lines.filter((line) => line.length).reverse()) {
    room -= cause.length + 1;
    if (room < 0 && told.length) return ["…", ...told].join(" ");
    // The first sentence is mostly the move that caused the others, so it is the middle that is left out.
    const first = effects.findIndex((_, place) => effects.slice(place).join(" ").length <= room);
    const kept = first < 0 ? [] : effects.slice(first);
    told.unshift(cause, ...(kept.length < effects.length ? ["…"] : []), ...kept);
    room -= kept.join(" ").length + 1;
  }
  return told.join(" ") || entry;
}

/** Its class, a small line, and a large one. @param {Match} match @param {Play} play @returns {[string, Content, string]} */
function question(match, play) {
  const { prompt, holdings, zones } = play.scene;
  const chooser = play.to_act.find((player) => play.seats.includes(player));
  const sent = sentMove();
  if (sent)
    return ["thinking", `You chose ${sent.label}.`, play.bots.some(Boolean) ? "The bots are thinking" : "Sending"];
  if (chooser === undefined) {
    const isPassed = waitingForASeat(match, play).length > 0 && page.state?.you !== null;
    return ["", isPassed && "Your cards are hidden, so that you can pass this on.", prompt];
  }
  const isAlone = play.bots.filter((bot) => !bot).length === 1;
  // What there is to spend stands beside the question. The sizes of piles are already on the table.
  const own = holdings[chooser].counters.filter(([name]) => !zones.some((zone) => zone.title === name));
  // A script may ask anyone at any time, so the one who is asked may not have the turn.
  const lead = isAlone ? "Your choice" : `${match.players[chooser].name}, your choice`;
  return ["yours", [lead, own.map(counterView)], prompt];
}
