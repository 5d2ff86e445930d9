"""Playtests with bots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.common.problems import UserError
from referee.playtest import sizes
from referee.playtest.batches import Pairing, Run, check_total, play_pairings
from referee.playtest.league import League, enter_leagues, play_leagues
from referee.playtest.summary import Summary, compare, skill_against, skill_alone, summarise
from referee.playtest.variant import load_variant


class Subject(NamedTuple):
    """What to play."""

    game: str
    house: Sequence[str] = ()
    turns: int | None = None
    """Where the clock ends a game, the turns that stand in for it."""


def simulate(subject: Subject, bots: str | None, rotate: bool, run: Run, against: Subject | None = None) -> Summary:
    """`bots` names one for each side. With `against`, both play on the same seeds and are compared."""
    if against and run.games == 1:
        raise UserError("A comparison needs at least two --games.")
    variants = [load_variant(*each).for_bots(bots) for each in (subject, against) if each]
    if rotate and variants[0].is_alone:
        raise UserError("A bot that plays alone always goes first, so leave out --rotate.")
    if (seated := variants[0].seat(bots)) != variants[-1].seat(bots):
        raise UserError("The two versions would seat different bots. Name the same ones in full with --bots.")
    works = [sizes.work_of(variant, len(seated)) for variant in variants]
    if bots is None:
        seated = (sizes.strongest_afforded(works[0], len(seated)),) * len(seated)
    games = run.games or min(sizes.USUAL_GAMES, sizes.games_afforded(works[0], seated))
    check_total(games * len(variants))
    pairings = [Pairing(variant, seated, rotate, games, work) for variant, work in zip(variants, works, strict=True)]
    pairings += [] if against else _skill_check(pairings[0], bool(bots or run.games))
    played = play_pairings(pairings, run)
    results, checks = played[: len(variants)], [each.games for each in played[len(variants) :]]
    if any(len(each.games) < len(variants) for each in results):
        raise KeyboardInterrupt  # It was stopped before there was anything to report.
    summary, *others = (summarise(variant, each, run.seed) for variant, each in zip(variants, results, strict=True))
    summary["planned"], summary["is_reduced"] = games, (bots is None and seated[0] != "best")
    summary["is_reduced"] |= run.games is None and games < sizes.USUAL_GAMES
    if against:
        summary["against"], summary["changes"] = others[0], list(compare(*results))
    elif len(checks) == 2:
        summary["skill"] = skill_alone(checks[0], checks[1], variants[0].sign)
    elif checks:
        summary["skill"] = skill_against(checks[0])
    return summary


def _skill_check(main: Pairing, is_sized_by_user: bool) -> list[Pairing]:
    """`hard` among `random` bots or, where there is nobody to beat, each of the two on its own."""
    variant, seats = main.variant, len(main.bots)
    seatings = [("hard", *["random"] * (seats - 1))]
    if variant.is_alone:
        seatings = [(bot, *main.bots[1:]) for bot in ("hard", "random")]
    elif seats == 1 or variant.engine().scoring.wins == "together":
        seatings = [(bot,) * seats for bot in ("hard", "random")]
    games = sizes.skill_games(main.work, main.bots, main.games, seatings[0], is_sized_by_user)
    return [main._replace(bots=bots, rotate=len(seatings) == 1, games=games) for bots in seatings]


def league(subject: Subject, bots: str | None, search: Sequence[str], run: Run) -> list[League]:
    """One league for each set of the house rules in `search`."""
    return play_leagues(enter_leagues(subject.game, subject.house, search, subject.turns), bots, run)


def list_bots(game: str) -> Mapping[str, str]:
    return {name: bot.plan for name, bot in load_variant(game, [], None).engine().bots.items()}
