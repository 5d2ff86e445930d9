"""A designer's script, loaded and ready to be called. Making one runs the script's top level."""

import inspect
import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import repeat
from operator import length_hint
from typing import Any, NoReturn

from generator.common.names import nearest, suggestion
from referee.edition import Script
from referee.games.scripted.compiling import BUILTINS, STEP, compiled
from referee.games.scripted.designs import Designs
from referee.games.scripted.explaining import ScriptError, explained, script_error
from referee.games.scripted.state import Score, Snapshot, restore
from referee.scoring import Scoring
from referee.script import Card, Finished, Player, Table, described

MOST_STEPS = 200_000
"""How often the loops of one turn may go round, in all."""
_SIGNATURES = {"set_up": "table", "turn": "table, player", "score": "table, player", "worth": "table, player"}


class _NotKnown(BaseException):
    """A score needs a hidden card. This is no `Exception`, so that a script's own `except` cannot swallow it."""


def _refuse(*_: object) -> NoReturn:
    raise _NotKnown


class _FaceDown(Card):
    __slots__ = ()
    __getattr__ = __getitem__ = _refuse


class _NoPlay:
    """Stands in for the game, in which nothing may happen while it is being scored."""

    is_watched = False
    choose = choose_together = roll = shuffle = moved = shuffled = looked = note = _refuse


class Program:
    def __init__(self, script: Script, designs: Designs, scoring: Scoring) -> None:
        self._script, self.designs, self.scoring = script, designs, scoring
        self._categories = {name.casefold(): name for name in scoring.categories}
        self._has_last_round = bool(scoring.target or scoring.rounds)
        self.reads_turns = "turns" in script["text"] or self._has_last_round
        self.is_heard = False
        """Whether `print` prints. It is silent while a turn is replayed or imagined."""
        self._names: dict[str, Any] = {"__name__": "play", "__builtins__": BUILTINS | {"print": self._print}}
        with self.explaining():
            exec(compiled(script["text"], script["file"]), self._names)
        self._set_up, self._turn, self._score, self.worth = map(self._function, _SIGNATURES)
        self._constants = self._top_level_values()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Whatever the script raises in this block becomes a ScriptError."""
        self._allow_steps()
        try:
            yield
        except ScriptError:
            raise
        except (Exception, SystemExit) as error:
            raise explained(error, self._script, is_endless=self.steps_taken() == MOST_STEPS) from None

    def _allow_steps(self) -> None:
        self._steps = repeat(True, MOST_STEPS)
        self._names[STEP] = self._steps.__next__

    def steps_taken(self) -> int:
        """How often the loops of this turn have gone round."""
        return MOST_STEPS - length_hint(self._steps)

    def play_turn(self, table: Table, player: Player | None) -> Player | None:
        """Run one turn, or with None the set-up. Returns who plays next, or None if the game is over."""
        self._allow_steps()
        try:
            if player is None:
                self._set_up(table)
            else:
                self._turn(table, player)
        except Finished:
            return None
        finally:
            object.__setattr__(table, "_turns", table._turns + 1)
        if self._has_last_round and player and not table._turns % len(table.players):
            totals = [self.score(table, each)[0] for each in table.players]
            if self.scoring.is_last_round(totals, table._turns // len(table.players)):
                return None
        if (following := table.next_player) is None:
            return player.next if player else table.players[0]
        if type(following) is not Player:
            raise self.error("turn", f"table.next_player must be a player, and not {described(following)}.")
        table.next_player = None
        return following

    def score(self, table: Table, player: Player) -> Score:
        given = self._score(table, player) if self._score else player.score
        if type(given) is int and not self._categories:
            return given, {}
        if not isinstance(given, Mapping):
            if self._categories:
                example = ", ".join(f"'{name}': ..." for name in self._categories.values())
                raise self.error("score", f"game.yaml has categories, so 'score' must return {{{example}}}.")
            return self.number(given, "score"), {}
        parts = {self._category(str(name)): self.number(points, "score") for name, points in given.items()}
        return round(sum(parts.values()), 2), parts

    def scores_in(self, taken: Snapshot, names: Sequence[str]) -> list[Score | None]:
        """A score is None if it cannot be worked out yet, or would give away a card that the snapshot hides."""
        cards, scores = self.designs.new_cards(), list[Score | None]()
        piles = [[_FaceDown(-1) if card < 0 else cards[card] for card in held] for *_, held in taken["piles"]]
        for seat in range(len(names)):
            restore(table := Table(_NoPlay(), names, cards, self.designs.decks), taken, piles)
            self._allow_steps()
            try:
                scores.append(self.score(table, table.players[seat]))
            except (_NotKnown, Exception):
                scores.append(None)
        return scores

    def number(self, given: Any, function: str) -> float:
        if not (isinstance(given, int | float) and math.isfinite(given)):
            advice = " Does every way through it end in 'return'?" if given is None else ""
            raise self.error(function, f"a player's {function} must be a number, and not {described(given)}.{advice}")
        return round(given, 2)

    def check_constants(self) -> None:
        """A value at the top of a script is not saved with the game, so it must not change."""
        for name, value in self._top_level_values().items():
            if self._constants.get(name) != value:
                reason = f"'{name}' has changed, so the game could not be replayed, saved or undone."
                lines = enumerate(self._script["text"].split("\n"), 1)
                line = next((number for number, text in lines if text.startswith(name)), None)
                raise script_error(self._script, line, f"{reason} Keep it on the table, as table.{name.lower()}.")

    def error(self, function: str, reason: str) -> ScriptError:
        """A mistake that belongs to one of the script's functions as a whole."""
        code = getattr(self._names.get(function), "__code__", None)
        return script_error(self._script, code and code.co_firstlineno, reason)

    def _print(self, *values: object, **how: Any) -> None:
        if self.is_heard:
            print(*values, **{"file": sys.stderr, **how})  # Standard output may be a command's JSON.

    def _category(self, name: str) -> str:
        if self._categories and name.casefold() not in self._categories:
            advice = suggestion(name, self._categories.values())
            raise self.error("score", f"'{name}' is not among the categories in game.yaml. {advice}")
        return self._categories.get(name.casefold(), name)

    def _top_level_values(self) -> dict[str, str]:
        own = ((name, value) for name, value in self._names.items() if not name.startswith("__"))
        return {name: repr(value) for name, value in own if isinstance(value, list | dict | set)}

    def _function(self, name: str) -> Any:
        """One of the four that the referee calls, or None for an optional one that the script lacks."""
        function, wanted = self._names.get(name), f"'def {name}({_SIGNATURES[name]}):'"
        if function is None and name in ("score", "worth"):
            return None
        if function is None:
            close = nearest(name, (each for each, value in self._names.items() if inspect.isfunction(value)))
            advice = f" Is '{close}' meant to be it?" if close else ""
            raise self.error(close or name, f"the script needs a function {wanted}.{advice}")
        with suppress(TypeError):
            inspect.signature(function).bind(*_SIGNATURES[name].split())
            if not (inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function)):
                return function
        raise self.error(name, f"'{name}' must be a plain function: {wanted}.")
