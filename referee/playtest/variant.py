"""One version of a game, ready for bots to play in any process."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.source.names import match_name
from generator.source.problems import UserError
from referee.edition import Edition, load_edition
from referee.games.godslayer.bots.simulator import GodslayerSimulator
from referee.games.tower.bots.simulator import SECONDS_A_TURN, TowerSimulator
from referee.playtest.outcome import Simulator
from referee.settings import settings_of

_USUAL_SECONDS = 20 * 60


class Version(NamedTuple):
    label: str
    """As typed: the game, and any house rules."""
    edition: Edition
    turns: int | None
    """Where the clock ends a game, the turns that stand in for it."""

    def simulator(self) -> Simulator:
        return GodslayerSimulator(self.edition) if self.turns is None else TowerSimulator(self.edition, self.turns)

    def sides(self) -> range:
        fewest, most = settings_of(self.edition).players
        return range(max(2, fewest), most + 1)

    def find_bots(self, typed: str) -> tuple[str, ...]:
        offered = self.simulator().bots
        return tuple(match_name(name, offered, "bot") for name in listed_in(typed))

    def seat(self, typed: str | None) -> tuple[str, ...]:
        """A bot for each side. Without names, `best` takes every seat of the smallest game."""
        sides = self.sides()
        bots = ("best",) * sides.start if typed is None else self.find_bots(typed)
        if len(bots) not in sides:
            wanted = f"{sides.start} to {sides[-1]}" if len(sides) > 1 else sides.start
            raise UserError(
                f"{self.edition['title']} needs {wanted} bots, one a side, not {len(bots)}. Try --bots best,random."
            )
        return bots


def listed_in(typed: str) -> list[str]:
    return typed.replace(",", " ").split()


def load_version(game: str, house: Sequence[str], turns: int | None) -> Version:
    edition = load_edition(game, house)
    settings, title = settings_of(edition), edition["title"]
    if settings.engine is None:
        raise UserError(
            f"{title} has no rules that bots can play. They play games whose game.yaml has 'engine: tower' "
            "or 'engine: godslayer' under 'referee'. To start one: pnp new my-game --from godslayer"
        )
    if settings.engine == "tower":
        seconds = int(edition["house"].get("time-limit") or settings.time_limit or _USUAL_SECONDS)
        turns = turns or max(1, seconds // SECONDS_A_TURN)
    elif turns is not None:
        raise UserError(f"--turns stands in for Tower's clock. {title} ends when its pool is empty.")
    version = Version(f"{game} with {', '.join(house)}" if house else game, edition, turns)
    if not version.sides():
        raise UserError(f"{title} is for one player, and bots need two sides. Raise 'players' in its game.yaml.")
    return version
