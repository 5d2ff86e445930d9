"""Paper, and the choices that a build takes."""

from dataclasses import dataclass
from enum import StrEnum

from generator.source.sizes import Size

UNPRINTABLE_MM = 5
"""Home printers lose up to this much at each edge."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    LEGAL = "legal"
    A3 = "a3"

    @property
    def size(self) -> Size:
        return {"a4": Size(210, 297), "letter": Size(215.9, 279.4), "legal": Size(215.9, 355.6), "a3": Size(297, 420)}[
            self
        ]

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Backs(StrEnum):
    DUPLEX = "duplex"
    DUPLEX_SHORT = "duplex-short"
    FOLD = "fold"
    NONE = "none"


class Ink(StrEnum):
    COLOUR = "colour"
    LOW = "low"


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = Paper.A4
    backs: Backs = Backs.DUPLEX
    back_offset: tuple[float, float] = (0, 0)
    """Right and up in mm, as the back page is read."""
    ink: Ink = Ink.COLOUR
