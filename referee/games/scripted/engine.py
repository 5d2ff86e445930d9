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
from referee.games.scripted.compiling import compiled
from referee.games.scripted.designs import Designs
from referee.games.scripted.explaining import ScriptError, explained
from referee.games.scripted.playing import MOST_TURNS, TableGame
from referee.games.scripted.program import Program
from referee.games.scripted.scene import option_words, scene_of
from referee.games.scripted.search import BUDGETS, best_option
from referee.games.scripted.state import State
from referee.games.scripted.telling import Labels
from referee.games.scripted.view import View, view_of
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
            raise explained(error, script) from None

    def start(self, teams: Teams, seed: str) -> State:
        with self._naming_the_seed(seed):
            return TableGame(self._program(), [name for (name,) in teams], seed).play()[-1]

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
            advice = "Type its number, or more of its name."
            raise UserError(f"'{typed}' does not name one of the choices. {advice}") from None

    def pass_action(self, view: View) -> Action:
        raise UserError("In this game, a turn ends only by a move. Type 'status' to see the choices.")

    @property
    def bots(self) -> Mapping[str, Bot]:
        def anything(view: View, seat: int, rng: Random, _: int | None) -> Action:
            return seat, rng.choices(view.options, [option.copies for option in view.options])[0].place

        searching = {}
        for level, budget in BUDGETS.items():
            plan = f"Tries its options in up to {budget.playouts:,} imagined games."
            searching[level] = Bot(plan, partial(self._search, level), self._reason)
        return {"random": Bot("Picks any option.", anything), **searching, "best": searching["hard"]}

    def play_whole(self, names: Sequence[str], bots: Sequence[str], seed: str) -> WholeGame:
        searching = [None if name == "random" else self.bots[name] for name in bots]
        return play_whole(self._playtest_program, names, searching, seed)

    def work_of_bots(self, names: Sequence[str]) -> Mapping[str, float]:
        return work_of_bots(self._playtest_program, names)

    def card_kind(self, card: CardFields) -> str:
        """Each deck is a kind, because a small game has too few cards of one type to compare."""
        return str(card["deck"]) if len(self._designs.decks) > 1 else "cards"

    @cached_property
    def _designs(self) -> Designs:
        return Designs(self.edition["cards"], self.edition["script"].get("columns", {}))

    @cached_property
    def _playtest_program(self) -> Program:
        return self._program()

    def _program(self) -> Program:
        """This is the only place where a script is run, so trust is checked here. A table loads it for each move."""
        require_trust(self.edition["script"]["folder"], self.edition["title"])
        return Program(self.edition["script"], self._designs, self.scoring)

    def _labels(self, view: View) -> Labels:
        return Labels(view.names, view.table["piles"], self._designs)

    def _states_after(self, state: State, action: Action) -> list[State]:
        """The last of them is the next state, and any others show the turns that ended on the way."""
        seat, place = action
        own = next((each for each in state["asked"] if each["seat"] == seat and each["place"] is None), None)
        if own is None or place not in range(len(own["options"])):
            raise UserError("That choice is not on offer now.")
        asked = [each | {"place": place} if each is own else each for each in state["asked"]]
        if len(places := [each["place"] for each in asked if each["place"] is not None]) < len(asked):
            news = state["news"] | {"sentences": [f"{state['names'][seat]} has chosen."], "cards": [], "dice": []}
            return [state | {"asked": asked, "news": news}]
        with self._naming_the_seed(state["seed"]):
            return TableGame(self._program(), state["names"], state["seed"]).play(state, places)

    def _search(self, level: str, view: View, seat: int, rng: Random, _: int | None) -> Action:
        option, reason = best_option(self._program(), view, BUDGETS[level], rng)
        self._last_reason: tuple[View, str] = view, reason
        return seat, option.place

    def _reason(self, view: View, action: Action) -> str:
        searched, reason = self._last_reason
        return reason if searched == view else ""  # Another page may have asked for a hint since.

    @contextmanager
    def _naming_the_seed(self, seed: str) -> Iterator[None]:
        """A page is told neither the host's folders nor the seed, from which every hidden card follows."""
        try:
            yield
        except ScriptError as error:
            typed = f"{error}\nNothing was changed. A new game with --seed {seed} and the same moves brings this back."
            ((place, message, _),) = error.problems
            tapped = f"{place.file.name}:{place.line}: {message}\nNothing was changed."
            raise AdvisedError("", typed, tapped) from None
