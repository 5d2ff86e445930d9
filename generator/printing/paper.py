"""Paper, and the choices that a build takes."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from generator.common import limits
from generator.common.names import suggestion
from generator.common.wording import shortened
from generator.source.model.locale import Locale
from generator.source.model.sizes import Size, parse_size

UNPRINTABLE_MM = 5
"""Home printers lose up to this much at each edge."""
BACK_BLEED_MM = 3
"""Printers drift about this far between sides, and a white edge marks a card."""
SHORTEST_PAPER_MM = 100
PAPERS = {
    "a5": Size(148, 210),
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
_TICK_ROOM = 1.3
_CAPTION_ROOM = 6
_LONGEST_VERSION, _LONGEST_AUTHOR = 24, 60


class Paper(str):
    """One of PAPERS, or a size in mm such as '216x330'. Pages are upright, whichever side is typed first."""

    def __new__(cls, typed: str) -> "Paper":
        """Raises ValueError with a message that should follow the name of the option."""
        if (name := str(typed).strip().lower()) in PAPERS:
            return super().__new__(cls, name)
        if not re.search(r"\d.*[x×*]", name):
            raise ValueError(f"takes a name or a size such as 216x330, not '{name[:60]}'. {suggestion(name, PAPERS)}")
        with suppress(ValueError):
            short, long = sorted(parse_size(name))
            if short >= SHORTEST_PAPER_MM:
                return super().__new__(cls, f"{short:g}x{long:g}")
        sides = f"{SHORTEST_PAPER_MM} to {limits.SIDE_MM:,} mm"
        raise ValueError(f"takes two sides of {sides}, such as 216x330 or 8.5x13in, not '{name[:60]}'.")

    @property
    def size(self) -> Size:
        return PAPERS.get(self) or parse_size(self)

    @property
    def label(self) -> str:
        return self.capitalize() if self in PAPERS else f"{self.size} paper"


A4 = Paper("a4")


class Page(NamedTuple):
    width: float
    height: float
    margin: float = UNPRINTABLE_MM
    """Nothing at all prints nearer to an edge than this."""
    tick_room: float = _TICK_ROOM

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def inset(self) -> float:
        """How near to an edge a component may come."""
        return self.margin + self.tick_room

    @property
    def caption_inset(self) -> float:
        """How near a component may come to the edge that has the caption."""
        return self.margin + _CAPTION_ROOM


class Spacing(NamedTuple):
    bleed: float = 0
    gap: float = 0
    """The white space between one component's bleed and the next one's."""

    @property
    def between_cuts(self) -> float:
        return 2 * self.bleed + self.gap


class Backs(StrEnum):
    DUPLEX = "duplex"
    DUPLEX_SHORT = "duplex-short"
    SEPARATE = "separate"
    FOLD = "fold"
    NONE = "none"

    @property
    def edge(self) -> str | None:
        """The edge on which a printer flips a two-sided sheet."""
        return {"duplex": "long", "duplex-short": "short"}.get(self)

    def instruction(self, locale: Locale, is_back: bool = False) -> str:
        if self is Backs.SEPARATE:
            return locale.say("sheets.feeding" if is_back else "sheets.fronts_first")
        sides = locale.say(f"sheets.{self.edge}_edge" if self.edge else "sheets.one_sided")
        return f"{sides} {locale.say('sheets.folding')}" if self is Backs.FOLD else sides


class Ink(StrEnum):
    COLOUR = "colour"
    LOW = "low"


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = A4
    backs: Backs = Backs.DUPLEX
    back_offset: tuple[float, float] = (0, 0)
    """Right and up in mm, as the back page is read."""
    ink: Ink = Ink.COLOUR
    bleed: float | None = None
    """With None, only backs have bleed, and only where there is room."""
    gap: float = 0
    margin: float | None = None
    """With None, the margin is what home printers lose, and there is room for cut marks as well."""
    placeholders: bool = False
    """Whether a picture whose file is missing prints as a labelled box."""
    flatten: bool = False
    """Whether what is see-through is made into a picture, for a printer that is slow at it."""
    credits_icons: bool = False
    """Whether the sheets carry the credit that the built-in icons' licence asks for."""
    locale: Locale = field(default_factory=Locale, compare=False)
    """In a kit's options this is the game's, as are the title, the version and the author."""
    title: str = ""
    version: str = ""
    author: str = ""
    is_at_home: bool = True
    """Whether the reader makes the kit, so that the booklet should say how."""

    @property
    def byline(self) -> str:
        """Such as 'version 1.2, by Ada Byron', short enough for a footer. Empty if the game gives neither."""
        given = {"version": (self.version, _LONGEST_VERSION), "author": (self.author, _LONGEST_AUTHOR)}
        shown = {key: shortened(text, longest) for key, (text, longest) in given.items() if text.strip()}
        return ", ".join(self.locale.say(f"sheets.{key}", **shown) for key in shown)

    def title_of(self, part: str) -> str:
        return f"{self.title}: {self.locale.say(f'parts.{part}')}"

    @property
    def page(self) -> Page:
        return Page(*self.paper.size) if self.margin is None else Page(*self.paper.size, self.margin, tick_room=0)

    @property
    def spacing(self) -> Spacing:
        return Spacing(self.bleed or 0, self.gap)

    @property
    def back_bleed(self) -> float:
        return BACK_BLEED_MM if self.bleed is None else self.bleed
