// A match that the referee deals: the scene that the game describes, laid out for this screen.

import { h } from "../dom.js";
import { go, page, yourSide } from "../page.js";
import { tap } from "../taps.js";
import { button, colourOf, icon, LOADING } from "../views/parts.js";
import { needsSeat } from "../views/seats.js";
import { askToStep } from "../views/turn.js";
import { handArea, tableArea } from "./areas.js";
import { chosenPiece } from "./board.js";
import { counterView, generalHand, generalTable, generalVoice } from "./general.js";
import { dueLesson, learn } from "./lessons.js";
import { openMenu, speeds } from "./menu.js";
import { askForHint, currentHint, isHinted, make, sentMove } from "./moves.js";
import { nextStep, shownStep, skip } from "./playback.js";
import { isChoosing, seatButton, waitingForASeat } from "./sharing.js";
import { gameIcon, words } from "./words.js";
import { cardAt, itemView, openHolding, plainItem } from "./zones.js";

/** Whether the table fills the page, in place of the scoreboard. @param {Match} match @param {Play} play */
export function isPlaying(match, play) {
  const mustSit = play.hides_cards && needsSeat(match) && play.bots.includes("");
  return Boolean(shownStep()) || (match.phase === "play" && !mustSit);
}

/** @param {Match} match @param {Play} play */
export function playTable(match, play) {
  if (!page.game) return h("div.play", null, LOADING);
  const step = shownStep();
  const scene = step?.scene ?? play.scene;
  const lesson = step || currentHint() ? undefined : dueLesson(play);
  /** @param {Lesson["points_at"]} target */
  const pointed = (target) => ({ class: lesson?.points_at === target && "pointed-at" });
  return h(
    "div.play",
    {
      "data-kind": scene.is_general ? "general" : scene.board ? "board" : "cards",
      "data-entry": play.entry,
      class: !step && scene.question && "asking",
      "aria-busy": Boolean(step || sentMove()),
    },
    header(match, play, step, lesson?.points_at === "scores" ? lesson : undefined),
    (scene.is_general ? generalTable : tableArea)(match, play, step, pointed),
    h("div.voice", { role: "status", class: lesson && "teaching" }, voice(match, play, step, lesson)),
    (scene.is_general ? generalHand : handArea)(match, play, step, pointed),
    scene.is_general
      ? // The buttons that will follow the steps keep their room.
        h(
          "footer",
          null,
          h("div.controls", { class: step && "waiting" }, buttons(match, play)),
          step && h("div.controls", null, playbackButtons()),
        )
      : h("footer", pointed("buttons"), step ? playbackButtons() : buttons(match, play)),
  );
}

/**
 * @param {Match} match @param {Play} play @param {Step | undefined} step
 * @param {Lesson | undefined} lesson One that points here. Looking where it points shows that it was read.
 */
function header(match, play, step, lesson) {
  const { scene } = step ?? play;
  const isLastRound = step ? step.pool === 0 : match.is_last_round;
  /** @type {typeof openHolding} */
  const open = (title, holding) => {
    if (lesson) learn(play, lesson.id);
    openHolding(title, holding);
  };
  const pool = step ? step.pool : (match.pool?.honour ?? null);
  const sides = match.sides.map((side, seat) => {
    const { brief, counters = [], moves = [], is_awaited, is_score_secret } = scene.holdings[seat] ?? {};
    const score = is_score_secret ? "?" : (step?.points[seat] ?? side.score);
    const name = seat === yourSide(match) && side.name.length > 9 ? "You" : side.name;
    return button(
      [
        h("b.points", { key: score }, score, scene.score_icon && gameIcon(scene.score_icon)),
        h("span.who", null, h("b", null, name), h("small", null, brief)),
        counters.length > 0 && h("div.counters", null, counters.map(counterView)),
      ],
      () =>
        moves.length
          ? make(moves[0])
          : open(sideTitle(match, play, seat), () => page.state?.play?.scene.holdings[seat]),
      {
        class: ["seat", moves.length && "lit", isHinted(moves) && "hinted"].filter(Boolean).join(" "),
        style: colourOf(side),
        "aria-current": scene.is_general && !step ? is_awaited : seat === (step?.side ?? match.playing),
      },
    );
  });
  const seatsAcross =
    sides.length > (scene.is_general && scene.holdings[0].counters.length > 2 ? 3 : 4)
      ? Math.ceil(sides.length / 2)
      : sides.length;
  const { shown, state, counts_down } = match.clock;
  const sense = counts_down ? "left" : "played";
  const ofGame = pool === null ? [shown, state === "paused" ? "paused" : sense] : [pool, "pool"];
  const [figure, caption] = match.turn_clock
    ? [match.turn_clock.shown, pool === null ? "this turn" : `pool ${pool}`]
    : ofGame;
  return h(
    "header",
    { class: lesson && "pointed-at" },
    button(icon("more"), () => openMenu(match, play), { class: "bare", "aria-label": "Menu" }),
    h("div.seats", { class: sides.length > 2 && "many", style: { "--across": seatsAcross } }, sides),
    (!scene.is_general || counts_down || match.turn_clock || scene.shared.facts.length > 0) &&
      button(
        [h("b", null, figure), h("small", null, isLastRound ? "last round" : caption)],
        () => open("The table", () => page.state?.play?.scene.shared),
        { class: `remaining ${isLastRound || match.turn_clock?.alarm ? "urgent" : ""}` },
      ),
  );
}

/** @param {Match} match @param {Play} play @param {number} side */
function sideTitle(match, play, side) {
  const named = match.players.map(({ name }, place) => (play.bots[place] ? `${name} (${play.bots[place]})` : name));
  return named.filter((_, place) => match.players[place].side === side).join(" and ");
}

/**
 * The one thing to read: a step, a hint, a lesson, a card's question, or what has happened and what comes next.
 * @param {Match} match @param {Play} play @param {Step | undefined} step @param {Lesson | undefined} lesson
 */
function voice(match, play, step, lesson) {
  const hint = currentHint();
  const { prompt, question, board } = play.scene;
  if (step) return h("p.step", { style: colourOf(match.sides[step.side]), onclick: nextStep }, step.text);
  if (hint) return h("p.hint", null, h("strong", null, `${hint.text}. `), hint.reason);
  if (play.scene.is_general) return [lesson && lessonView(play, lesson), generalVoice(match, play)];
  const landings = (board && chosenPiece(board)?.landings) ?? [];
  const source = question && question.card !== null && cardAt(question.card);
  const asked =
    question &&
    h(
      "div.question",
      null,
      source && itemView(plainItem(source.place)),
      h("p", null, source && h("small", null, `${source.name}: `, words(question.words)), h("strong", null, prompt)),
    );
  if (lesson) return [asked, lessonView(play, lesson)];
  const next = landings.length === 1 ? `Tap the ring to ${landings[0].move.label}.` : words(prompt);
  return (
    asked ?? [
      h(
        "p.news",
        { key: play.entry, onclick: () => go("log") },
        match.undone?.notice ?? (play.summary || match.log[0].line),
      ),
      h("p.prompt", null, next),
    ]
  );
}

/** @param {Play} play @param {Lesson} lesson */
function lessonView(play, lesson) {
  return h(
    "div.lesson",
    { key: lesson.id },
    h("p", null, words(lesson.text)),
    h(
      "div",
      null,
      button("Got it", () => learn(play, lesson.id)),
      button("No tips", () => learn(play), { class: "bare" }),
    ),
  );
}

function playbackButtons() {
  return [speeds(["Slow", "Normal", "Fast"]), button("Skip", skip, { class: "move" })];
}

/** @param {Match} match @param {Play} play */
function buttons(match, play) {
  const [last] = match.log;
  const canHint = isChoosing(play) && !play.scene.buttons.some((move) => move.choice === "roll");
  const { is_general, zones } = play.scene;
  const areOnlyChoices = is_general && !zones.some((zone) => zone.items.some((item) => item.moves.length));
  const moves = play.scene.buttons.map((move) =>
    button(move.label, () => make(move), {
      key: move.label,
      class: [
        "move",
        (move.is_main || areOnlyChoices) && "primary",
        move.label.length <= 3 && "short",
        move.choice === sentMove()?.choice && "sent",
        isHinted([move]) && "hinted",
      ]
        .filter(Boolean)
        .join(" "),
    }),
  );
  // An ally who shares this device is offered it even while its holder still has moves.
  const isHolderDone = isChoosing(play) && !play.scene.buttons.some((move) => move.is_main);
  const passing = waitingForASeat(match, play).map((player) => seatButton(match, player, isHolderDone));
  const watch = () => tap("move", { choice: "roll", turn: play.turn });
  return [
    button(icon("undo"), () => askToStep("undo", last, last), { "aria-label": "Undo", disabled: last.is_first }),
    button("Hint", () => askForHint(play), { disabled: !canHint }),
    h(
      "div.moves",
      { class: play.scene.buttons.map((move) => `${move.label}    `).join("").length > 30 && "many" },
      play.to_act.length ? [passing, moves] : button("Next turn", watch, { class: "move primary" }),
    ),
  ];
}
