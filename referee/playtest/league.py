"""Every plan against every other, under one set of house rules or many."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import TypedDict

from generator.common.problems import UserError
from referee.games.protocol import LEVELS
from referee.playtest import sizes
from referee.playtest.batches import Pairing, Run, check_total, play_pairings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.results import Played
from referee.playtest.variant import Variant, load_variant

MOST_SEARCHED = 7


class League(TypedDict):
    game: str
    added: list[str]
    """The house rules that the search turned on."""
    games: int
    """How many each pair of bots played."""
    planned: int
    """It is more than `games` if the league was stopped."""
    sides: int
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
    variant = entries[0][0]
    if (seats := variant.usual_sides()) == 1 or variant.engine().scoring.wins == "together":
        raise UserError(f"In {variant.edition['title']}, bots have nobody to play against. Use 'referee simulate'.")
    work = sizes.work_of(variant, seats)
    plans = [bot for bot in variant.engine().bots if bot not in ("best", "random", *LEVELS)] or ["random", *LEVELS]
    bots = plans if typed_bots is None else list(dict.fromkeys(variant.find_bots(typed_bots)))
    if len(bots) < 2:
        raise UserError("A league needs two different bots or more. Name them with --bots, as in --bots best,random.")

    def seatings(pair: tuple[str, str]) -> list[tuple[str, ...]]:
        """Two bots take alternate seats. Each has the odd seat, if there is one, in half of the games."""
        return [(order * seats)[:seats] for order in [pair, pair[::-1]][: 1 + seats % 2]]

    def afforded(bots: Sequence[str]) -> int:
        return sizes.games_afforded(work, [bot for pair in combinations(bots, 2) for bot in (pair * seats)[:seats]])

    while typed_bots is None and len(bots) > 2 and afforded(bots) < sizes.FEWEST_LEAGUE_GAMES:
        bots = bots[:-1]
    pairs, games = list(combinations(bots, 2)), run.games or min(sizes.USUAL_LEAGUE_GAMES, afforded(bots))
    check_total(games * len(pairs) * len(entries))
    pairings = [
        Pairing(each, seated, True, (games + 1 - second) // 2 if seats % 2 else games, work)
        for each, _ in entries
        for pair in pairs
        for second, seated in enumerate(seatings(pair))
    ]
    results = iter(play_pairings(pairings, run))
    played = [{pair: [game for _ in seatings(pair) for game in next(results).games] for pair in pairs} for _ in entries]
    if not all(all(each.values()) for each in played):
        raise KeyboardInterrupt  # It was stopped before every pair had met.
    return [_league(*entry, each, games) for entry, each in zip(entries, played, strict=True)]


def most_even_first(leagues: Sequence[League]) -> list[League]:
    return sorted(leagues, key=lambda league: league["dominance"]["value"])


def _league(variant: Variant, added: list[str], played: dict[tuple[str, str], list[Played]], planned: int) -> League:
    beats: dict[str, dict[str, Estimate]] = {}
    for pair, games in played.items():
        for bot, other in (pair, pair[::-1]):
            won = sum(game.share(side) for game in games for side, seated in enumerate(game.bots) if seated == bot)
            beats.setdefault(bot, {})[other] = rate(won, len(games))
    rivals = {bot: min((share["value"], other) for other, share in row.items()) for bot, row in beats.items()}
    leader = max(rivals, key=lambda bot: rivals[bot][0])
    games = [game for each in played.values() for game in each]
    return League(
        game=variant.label,
        added=added,
        games=len(games) // len(played),
        planned=planned,
        sides=len(games[0].bots),
        beats=beats,
        leader=leader,
        rival=rivals[leader][1],
        dominance=beats[leader][rivals[leader][1]],
        score=round(fmean(fmean(game.scores) for game in games), 2),
        draws=round(fmean(game.is_draw for game in games), 4),
        stopped=sum(game.is_stopped for game in games),
    )
