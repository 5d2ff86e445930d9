"""A game's [icons], as a page draws them."""

import re
from collections.abc import Iterable
from contextlib import suppress

from generator.common.problems import UserError
from generator.drawing.icons.icon_set import IconSet
from referee.web.wording import Json

_STEP = re.compile(r"([-\d.\s]*)([mlch])")


def icon_views(icons: IconSet, names: Iterable[str]) -> Json:
    """Those of the names that are icons. One with no `path` is a picture, which the page asks for."""
    views = {}
    for name in names:
        with suppress(ValueError, UserError, OSError):
            icon = icons.get(name)
            colour, outline = (str(each) if each else None for each in (icon.colour, icon.outline))
            views[name] = {"path": _as_svg(icon.path), "colour": colour, "outline": outline}
    return views


def _as_svg(path: str) -> str:
    """A PDF puts each operator after its numbers, and SVG puts it before them."""
    return _STEP.sub(lambda step: f"{step[2].upper().replace('H', 'Z')}{step[1].strip()}", path)
