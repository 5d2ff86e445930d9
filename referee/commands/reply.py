"""What a command has to say, for a front end to show."""

import json
from collections.abc import Container, Iterable, Sequence
from itertools import count, groupby
from typing import NamedTuple, Self

from generator.source.model.markup import parse

StyledText = tuple[str, bool]
"""Some text, and whether it is bold."""


class Hanging(str):
    """A line whose text may be wrapped under its label."""

    label: str
    runs: list[StyledText]

    def __new__(cls, label: str, text: str = "", marked: str = "", after: str = "") -> Self:
        """Only `marked` is read for **bold**. As a string, the line has none of its marks."""
        runs = [(label + text, False), *((span.text, span.bold) for span in parse(marked, ())), (after, False)]
        line = super().__new__(cls, "".join(part for part, _ in runs))
        line.label, line.runs = label, runs
        return line


def bold_places(lines: Iterable[str]) -> frozenset[int]:
    """Which characters are bold. White space is not counted, so the places hold however the lines are wrapped."""
    runs = (run for line in lines for run in (line.runs if isinstance(line, Hanging) else [(line, False)]))
    flags = (is_bold for text, is_bold in runs for character in text if not character.isspace())
    return frozenset(place for place, is_bold in enumerate(flags) if is_bold)


def in_runs(lines: Iterable[str], bold: Container[int]) -> list[list[StyledText]]:
    """The same lines, however wrapped, cut where bold starts and ends."""
    places = count()

    def is_bold(character: str) -> bool:
        return not character.isspace() and next(places) in bold

    return [[("".join(run), flag) for flag, run in groupby(line, is_bold)] for line in lines]


class Reply(NamedTuple):
    lines: Sequence[str] = ()
    brief: Sequence[str] | None = None
    """In place of the lines, where the match is already in view."""
    warnings: Sequence[str] = ()
    failed: bool = False
    link: str = ""
    """For a phone to open, where there is room to show it as a QR code."""

    @classmethod
    def of_json(cls, value: object, warnings: Sequence[str] = ()) -> "Reply":
        return cls([json.dumps(value, indent=2)], warnings=warnings)
