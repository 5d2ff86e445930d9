"""Paper, and the choices that a build takes."""

from dataclasses import dataclass, field
from enum import StrEnum

from generator.source.model.locale import Locale
from generator.source.model.sizes import Size

UNPRINTABLE_MM = 5
"""Home printers lose up to this much at each edge."""
_SIZES = {"a4": Size(210, 297), "letter": Size(215.9, 279.4), "legal": Size(215.9, 355.6), "a3": Size(297, 420)}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    LEGAL = "legal"
    A3 = "a3"

    @property
    def size(self) -> Size:
        return _SIZES[self]

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Backs(StrEnum):
    DUPLEX = "duplex"
    DUPLEX_SHORT = "duplex-short"
    FOLD = "fold"
    NONE = "none"

    @property
    def edge(self) -> str | None:
        """The edge that a two-sided sheet flips on."""
        return {"duplex": "long", "duplex-short": "short"}.get(self)

    @property
    def instruction(self) -> str:
        sides = f"two-sided, flip on the {self.edge} edge" if self.edge else "one-sided"
        folding = " Fold on the dashes, glue, then cut." if self is Backs.FOLD else ""
        return f"Print at 100% (actual size), {sides}.{folding}"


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
    locale: Locale = field(default_factory=Locale, compare=False)
    """A kit's is that of its game."""
