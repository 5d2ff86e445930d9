"""The stretches of a Markdown rulebook in order, before they have numbers or become blocks."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False)
class DraftBlock:
    """A block's fields."""

    line: int
    fields: dict[str, Any]
    rules: dict[int, str] = field(default_factory=dict)
    """The id of the rule that its text, or each of its rows, is part of."""
    anchors: set[str] = field(default_factory=set)
    left_out: str = ""
    """The name of the picture that would have been here. Numbers may not depend on which pictures can be read."""


@dataclass(eq=False)
class Heading:
    draft: DraftBlock
    level: int
    """1 to 6 as it was written, and more for a line of bold words that stands for a heading."""
    words: str


@dataclass(eq=False)
class DraftPassage:
    """A paragraph, an item or a row. A list or a table is a passage with no words of its own, only parts."""

    line: int
    words: str = ""
    terms: list[str] = field(default_factory=list)
    printed_in: list[tuple[DraftBlock, int]] = field(default_factory=list)
    """Each with its row."""
    parts: list["DraftPassage"] = field(default_factory=list)
    marker: str = ""

    def with_parts(self) -> list["DraftPassage"]:
        return [self, *(each for part in self.parts for each in part.with_parts())]

    def whole_text(self) -> str:
        parts = (f"{part.marker} {part.whole_text()}".strip() for part in self.parts)
        return "\n".join(filter(None, [self.words, *parts]))
