"""What designers ask first: does skill matter, does an early lead decide the game, and what is never chosen?"""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from referee.playtest.estimates import Estimate, rate
from referee.playtest.results import Played, Results

FEWEST_OFFERS = 30
SELDOM = 0.02


class Skill(TypedDict):
    games: int
    win: Estimate
    """The share of games that `hard` won among `random` bots or, with nobody to beat, in which it outscored them."""
    by_luck: float
    """The share that it would have if skill made no difference."""
    hard_score: float
    random_score: float


class HalfWay(TypedDict):
    games: int
    """Those in which one side led."""
    win: Estimate


class OptionFigures(TypedDict):
    question: str
    option: str
    offered: int
    chosen: int


def skill_against(games: Sequence[Played]) -> Skill | None:
    """From games in which one `hard` bot has sat in each seat by turns. A draw is shared."""
    if not games:
        return None
    seats = [(game, game.bots.index("hard")) for game in games]
    return Skill(
        games=len(games),
        win=rate(sum(game.share(seat) for game, seat in seats), len(games)),
        by_luck=round(fmean(not game.is_stopped for game in games) / len(games[0].bots), 4),
        hard_score=round(fmean(game.scores[seat] for game, seat in seats), 2),
        random_score=round(fmean(each for game, seat in seats for at, each in enumerate(game.scores) if at != seat), 2),
    )


def skill_alone(hard: Sequence[Played], random: Sequence[Played], sign: int) -> Skill | None:
    """From games with no opponent, which each bot has played on the same seeds. `sign` is -1 if the lowest wins."""
    if not (pairs := [(one.scores[0], other.scores[0]) for one, other in zip(hard, random, strict=False)]):
        return None
    better = sum(0.5 if one == other else sign * one > sign * other for one, other in pairs)
    hard_score, random_score = (round(fmean(each), 2) for each in zip(*pairs, strict=True))
    win = rate(better, len(pairs))
    return Skill(games=len(pairs), win=win, by_luck=0.5, hard_score=hard_score, random_score=random_score)


def half_way(games: Sequence[Played]) -> HalfWay | None:
    led = [game.share(game.early_leader) for game in games if game.early_leader is not None]
    return HalfWay(games=len(led), win=rate(sum(led), len(led))) if led else None


def option_figures(results: Results) -> list[OptionFigures]:
    """Those that were offered often enough to judge, the least chosen first."""

    def merged(counts: Counter[tuple[str, str]]) -> Counter[tuple[str, str]]:
        """Questions that differ only in a figure, as in 'You have 3 coins', are one question."""
        sums: Counter[tuple[str, str]] = Counter()
        for (question, option), count in counts.items():
            sums[re.sub(r"\d+", "N", question), option] += count
        return sums

    offered, chosen = merged(results.options_offered), merged(results.options_chosen)
    return [
        OptionFigures(question=key[0], option=key[1], offered=offered[key], chosen=chosen[key])
        for key in sorted(offered, key=lambda key: (chosen[key] / offered[key], key))
        if offered[key] >= FEWEST_OFFERS
    ]
