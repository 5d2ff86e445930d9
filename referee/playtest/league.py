"""Every plan against every other, under one set of house rules or many."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import TypedDict

from generator.common.problems import UserError
from referee.games.protocol import LEVELS
from referee.playtest.batches import Pairing, Run, play_pairings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.results import Results
from referee.playtest.variant import Variant, load_variant

MOST_SEARCHED = 7


class League(TypedDict):
    game: str
    added: list[str]
    """The house rules that the search turned on."""
    games: int
    """For each pair of bots."""
    beats: dict[str, dict[str, Estimate]]
    """How often each bot beats each other one. A draw counts half."""
    leader: str
    """The bot whose worst pairing is best."""
    rival: str
    dominance: Estimate
    """How often the leader beats that closest rival."""
    score: float
    draws: float
    stopped: int
    """Games that were cut off, which nobody wins."""


def enter_leagues(
    game: str, house: Sequence[str], search: Sequence[str], turns: int | None
) -> list[tuple[Variant, list[str]]]:
    """The game under each set of the `search` rules, starting with none of them."""
    search = list(dict.fromkeys(search))
    if len(search) > MOST_SEARCHED:
        raise UserError(f"--search takes at most {MOST_SEARCHED} house rules, as each one doubles the work.")
    sets = [list(added) for size in range(len(search) + 1) for added in combinations(search, size)]
    return [(load_variant(game, [*house, *added], turns), added) for added in sets]


def play_leagues(entries: list[tuple[Variant, list[str]]], typed_bots: str | None, run: Run) -> list[League]:
    variants = [variant for variant, _ in entries]
    pairs = list(combinations(_entrants(variants[0], typed_bots), 2))
    pairings = [Pairing(variant, pair, rotate=True) for variant in variants for pair in pairs]
    results = iter(play_pairings(pairings, run))
    return [_league(variant, added, {pair: next(results) for pair in pairs}) for variant, added in entries]


def most_even_first(leagues: Sequence[League]) -> list[League]:
    return sorted(leagues, key=lambda league: league["dominance"]["value"])


def _entrants(variant: Variant, typed: str | None) -> list[str]:
    if 2 not in variant.sides():
        raise UserError(f"A league is played in pairs, and {variant.edition['title']} is not for two sides.")
    plans = [bot for bot in variant.engine().bots if bot not in ("best", "random", *LEVELS)]
    bots = (plans or ["random", *LEVELS]) if typed is None else list(dict.fromkeys(variant.find_bots(typed)))
    if len(bots) < 2:
        raise UserError("A league needs two different bots or more. Name them with --bots, as in --bots best,random.")
    return bots


def _league(variant: Variant, added: list[str], played: dict[tuple[str, str], Results]) -> League:
    beats: dict[str, dict[str, Estimate]] = {}
    for pair, results in played.items():
        for bot, other in (pair, pair[::-1]):
            won = sum(game.share(game.bots.index(bot)) for game in results.games)
            beats.setdefault(bot, {})[other] = rate(won, len(results.games))
    rivals = {bot: min((share["value"], other) for other, share in row.items()) for bot, row in beats.items()}
    leader = max(rivals, key=lambda bot: rivals[bot][0])
    games = [game for results in played.values() for game in results.games]
    return League(
        game=variant.label,
        added=added,
        games=len(games) // len(played),
        beats=beats,
        leader=leader,
        rival=rivals[leader][1],
        dominance=beats[leader][rivals[leader][1]],
        score=round(fmean(fmean(game.scores) for game in games), 2),
        draws=round(fmean(game.is_draw for game in games), 4),
        stopped=sum(game.is_stopped for game in games),
    )
