"""A design's own fields, as layouts see them in `extras`."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from generator.common.wording import as_text
from generator.source.files.locate import ANY_PICTURE_SUFFIXES, names_picture
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.readers.fields import is_serial, plain_heading

Extra = dict[str, Any]

_ADDRESS = re.compile(r"(?:[a-z]+://|www\.|data:)\S+", re.I)
_UNNAMED = re.compile(r"Column [A-Z]{1,3}")
"""What the spreadsheet reader calls a column that has no heading."""
_JOINED = re.compile(r"_|(?<=[A-Za-z][a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Z][a-z])")
"""Where a heading such as hit_points, HitPoints or Option1 needs a space."""
_LONGEST_ADDRESS = 45
_SYMBOL_LABELS = ("emoji", "icon", "symbol")
_TAG = re.compile(r"[^\W\d]+(?: [^\W\d]+)?")
_WIDEST_TAG_MM = 28
_LONGEST_SERIAL = 16
_WIDEST_LABEL_MM = 25
_FIGURE = re.compile(r"[-+−±×x$€£]?(?:[0-9]+(?:[-–/.,:d][0-9]+)*|[X*?∞]|d[0-9]+)(?:[%+*x×kK]|[-+][0-9X])?|[-–—]")
_LONGEST_FIGURE = 6


def extras_of(design: Design, game: Game) -> list[Extra]:
    fields = dict(design.model_extra or {})
    if game.phrases:
        fields.pop("free_text", None)  # it is in the text already
    else:
        fields = {"effects": getattr(design, "effects", None), **fields}  # nothing words them, so list them
    return [
        {
            "label": game.locale.term(label),
            "title": "" if _UNNAMED.fullmatch(label) else _JOINED.sub(" ", game.locale.term(label)).strip(),
            "key": plain_heading(label),
            "value": text,
            "kind": _kind(label, text),
            "width": _label_width(game.locale.term(label)),
        }
        for label, value in fields.items()
        if (text := as_text(value).strip()) and plain_heading(label) != "art focus"
    ]


def _kind(label: str, text: str) -> str:
    if _ADDRESS.fullmatch(text):
        is_picture = text.partition("?")[0].lower().endswith(ANY_PICTURE_SUFFIXES)
        return "file" if is_picture or len(text) > _LONGEST_ADDRESS else "words"
    if names_picture(text):
        return "file"
    if is_serial(label) and len(text) <= _LONGEST_SERIAL:
        return "serial"
    if is_figure(text) and _label_width(label) <= _WIDEST_LABEL_MM:
        return "figure"
    if label.casefold() in _SYMBOL_LABELS and len(text) <= 3 and unicodedata.category(text[0]) == "So":
        return "symbol"
    return "tag" if _label_width(label + text) <= _WIDEST_TAG_MM and _TAG.fullmatch(text) else "words"


@lru_cache(maxsize=1024)
def _label_width(label: str) -> float:
    """At most, in mm, on one line of the smallest type."""
    return sum(2.6 if unicodedata.east_asian_width(each) == "W" else 1.1 if each.islower() else 1.4 for each in label)


def is_figure(text: str) -> bool:
    """Such as 3, +2, 50%, 1-3, 2d6 or X."""
    return len(text) <= _LONGEST_FIGURE and bool(_FIGURE.fullmatch(text))
