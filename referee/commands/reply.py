"""What a command has to say, and how the shell prints it."""

import json
import shutil
import sys
import textwrap
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import chain, count, groupby, repeat
from typing import NamedTuple, Self

import typer

from generator.common.console import print_qr, printable, qr_lines, say, warn
from generator.source.model.markup import parse

StyledText = tuple[str, bool]
"""Some text, and whether it is bold."""
_LONGEST_LINK = 2953
"""The most that any QR code holds."""
_SIDE_ROOM, _ROOM_BELOW = 2, 2
"""The room left round a QR code, for the shell's indent and for the prompt below it."""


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
    """What the live screen shows in place of `lines`, since it already has the match in view."""
    warnings: Sequence[str] = ()
    failed: bool = False
    link: str = ""
    """An address for a phone to open, which is shown as a QR code if there is room."""

    @classmethod
    def of_json(cls, value: object, warnings: Sequence[str] = ()) -> "Reply":
        return cls([json.dumps(value, indent=2)], warnings=warnings)


def print_reply(reply: Reply) -> None:
    if reply.lines and sys.stdout.isatty():
        for runs in in_runs(map(_wrapped, reply.lines), bold_places(reply.lines)):
            # Typer knows how to show bold on an old Windows console.
            typer.echo(
                "".join(typer.style(printable(text), bold=True) if bold else printable(text) for text, bold in runs)
            )
        if reply.link and sys.stdout.encoding.lower().startswith("utf"):
            _print_code(reply.link)
    elif reply.lines:
        say("\n".join(reply.lines))  # in a pipe a quotation stays on one line, for grep
    for warning in reply.warnings:
        warn(warning)
    if reply.failed:
        raise SystemExit(1)


def _print_code(link: str) -> None:
    code = link_code(link, *shutil.get_terminal_size())
    if code.lines:
        print_qr(link)
    elif code.advice:
        warn(code.advice)


def print_indexing(done: int, total: int) -> None:
    """Show how far the rules have been read, on a terminal only, in one line that is rubbed out at the end."""
    if sys.stderr.isatty() and (note := indexing_note(done, total)) != indexing_note(done - 1, total):
        print(f"\r{note:{len(indexing_note(0, 1)) + 1}}\r", end="", file=sys.stderr, flush=True)


def indexing_note(done: int, total: int) -> str:
    return f"Reading the rules... {20 * done // total * 5}%" if done < total else ""


def _wrapped(line: str) -> str:
    if not isinstance(line, Hanging):
        return line
    indent = len(line.label)
    width = max(indent + 20, min(shutil.get_terminal_size().columns - 1, 100))
    starts = chain([line.label], repeat(" " * indent))
    return "\n".join(
        textwrap.fill(part, width, initial_indent=start, subsequent_indent=" " * indent, break_on_hyphens=False)
        for start, part in zip(starts, line[indent:].split("\n"), strict=False)
    )


class LinkCode(NamedTuple):
    lines: tuple[str, ...] = ()
    advice: str = ""
    """How to get the code, when the window is too small."""


@lru_cache(maxsize=4)  # the live screen asks five times a second
def link_code(link: str, columns: int, rows: int) -> LinkCode:
    if not 0 < len(link) <= _LONGEST_LINK:
        return LinkCode()
    lines = qr_lines(link)
    width, height = len(lines[0]) + _SIDE_ROOM, len(lines) + _ROOM_BELOW
    if width <= columns and height <= rows:
        return LinkCode(tuple(lines))
    return LinkCode(advice=f"For a QR code, zoom out or enlarge the window to {width} columns and {height} rows.")
