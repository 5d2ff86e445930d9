"""Sheets of cards, and a saved object that deals them, for Tabletop Simulator."""

import json
import math
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any, NamedTuple

from PIL import Image

from generator.drawing.faces import PrintedCard
from generator.drawing.shapes import Drawing
from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import Export
from generator.printing.kit import Kit
from generator.printing.raster import Pixels, to_png
from generator.source.model.sizes import CARD_SIZES, Size

_COLUMNS, _ROWS = 10, 7
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # the last cell is kept for the hidden face
_LONGEST_SIDE = 4096
_SPACING = 3


class _Picture(NamedTuple):
    """One file: faces in a grid of touching cells."""

    file: str
    faces: Sequence[Drawing]
    columns: int = 1
    rows: int = 1


def tabletop_export(kit: Kit, address: str, is_whole: bool) -> Export:
    """`address` is where the pictures will be found, up to and including its last slash.

    The sheets of a selection have names of their own, since a saved object may still deal from the whole ones.
    """
    names, pictures = FileNames(), list[_Picture]()
    objects, number = list[dict[str, Any]](), 0
    for _, run in groupby(kit.cards, key=lambda card: id(card.deck)):
        cards = list(run)
        stem = names.take(cards[0].deck.name)
        dealt = []
        for part, start in enumerate(range(0, len(cards), _CARDS_A_SHEET), 1):
            number += 1
            hand = cards[start : start + _CARDS_A_SHEET]
            fronts, backs = _pictures(hand, f"{stem}-{part}" if is_whole else f"{stem}-{part}-only")
            pictures += [fronts, backs]
            sheet = {str(number): _sheet(fronts, backs, address)}
            dealt += [(card, 100 * number + cell, sheet) for cell, card in enumerate(hand) for _ in range(card.copies)]
        objects.append(_pile(dealt, len(objects)))
    saved = f"{FileNames().take(kit.game.output_name)}.json"

    def files(rendered: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
        for picture in pictures:
            yield picture.file, to_png(_paste(picture, rendered))
        yield saved, json.dumps({"SaveName": kit.game.title, "ObjectStates": objects}, indent=2).encode()

    wanted = [(face, _cell(face.size)) for picture in pictures for face in picture.faces]
    advice = f"Copy {saved} into Tabletop Simulator's Saves/Saved Objects folder. It loads its pictures from {address}"
    return Export(wanted, files, [advice], main_file=saved)


def _pictures(hand: Sequence[PrintedCard], stem: str) -> tuple[_Picture, _Picture]:
    cells = len(hand) + 1
    rows = min(_ROWS, max(2, math.isqrt(cells)))
    grid = max(2, math.ceil(cells / rows)), rows
    backs = [card.back for card in hand if card.back]
    is_shared = len({back.fingerprint() for back in set(backs)}) == 1
    return (
        _Picture(f"{stem}-fronts.png", [card.front for card in hand], *grid),
        _Picture(f"{stem}-back.png", backs[:1]) if is_shared else _Picture(f"{stem}-backs.png", backs, *grid),
    )


def _cell(size: Size) -> Pixels:
    widest, tallest = _LONGEST_SIDE // _COLUMNS, _LONGEST_SIDE // _ROWS
    scale = min(widest / size.width, tallest / size.height)
    return round(size.width * scale), round(size.height * scale)


def _paste(picture: _Picture, rendered: Iterator[Image.Image]) -> Image.Image:
    width, height = _cell(picture.faces[0].size)
    sheet = Image.new("RGB", (width * picture.columns, height * picture.rows))
    for cell, face in enumerate(islice(rendered, len(picture.faces))):
        sheet.paste(face, (cell % picture.columns * width, cell // picture.columns * height))
    return sheet


def _sheet(fronts: _Picture, backs: _Picture, address: str) -> dict[str, Any]:
    return {
        "FaceURL": address + fronts.file,
        "BackURL": address + backs.file,
        "NumWidth": fronts.columns,
        "NumHeight": fronts.rows,
        "BackIsHidden": True,
        "UniqueBack": len(backs.faces) > 1,
    }


def _pile(dealt: Sequence[tuple[PrintedCard, int, dict[str, Any]]], position: int) -> dict[str, Any]:
    """A deck, face down; or a lone card, since a deck needs two."""
    deck = dealt[0][0].deck
    scale = round(deck.size.height / CARD_SIZES["standard"].height, 3)
    place = {"posX": position * _SPACING, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    place_and_size = {**place, "scaleX": scale, "scaleY": 1, "scaleZ": scale}
    cards = [
        {"Name": "Card", "Transform": place_and_size, "Nickname": card.card.name, "CardID": code, "CustomDeck": sheet}
        for card, code, sheet in dealt
    ]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "Deck",
        "Transform": place_and_size,
        "Nickname": deck.name,
        "DeckIDs": [code for _, code, _ in dealt],
        "CustomDeck": {number: entry for _, _, sheet in dealt for number, entry in sheet.items()},
        "ContainedObjects": cards,
    }
