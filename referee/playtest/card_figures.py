"""How often each card is taken, and whether the sides that take it win more than its cost would explain."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import Any, Literal, NamedTuple, TypedDict

from referee.games.optional import ComparedCards
from referee.games.protocol import AnyEngine
from referee.playtest.estimates import Estimate, around, beyond_chance, rate
from referee.playtest.results import Results, SideAndBot

SIMILAR_COSTS = (1, 2)
"""How far a similar card's cost may differ. The second is for a card with too few close neighbours."""
SMALLEST_EDGE = 0.04
"""A smaller edge over similar cards is not worth a designer's time, however sure it is."""
FEWEST_TAKERS = 30
FEWEST_OFFERS = 100
IGNORED_BELOW = 0.02


class CardFigures(TypedDict):
    name: str
    kind: str
    """Cards are compared only with others of their kind."""
    cost: int | None
    taken: int
    per_game: float
    of_offered: float | None
    """None for a card that is on offer all game."""
    win: Estimate | None
    """The share of games won by the sides that took it."""
    edge: Estimate | None
    """How far that is above the share for cards of similar cost, with turn order and bot allowed for."""
    verdict: Literal["strong", "weak", "ignored"] | None


class _Lift(NamedTuple):
    """How much more a card's takers won than is usual for their places in turn order and their bots."""

    cost: int
    takers: int
    won: float
    value: float
    variance: float


class _Edge(NamedTuple):
    value: float
    error: float

    def stands_out(self, beyond_noise: float) -> bool:
        return abs(self.value) >= max(SMALLEST_EDGE, beyond_noise * self.error)


def card_figures(engine: AnyEngine, results: Results, left_out: Sequence[str]) -> list[CardFigures]:
    if not isinstance(engine, ComparedCards):
        return []
    kind_of, is_staple = engine.card_kind, engine.is_always_on_offer
    seen = {*results.offered, *results.taken} - set(left_out)
    cards = {card["name"]: card for card in engine.edition["cards"] if card["name"] in seen}
    lifts = _lifts(cards, results)
    sound = {name: lift for name, lift in lifts.items() if lift.takers >= FEWEST_TAKERS and not is_staple(cards[name])}
    beyond_noise = beyond_chance(len(sound))
    edges: dict[str, _Edge] = {}
    for kind in {kind_of(cards[name]) for name in sound}:
        of_kind = {name: lift for name, lift in sound.items() if kind_of(cards[name]) == kind}
        edges |= _edges(of_kind, beyond_noise)
    figures = []
    for name, card in cards.items():
        taken, offered = results.taken[name], results.offered[name]
        row = CardFigures(
            name=name,
            kind=kind_of(card),
            cost=_cost(card),
            taken=taken,
            per_game=round(taken / len(results.games), 4),
            of_offered=round(min(1, taken / offered), 4) if offered and not is_staple(card) else None,
            win=rate(lifts[name].won, lifts[name].takers) if name in lifts else None,
            edge=None,
            verdict="ignored" if offered >= FEWEST_OFFERS and taken < IGNORED_BELOW * offered else None,
        )
        if edge := edges.get(name):
            row["edge"] = around(*edge)
            if edge.stands_out(beyond_noise):
                row["verdict"] = row["verdict"] or ("strong" if edge.value > 0 else "weak")
        figures.append(row)
    sizes = Counter(row["kind"] for row in figures)
    return sorted(figures, key=lambda row: (-sizes[row["kind"]], row["kind"], row["cost"] or 0, row["name"]))


def _cost(card: dict[str, Any]) -> int | None:
    costs: list[Any] = card["cost"] if isinstance(card.get("cost"), list) else [card.get("cost")]
    return sum(costs) if all(isinstance(cost, int) for cost in costs) else None


def _lifts(cards: dict[str, dict[str, Any]], results: Results) -> dict[str, _Lift]:
    shares: dict[SideAndBot, list[float]] = defaultdict(list)
    for game in results.finished:
        for side, bot in enumerate(game.bots):
            shares[side, bot].append(game.share(side))
    usual = {side_and_bot: fmean(each) for side_and_bot, each in shares.items()}
    by_card: dict[str, list[tuple[float, float, int]]] = defaultdict(list)
    for (name, side_and_bot, ways), count in sorted(results.takers.items()):
        if name in cards:
            by_card[name].append((1 / ways if ways else 0, usual[side_and_bot], count))
    lifts = {}
    for name, rows in by_card.items():
        takers = sum(count for _, _, count in rows)
        won = sum(share * count for share, _, count in rows)
        value = sum((share - base) * count for share, base, count in rows) / takers
        variance = sum(base * (1 - base) * count for _, base, count in rows) / takers**2
        lifts[name] = _Lift(_cost(cards[name]) or 0, takers, won, value, variance)
    return lifts


def _edges(lifts: dict[str, _Lift], beyond_noise: float) -> dict[str, _Edge]:
    """One broken card would make its neighbours look weak, so outliers leave the yardstick, the worst first."""
    yardstick = dict(lifts)
    while True:
        edges = {}
        for name, lift in lifts.items():
            if edge := _edge(lift, [peer for other, peer in yardstick.items() if other != name]):
                edges[name] = edge
        outliers = [name for name, edge in edges.items() if name in yardstick and edge.stands_out(beyond_noise)]
        if not outliers or len(yardstick) <= max(3, len(lifts) * 3 // 4):
            return edges
        del yardstick[max(outliers, key=lambda name: abs(edges[name].value))]


def _edge(card: _Lift, others: list[_Lift]) -> _Edge | None:
    """The card's lift over a line through the cards of similar cost, with its standard error.

    Winners can afford dearer cards, so lift rises with cost. A plain average would flatter the dearest card.
    """
    for reach in SIMILAR_COSTS:
        peers = [other for other in others if abs(other.cost - card.cost) <= reach]
        costs = {peer.cost for peer in peers}
        if len(peers) >= 2 and (len(costs) > 1 or card.cost in costs):
            break
    else:
        return None
    takers = sum(peer.takers for peer in peers)
    middle = sum(peer.cost * peer.takers for peer in peers) / takers
    spread = sum((peer.cost - middle) ** 2 * peer.takers for peer in peers) or 1
    # Least squares, weighted by takers, makes the expected lift a weighted sum of the peers' lifts.
    weights = {
        peer: peer.takers * (1 / takers + (card.cost - middle) * (peer.cost - middle) / spread) for peer in peers
    }
    expected = sum(weights[peer] * peer.value for peer in peers)
    variance = card.variance + sum(weights[peer] ** 2 * peer.variance for peer in peers)
    return _Edge(card.value - expected, sqrt(variance))
