"""The copies of each card, in the forms that the shops' upload tools read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import Listed

UPLOAD_FOLDER = "upload"
_LARGEST_ORDER = 612
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Upload(NamedTuple):
    name: str
    picture: str
    """The file that it is a copy of."""


def uploads(cards: Sequence[Listed]) -> Iterator[Upload]:
    """For The Game Crafter: a folder for each deck, and beside it the back that most of its cards have."""
    decks: dict[int, list[Listed]] = {}
    for each in cards:
        decks.setdefault(id(each.card.deck), []).append(each)
    names = FileNames()
    for deck in decks.values():
        folder, usual = f"{UPLOAD_FOLDER}/{names.take(deck[0].card.deck.name)}", _usual_back(deck)
        yield Upload(f"{folder}[back].png", usual)
        for card, front, back in deck:
            stem = f"{folder}/{PurePosixPath(front).stem}"
            yield Upload(f"{stem}[face,{card.copies}].png", front)
            if back != usual:
                yield Upload(f"{stem}[back].png", back)


def autofill_orders(cards: Sequence[Listed], stem: str, folder: PurePath) -> Iterator[tuple[str, bytes]]:
    """For MPC Autofill, which finds the pictures by their absolute paths."""
    slots = [each for each in cards for _ in range(each.card.copies)]
    for part, start in enumerate(range(0, len(slots), _LARGEST_ORDER), 1):
        name = f"{stem}-{part}" if len(slots) > _LARGEST_ORDER else stem
        yield f"{name}.xml", _order(slots[start : start + _LARGEST_ORDER], folder)


def _usual_back(cards: Sequence[Listed]) -> str:
    return Counter(each.back for each in cards).most_common(1)[0][0]


def _order(slots: Sequence[Listed], folder: PurePath) -> bytes:
    order, usual = Element("order"), _usual_back(slots)
    _add(SubElement(order, "details"), quantity=str(len(slots)), stock="(S30) Standard Smooth", foil="false")
    for side, files in (("fronts", [each.front for each in slots]), ("backs", [each.back for each in slots])):
        places: dict[str, list[int]] = {}
        for slot, file in enumerate(files):
            if file != usual:
                places.setdefault(file, []).append(slot)
        holder = SubElement(order, side) if places else order
        for file, numbers in places.items():
            _add(
                SubElement(holder, "card"),
                id=str(folder / file),
                sourceType="Local File",
                slots=",".join(map(str, numbers)),
                name=PurePosixPath(file).name,
                query=slots[numbers[0]].card.card.name,
            )
    _add(order, cardback=str(folder / usual))
    indent(order)
    return bytes(tostring(order, encoding="utf-8", xml_declaration=True))


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = _NOT_IN_XML.sub(" ", text)
