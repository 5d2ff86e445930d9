// Judging a told turn, the game's own disputes, and dice.

import { h } from "../dom.js";
import { page, redraw } from "../page.js";
import { query } from "../server.js";
import { field, form, icon, LOADING, select, submit } from "./parts.js";
import { marked } from "./rich_text.js";
import { tapTurn } from "./tapped_turn.js";

const JUDGING = "Was that turn legal?";
/** The last answer to each form, by the match and the form's title. @type {Map<string, Content>} */
const answers = new Map();

/** @param {Match} match */
export function disputesView(match) {
  if (!page.game) return LOADING;
  /**
   * @param {string} title @param {(fields: Record<string, string>, pressed: string) => Promise<Content>} answer
   * @param {Content[]} controls
   */
  function section(title, answer, ...controls) {
    const key = `${match.key} ${title}`;
    /** @param {Record<string, string>} fields @param {HTMLFormElement} element @param {string} pressed */
    async function onSubmit(fields, element, pressed) {
      answers.set(key, await answer(fields, pressed));
      redraw();
      requestAnimationFrame(() => element.nextElementSibling?.scrollIntoView({ block: "nearest" }));
    }
    const shown = h("div.stack.answer", { "aria-live": "polite" }, answers.get(key));
    return h("section.stack", null, h("h2", null, title), form(onSubmit, controls), shown);
  }
  const { example_turn, disputes } = page.game;
  const turn = h("textarea", { name: "turn", required: true, rows: 3, maxlength: 4000, placeholder: example_turn });
  const dice = h("input", {
    name: "dice",
    value: "2d6",
    required: true,
    autocapitalize: "off",
    "aria-label": "Dice, such as 2d6+1",
  });
  /** The tapped turn is put in the form too, where it can be corrected. @param {Event} event */
  function byTapping(event) {
    const { form } = /** @type {HTMLButtonElement} */ (event.currentTarget);
    tapTurn(match, async (told) => {
      Reflect.set(form?.elements.namedItem("turn") ?? {}, "value", told);
      answers.set(`${match.key} ${JUDGING}`, await judge({ turn: told }));
      redraw();
    });
  }
  const ways = h(
    "div.pair",
    null,
    h("button", { type: "button", onclick: byTapping }, "Tap its cards"),
    submit("Judge it"),
  );
  return [
    example_turn && section(JUDGING, judge, field("Tell it in your own words", turn), ways),
    disputes.map(({ title, questions }) =>
      section(
        title,
        (fields, pressed) => settle(title, fields, pressed === "odds"),
        h("div.questions", null, questions.map(question)),
        h("div.pair", null, submit("Settle it"), submit("Show the odds", { value: "odds", class: null })),
      ),
    ),
    section("Roll dice", roll, h("div.inline", null, dice, submit("Roll"))),
  ];
}

/** @param {Dispute["questions"][number]} question */
function question({ name, label, options, hint }) {
  const control = options.length ? select(name, options) : h("input", { name, maxlength: 400 });
  return h("div", { class: !options.length && "whole" }, field(label, control, hint));
}

/** @param {string} dispute @param {Record<string, string>} fields @param {boolean} only_odds */
async function settle(dispute, fields, only_odds) {
  /** @type {string[] | undefined} */
  const lines = await query("settle", { dispute, answers: fields, only_odds });
  return lines && h("blockquote", null, lines.map(settledLine));
}

/** The terminal draws a chance as a row of #, and the page as a bar. @param {string} line */
function settledLine(line) {
  const [, outcome, shown, percent] = line.match(/^ +(.+?) +([<>]?([\d.]+)%) *#*$/) ?? [];
  if (!outcome) return h("p", { class: line.startsWith(" ") && "quiet" }, line.trim());
  return h("p.chance", { style: { "--share": `${percent}%` } }, h("span", null, outcome), h("b", null, shown));
}

/** @param {Record<string, string>} fields */
async function roll(fields) {
  const thrown = await query("dice", fields);
  const working = thrown?.terms.length > 1 && h("small", null, thrown.terms.join(" + ").replaceAll("+ -", "− "));
  return thrown && h("blockquote.thrown", { key: thrown }, h("b", null, thrown.total), working);
}

/** @param {Record<string, string>} fields */
async function judge(fields) {
  const judged = await query("judge", fields);
  if (!judged) return null;
  const unless = judged.sure ? "" : ", as far as the judge can tell";
  /** @param {string} text @param {number} place */
  function step(text, place) {
    const after = judged.steps[place];
    const left = after && `${after.runes.join(" / ")} runes, ${after.strength.join(" / ")} strength`;
    const isIllegal = place + 1 === judged.step;
    return h("li", { class: isIllegal && "illegal" }, text, h("small", null, isIllegal ? "Illegal" : left));
  }
  return h(
    "blockquote",
    { class: judged.legal ? "sure" : "illegal" },
    h(
      "h3",
      null,
      icon(judged.legal ? "tick" : "close"),
      judged.legal ? `Legal${unless}` : `Illegal at step ${judged.step}${unless}`,
    ),
    h("p", null, judged.legal ? `The turn earns ${judged.honour} honour.` : judged.reason),
    judged.number && h("p.rule", null, h("b.number", null, judged.number), h("span", null, marked(judged.text))),
    h("ol.steps", null, judged.read_as.map(step)),
    judged.notes.map((/** @type {string} */ note) => h("p.quiet", null, note)),
  );
}
