// Which part of the screen each of a scene's zones goes to. layout.js then sizes the cards.

import { h } from "../dom.js";
import { colourOf } from "../views/parts.js";
import { boardView, reserves } from "./board.js";
import { fitOnceDrawn } from "./layout.js";
import { isChoosing, waitingForASeat } from "./sharing.js";
import { gameIcon } from "./words.js";
import { placesIn, plainItem, USUAL_HAND, zoneView } from "./zones.js";

/** @typedef {(target: Lesson["points_at"]) => Record<string, any>} Pointed The props that mark a lesson's target. */

/** @param {Match} match @param {Play} play @param {Step | undefined} step @param {Pointed} pointed */
export function tableArea(match, play, step, pointed) {
  const { board, purses, zones } = (step ?? play).scene;
  const dice = ((step ?? play.steps.at(-1))?.dice ?? []).map((die) => dieView(match, die, step ?? play.entry));
  const counters = purses.length + dice.length > 0 && h("div.purses", null, purses.map(purse), dice);
  /** @param {Area} area */
  const shown = (area) =>
    zones
      .filter((zone) => zone.area === area)
      .map((zone, _, all) => {
        const isObvious = all.length === 1 && zone.items.length > 0 && (area === "offer" || board);
        return zoneView(zone, step ? mostCards(play, zone) : 0, !isObvious && zone.title, pointed(area));
      });
  fitOnceDrawn();
  if (!board)
    return h("div.room.table-area", null, shown("offer"), shown("piles"), counters, shown("played"), shown("aside"));
  return [
    boardView(match, board, pointed("board")),
    h("div.beside-board", null, reserves(match, board), counters),
    h("div.room.over-board", null, step?.cards.length ? spotlight(match, play, step) : shown("aside")),
  ];
}

/**
 * Your hand, or a card's answers. Steps that show cards borrow this room for them.
 * @param {Match} match @param {Play} play @param {Step | undefined} step @param {Pointed} pointed */
export function handArea(match, play, step, pointed) {
  const { board, zones } = (step ?? play).scene;
  const held = zones.filter(({ area, items }) => (area === "hand" || area === "answers") && items.length);
  /** @param {Content} content */
  const room = (content) => h("div.room.hand-area", null, content);
  if (board) return null;
  if (step && play.steps.some((each) => each.cards.length)) return room(spotlight(match, play, step));
  // The next person may be about to take this device, and must not find a hand on it.
  const [next] = isChoosing(play) ? [] : waitingForASeat(match, play);
  if (next !== undefined)
    return room(h("p.quiet", null, `${match.players[next].name} has no seat yet. Wait, or pass this device on.`));
  const views = held.map((zone) =>
    zoneView(zone, zone.area === "hand" ? USUAL_HAND : 0, held.length > 1 && zone.title, pointed(zone.area)),
  );
  return views.length > 0 && room(views);
}

/** The most that a zone holds in any step, so that the table keeps still between them. @param {Play} play @param {Zone} zone */
function mostCards(play, { title }) {
  const zones = play.steps.flatMap((step) => step.scene.zones).filter((zone) => zone.title === title);
  return Math.max(0, ...zones.map(placesIn));
}

/** A step's cards, under the name of their side. @param {Match} match @param {Play} play @param {Step} step */
function spotlight(match, play, step) {
  const side = match.sides[step.side];
  const places = step.scene.board ? 1 : Math.max(USUAL_HAND, ...play.steps.map((each) => each.cards.length));
  const props = { class: "spotlight", key: step, style: colourOf(side) };
  return zoneView({ area: "hand", title: step.text, items: step.cards.map(plainItem) }, places, side.name, props);
}

/** @param {Scene["purses"][0]} purse */
function purse({ owner, counters }) {
  const amounts = counters.map(({ icon, amount, label }) =>
    h(
      "span.amount",
      { class: !amount && "none" },
      h("b", { key: amount }, amount, gameIcon(icon)),
      h("small", null, label),
    ),
  );
  return h("div.purse", null, owner && h("small.owner", null, owner), amounts);
}

/** @param {Match} match @param {Step["dice"][0]} die @param {unknown} key */
function dieView(match, { faces, shows, side }, key) {
  const label = `${match.sides[side].name}'s d${faces} shows ${shows}`;
  return h("b.die", { key, style: colourOf(match.sides[side]), role: "img", "aria-label": label }, shows);
}
