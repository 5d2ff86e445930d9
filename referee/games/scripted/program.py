"""A designer's script, loaded and ready to be called. Making one runs the script's top level."""

import inspect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import repeat
from operator import length_hint
from typing import Any

from generator.common.names import nearest, suggestion
from referee.games.scripted.compiling import STEP, compiled, script_builtins
from referee.games.scripted.designs import Designs
from referee.games.scripted.explaining import ScriptError, explained, script_error
from referee.script import Player, Table
from referee.script.mistakes import Finished, Mistake, described

MOST_STEPS = 200_000
"""How often the loops of one turn may go round, in all."""
Score = tuple[float, dict[str, float]]
"""A total, and its parts by category."""
_SIGNATURES = {"set_up": "table", "turn": "table, player", "score": "table, player", "worth": "table, player"}


class Program:
    def __init__(
        self,
        file: str,
        text: str,
        designs: Designs,
        categories: Sequence[str] = (),
        is_last_round: Callable[[Sequence[Any], int], bool] | None = None,
    ) -> None:
        """`is_last_round` takes the scores and the round, in a game whose game.yaml sets a target or rounds."""
        self.file, self._text, self.designs, self._is_last_round = file, text, designs, is_last_round
        self._categories = {name.casefold(): name for name in categories}
        self.reads_turns = "turns" in text or is_last_round is not None
        self.is_heard = False
        """Whether `print` prints."""
        self._names: dict[str, Any] = {"__name__": "play", "__builtins__": script_builtins(lambda: self.is_heard)}
        with self.explaining():
            exec(compiled(text, file), self._names)
        self._set_up, self._turn = self._needed("set_up"), self._needed("turn")
        self._score, self.worth = self._function("score"), self._function("worth")
        self._constants = self._top_level_values()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Whatever the script raises in this block becomes a ScriptError."""
        self.allow_steps()
        try:
            yield
        except ScriptError:
            raise
        except (Exception, SystemExit) as error:
            raise explained(error, self.file, self._text, self.is_out_of_steps()) from None

    def allow_steps(self) -> None:
        self._steps = repeat(True, MOST_STEPS)
        self._names[STEP] = self._steps.__next__

    def steps_taken(self) -> int:
        """How often the loops of this turn have gone round."""
        return MOST_STEPS - length_hint(self._steps)

    def is_out_of_steps(self) -> bool:
        return not next(self._steps, False)

    def play_turn(self, table: Table, player: Player | None) -> Player | None:
        """Run one turn, or with None the set-up. Returns who plays next, or None if the game is over."""
        self.allow_steps()
        try:
            if player is None:
                self._set_up(table)
            else:
                self._turn(table, player)
        except Finished:
            return None
        finally:
            object.__setattr__(table, "_turns", table._turns + 1)
        if self._is_last_round and player and not table._turns % len(table.players):
            totals = [self.score(table, each)[0] for each in table.players]
            if self._is_last_round(totals, table._turns // len(table.players)):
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

    def number(self, given: Any, function: str) -> float:
        if not (isinstance(given, int | float) and math.isfinite(given)):
            advice = " Does every way through it end in 'return'?" if given is None else ""
            raise self.error(function, f"a player's {function} must be a number, and not {described(given)}.{advice}")
        return round(given, 2)

    def check_constants(self) -> None:
        """A value at the top of a script is not saved with the game, so it must not change."""
        now = self._top_level_values()
        if name := next((name for name, value in now.items() if self._constants.get(name) != value), None):
            reason = f"'{name}' has changed, so the game could not be replayed, saved or undone."
            line = next((at for at, text in enumerate(self._text.split("\n"), 1) if text.startswith(name)), None)
            raise script_error(self.file, self._text, line, f"{reason} Keep it on the table, as table.{name.lower()}.")

    def error(self, function: str, reason: str) -> ScriptError:
        """A mistake that belongs to one of the script's functions as a whole."""
        code = getattr(self._names.get(function), "__code__", None)
        return script_error(self.file, self._text, code and code.co_firstlineno, reason)

    def _category(self, name: str) -> str:
        if self._categories and name.casefold() not in self._categories:
            advice = suggestion(name, self._categories.values())
            raise self.error("score", f"'{name}' is not among the categories in game.yaml. {advice}")
        return self._categories.get(name.casefold(), name)

    def _top_level_values(self) -> dict[str, str]:
        values = self._names.items()
        return {
            name: repr(value) for name, value in values if isinstance(value, list | dict | set) and name[:2] != "__"
        }

    def _needed(self, name: str) -> Callable[..., Any]:
        if function := self._function(name):
            return function
        close = nearest(name, (each for each, value in self._names.items() if inspect.isfunction(value)))
        advice = f" Is '{close}' meant to be it?" if close else ""
        raise self.error(close or name, f"the script needs a function 'def {name}({_SIGNATURES[name]}):'.{advice}")

    def _function(self, name: str) -> Callable[..., Any] | None:
        if (function := self._names.get(name)) is None:
            return None
        try:
            inspect.signature(function).bind(*_SIGNATURES[name].split())
            if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
                raise Mistake
        except (TypeError, Mistake):
            raise self.error(name, f"'{name}' must be a plain function: 'def {name}({_SIGNATURES[name]}):'.") from None
        return function  # type: ignore[no-any-return]
