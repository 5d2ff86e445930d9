"""What a deck's cards hold between them, so that a layout can give them all one design."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any

from generator.common.translated import id_of
from generator.common.wording import as_text
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.layouts.extra_fields import Extra, extras_of
from generator.source.model.components import Design
from generator.source.model.game import Deck, Game
from generator.source.model.game_looks import PLAIN
from generator.source.readers.fields import words_of
from generator.source.templating.sandbox import split

_ROLES = "figure", "tag", "words", "icons", "emblem", "note", "serial"
_EMBLEM_HEADINGS = {"emblem", "icon", "symbol", "emoji", "icone", "icono", "icona", "symbole", "simbolo"}
_HELPER_WORDS = {"note", "notes", "comment", "comments", "todo", "version", "template", "unused", "hue", "code"}
_HELPER_WORDS |= {"artist", "duplication", "cardcolor", "textcolor", "iconcolor", "notizen", "notas", "remarques"}
_LONGEST_FIGURE = 8
_NUMBER = re.compile(r"[0-9][0-9.,]{,7}")
_LENGTHS = (0, 4, 14, 24, 35, 50, 70, 100, 130, 170, 210, 260, 330, 400, 520)
"""Lengths are rounded up to one of these, so that an edit to one card seldom changes the others."""
_LINE_BREAK = 18
"""The letters that would fit in what a line break leaves empty."""
_USUAL_SHARE = 0.75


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
    """Each has the `role` of its whole column, unless its own value does not suit that."""
    extras = extras_of(design, game)
    for extra in extras:
        role = "file" if extra["kind"] == "file" else roles.get(id_of(extra["label"]), extra["kind"])
        if role == "figure" and len(extra["value"]) > _LONGEST_FIGURE:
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
    """The few cards that say the most may shrink their type, and need not shrink everyone's."""
    # By its bytes, a Chinese or Japanese character counts as two letters.
    texts = (unicodedata.normalize("NFC", text) for text in texts)
    ordered = sorted((len(text) + len(text.encode())) // 2 + _LINE_BREAK * text.count("\n") for text in texts) or [0]
    usual = ordered[int(len(ordered) * _USUAL_SHARE)]
    return next((length for length in _LENGTHS if length >= usual), _LENGTHS[-1])
