"""Telling a designer what is still untranslated, without burying them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.common.problems import Place, Problems
from generator.common.wording import listed

_MOST_ONE_BY_ONE = 5
_MOST_RANGES = 20


class Gap(NamedTuple):
    place: Place
    key: str
    text: str
    cure: str
    """The end of a sentence that starts 'Add'."""


def report_gaps(gaps: Iterable[Gap], language: str, problems: Problems) -> None:
    """A file with a few gets a warning for each, and one with many gets one warning that lists their lines."""
    for _, group in groupby(sorted(set(gaps), key=_by_file), lambda gap: _by_file(gap)[:2]):
        in_file = list(group)
        first = in_file[0]
        if len(in_file) <= _MOST_ONE_BY_ONE:
            for place, _, text, cure in in_file:
                shown = " ".join(text.split())
                shown = shown if len(shown) <= 40 else f"{shown[:40].rstrip()}..."
                problems.warn(place, f"'{shown}' has no '{language}' translation, so it prints as it is. Add {cure}.")
            continue
        problems.warn(
            first.place,
            f"{len(in_file):,} texts in this file have no '{language}' translation, so they print as they are: "
            f"{_lines([gap.place.line for gap in in_file])}. For the first, add {first.cure}.",
        )


def _by_file(gap: Gap) -> tuple[str, str, int, str]:
    return str(gap.place.file), gap.place.sheet, gap.place.line, gap.key


def _lines(numbers: Sequence[int]) -> str:
    """'lines 2-5 and 9'."""
    numbers = sorted(set(numbers))
    runs = [[line for _, line in run] for _, run in groupby(enumerate(numbers), lambda item: item[1] - item[0])]
    shown = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES]]
    if left := sum(map(len, runs[_MOST_RANGES:])):
        shown.append(f"{left:,} more")
    return f"line{'s' if numbers[1:] else ''} {listed(shown)}"
