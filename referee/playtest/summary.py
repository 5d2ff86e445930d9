"""A playtest's findings as plain data: the JSON that `simulate` prints, and what its text and report are made from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean, stdev
from typing import NotRequired, TypedDict

from referee.numbers import exact
from referee.playtest.card_figures import CardFigures, card_figures
from referee.playtest.estimates import Estimate, around, beyond_chance, rate
from referee.playtest.results import Played, Results
from referee.playtest.simulation import not_simulated
from referee.playtest.variant import Variant

FEWEST_OFFERS = 30
CAUTION = (
    "Bots are not people. These figures show what these bots did: "
    "take them as questions for a real table, not as answers."
)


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
    """The games in which one side led alone."""
    win: Estimate


class OptionFigures(TypedDict):
    question: str
    option: str
    offered: int
    chosen: int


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
    """The figures for some games with the same number of sides, whether bots or people played them."""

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
    """The gaps between the best two scores. It, `length` and `scores` count only finished games."""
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
    """A sentence on how each bot plays."""
    skill: Skill | None
    games_for_skill: int
    """The fewest `--games` with which skill is checked."""
    half_way: HalfWay | None
    options: list[OptionFigures]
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
    """Whether it is more than chance would give, allowing for the number of figures that are compared."""


def figures_of(games: Sequence[Played], sign: int) -> Figures:
    """`sign` is -1 if the lowest score wins."""
    finished = [game for game in games if not game.is_stopped]
    by_seat = []
    for side in _rivals(games):
        bot, *others = {game.bots[side] for game in games}
        name = f"Seat {side + 1}" if others else f"Seat {side + 1} ({bot})"
        by_seat.append(_side(name, games, [(game, side) for game in games]))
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
    sides, bots = _rivals(games), games[0].bots
    by_bot = {bot: [(game, side) for game in games for side in sides if game.bots[side] == bot] for bot in bots}
    led = [game.share(game.early_leader) for game in games if game.early_leader is not None]
    return Summary(
        game=variant.label,
        title=variant.edition["title"],
        house=variant.edition["house"],
        seed=seed,
        planned=len(games),
        is_reduced=False,
        **figures_of(games, variant.sign),  # type: ignore[typeddict-item]
        by_bot=[_side(bot, games, places) for bot, places in by_bot.items() if places],
        bots={bot: engine.bots[bot].plan for bot in bots},
        skill=None,
        games_for_skill=0,
        half_way=HalfWay(games=len(led), win=rate(sum(led), len(led))) if led else None,
        options=_option_figures(results),
        cards=card_figures(engine, results if sides else results.against_median(variant.sign), not_simulated(engine)),
        not_simulated=not_simulated(engine),
        caution=CAUTION,
    )


def compare(before: Results, after: Results) -> Iterator[Difference]:
    """What differs between two versions. Each game is paired with the one that had its seed, which cuts the noise."""
    sides, bots = _rivals(before.games), dict.fromkeys(before.games[0].bots)
    is_any_stopped = any(game.is_stopped for game in (*before.games, *after.games))

    def measures(game: Played) -> dict[str, float]:
        """Those that are True or False become shares of the games."""
        shares = {f"Seat {side + 1} wins": game.winner == side for side in sides}
        if sides and len(bots) > 1:
            shares |= {f"Bot {bot} wins": game.winner is not None and game.bots[game.winner] == bot for bot in bots}
        shares |= {"Draws": game.is_draw} if sides else {}
        shares |= {"Cut off": game.is_stopped} if is_any_stopped else {}
        return {**shares, "Turns a game": game.turns, "Score a side": fmean(game.scores)}

    pairs = [(measures(old), measures(new)) for old, new in zip(before.games, after.games, strict=False)]
    for figure, example in pairs[0][0].items():
        changes = [float(new[figure] - old[figure]) for old, new in pairs]
        size, error = fmean(changes), stdev(changes) / len(changes) ** 0.5
        first, second = (round(fmean(each[figure] for each in version), 4) for version in zip(*pairs, strict=True))
        is_share, is_clear = isinstance(example, bool), abs(size) > beyond_chance(len(pairs[0][0])) * error
        change = around(size, error)
        yield Difference(figure=figure, is_share=is_share, before=first, after=second, change=change, is_clear=is_clear)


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


def spread_of(values: Iterable[float]) -> Spread | None:
    if not (counts := Counter(values)):
        return None
    average = fmean(counts, weights=list(counts.values()))
    return Spread(mean=round(average, 2), least=min(counts), most=max(counts), counts=sorted(counts.items()))


def skill_of(checks: Sequence[Sequence[Played]], sign: int) -> Skill | None:
    """From one run with a `hard` bot among `random` ones or, with no opponent, a run of each on the same seeds."""
    if not all(checks):
        return None
    if len(checks) == 2:
        pairs = [(hard.scores[0], other.scores[0]) for hard, other in zip(*checks, strict=False)]
        wins, by_luck = [0.5 if hard == other else sign * hard > sign * other for hard, other in pairs], 0.5
    else:
        seats = [(game, game.bots.index("hard")) for game in checks[0]]
        pairs = [(game.scores[at], score) for game, at in seats for seat, score in enumerate(game.scores) if seat != at]
        wins = [game.share(at) for game, at in seats]
        by_luck = round(fmean((not game.is_stopped) / len(game.bots) for game in checks[0]), 4)
    hard_score, random_score = (round(fmean(each), 2) for each in zip(*pairs, strict=True))
    win = rate(sum(wins), len(wins))
    return Skill(games=len(wins), win=win, by_luck=by_luck, hard_score=hard_score, random_score=random_score)


def _option_figures(results: Results) -> list[OptionFigures]:
    """The options that were offered often enough to judge, the least chosen first."""
    offered, chosen = results.options_offered, results.options_chosen
    return [
        OptionFigures(question=key[0], option=key[1], offered=offered[key], chosen=chosen[key])
        for key in sorted(offered, key=lambda key: (chosen[key] / offered[key], key))
        if offered[key] >= FEWEST_OFFERS
    ]
