"""Text as a page needs it."""

from typing import Any

from generator.source.model.markup import parse

Json = dict[str, Any]


def spans(marked: str) -> list[Json]:
    """Text with **bold** and *italic*, as data, so that the page never reads markup."""
    return [{"text": span.text, "bold": span.bold, "italic": span.italic} for span in parse(marked, ())]
