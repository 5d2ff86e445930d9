"""A design's own fields as layouts see them in `extras`, and what a deck's cards hold between them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, reduce
from operator import or_
from typing import Any

from generator.common.translated import id_of
from generator.common.wording import as_text
from generator.drawing.icons.icon_set import IconSet
from generator.source.files.locate import ANY_PICTURE_SUFFIXES, names_picture
from generator.source.model.components import Design
from generator.source.model.game import Deck, Game
from generator.source.model.game_looks import PLAIN
from generator.source.readers.fields import is_serial, plain_heading, words_of
from generator.source.templating.sandbox import split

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
"""Such as 3, +2, 50%, 1-3, 2d6 or X."""
_LONGEST_FIGURE = 6
_ROLES = "figure", "tag", "words", "icons", "emblem", "note", "serial"
_EMBLEM_HEADINGS = {"emblem", "icon", "symbol", "emoji", "icone", "icono", "icona", "symbole", "simbolo"}
WORKING_WORDS = {"notes", "comment", "comments", "todo", "notizen", "notas", "remarques"}
WORKING_WORDS |= {"template", "hue", "unused", "duplication", "cardcolor", "textcolor", "iconcolor"}
"""A heading that ends in one of these holds the designer's working, which only the plain look prints."""
_HELPER_WORDS = WORKING_WORDS | {"note", "version", "code", "artist"}
_LONGEST_IN_FIGURE_COLUMN = 8
_NUMBER = re.compile(r"[0-9][0-9.,]{,7}")
_LENGTHS = (0, 4, 14, 24, 35, 50, 70, 100, 130, 170, 210, 260, 330, 400, 520)
"""Lengths are rounded up to one of these, so that an edit to one card seldom changes the others."""
_LINE_BREAK = 18
"""The letters that would fit in what a line break leaves empty."""
_USUAL_SHARE = 0.75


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
    if len(text) <= _LONGEST_FIGURE and _FIGURE.fullmatch(text) and _label_width(label) <= _WIDEST_LABEL_MM:
        return "figure"
    if label.casefold() in _SYMBOL_LABELS and len(text) <= 3 and unicodedata.category(text[0]) == "So":
        return "symbol"
    return "tag" if _label_width(label + text) <= _WIDEST_TAG_MM and _TAG.fullmatch(text) else "words"


@lru_cache(maxsize=1024)
def _label_width(label: str) -> float:
    """The most that it could take, in mm, on one line of the smallest type."""
    return sum(2.6 if unicodedata.east_asian_width(each) == "W" else 1.1 if each.islower() else 1.4 for each in label)


def deck_holds(deck: Deck, game: Game, icons: IconSet) -> dict[str, Any]:
    """What layouts know as `deck.holds`."""
    extras = [extras_of(card, game) for card in deck.cards]
    columns: dict[str, list[Extra]] = defaultdict(list)
    for extra in (extra for own in extras for extra in own if extra["kind"] != "file"):
        columns[id_of(extra["label"])].append(extra)
    roles = {label: _role(label, cells, icons) for label, cells in columns.items()}
    in_roles = [[(roles.get(id_of(extra["label"])), extra) for extra in own] for own in extras]
    most: Counter[str | None] = reduce(or_, (Counter(role for role, _ in own) for own in in_roles), Counter())
    holds = {"roles": roles, **{role: most[role] for role in _ROLES}}
    holds["has_other_emblems"] = bool(other_emblems(deck, icons))
    if deck.look == PLAIN:  # which reads none of the rest, so an edit to one card need not redraw the others
        return holds
    lines = ("".join(f"\n{each['label']} {each['value']}" for role, each in own if role == "words") for own in in_roles)
    texts = (f"{card.text} {card.flavour}{own}".strip() for card, own in zip(deck.cards, lines, strict=True))
    return holds | {
        "art": any(card.art for card in deck.cards),
        "points": any(card.points is not None for card in deck.cards),
        "name_length": _usual_length(card.name for card in deck.cards),
        "text_length": _usual_length(texts),
    }


def other_values(cells: Iterable[object], is_known: Callable[[str], object]) -> list[str]:
    """The distinct values that are not known, if there are too many to be slips in a column of known ones."""
    values = list(dict.fromkeys(id_of(as_text(cell)) for cell in cells if cell is not None and cell != ""))
    others = [value for value in values if not is_known(value)]
    return others if len(others) > max(1, len(values) / 2) else []


def other_emblems(deck: Deck, icons: IconSet) -> list[str]:
    return other_values(((card.model_extra or {}).get("emblem") for card in deck.cards), icons.meant_by)


def extras_in_roles(design: Design, game: Game, roles: Mapping[str, str], icons: IconSet) -> list[Extra]:
    """The design's extras. Each has the `role` of its whole column, unless its own value does not suit that."""
    extras = extras_of(design, game)
    for extra in extras:
        role = "file" if extra["kind"] == "file" else roles.get(id_of(extra["label"]), extra["kind"])
        if role == "figure" and len(extra["value"]) > _LONGEST_IN_FIGURE_COLUMN:
            role = "words"
        if role == "emblem":
            extra["icon"] = icons.meant_by(id_of(extra["value"]))
            role = "emblem" if extra["icon"] else "note"
        extra["role"] = role
    return extras


def _role(label: str, cells: list[Extra], icons: IconSet) -> str:
    words, kinds = [word.rstrip("0123456789") for word in words_of(label)], [cell["kind"] for cell in cells]
    values = [id_of(cell["value"]) for cell in cells]
    if len(words) == 1 and words[0] in _EMBLEM_HEADINGS and any(map(icons.meant_by, values)):
        return "emblem"
    if "serial" in kinds:
        return "serial"
    if not _HELPER_WORDS.isdisjoint(words[-1:]) or any(value.startswith(("[{", '{"')) for value in values):
        return "note"
    if 2 * sum(cell["kind"] == "figure" or bool(_NUMBER.fullmatch(cell["value"])) for cell in cells) >= len(cells):
        return "figure"
    if any("," in value for value in values) and all(item in icons for value in values for item in split(value)):
        return "icons"
    return "words" if "words" in kinds else "tag"


def _usual_length(texts: Iterable[str]) -> int:
    """A length that most texts are within. The few that are longer shrink their own type, and not everyone's."""
    # By its bytes, a Chinese or Japanese character counts as two letters.
    texts = (unicodedata.normalize("NFC", text) for text in texts)
    ordered = sorted((len(text) + len(text.encode())) // 2 + _LINE_BREAK * text.count("\n") for text in texts) or [0]
    usual = ordered[int(len(ordered) * _USUAL_SHARE)]
    return next((length for length in _LENGTHS if length >= usual), _LENGTHS[-1])
