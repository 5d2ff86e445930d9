"""What `pnp stats` prints."""

import shutil
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from typing import Any

from rich.cells import cell_len, set_cell_size

from generator.common.console import printable, say, say_json, warn
from generator.common.names import match_name, suggestion
from generator.common.problems import UserError
from generator.common.translated import id_of
from generator.common.wording import counted, listed
from generator.source.model.game import Game
from generator.stats.charts import Chart, hand_size, summarise
from generator.stats.conditions import Condition, field_named, in_words, matching, parse_condition
from generator.stats.counts import chances, copies_of, count_fields, percent

_LONGEST_BAR = 20
_LONGEST_VALUE = 40
_LONGEST_FRACTION = 24


class Report:
    def __init__(self, game: Game, decks: Sequence[str], where: Sequence[str], by: Sequence[str]) -> None:
        """Takes what was typed after --deck, --where and --by."""
        if not game.cards():
            raise UserError("There are no cards to count.")
        names = {name: id_of(deck.name) for deck in game.decks for name in (deck.name, id_of(deck.name))}
        self.game, self.named = game, {names[match_name(name, names, "deck")] for name in decks}
        chosen = [deck for deck in game.decks if id_of(deck.name) in self.named or not decks]
        self.decks = [replace(deck, cards=tuple(card for card in deck.cards if card.copies)) for deck in chosen]
        self.cards, fields = [card for deck in self.decks for card in deck.cards], count_fields(game.cards())
        self.conditions = [parse_condition(typed, fields) for typed in where]
        self.by = [field_named(typed, fields) for typed in by]
        for equal in (each._replace(sign="=") for each in self.conditions if each.sign in ("=", "!=")):
            if not matching(game.cards(), [equal]):
                warn(f"No card has {equal}. {suggestion(equal.value, (count.value for count in fields[equal.field]))}")

    def decks_as_json(self, conditions: Sequence[Condition]) -> list[dict[str, Any]]:
        decks = []
        for deck in self.decks:
            cards = matching(deck.cards, conditions)
            shown = {name: counts for name, counts in count_fields(cards).items() if name in self.by or not self.by}
            fields = {name: {count.value: count.copies for count in counts} for name, counts in shown.items()}
            decks.append({"name": deck.name, "cards": copies_of(cards), "designs": len(cards), "fields": fields})
        return decks

    def say_counts(self) -> None:
        width, others, hand = shutil.get_terminal_size((100, 24)).columns, dict[str, None](), 0
        for deck in self.decks:
            cards, total = matching(deck.cards, self.conditions), copies_of(deck.cards)
            some = f"{copies_of(cards):,} of {counted(total, 'card')} with {in_words(self.conditions)},"
            which = some if self.conditions else counted(total, "card")
            say(f"{deck.name}: {which} in {counted(len(cards), 'design')}")
            if cards:
                summary = summarise(cards, total, hand_size(self.game), self.by)
                others |= dict.fromkeys(summary.others)
                for chart in summary.charts:
                    say("\n".join(["", *_chart_lines(chart, summary.hand, width)]))
                    hand = max(hand, summary.hand)
            say()
        notes = [f"'in {hand}' is the chance of at least one among so many cards of the deck."] if hand else []
        if hand and any(card.cost is not None for card in self.cards):
            notes.append("'cost' is the average, and after the | are the cards at each cost.")
        if others and not self.by:
            notes.append(f"--by FIELD also counts {listed(list(others), 'or')}.")
        for note in notes:
            say(textwrap.fill(note, width - 1))

    def say_chances(self, drawn: int, as_json: bool) -> None:
        names = [deck.name for deck in self.decks]
        if not self.conditions:
            raise UserError("--draw needs --where, to say which cards you hope for: --where type=hero.")
        if not self.named and sum(bool(deck.cards) for deck in self.decks) > 1:
            raise UserError(f"Say which deck to draw from, with --deck: {listed(names, 'or')}.")
        total, wanted = copies_of(self.cards), copies_of(matching(self.cards, self.conditions))
        if drawn > total:
            raise UserError(f"--draw {drawn} is more than the {counted(total, 'card')} that there are to draw from.")
        exact = chances(total, wanted, drawn)
        if as_json:
            say_json({"decks": self.decks_as_json(()), "chances": list(map(float, exact))})
            return
        say(f"{listed(names)}: {wanted:,} of {counted(total, 'card')} with {in_words(self.conditions)}")
        say(f"Drawing {drawn:,} gives {drawn * wanted / max(total, 1):.2f} of them on average.\n")
        say("\n".join(_chance_lines(exact)))


def _bar(length: int) -> str:
    return ("█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#") * length


def _chance_lines(chances: Sequence[Fraction]) -> list[str]:
    at_least = list(accumulate(reversed(chances)))[::-1]
    rows, likeliest = [["drawn", "exactly", "at least", "fraction", ""]], max(chances)
    is_short = all(chance.denominator < 10 ** (_LONGEST_FRACTION // 2) for chance in chances)
    for hits, chance in enumerate(chances):
        if chance:
            figures = percent(chance, 2), percent(at_least[hits], 2), str(chance) if is_short else ""
            rows.append([str(hits), *figures, _bar(round(_LONGEST_BAR * chance / likeliest))])
    return _table(rows, left={4})


def _chart_lines(chart: Chart, hand: int, width: int) -> list[str]:
    most = max(row.copies for row in chart.rows)
    rows = [[chart.field, "", "cards", "share", "designs", f"in {hand}", "cost"]]
    for row in chart.rows:
        bar = _bar(max(bool(row.copies), round(_LONGEST_BAR * row.copies / most)))
        figures = [str(row.copies), row.share, str(row.designs), row.chance, row.average_cost]
        rows.append([row.value, bar, *(figures if row.copies else ["0", "", "", "", ""])])
    lines = _table(rows, left={0, 1})
    if not chart.is_curve and any(any(row.by_cost) for row in chart.rows):
        split = [chart.costs, *([str(copies or ".") for copies in row.by_cost] for row in chart.rows)]
        beside = _table(split, left=set(), gap=" ")
        for left in (lines, _table([[row[0], *row[2:]] for row in rows], left={0})):  # the bars give way first
            edge = max(map(cell_len, left))
            if edge + 2 + max(map(cell_len, beside)) < width:
                lines = [f"{set_cell_size(line, edge)}  |{more[1:]}" for line, more in zip(left, beside, strict=True)]
                break
    return [*lines, *([f"  {chart.note}"] if chart.note else [])]


def _table(rows: Sequence[Sequence[str]], left: set[int], gap: str = "  ") -> list[str]:
    """A column with nothing under its heading is left out."""
    columns = []
    for at, column in enumerate(zip(*rows, strict=True)):
        if any(column[1:]):
            cells = [_shortened(" ".join(printable(cell).split())) for cell in column]
            width = max(map(cell_len, cells))
            columns.append([set_cell_size(cell, width) if at in left else cell.rjust(width) for cell in cells])
    return [f"  {gap.join(row)}".rstrip() for row in zip(*columns, strict=True)]


def _shortened(text: str) -> str:
    return text if cell_len(text) <= _LONGEST_VALUE else f"{set_cell_size(text, _LONGEST_VALUE - 3)}..."
