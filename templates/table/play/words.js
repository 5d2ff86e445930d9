// A scene's text, with its **bold** and the game's own [icons].

import { h } from "../dom.js";
import { page } from "../page.js";
import { gameIcon, marked } from "../views/rich_text.js";

export { gameIcon };

/** @param {string} text */
export function words(text) {
  /** @param {string} part */
  const withIcons = (part) =>
    part.split(/((?:\+?\d+ ?)?\[[a-z][a-z-]*\])/).map((each, place) => (place % 2 ? amount(each) : each));
  return text.split("**").map((part, place) => (place % 2 ? h("strong", null, withIcons(part)) : withIcons(part)));
}

/** An icon stays on the line of its number. @param {string} text Such as "6[strength]". */
function amount(text) {
  const [figure, name] = text.split(/[[\]]/);
  return h("span.unbroken", null, figure, gameIcon(name));
}

/** Why something is not allowed, and the rule that says so. @param {Refusal} refusal */
export function refusalView({ reason, rule }) {
  const quote = page.game?.sections.flatMap((section) => section.rules).find((each) => each.id === rule);
  return h(
    "blockquote.illegal",
    null,
    h("b", null, reason),
    quote && h("small", null, `Rule ${quote.number}: `, marked(quote.text)),
  );
}
