// Scoring with one tap: an amount, or the picture of a monster or of a card that pays.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, say } from "../page.js";
import { tap } from "../taps.js";
import { face } from "./cards.js";
import { SCORE_FIELD } from "./figures.js";
import { button, colourOf, field, form, REPEATS, submit } from "./parts.js";
import { tickBox } from "./start_fields.js";

const AMOUNTS = { honour: [1, 2, 3, 4, 5], points: [1, 2, 3, 4, 5, 6, 7, 8, 10, -1], pad: [1, 2, 3, 5, 10] };

/** @param {Match} match @param {number} seat @param {string} [category] */
export function amounts(match, seat, category) {
  const side = match.sides[seat];
  /** @param {number} points */
  const key = (points) => {
    const label = points < 0 ? `−${-points}` : `+${points}`;
    return button(label, () => give(match, seat, points, category), {
      ...REPEATS,
      "aria-label": `${label} for ${side.name}`,
    });
  };
  const other = button("Other", () => askAmount(match, seat, category), { class: "other" });
  return h(
    "section.scoring",
    { style: colourOf(side) },
    h(
      "div.heading",
      null,
      h(
        "h2",
        null,
        `${match.sheet.is_by_rounds ? `Add to round ${match.round}` : unit(match, category)} for `,
        h("b", null, side.name),
      ),
      match.sides.length > 1 && h("small", null, "Tap a name to switch"),
    ),
    h("div.amounts", { class: match.kind }, AMOUNTS[match.kind].map(key), other),
  );
}

/** @param {Match} match @param {string} [category] */
function unit(match, category) {
  return category ?? (match.kind === "honour" ? "Honour" : "Points");
}

/**
 * @param {Match} match @param {number} side @param {number} points @param {string} [category]
 * @param {number[]} [also] Other sides that score the same.
 */
function give(match, side, points, category, also) {
  return match.kind === "honour" ? tap("honour", { side, points }) : tap("score", { side, points, category, also });
}

/**
 * A phone's number pad has no minus, so taking away is a button.
 * @param {Match} match @param {number} seat @param {string} [category]
 */
export function askAmount(match, seat, category) {
  const side = match.sides[seat];
  const held = category ? side.pad[match.categories.indexOf(category)] : side.score;
  const amount = h("input.big", {
    name: "amount",
    ...SCORE_FIELD,
    required: true,
    autofocus: true,
  });
  const others = match.sides.flatMap((each, place) =>
    place === seat || each.is_out || match.kind === "honour" ? [] : place,
  );
  const ticks = others.map((place) => tickBox(`also ${place}`, match.sides[place].name));
  openSheet(`${unit(match, category)} for ${side.name}`, () =>
    form(
      (fields, _, pressed) => {
        closeSheet();
        const points = pressed ? -Math.abs(Number(fields.amount)) : Number(fields.amount);
        return give(
          match,
          seat,
          points,
          category,
          others.filter((place) => `also ${place}` in fields),
        );
      },
      field(held ? `How many? ${side.name} has ${held} so far.` : "How many?", amount),
      others.length > 0 && h("fieldset.also", null, h("legend", null, "The same for"), ticks),
      h("div.pair", null, submit("Add"), submit("Take away", { value: "minus", class: null })),
    ),
  );
}

/** @param {Match} match @param {number} seat */
export function monsters(match, seat) {
  const named = new Map(page.game?.cards.filter((card) => card.honour !== null).map((card) => [card.name, card]));
  const weakestFirst = [...named.values()].sort((one, other) => Number(one.honour) - Number(other.honour));
  /** @param {Card} card */
  function monster(card) {
    async function defeat() {
      const line = await tap("defeat", { side: seat, monster: card.name });
      if (line) say(line);
    }
    const content = [face(card), h("span.badge", null, `+${card.honour}`), h("span.caption", null, card.name)];
    const label = `${match.sides[seat].name} defeats ${card.name}, for ${card.honour} honour`;
    return button(content, defeat, { class: "card", "aria-label": label });
  }
  if (!named.size) return null;
  return h(
    "section.scoring",
    { style: colourOf(match.sides[seat]) },
    h("div.heading", null, h("h2", null, "Or tap the monster defeated")),
    h("div.cards.monsters", null, weakestFirst.map(monster)),
  );
}

/** @param {Match} match @param {number} seat */
export function bonuses(match, seat) {
  const all = page.game?.cards.flatMap((card) => card.bonuses.map((bonus) => ({ ...bonus, card }))) ?? [];
  const due = [...new Map(all.map((each) => [each.label, each])).values()]
    .filter(({ keyword }) => keyword !== "Last Stand" || !match.pool?.honour)
    .sort((one, other) => other.keyword.localeCompare(one.keyword));
  /** @param {(typeof due)[number]} bonus */
  function offer({ card, label, keyword, honour, is_per_opponent }) {
    async function earn() {
      const line = await tap("earn", { side: seat, bonus: label });
      if (line) say(line);
    }
    const badge = h("span.badge", null, `+${honour}${is_per_opponent ? " each" : ""}`);
    const content = [face(card), badge, h("span.caption", null, h("b", null, keyword), ` ${card.name}`)];
    return button(content, earn, { class: "card", "aria-label": `${label}, for ${match.sides[seat].name}` });
  }
  if (!due.length) return null;
  return h(
    "section.scoring",
    { style: colourOf(match.sides[seat]) },
    h("div.heading", null, h("h2", null, "Or the card that pays honour")),
    h("div.cards.monsters", null, due.map(offer)),
  );
}
