"""Playtests with bots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.common.problems import UserError
from referee.playtest.batches import Pairing, Run, play_pairings
from referee.playtest.league import League, enter_leagues, play_leagues
from referee.playtest.summary import Summary, compare, summarise
from referee.playtest.variant import load_variant


class Subject(NamedTuple):
    """What to play."""

    game: str
    house: Sequence[str] = ()
    turns: int | None = None
    """Where the clock ends a game, the turns that stand in for it."""


def simulate(subject: Subject, bots: str | None, rotate: bool, run: Run, against: Subject | None = None) -> Summary:
    """`bots` names one for each side. With `against`, both play on the same seeds and are compared."""
    variants = [load_variant(*subject).for_bots(bots)]
    if against:
        if run.games < 2:
            raise UserError("A comparison needs at least two --games.")
        variants.append(load_variant(*against).for_bots(bots))
    if rotate and variants[0].is_alone:
        raise UserError("A bot that plays alone always goes first, so leave out --rotate.")
    pairings = [Pairing(variant, variant.seat(bots), rotate) for variant in variants]
    if pairings[0].bots != pairings[-1].bots:
        raise UserError("The two versions would seat different bots. Name the same ones in full with --bots.")
    results = play_pairings(pairings, run)
    summary = summarise(variants[0], results[0], run.seed)
    if against:
        summary["against"], summary["changes"] = summarise(variants[1], results[1], run.seed), compare(*results)
    return summary


def league(subject: Subject, bots: str | None, search: Sequence[str], run: Run) -> list[League]:
    """One league for each set of the house rules in `search`."""
    return play_leagues(enter_leagues(subject.game, subject.house, search, subject.turns), bots, run)


def list_bots(game: str) -> Mapping[str, str]:
    return {name: bot.plan for name, bot in load_variant(game, [], None).engine().bots.items()}
