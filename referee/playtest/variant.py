"""A game under one set of house rules, ready for bots to play in any process."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.source.files import gate
from referee.edition import Edition
from referee.games.optional import PlaysWhole, Timed
from referee.games.protocol import AnyEngine
from referee.games.registry import engine_of, rival_in
from referee.games.rival import RIVAL
from referee.loading import load_edition

_USUAL_SECONDS = 20 * 60


class Variant(NamedTuple):
    label: str
    """The game, and any house rules."""
    typed: str
    """The same, as the arguments of a command."""
    edition: Edition
    turns: int | None
    """Where the clock ends a game, the turns that stand in for it."""
    is_alone: bool = False
    """Whether one bot plays against the game's rival."""

    @property
    def sign(self) -> int:
        """1 if a high score is good, and -1 if a low one is."""
        return -1 if self.engine().scoring.wins == "lowest" else 1

    def engine(self) -> AnyEngine:
        return engine_of(self.edition, self.is_alone)

    def for_bots(self, typed: str | None) -> "Variant":
        """If only one bot is named, it plays against the rival, in a game that has one."""
        return self._replace(is_alone=len(listed_in(typed or "")) == 1 and rival_in(self.edition) is not None)

    def sides(self) -> range:
        fewest, most = (engine := self.engine()).settings.players
        return range(fewest if isinstance(engine, PlaysWhole) else max(2, fewest), most + 1)

    def usual_sides(self) -> int:
        """Two if the game allows that, and otherwise the fewest that it does."""
        return 2 if 2 in self.sides() else self.sides().start

    def find_bots(self, typed: str) -> tuple[str, ...]:
        offered = engine_of(self.edition).bots
        return tuple(match_name(name, offered, "bot") for name in listed_in(typed))

    def seat(self, typed: str | None) -> tuple[str, ...]:
        """A bot for each side. Without names, `best` takes every seat of the smallest game."""
        sides = self.sides()
        bots = ("best",) * self.usual_sides() if typed is None else self.find_bots(typed)
        if self.is_alone:
            return (*bots, RIVAL)
        if len(bots) not in sides:
            wanted = f"{sides.start} to {sides[-1]}" if len(sides) > 1 else sides.start
            example = ",".join(["best", *["random"] * (self.usual_sides() - 1)])
            needed = f"{wanted} bot{'s' * (wanted != 1)}, one a side, not {len(bots)}"
            raise UserError(f"{self.edition['title']} needs {needed}. Try --bots {example}.")
        return bots


def listed_in(typed: str) -> list[str]:
    return typed.replace(",", " ").split()


def load_variant(game: str, house: Sequence[str], turns: int | None) -> Variant:
    edition = load_edition(game, house)
    engine, title = engine_of(edition), edition["title"]
    engine.check()
    if isinstance(engine, Timed):
        turns = turns or max(1, (engine.time_limit or _USUAL_SECONDS) // engine.seconds_a_turn)
    elif turns is not None:
        raise UserError(f"--turns stands in for the clock, and no clock ends {title}.")
    options = [*(f"--house={rule}" for rule in house), *([f"--root={root}"] if (root := gate.root()) else [])]
    label = f"{game} with {', '.join(house)}" if house else game
    variant = Variant(label, shlex.join([game, *options]), edition, turns)
    if not variant.sides():
        raise UserError(f"{title} is for one player, and bots need two sides. Raise 'players' in its game.yaml.")
    return variant
