"""How each sheet was read, or how far it got before it was refused, for whoever shows that to the designer."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.source.readers.options import ReadingOptions


class Answer(NamedTuple):
    label: str
    options: dict[str, Any]
    """The fields of `ReadingOptions` that give this answer."""
    is_chosen: bool = False


class ColumnRead(NamedTuple):
    name: str
    """What an option calls it: its heading, or else its letter."""
    title: str
    cells: list[str]
    key: str | None
    """A card field, or the label that it is printed under. Empty if it is not read, and None if that is undecided."""
    wish: str
    """The key of the `columns` option that names it, if any does."""


@dataclass(eq=False)
class SheetRead:
    file: Path
    title: str
    options: ReadingOptions
    """Those that would read this sheet alone."""
    columns: dict[str, ColumnRead] = field(default_factory=dict)
    questions: dict[str, list[Answer]] = field(default_factory=dict)


Sheets = dict[tuple[int | None, str], SheetRead]
"""By the deck's position in game.yaml, and the sheet's title."""
_recording: ContextVar[Sheets] = ContextVar("sheets")


@contextmanager
def recording_sheets() -> Iterator[Sheets]:
    sheets: Sheets = {}
    token = _recording.set(sheets)
    try:
        yield sheets
    finally:
        _recording.reset(token)


def record_of(file: Path, title: str, options: ReadingOptions) -> SheetRead:
    """A deck's translation is read after the deck, and must not take its place."""
    fresh = SheetRead(file, title, options)
    kept = _recording.get({}).setdefault((options.deck, title), fresh)
    return kept if kept.file == file else fresh
