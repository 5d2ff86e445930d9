"""A playtest's findings as plain data: the JSON that `simulate` prints, and what its text and report are made from."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import NotRequired, TypedDict

from referee.numbers import exact
from referee.playtest import questions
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
    least: float
    most: float
    counts: list[tuple[float, int]]
    """Each value, and how often it came up."""


class Category(TypedDict):
    name: str
    mean: float
    winners: float | None
    """The mean for those who won outright."""


class Figures(TypedDict):
    """Of some games with the same number of sides, whether bots or people played them."""

    games: int
    turns: int
    wins: list[int]
    """It is empty, as is `by_seat`, where one side plays with no opponent."""
    draws: int
    stopped: int
    """Games that were cut off, which are neither wins nor draws."""
    by_seat: list[SideFigures]
    """By side, in turn order. Reports call a side's place in that order its seat, as designers do."""
    length: Spread | None
    scores: Spread | None
    margins: Spread | None
    """Between the best two scores. These three are of the finished games, if there were any."""
    categories: list[Category]


class Summary(Figures):
    game: str
    title: str
    house: dict[str, bool | int | str]
    seed: int
    planned: int
    """It is more than `games` if the run was stopped."""
    is_reduced: bool
    """Whether weaker bots or fewer games than usual were chosen, to answer quickly."""
    by_bot: list[SideFigures]
    bots: dict[str, str]
    """How each of them plays."""
    skill: questions.Skill | None
    half_way: questions.HalfWay | None
    options: list[questions.OptionFigures]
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


def figures_of(games: Sequence[Played], sign: int) -> Figures:
    """`sign` is -1 if the lowest score wins."""
    finished = [game for game in games if not game.is_stopped]
    by_seat = [_side(_side_name(games, side), games, [(game, side) for game in games]) for side in _rivals(games)]
    return Figures(
        games=len(games),
        turns=sum(game.turns for game in games),
        wins=[side["wins"] for side in by_seat],
        draws=sum(game.is_draw for game in games),
        stopped=len(games) - len(finished),
        by_seat=by_seat,
        length=spread_of(game.turns for game in finished),
        scores=spread_of(score for game in finished for score in game.scores),
        margins=spread_of(_margin(game.scores, sign) for game in finished if by_seat),
        categories=_categories(finished),
    )


def summarise(variant: Variant, results: Results, seed: int) -> Summary:
    games, engine = results.games, variant.engine()
    sides, bots = _rivals(games), list(dict.fromkeys(games[0].bots))
    return Summary(
        game=variant.label,
        title=variant.edition["title"],
        house=variant.edition["house"],
        seed=seed,
        planned=len(games),
        is_reduced=False,
        **figures_of(games, variant.sign),  # type: ignore[typeddict-item]
        by_bot=[
            _side(bot, games, [(game, side) for game in games for side in sides if game.bots[side] == bot])
            for bot in bots
            if sides
        ],
        bots={bot: engine.bots[bot].plan for bot in bots},
        skill=None,
        half_way=questions.half_way(games),
        options=questions.option_figures(results),
        cards=card_figures(engine, results if sides else results.against_median(variant.sign), not_simulated(engine)),
        not_simulated=not_simulated(engine),
        caution=CAUTION,
    )


def compare(before: Results, after: Results) -> list[Difference]:
    """What differs between two versions. Each game is paired with the one that had its seed, which cuts the noise."""
    bots, paired = before.games[0].bots, min(len(before.games), len(after.games))
    wins = {f"Seat {side + 1} wins": partial(_side_won, side) for side in _rivals(before.games)}
    if wins and len(set(bots)) > 1:
        wins |= {f"Bot {bot} wins": partial(_bot_won, bot) for bot in bots}
    shares: dict[str, Callable[[Played], float]] = {**wins, "Draws": lambda game: game.is_draw} if wins else {}
    if any(game.is_stopped for game in (*before.games, *after.games)):
        shares["Cut off"] = lambda game: game.is_stopped
    amounts: dict[str, Callable[[Played], float]] = {
        "Turns a game": lambda game: game.turns,
        "Score a side": lambda game: fmean(game.scores),
    }
    changes = []
    for figure, measure in (shares | amounts).items():
        old, new = ([float(measure(game)) for game in results.games[:paired]] for results in (before, after))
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


def _rivals(games: Sequence[Played]) -> range:
    """The sides, unless there is only one, which has nobody to win against."""
    return range(sides if (sides := len(games[0].scores)) > 1 else 0)


def _categories(games: Sequence[Played]) -> list[Category]:
    pads = [parts for game in games for parts in game.categories]
    won = [game.categories[game.winner] for game in games if game.categories and game.winner is not None]

    def average(name: str, among: Sequence[Mapping[str, float]]) -> float:
        return round(fmean(parts.get(name, 0) for parts in among), 2)

    return [
        Category(name=name, mean=average(name, pads), winners=average(name, won) if won and _rivals(games) else None)
        for name in dict.fromkeys(name for parts in pads for name in parts)
    ]


def _side(name: str, games: Sequence[Played], places: list[tuple[Played, int]]) -> SideFigures:
    wins = sum(game.winner == side for game, side in places)
    score = fmean(game.scores[side] for game, side in places)
    return SideFigures(name=name, wins=wins, win=rate(wins, len(games)), score=round(score, 2))


def _margin(scores: Sequence[float], sign: int) -> float:
    best, second, *_ = sorted(scores, reverse=sign > 0)
    return exact(best - second) * sign


def _side_won(side: int, game: Played) -> bool:
    return game.winner == side


def _bot_won(bot: str, game: Played) -> bool:
    return game.winner is not None and game.bots[game.winner] == bot


def _side_name(games: Sequence[Played], side: int) -> str:
    bots = {game.bots[side] for game in games}
    return f"Seat {side + 1}{f' ({bots.pop()})' if len(bots) == 1 else ''}"


def spread_of(values: Iterable[float]) -> Spread | None:
    if not (counts := Counter(values)):
        return None
    average = fmean(counts, weights=list(counts.values()))
    return Spread(mean=round(average, 2), least=min(counts), most=max(counts), counts=sorted(counts.items()))
