"""Telling a designer what is still untranslated, without burying them."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.common.problems import Place, Problems
from generator.common.wording import listed, quoted, runs_of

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
    by_file: dict[Place, list[Gap]] = {}
    for gap in sorted(set(gaps)):
        by_file.setdefault(gap.place._replace(line=1), []).append(gap)
    for first, *others in by_file.values():
        if len(others) < _MOST_ONE_BY_ONE:
            for place, _, text, cure in (first, *others):
                what = f"{quoted(text)} has no '{language}' translation"
                problems.warn(place, f"{what}, so it prints as it is. Add {cure}.")
            continue
        runs = runs_of(sorted({gap.place.line for gap in (first, *others)}))
        lines = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES]]
        lines += [f"{sum(map(len, runs[_MOST_RANGES:])):,} more"] if runs[_MOST_RANGES:] else []
        problems.warn(
            first.place,
            f"{len(others) + 1:,} texts in this file have no '{language}' translation, so they print as they are: "
            f"line{'s' * (runs != [[first.place.line]])} {listed(lines)}. For the first, add {first.cure}.",
        )
