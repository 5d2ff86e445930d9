"""Text as a page needs it."""

from pathlib import Path
from typing import Any

from generator.source.files.locate import bundled_games
from generator.source.model.markup import parse

Json = dict[str, Any]


def spans(marked: str) -> list[Json]:
    """Text with **bold** and *italic*, as data, so that the page never reads markup."""
    return [{"text": span.text, "bold": span.bold, "italic": span.italic} for span in parse(marked, ())]


def own_title(title: str, source: str) -> str:
    """A designer's copy of a game keeps its title, so its folder tells it apart: "Godslayer (my)"."""
    file = Path(source)
    if not file.is_absolute():  # It is bundled, or has no files.
        return title
    name = file.parent.name if file.stem == "game" else file.name
    if name in bundled_games():
        return f"{title} ({file.parent.parent.name}/{name})"
    return title if _letters(name) == _letters(title) else f"{title} ({name})"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
