"""The built-in designs that a game picks by name. Each has a folder of layouts in templates/layouts."""

from typing import Annotated, NamedTuple

from pydantic import AfterValidator, WithJsonSchema

from generator.common.names import suggestion

PLAIN = "plain"


class Look(NamedTuple):
    summary: str
    title_font: str
    """The family that stands for `display`, unless the game has its own."""
    theme: dict[str, str]
    """The colours of its backs, box, booklet and referee's page, unless the game's theme gives others."""


LOOKS = {
    PLAIN: Look("A coloured frame round a white panel", "roman", {}),
    "fantasy": Look("Framed cards with a painted scene", "roman", {"colour": "#2a1d45", "accent": "#d9ae52"}),
    "modern": Look("Flat colour, clean type and large icons", "sans", {"colour": "#17324d", "accent": "#f2b134"}),
    "playing": Look("Suits and ranks in the corners", "slab", {"colour": "#9e1b26", "accent": "#d8a93f"}),
    "party": Look("Large words", "sans", {"colour": "#4a24a8", "accent": "#ffd23f"}),
    "picture": Look("Art to the edges, with words over it", "slab", {"colour": "#14485a", "accent": "#f0b775"}),
}


def parse_look(typed: str) -> str:
    """Raises ValueError with the end of a sentence."""
    if (name := typed.strip().lower()) not in LOOKS:
        raise ValueError(f"must be the name of a look, not '{typed[:60]}'. {suggestion(name, LOOKS)}")
    return name


LookName = Annotated[str, AfterValidator(parse_look), WithJsonSchema({"enum": list(LOOKS)})]
