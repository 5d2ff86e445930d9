"""A designer's script as an engine. An action is a seat and the place of its answer among the script's options."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from random import Random

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.cards import CardFields
from referee.edition import Edition
from referee.games.optional import Opens, PlaysWhole, TypedMoves, WholeGame
from referee.games.protocol import Bot, Engine, Score
from referee.games.ruleset import Teams
from referee.games.scene import Choice, TableScene, Viewer
from referee.games.scripted import program as scripts
from referee.games.scripted.compiling import compiled
from referee.games.scripted.designs import Designs
from referee.games.scripted.explaining import ScriptError, explained
from referee.games.scripted.knowledge import Event, heard_by
from referee.games.scripted.labels import Labels
from referee.games.scripted.playing import MOST_TURNS, RealGame
from referee.games.scripted.scene import option_words, scene_of
from referee.games.scripted.scoring import scores_from
from referee.games.scripted.search import BUDGETS, Advice, Goal, best_option
from referee.games.scripted.state import State
from referee.games.scripted.telling import news_of
from referee.games.scripted.view import View, masked, view_of
from referee.games.scripted.whole_game import play_whole, work_of_bots
from referee.games.steps import Die, Spotlight, Told
from referee.numbers import exact
from referee.trust import require_trust

Action = tuple[int, int]
_SECRECY = re.compile(r"""seen|choose_together|["'](owner|none|top)["']""")
"""A script with none of these words can have no secret, so its players can share one screen."""


class ScriptEngine(Engine[State, View, Action], Opens[State], TypedMoves[View, Action], PlaysWhole):
    most_rounds = MOST_TURNS

    def __init__(self, edition: Edition) -> None:
        super().__init__(edition)
        self.hides_cards = bool(_SECRECY.search(edition["script"]["text"]))

    def check(self) -> None:
        """`pnp check` calls this too, so it reads the script without running it."""
        script = self.edition["script"]
        try:
            compiled(script["text"], script["file"])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise explained(error, script["file"], script["text"]) from None

    def start(self, teams: Teams, seed: str) -> State:
        with self._naming_the_seed(seed):
            game = RealGame(program := self._program(), [name for (name,) in teams], seed)
            return self._with_news(game.play(), game.news, game, program)

    def opening(self, state: State) -> Told:
        news, names = state["news"], self._designs.names
        dice = [Die(sides, number, state["start"]["player"] or 0) for sides, number in news["dice"]]
        return Told(state, news["sentences"], Spotlight([names[design] for design in news["cards"]], dice))

    def to_act(self, state: State) -> list[int]:
        return [each["seat"] for each in state["asked"] if each["place"] is None]

    def apply(self, state: State, action: Action) -> State:
        return self._states_after(state, action)[-1]

    def narrated(self, state: State, action: Action, teams: Teams) -> Told:
        parts = [self.opening(each) for each in self._states_after(state, action)]
        after = parts[-1].state
        # Seeing a card changes what a seat knows, and the follower cannot count rolls that it does not make itself.
        reveals = after["now"]["groups"] != state["now"]["groups"] or any(part.spotlight.dice for part in parts)
        return parts[-1]._replace(
            sentences=[sentence for part in parts for sentence in part.sentences],
            reveals=reveals or len(state["asked"]) > 1,
            tells_scores=True,
            is_routine=len(self.to_act(state)) > 1,
            parts=parts if len(parts) > 1 else (),
        )

    def turns(self, state: State) -> int:
        return max(0, state["now"]["table"]["turns"])

    def whose_turn(self, state: State) -> int | None:
        return state["start"]["player"]

    def scores(self, state: State) -> list[Score]:
        totals = [score or (0, {}) for score in state["scores"]]
        return [
            Score(exact(total), exact(seen), {key: exact(each) for key, each in parts.items()})
            for (total, parts), seen in zip(totals, state["last_shown"], strict=True)
        ]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, len(state["names"]) if seat is None else seat, self._designs.of_card)

    def legal(self, view: View, seat: int) -> list[Action]:
        return [(seat, option.place) for option in view.options if seat == view.seat]

    def describe(self, view: View, action: Action) -> Choice:
        return Choice(option_words(view.options, self._labels(view))[action[1]])

    def scene(self, view: View, viewer: Viewer) -> TableScene:
        return scene_of(view, viewer, self._labels(view))

    def named_action(self, view: View, typed: str, seats: Sequence[int]) -> Action:
        places = {words: place for place, words in option_words(view.options, self._labels(view)).items()}
        try:
            return view.seat, places[match_name(typed, places, "choice")]
        except UserError:  # Its message would list the options, on a screen that others may see.
            raise UserError(
                f"'{typed}' does not name one of the choices. Type its number, or more of its name."
            ) from None

    def pass_action(self, view: View) -> Action:
        raise UserError("In this game, a turn ends only by a move. Type 'status' to see the choices.")

    @property
    def bots(self) -> Mapping[str, Bot]:
        def anything(view: View, seat: int, rng: Random, _: int | None) -> Action:
            return seat, rng.choices(view.options, [option.copies for option in view.options])[0].place

        searching = {
            level: Bot(
                f"Tries its options in up to {budget.playouts:,} imagined games.",
                partial(self._search, level),
                self._reason,
            )
            for level, budget in BUDGETS.items()
        }
        return {"random": Bot("Picks any option.", anything), **searching, "best": searching["hard"]}

    def play_whole(self, names: Sequence[str], bots: Sequence[str], seed: str) -> WholeGame:
        searching = [None if name == "random" else self._playtest_bots[name] for name in bots]
        return play_whole(self._playtest_program, names, searching, seed)

    def work_of_bots(self, names: Sequence[str]) -> Mapping[str, float]:
        return work_of_bots(self._playtest_program, names)

    def card_kind(self, card: CardFields) -> str:
        """A small game has too few cards of one type to compare."""
        return str(card["deck"]) if len(self._designs.decks) > 1 else "cards"

    @cached_property
    def _designs(self) -> Designs:
        return Designs(self.edition["cards"])

    @cached_property
    def _playtest_program(self) -> scripts.Program:
        return self._program()

    @cached_property
    def _playtest_bots(self) -> Mapping[str, Bot]:
        return self.bots

    def _program(self) -> scripts.Program:
        """This is the only place where a script is run, so trust is checked here. A table loads it for each move."""
        script, scoring = self.edition["script"], self.scoring
        require_trust(script["folder"], self.edition["title"])
        is_last_round = scoring.is_last_round if scoring.target or scoring.rounds else None
        return scripts.Program(script["file"], script["text"], self._designs, scoring.categories, is_last_round)

    def _labels(self, view: View) -> Labels:
        return Labels(view.names, view.table["piles"], self._designs.names, self._designs.of_card)

    def _states_after(self, state: State, action: Action) -> list[State]:
        """The last is the next state. Before it comes one for the end of each turn that more news followed."""
        seat, place = action
        own = next((each for each in state["asked"] if each["seat"] == seat and each["place"] is None), None)
        if own is None or place not in range(len(own["options"])):
            raise UserError("That choice is not on offer now.")
        asked = [each | {"place": place} if each is own else each for each in state["asked"]]
        if len(places := [each["place"] for each in asked if each["place"] is not None]) < len(asked):
            news = state["news"] | {"sentences": [f"{state['names'][seat]} has chosen."], "cards": [], "dice": []}
            return [state | {"asked": asked, "news": news}]
        with self._naming_the_seed(state["seed"]):
            game = RealGame(program := self._program(), state["names"], state["seed"])
            last, states, told = game.resume(state, places), [state], 0
            for each, end in [*(each for each in game.turn_ends if each[1] < len(game.news)), (last, len(game.news))]:
                states.append(self._with_news(each, game.news[told:end], game, program, states[-1]))
                told = end
        return states[1:]

    def _with_news(
        self, state: State, events: list[Event], game: RealGame, program: scripts.Program, before: State | None = None
    ) -> State:
        names, now, designs = state["names"], state["now"], self._designs
        labels = Labels(names, now["table"]["piles"], designs.names, designs.of_card)
        if state["asked"]:
            state["scores"] = scores_from(program, names, now["table"])
            state["shown_scores"] = scores_from(program, names, masked(now, len(names)))
        else:
            state["scores"] = state["shown_scores"] = [*game.scores()]
        earlier = before["last_shown"] if before else [0] * len(names)
        state["last_shown"] = [new[0] if new else old for new, old in zip(state["shown_scores"], earlier, strict=True)]
        state["news"] = news_of(heard_by(len(names), events, designs.of_card), labels, before, state)
        return state

    def _search(self, level: str, view: View, seat: int, rng: Random, _: int | None) -> Action:
        scoring = self.scoring
        goal = Goal(
            -1 if scoring.wins == "lowest" else 1,
            scoring.wins == "together",
            lambda scores: scoring.best(*zip(*scores, strict=True)),
        )
        advice = best_option(self._program(), view, goal, BUDGETS[level], rng)
        self._last_advice: tuple[View, Advice] = view, advice
        return seat, advice.option.place

    def _reason(self, view: View, action: Action) -> str:
        advised, advice = self._last_advice
        if advised == view and advice.is_certain:
            return "It wins, whatever the others do."
        if advised == view and advice.playouts and advice.wins:
            return f"It did best in imagined games, and won {advice.wins:,} of {advice.playouts:,}."
        return "It did best in imagined games."

    @contextmanager
    def _naming_the_seed(self, seed: str) -> Iterator[None]:
        """A page is not told the seed, from which every hidden card follows."""
        try:
            yield
        except ScriptError as error:
            typed = f"{error}\nNothing was changed. A new game with --seed {seed} and the same moves brings this back."
            tapped = f"{error.with_short_name()}\nNothing was changed."
            raise AdvisedError("", typed, tapped) from None
