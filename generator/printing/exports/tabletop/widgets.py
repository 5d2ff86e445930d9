"""A game's things as VirtualTabletop.io's widgets, laid out in its room. A picture is a Drawing until it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.drawing.shapes import Drawing, Rect
from generator.printing.exports.tabletop.table import in_rows
from generator.printing.exports.tabletop.things import colour_of_die, sides_of_die
from generator.source.model.components import Piece
from generator.source.model.locale import Locale
from generator.source.model.sizes import Size

_ROOM = Size(1600, 1000)
"""In pixels, as are the height of a card under the pointer and the site's own rim round a card in a holder."""
_ENLARGED, _RIM = 560, 4
_GAP, _LINE, _NARROWEST_HOLDER, _DIE, _BOOK = 10, 12, 45, 20, 50
"""In millimetres, so that they shrink with everything else."""
_MOST_COVERED = 0.55
"""The rest of the room is left to play on."""

Widget = dict[str, Any]


class Stack(NamedTuple):
    """A deck, or the copies of a piece. Both are cards to the site, which counts, flips and splits a pile of those."""

    name: str
    size: Size
    designs: list[tuple[Drawing, Drawing, int]]
    """The front, the back and the number of copies."""


@dataclass
class Table:
    decks: Sequence[Stack]
    pieces: Sequence[Stack]
    dice: Sequence[Piece]
    boards: Sequence[Drawing]
    books: Sequence[Sequence[Drawing]]
    locale: Locale
    scale: float = 0
    """Pixels to the millimetre, for everything alike."""

    def pictures(self) -> list[Drawing]:
        sides = (side for stack in (*self.decks, *self.pieces) for design in stack.designs for side in design[:2])
        return [*sides, *self.boards, *(page for pages in self.books for page in pages)]

    def widgets(self) -> Iterator[Widget]:
        self.scale = 3 if self.boards else 2
        while (found := self._places()) is None:
            self.scale *= 0.98
        places = (dict(zip(Rect._fields, self._pixels(*place), strict=True)) for place in found)
        for number, board in enumerate(self.boards, 1):
            yield {"id": f"board{number}", **next(places), "image": board, "movable": False, "layer": -4}
        for number, deck in enumerate(self.decks, 1):
            yield from self._held(f"deck{number}", deck, next(places))
        for number, piece in enumerate(self.pieces, 1):
            corner = {key: value for key, value in next(places).items() if key in ("x", "y")}
            yield from self._cards(f"piece{number}", piece, corner, is_piece=True)
        for number, die in enumerate(self.dice, 1):
            look = {"faces": list(range(1, (sides_of_die(die) or 0) + 1)), "color": str(colour_of_die(die))}
            yield {"id": f"die{number}", "type": "dice", **next(places), **look, "shape3d": True, "movable": True}
        for number, pages in enumerate(self.books, 1):
            leaves = {"faces": [{"image": page} for page in pages], "enlarge": int(_ROOM.height / _BOOK / self.scale)}
            yield {"id": f"rulebook{number}", **next(places), **leaves, "clickable": True}
        if self.decks:
            private = {"childrenPerOwner": True, "onEnter": {"activeFace": 1}, "onLeave": {"activeFace": 0}}
            spread = {"stackOffsetX": round(0.7 * self.decks[0].size.width * self.scale)}
            words = {"text": self.locale.say("table.hand")}
            yield {"id": "hand", "type": "holder", **next(places), **private, **spread, **words}

    def _pixels(self, *lengths: float) -> list[float]:
        return [round(length * self.scale, 1) for length in lengths]

    def _places(self) -> list[Rect] | None:
        """The boards on the left, all else on the right, and the hand below. None if that would crowd the room."""
        (width, height), rim = (side / self.scale for side in _ROOM), 2 * _RIM / self.scale
        hand = max((deck.size.height + rim for deck in self.decks), default=0)
        holders = [
            Size(max(size.width, _NARROWEST_HOLDER) + rim, size.height + rim + 3 * _LINE) for _, size, _ in self.decks
        ]
        small = [*(piece.size for piece in self.pieces), *[Size(_DIE, _DIE)] * len(self.dice)]
        small += [Size(_BOOK * first.size.width / first.size.height, _BOOK) for first, *_ in self.books]
        boards, left = in_rows([[board.size for board in self.boards]], width * 0.7, _GAP)
        others, right = in_rows([holders, small], width - left.width, _GAP)
        height -= hand + _GAP
        covered = sum(place.width * place.height for place in (*boards, *others)) / width
        if left.width + right.width > width or max(left.height, right.height, covered / _MOST_COVERED) > height:
            return None
        shift = width - right.width if boards else (width - right.width) / 2
        placed = [place._replace(x=place.x + (shift - left.width) / 2) for place in boards]
        placed += [place._replace(x=place.x + shift) for place in others]
        return [*placed, Rect(_GAP / 2, height + _GAP / 2, width - _GAP, hand)]

    def _held(self, name: str, deck: Stack, place: Widget) -> Iterator[Widget]:
        """A deck in its holder, over its name and two buttons."""
        line, font = self._pixels(_LINE, _LINE * 0.6)
        place["height"] = round(place["height"] - 3 * line, 1)
        yield {"id": name, "type": "holder", **place, "dropTarget": {"deck": f"{name}-cards"}}
        shuffle = {"func": "SHUFFLE", "holder": name}
        recall = [{"func": "RECALL", "holder": name}, {"func": "FLIP", "holder": name, "face": 0}, shuffle]
        below: dict[str, Widget] = {
            "name": {"type": "label", "text": deck.name},
            "shuffle": {"type": "button", "text": self.locale.say("table.shuffle"), "clickRoutine": [shuffle]},
            "recall": {"type": "button", "text": self.locale.say("table.recall"), "clickRoutine": recall},
        }
        for row, (key, widget) in enumerate(below.items()):
            box = {"y": round(place["height"] + row * line, 1), "width": place["width"], "height": line}
            yield {"id": f"{name}-{key}", "parent": name, **box, **widget, "css": f"font-size: {font}px"}
        yield from self._cards(name, deck, {"parent": name, "x": _RIM, "y": _RIM}, is_piece=False)

    def _cards(self, name: str, stack: Stack, place: Widget, is_piece: bool) -> Iterator[Widget]:
        """Recalling finds a holder's cards through the deck widget in it. Pieces lie face up, and above cards."""
        size = dict(zip(Size._fields, self._pixels(*stack.size), strict=True))
        image = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
        enlarge = min(round(_ENLARGED / max(size.values()), 1), 4)
        yield {
            "id": f"{name}-cards",
            "type": "deck",
            **place,
            "cardDefaults": {**size, "enlarge": enlarge, "layer": int(is_piece)},
            "cardTypes": {
                f"design{n}": {"front": front, "back": back} for n, (front, back, _) in enumerate(stack.designs)
            },
            "faceTemplates": [
                {"objects": [image | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")
            ],
        }
        designs = [f"design{n}" for n, (_, _, copies) in enumerate(stack.designs) for _ in range(copies)]
        if designs[1:]:
            yield {"id": f"{name}-pile", "type": "pile", **place, **size}
            place = {"parent": f"{name}-pile"}
        for number, design in enumerate(designs, 1):
            card = {
                "deck": f"{name}-cards",
                "cardType": design,
                "activeFace": int(is_piece),
                "z": len(designs) - number + 1,
            }
            yield {"id": f"{name}-{number}", "type": "card", **place, **card}
