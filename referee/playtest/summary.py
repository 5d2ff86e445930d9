"""A playtest's findings as plain data: the JSON that `simulate` prints, and what its text and report are made from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import fmean
from typing import NotRequired, TypedDict

from referee.playtest.card_figures import CardFigures, card_figures
from referee.playtest.estimates import Estimate, mean, rate
from referee.playtest.results import Played, Results
from referee.playtest.simulation import not_simulated
from referee.playtest.variant import Variant

CAUTION = (
    "Bots are not people. These figures show what these bots did: "
    "take them as questions for a real table, not as answers."
)


class SideFigures(TypedDict):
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
    stopped: int
    """Games that were cut off, which are neither wins nor draws."""
    by_seat: list[SideFigures]
    """By side, in turn order. Reports call a side's place in that order its seat, as designers do."""
    by_bot: list[SideFigures]
    bots: dict[str, str]
    """How each of them plays."""
    length: Spread | None
    scores: Spread | None
    margins: Spread | None
    """Between the best two scores. These three are of the finished games, if there were any."""
    cards: list[CardFigures]
    not_simulated: list[str]
    caution: str
    against: NotRequired["Summary"]
    changes: NotRequired[list["Difference"]]


class Difference(TypedDict):
    figure: str
    is_share: bool
    before: float
    after: float
    change: Estimate
    is_clear: bool
    """Whether the interval leaves out zero."""


def summarise(variant: Variant, results: Results, seed: int) -> Summary:
    games, finished, engine = results.games, results.finished, variant.engine()
    sides, bots = range(len(games[0].bots)), list(dict.fromkeys(games[0].bots))

    by_seat = [_side(_side_name(games, side), games, [(game, side) for game in games]) for side in sides]
    return Summary(
        game=variant.label,
        title=variant.edition["title"],
        house=variant.edition["house"],
        seed=seed,
        games=len(games),
        turns=sum(game.turns for game in games),
        wins=[side["wins"] for side in by_seat],
        draws=sum(game.is_draw for game in games),
        stopped=len(games) - len(finished),
        by_seat=by_seat,
        by_bot=[
            _side(bot, games, [(game, side) for game in games for side in sides if game.bots[side] == bot])
            for bot in bots
        ],
        bots={bot: engine.bots[bot].plan for bot in bots},
        length=_spread(game.turns for game in finished),
        scores=_spread(score for game in finished for score in game.scores),
        margins=_spread(_margin(game.scores, engine.scoring.wins == "lowest") for game in finished),
        cards=card_figures(engine, results, not_simulated(engine)),
        not_simulated=not_simulated(engine),
        caution=CAUTION,
    )


def compare(before: Results, after: Results) -> list[Difference]:
    """What differs between two versions. Each game is paired with the one that had its seed, which cuts the noise."""
    bots = before.games[0].bots
    wins = {f"Seat {side + 1} wins": partial(_side_won, side) for side in range(len(bots))}
    if len(set(bots)) > 1:
        wins |= {f"Bot {bot} wins": partial(_bot_won, bot) for bot in bots}
    shares: dict[str, Callable[[Played], float]] = {**wins, "Draws": lambda game: game.is_draw}
    if any(game.is_stopped for game in (*before.games, *after.games)):
        shares["Cut off"] = lambda game: game.is_stopped
    amounts: dict[str, Callable[[Played], float]] = {
        "Turns a game": lambda game: game.turns,
        "Score a side": lambda game: fmean(game.scores),
    }
    changes = []
    for figure, measure in (shares | amounts).items():
        old, new = ([float(measure(game)) for game in results.games] for results in (before, after))
        change = mean([later - earlier for earlier, later in zip(old, new, strict=True)])
        changes.append(
            Difference(
                figure=figure,
                is_share=figure in shares,
                before=round(fmean(old), 4),
                after=round(fmean(new), 4),
                change=change,
                is_clear=change["low"] > 0 or change["high"] < 0,
            )
        )
    return changes


def _side(name: str, games: list[Played], places: list[tuple[Played, int]]) -> SideFigures:
    wins = sum(game.winner == side for game, side in places)
    score = fmean(game.scores[side] for game, side in places)
    return SideFigures(name=name, wins=wins, win=rate(wins, len(games)), score=round(score, 2))


def _margin(scores: Sequence[int], lowest_wins: bool) -> int:
    best, second, *_ = sorted(scores, reverse=not lowest_wins)
    return abs(best - second)


def _side_won(side: int, game: Played) -> bool:
    return game.winner == side


def _bot_won(bot: str, game: Played) -> bool:
    return game.winner is not None and game.bots[game.winner] == bot


def _side_name(games: list[Played], side: int) -> str:
    bots = {game.bots[side] for game in games}
    return f"Seat {side + 1}{f' ({bots.pop()})' if len(bots) == 1 else ''}"


def _spread(values: Iterable[int]) -> Spread | None:
    if not (counts := Counter(values)):
        return None
    average = fmean(counts, weights=list(counts.values()))
    return Spread(mean=round(average, 2), least=min(counts), most=max(counts), counts=sorted(counts.items()))
