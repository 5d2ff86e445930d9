"""The counts that a designer would want to see, as the terminal and the preview both show them."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import count, groupby
from statistics import fmean, median
from typing import NamedTuple

from generator.source.files.locate import ANY_PICTURE_SUFFIXES
from generator.source.model.components import Card
from generator.source.model.game import Game
from generator.source.readers.fields import may_number_rows
from generator.stats.counts import Count, chance_of_any, count_fields, percent

_NOT_KINDS = ("name", "text", "flavour", "back_text", "art", "front", "back", "layout", "colour")
_FIRST = ("cost", "type", "faction")
_MOST_ROWS = 16
_MOST_KINDS = 30
_LONGEST_KIND = 32
_USUAL_HAND = 5


class ChartRow(NamedTuple):
    value: str
    copies: int
    designs: int
    share: str
    chance: str
    """Of at least one in a hand."""
    average_cost: str
    by_cost: list[int]
    """Copies at each of its chart's `costs`."""


class Chart(NamedTuple):
    field: str
    note: str
    is_curve: bool
    rows: list[ChartRow]
    costs: list[str]


class DeckSummary(NamedTuple):
    hand: int
    charts: list[Chart]
    others: list[str]
    """The fields that have no chart."""


def hand_size(game: Game) -> int:
    size = str(game.referee.get("hand_size", ""))
    return int(size) if size.isdecimal() and 0 < int(size) < 100 else _USUAL_HAND


def summarise(cards: Sequence[Card], deck_size: int, hand: int, by: Sequence[str] = ()) -> DeckSummary:
    """`cards` may be just some of a deck. The fields in `by` are counted in full, and no others."""
    fields, hand = count_fields(cards), min(hand, deck_size)
    outer = {
        name: counts for name, counts in fields.items() if name == (top := name.partition(".")[0]) or top not in fields
    }
    shown = list(dict.fromkeys(by)) or sorted(
        (name for name, counts in outer.items() if _is_telling(name, counts, len(cards))),
        key=lambda name: ((*_FIRST, name).index(name), _is_numeric(fields[name])),
    )
    if not shown and len({card.copies for card in cards}) > 1 and 0 < len(fields.get("name", ())) <= 2 * _MOST_KINDS:
        shown = ["name"]
    costs = fields.get("cost", [])
    cost_of = {id(card): each.number for each in costs for card in each.cards}
    columns = _steps(costs) if _is_numeric(costs) else []
    column_of = {id(card): at for at, each in enumerate(columns) for card in each.cards}

    def row(each: Count, is_split: bool) -> ChartRow:
        by_cost = [0] * len(columns) * is_split
        for card in each.cards if is_split else ():
            if id(card) in column_of:
                by_cost[column_of[id(card)]] += card.copies
        paid = [cost for card in each.cards if (cost := cost_of.get(id(card))) is not None for _ in range(card.copies)]
        share, chance = Fraction(each.copies, deck_size), chance_of_any(deck_size, each.copies, hand)
        average = f"{fmean(paid):.1f}" if paid and is_split else ""
        return ChartRow(each.value, each.copies, len(each.cards), percent(share), percent(chance), average, by_cost)

    charts = []
    for name in shown:
        counts = fields.get(name, [])
        is_curve, having = _is_numeric(counts), {id(card) for each in counts for card in each.cards}
        note = _spread(counts) if is_curve else ""
        counts = _steps(counts) if is_curve and not by else counts
        if without := [card for card in cards if id(card) not in having]:
            counts = [*counts, Count("(none)", without)]
        split = [each.value for each in columns] if name != "cost" and len(columns) <= _MOST_ROWS else []
        charts.append(Chart(name, note, is_curve, [row(each, bool(split)) for each in counts], split))
    return DeckSummary(hand, charts, [name for name in outer if name not in shown])


def _is_numeric(counts: Sequence[Count]) -> bool:
    return 2 * sum(len(each.cards) for each in counts if each.number is not None) > sum(len(c.cards) for c in counts)


def _is_telling(name: str, counts: Sequence[Count], every: int) -> bool:
    """Not prose, files or serial numbers, nor a value that all of `every` designs share."""
    designs = sum(len(each.cards) for each in counts)
    if name in _NOT_KINDS or any(
        len(each.value) > _LONGEST_KIND or each.value.lower().endswith(ANY_PICTURE_SUFFIXES) for each in counts
    ):
        return False
    if len(counts) == 1 and name != "cost" and designs == every:
        return False
    if _is_numeric(counts):
        numbers = [each.number for each in counts if each.number is not None]
        is_run = len(numbers) == designs and numbers[-1] - numbers[0] < 2 * designs
        is_serial = is_run and (designs > _MOST_ROWS or may_number_rows(name) or name.lower().endswith("id"))
        return len(counts) - len(numbers) <= _MOST_ROWS and (name in ("cost", "points") or not is_serial)
    return len(counts) <= _MOST_KINDS and (name in ("type", "faction") or 3 * len(counts) <= 2 * designs)


def _spread(counts: Sequence[Count]) -> str:
    numbers = [number for each in counts if (number := each.number) is not None for _ in range(each.copies)]
    figures = {"average": fmean(numbers), "median": median(numbers), "total": math.fsum(numbers)}
    return ", ".join(f"{label} {round(figure, 2):.15g}" for label, figure in figures.items())


def _steps(counts: Sequence[Count]) -> list[Count]:
    """Even steps along a curve, so that a gap in it shows. Many numbers are gathered into ranges."""
    numbered = [(number, each) for each in counts if (number := each.number) is not None]
    words, low, high = [each for each in counts if each.number is None], numbered[0][0], numbered[-1][0]
    is_whole = all(number.is_integer() for number, _ in numbered)
    if len(numbered) <= _MOST_ROWS and not (is_whole and high - low < _MOST_ROWS):
        return list(counts)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < _MOST_ROWS)
    found = {
        int(step): [card for _, each in run for card in each.cards]
        for step, run in groupby(numbered, key=lambda pair: pair[0] // width)
    }

    def label(start: int) -> str:
        if not is_whole:
            return f"{start} to <{start + width}"
        return str(start) if width == 1 else f"{start} to {start + width - 1}"

    return [*(Count(label(step * width), found.get(step, [])) for step in range(min(found), max(found) + 1)), *words]
