"""Decks, tiles, bags, dice and the rulebook, as Tabletop Simulator saves them."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.drawing.colours import Colour
from generator.drawing.components.faces import PrintedCard
from generator.printing.exports.tabletop.table import colour_of_die, in_rows, sides_of_die
from generator.source.model.components import Piece
from generator.source.model.sizes import CARD_SIZES, Size

_CARD_MM = CARD_SIZES["standard"].height
_UNIT_MM = 25.4 * _CARD_MM / 80
"""A card at scale 1, which suits the players' hands, is about 80 mm long where a unit is an inch. Ours is 88."""
_TILE_TYPES = {"hexagon": 1, "pointed-hexagon": 1, "circle": 2}
_FLATS_TO_CORNERS = 3**0.5 / 2
_MOST_LOOSE = 4
_GAP = 0.6
_SHORTEST_ROW = 32
_TABLE_SHAPE = 1.8
"""Its width over its depth."""
_BAG, _DIE, _BOOK = Size(3.2, 3.2), Size(1.5, 1.5), Size(6, 8)
"""Ample room for the program's own models."""
_TAG = re.compile(r"\[(?=/?(?:[bisuc-]|su[bp]|url[^\]]*|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)


class Thing(NamedTuple):
    state: dict[str, Any]
    room: Size
    """What it covers, in the table's units."""


class CardSheet(NamedTuple):
    cards: Sequence[PrintedCard]
    pictures: dict[str, Any]
    """Its entry in a CustomDeck."""


class Tile(NamedTuple):
    """How a piece or a board becomes one. The program's hexagon lies on a flat, in a square picture."""

    shape: str
    size: Size

    @property
    def turn(self) -> int:
        return 90 if self.shape == "pointed-hexagon" else 0

    @property
    def is_box(self) -> bool:
        return self.shape not in _TILE_TYPES

    @property
    def pictured(self) -> Size:
        """What its picture covers."""
        width, height = self.size.turned() if self.turn else self.size
        return Size(width, height / _FLATS_TO_CORNERS if self.shape.endswith("hexagon") else height)


def laid_out(groups: Sequence[Sequence[Thing]]) -> list[dict[str, Any]]:
    """In rows, from the far side of the table to the near."""
    rooms = [thing.room for group in groups for thing in group]
    area = sum((width + _GAP) * (depth + _GAP) for width, depth in rooms)
    longest = max([math.sqrt(area * _TABLE_SHAPE), *(room.width + _GAP for room in rooms), _SHORTEST_ROW])
    places, whole = in_rows([[thing.room for thing in group] for group in groups], longest, _GAP)
    states = []
    for (state, _), place in zip((thing for group in groups for thing in group), places, strict=True):
        across, down = place.centre
        position = {"posX": round(across - whole.width / 2, 3), "posZ": round(whole.height / 2 - down, 3)}
        states.append({**state, "Transform": state["Transform"] | position})
    return states


def pile(sheets: Mapping[int, CardSheet]) -> Thing:
    """A deck, face down; or a lone card, since a deck needs two. Each sheet is under its number."""
    deck = next(iter(sheets.values())).cards[0].deck
    scale, is_sideways = max(deck.size) / _CARD_MM, deck.size.width > deck.size.height
    place = _place(scale, scale, turn=90 * is_sideways, is_face_down=True)
    shared = {"SidewaysCard": is_sideways, "Hands": True, "HideWhenFaceDown": True}
    cards = [
        _state("Card", card.card.name, place, CardID=100 * number + cell, CustomDeck={number: sheet.pictures}, **shared)
        for number, sheet in sheets.items()
        for cell, card in enumerate(sheet.cards)
        for _ in range(card.copies)
    ]
    if len(cards) == 1:
        return Thing(cards[0] | {"Name": "CardCustom"}, _room(deck.size))
    pictures, codes = {number: sheet.pictures for number, sheet in sheets.items()}, [card["CardID"] for card in cards]
    state = _state("Deck", deck.name, place, DeckIDs=codes, CustomDeck=pictures, ContainedObjects=cards)
    return Thing(state | shared | {"Hands": False}, _room(deck.size))


def tile(name: str, form: Tile, front: str, back: str, is_board: bool) -> Thing:
    width, depth = (side / _UNIT_MM / 2 for side in form.pictured)
    kind = {"Type": _TILE_TYPES.get(form.shape, 0), "Thickness": 0.1, "Stackable": False, "Stretch": form.is_box}
    pictures = {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0, "CustomTile": kind}
    place = _place(depth if form.is_box else width, depth, form.turn, height=1 if is_board else 1.1)
    return Thing(_state("Custom_Tile", name, place, Locked=is_board, CustomImage=pictures), _room(form.size))


def dice(piece: Piece) -> list[Thing]:
    colour = colour_of_die(piece)
    state = _state(f"Die_{sides_of_die(piece)}", piece.name, _place(height=1.6), ColorDiffuse=_tint(colour))
    return supply(piece, Thing(state, _DIE), colour)


def supply(piece: Piece, one: Thing, colour: Colour) -> list[Thing]:
    """A few copies lie loose, and more are in a bag of this colour."""
    if piece.copies <= _MOST_LOOSE:
        return [one] * max(1, piece.copies)
    contents = [one.state] * piece.copies
    return [Thing(_state("Bag", piece.name, _place(), ColorDiffuse=_tint(colour), ContainedObjects=contents), _BAG)]


def rulebook(name: str, address: str) -> Thing:
    pdf = {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return Thing(_state("Custom_PDF", name, _place(), CustomPDF=pdf), _BOOK)


def _state(kind: str, name: str, place: dict[str, float], **more: Any) -> dict[str, Any]:
    """A name is read as BBCode, so what would be a tag gets a space of no width."""
    return {"Name": kind, "Transform": place, "Nickname": _TAG.sub("[\u200b", name), **more}


def _place(
    across: float = 1, deep: float = 1, turn: int = 0, is_face_down: bool = False, height: float = 1.5
) -> dict[str, float]:
    """`turn` is how far clockwise its picture was turned, which this undoes."""
    position = {"posX": 0, "posY": height, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180 - turn, "rotZ": 180 * is_face_down}
    return {**position, **rotation, "scaleX": round(across, 4), "scaleY": 1, "scaleZ": round(deep, 4)}


def _room(size: Size) -> Size:
    return Size(size.width / _UNIT_MM, size.height / _UNIT_MM)


def _tint(colour: Colour) -> dict[str, float]:
    return {part: round(share, 3) for part, share in zip("rgb", colour, strict=True)}
