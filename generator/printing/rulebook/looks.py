"""Giving placed words the look that their markup asked for: a colour, a line or a shade."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from generator.drawing import paths
from generator.drawing.colours import Colour, grey, parse_colour
from generator.drawing.shapes import MM_PER_POINT, Part, Rect, Shape, Words
from generator.source.model.markup import TextLook

_SHADES = {"code": grey(0.92), "mark": Colour(1, 0.93, 0.6)}
_LINE_RISE = {"under": -0.14, "through": 0.26}
_LIGHTEST = 0.55
"""A colour that suited a dark screen is darkened to this, so that it can be read on paper."""


def with_looks(parts: Iterable[Part], link_colour: Colour) -> Iterator[Part]:
    for part in parts:
        if not (isinstance(part, Words) and part.link):
            yield part
            continue
        look, em = TextLook.of(part.link), part.points * MM_PER_POINT
        colour = link_colour if look.link else part.colour
        with suppress(ValueError):  # a browser ignores a colour that it does not know, too
            colour = parse_colour(look.colour).no_lighter_than(_LIGHTEST) if look.colour else colour
        if shade := _SHADES.get(look.shade):
            yield Shape(
                paths.rectangle(Rect(part.x - 0.2, part.y - 0.82 * em, part.width + 0.4, 1.08 * em), 0.5), shade
            )
        yield part._replace(colour=colour, link=look.link)
        if (rise := _LINE_RISE.get(look.line)) is not None:
            y = part.y - rise * em
            yield Shape(paths.lines([((part.x, y), (part.x + part.width, y))]), stroke=colour, line=0.045 * em)
