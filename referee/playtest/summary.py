"""A playtest's findings as plain data: the JSON that `simulate` prints, and what its text and report are made from."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from statistics import fmean
from typing import NotRequired, TypedDict

from referee.playtest.card_figures import CardFigures, card_figures
from referee.playtest.estimates import Estimate, mean, rate
from referee.playtest.results import Played, Results
from referee.playtest.variant import Version

CAUTION = (
    "Bots are not people. These figures show what these bots did: "
    "take them as questions for a real table, not as answers."
)


class Side(TypedDict):
    name: str
    wins: int
    win: Estimate
    """Outright wins, as a share of all games."""
    score: float


class Spread(TypedDict):
    mean: float
    least: int
    most: int
    counts: list[tuple[int, int]]
    """Each value, and how often it came up."""


class Summary(TypedDict):
    game: str
    title: str
    house: dict[str, bool | int | str]
    seed: int
    games: int
    turns: int
    wins: list[int]
    draws: int
    by_seat: list[Side]
    by_bot: list[Side]
    bots: dict[str, str]
    """How each of them plays."""
    length: Spread
    scores: Spread
    margins: Spread
    """Between the top two scores."""
    cards: list[CardFigures]
    not_simulated: list[str]
    caution: str
    against: NotRequired["Summary"]
    changes: NotRequired[list["Change"]]


class Change(TypedDict):
    figure: str
    is_share: bool
    before: float
    after: float
    change: Estimate
    is_clear: bool
    """Whether the interval leaves out zero."""


def summarise(version: Version, results: Results, seed: int) -> Summary:
    games, simulator = results.games, version.simulator()
    seats, bots = range(len(games[0].bots)), list(dict.fromkeys(games[0].bots))

    by_seat = [_side(_seat_name(games, seat), games, [(game, seat) for game in games]) for seat in seats]
    return Summary(
        game=version.label,
        title=version.edition["title"],
        house=version.edition["house"],
        seed=seed,
        games=len(games),
        turns=sum(game.turns for game in games),
        wins=[seat["wins"] for seat in by_seat],
        draws=sum(game.winner is None for game in games),
        by_seat=by_seat,
        by_bot=[
            _side(bot, games, [(game, seat) for game in games for seat in seats if game.bots[seat] == bot])
            for bot in bots
        ],
        bots={bot: simulator.bots[bot] for bot in bots},
        length=_spread(game.turns for game in games),
        scores=_spread(score for game in games for score in game.scores),
        margins=_spread(max(game.scores) - sorted(game.scores)[-2] for game in games),
        cards=card_figures(version.edition, results, simulator.not_simulated),
        not_simulated=list(simulator.not_simulated),
        caution=CAUTION,
    )


def compare(before: Results, after: Results) -> list[Change]:
    """What differs between two versions. Each game is paired with the one that had its seed, which cuts the noise."""
    bots = before.games[0].bots
    wins = {f"Seat {seat + 1} wins": partial(_seat_won, seat) for seat in range(len(bots))}
    if len(set(bots)) > 1:
        wins |= {f"Bot {bot} wins": partial(_bot_won, bot) for bot in bots}
    shares: dict[str, Callable[[Played], float]] = {**wins, "Draws": lambda game: game.winner is None}
    amounts: dict[str, Callable[[Played], float]] = {
        "Turns a game": lambda game: game.turns,
        "Score a side": lambda game: fmean(game.scores),
    }
    changes = []
    for figure, measure in (shares | amounts).items():
        old, new = ([float(measure(game)) for game in results.games] for results in (before, after))
        change = mean([later - earlier for earlier, later in zip(old, new, strict=True)])
        changes.append(
            Change(
                figure=figure,
                is_share=figure in shares,
                before=round(fmean(old), 4),
                after=round(fmean(new), 4),
                change=change,
                is_clear=change["low"] > 0 or change["high"] < 0,
            )
        )
    return changes


def _side(name: str, games: list[Played], places: list[tuple[Played, int]]) -> Side:
    wins = sum(game.winner == seat for game, seat in places)
    score = fmean(game.scores[seat] for game, seat in places)
    return Side(name=name, wins=wins, win=rate(wins, len(games)), score=round(score, 2))


def _seat_won(seat: int, game: Played) -> bool:
    return game.winner == seat


def _bot_won(bot: str, game: Played) -> bool:
    return game.winner is not None and game.bots[game.winner] == bot


def _seat_name(games: list[Played], seat: int) -> str:
    bots = {game.bots[seat] for game in games}
    return f"Seat {seat + 1}{f' ({bots.pop()})' if len(bots) == 1 else ''}"


def _spread(values: Iterable[int]) -> Spread:
    counts = Counter(values)
    average = fmean(counts, weights=list(counts.values()))
    return Spread(mean=round(average, 2), least=min(counts), most=max(counts), counts=sorted(counts.items()))
