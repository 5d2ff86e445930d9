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
const KEPT_CARD = 48;
const LONGEST_KEPT_ROW = 5;
const LONGEST_OPEN_ROW = 16;
/** In letters. */
const LONGEST_NEWS = 150;
/** Which of nine spots each face of a six-sided die has. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const ORDER = ["glimpse", "others", "piles", "offer", "kept"];

/** @typedef {import("./areas.js").Pointed} Pointed */

/** @param {Match} match @param {Play} play @param {Step | undefined} step @param {Pointed} pointed */
export function generalTable(match, play, step, pointed) {
  const { scene } = step ?? play;
  const zones = zonesWithRoom(play, scene).filter(({ zone }) => !isHeld(zone));
  const open = zones.filter(({ zone }) => zone.area === "kept" && !zone.is_stack).length;
  const share = Math.max(2, Math.min(LONGEST_KEPT_ROW, Math.floor(innerWidth / KEPT_CARD / open)));
  /** @param {Zone} zone */
  const rank = ({ area, seat }) => ORDER.indexOf(area === "kept" && seat !== yourSide(match) ? "others" : area);
  const piles = zones
    .sort((one, other) => rank(one.zone) - rank(other.zone))
    .map(({ zone, places, isLit }) => {
      const most = isLit || zone.area === "glimpse" ? places : zone.area === "kept" ? share : LONGEST_OPEN_ROW;
      const least = rank(zone) === ORDER.indexOf("others") ? 2 : 1; // Its owner's name needs the room.
      return pileView(match, { zone, isLit }, Math.max(least, Math.min(places, most)), pointed(zone.area));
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
    return places ? [{ zone, places: isLit ? Math.max(places, zone.items.length) : places, isLit }] : [];
  });
}

/**
 * With fewer places than cards, they overlap, and a tap shows them all.
 * @param {Match} match
 * @param {{zone: Zone, isLit: boolean}} pile @param {number} places @param {Record<string, any>} props
 */
function pileView(match, { zone, isLit }, places, props) {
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
    (zone.area === "kept" || zone.area === "piles") && !(isLit && places > 1) && "minor",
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
  const news = match.undone?.notice ?? (play.summary || match.log[0].line);
  const [kind, lead, text] = question(match, play);
  return [
    h("p.news", { key: play.entry, onclick: () => go("log") }, h("span", null, lastSentences(news))),
    h("p.asked", { class: kind }, h("small", null, lead), " ", h("strong", null, text)),
  ];
}

/** As many as fit in about two lines. The log has the rest. @param {string} text */
function lastSentences(text) {
  const sentences = text.split(/(?<=[.!?]) /);
  const room = Math.min(0.3 * innerWidth, LONGEST_NEWS);
  const first = sentences.findIndex((_, place) => sentences.slice(place).join(" ").length <= room);
  return `${first && sentences.length > 1 ? "… " : ""}${sentences.slice(first).join(" ")}`;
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
