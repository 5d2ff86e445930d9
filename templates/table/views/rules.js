// Asking a question, reading the rules, and the table's own rulings.

import { h } from "../dom.js";
import { closeSheet, openSheet, page, redraw, say } from "../page.js";
import { forget, latest, query } from "../server.js";
import { cardButton } from "./cards.js";
import { button, confirmFirst, field, form, LOADING, submit } from "./parts.js";
import { marked, ruleText } from "./rich_text.js";

/**
 * @typedef {{question: string, is_sure: boolean, respelling: string, overview: Span[][] | null, quotes: Quote[],
 *   cards: string[], advice: string}} Answer
 * @type {{match: string, answer: Answer | null} | null} Without an answer, it is on its way.
 */
let asked = null;

/** @param {Match} match */
export function rulesView(match) {
  if (!page.game) return LOADING;
  const { sections } = page.game;
  /** @type {Quote[]} */
  const rulings = latest("rulings", {}, Math.floor(Date.now() / 5000)).result ?? [];
  /** @param {Record<string, string>} fields */
  async function ask({ question }) {
    asked = { match: match.key, answer: null };
    redraw();
    const answer = await query("ask", { question });
    asked = answer ? { match: match.key, answer } : null;
    redraw();
  }
  const typing = { name: "question", type: "search", required: true, maxlength: 1000, enterkeyhint: "search" };
  const input = h("input", { ...typing, placeholder: "Ask in your own words", "aria-label": "Your question" });
  return [
    sections.length || rulings.length
      ? form(ask, h("div.inline", null, input, submit("Ask")))
      : h("p.quiet", null, `The referee has no rulebook for ${match.title}.`),
    h(
      "div.stack.answer",
      { "aria-live": "polite" },
      asked?.match === match.key && (asked.answer ? answerView(asked.answer) : LOADING),
    ),
    sections.length > 0 && h("section", null, h("h2", null, "The rules"), sections.map(sectionView)),
    h(
      "section.stack",
      null,
      h("h2", null, "Your table's rulings"),
      h(
        "div.stack",
        null,
        rulings.map((ruling) =>
          quoteView(
            ruling,
            button("Remove", () => askToRemove(ruling)),
          ),
        ),
      ),
      button("Record a ruling", () => recordRuling("")),
    ),
  ];
}

/** @param {Game["sections"][number]} section */
function sectionView({ title, rules }) {
  return h("details", null, h("summary", null, title), rules.map(numbered));
}

/** @param {Quote} rule */
function numbered(rule) {
  const source = rule.is_house_rule && h("small", null, ` (${rule.source})`);
  return h("div.rule", null, h("b.number", null, rule.number), h("div", null, ruleText(rule), source));
}

/** @param {Answer} answer */
function answerView(answer) {
  const { question, is_sure, overview, quotes } = answer;
  const cards = answer.cards.flatMap((name) => page.game?.cards.find((card) => card.name === name) ?? []);
  const isSettled = is_sure || overview !== null;
  /** @param {Quote} quote */
  async function pick(quote) {
    const line = await query("pick_rule", { question, rule: quote.id });
    if (line) say(line);
  }
  /** @param {Quote} quote @param {number} place */
  const shown = (quote, place) => [
    is_sure && place === 1 && h("h3", null, "See also"),
    quoteView(quote, !isSettled && !quote.is_ruling && button("This settles it", () => pick(quote)), is_sure && !place),
  ];
  return [
    answer.respelling && h("p.quiet", null, answer.respelling),
    (quotes.length > 0 || !cards.length) && h("h2", null, verdict(answer)),
    overview?.map((paragraph) => h("p", null, marked(paragraph))),
    quotes.slice(0, 1).map(shown),
    cards.length > 0 && h("div.cards", null, cards.map(cardButton)),
    quotes.map(shown).slice(1),
    !isSettled && button("Agree on a ruling instead", () => recordRuling(question)),
    answer.advice && h("p.quiet", null, answer.advice),
  ];
}

/** @param {Answer} answer */
function verdict({ overview, is_sure, quotes }) {
  if (overview) return "The game in a minute";
  if (is_sure) return `The referee is sure of this ${quotes[0].is_ruling ? "ruling" : "rule"}`;
  return quotes.length ? "Not sure. The closest:" : "The referee found none of those words in the rules";
}

/** @param {Quote} quote @param {Content} action */
function quoteView(quote, action, isSure = false) {
  return h(
    "blockquote",
    { class: isSure && "sure" },
    quote.question && h("p.quiet", null, quote.question),
    h("div", null, ruleText(quote)),
    quote.items?.map(numbered),
    h("div.heading", null, h("small", null, `${quote.number} · ${quote.source}`), action),
  );
}

/** @param {string} name @param {object} args */
async function changeRulings(name, args) {
  const line = await query(name, args);
  if (!line) return null;
  closeSheet();
  forget("rulings");
  say(line);
}

/** @param {string} question */
function recordRuling(question) {
  openSheet("Record a ruling", () =>
    form(
      (fields) => changeRulings("add_ruling", fields),
      field("The question", h("input", { name: "question", value: question, maxlength: 1000 })),
      field("What the table decided", h("textarea", { name: "text", required: true, maxlength: 1000, rows: 3 })),
      submit("Save the ruling"),
    ),
  );
}

/** @param {Quote} ruling */
function askToRemove(ruling) {
  const remove = () => changeRulings("remove_ruling", { number: ruling.number });
  confirmFirst("Remove this ruling?", h("blockquote", null, marked(ruling.text)), "Remove it", remove);
}
