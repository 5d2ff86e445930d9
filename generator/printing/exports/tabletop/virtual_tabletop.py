"""A whole game as one .vtt file for VirtualTabletop.io: a zip of its widgets and their pictures."""

import html
import io
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.drawing.colours import BLACK, WHITE
from generator.drawing.paths import outline, rectangle
from generator.drawing.shapes import Drawing, Rect, Shape
from generator.printing.cover import cover
from generator.printing.exports.file_names import zipped
from generator.printing.exports.pictures import Export, rendered
from generator.printing.exports.tabletop.table import colour_of_die, dice_in, in_rows, sides_of_die
from generator.printing.kit import Kit
from generator.printing.raster import pixels_at, render
from generator.source.model.components import Piece
from generator.source.model.locale import Locale
from generator.source.model.sizes import Size

_FORMAT = 11
"""The site brings an older format up to date by itself."""
_DPI, _LONGEST_PICTURE = 200, 3200
_COVER_PIXELS = 320, 320
"""The site wants a cover of under 50 kB."""
_PROTOTYPE = "https://boardgamegeek.com/boardgame/18291/unpublished-prototype"
"""The site's validator wants an entry at BoardGameGeek. This one stands for any game that has none."""
_ROOM = Size(1600, 1000)
"""In pixels, as are the height of a card under the pointer and the site's own rim round a card in a holder."""
_ENLARGED, _RIM = 560, 4
_GAP, _LINE, _NARROWEST_HOLDER, _DIE, _BOOK = 10, 12, 45, 20, 50
"""In millimetres, so that they shrink with everything else."""
_MOST_COVERED = 0.55
"""The rest of the room is left to play on."""

Widget = dict[str, Any]


def export_vtt(export: Export, bases: Sequence[Kit]) -> None:
    """A room holds one game, so an expansion comes with its `bases`, and decks of one name and size are one deck."""
    kits = [*bases, export.chosen]
    decks: dict[tuple[str, Size], Stack] = {}
    for deck, _, copies, front, back in (card for kit in kits for card in kit.cards):
        stack = decks.setdefault((deck.name, deck.size), Stack(deck.name, deck.size, []))
        stack.designs.append((front, back or front, copies))
    tiles = [each for kit in kits for each in kit.pieces if not sides_of_die(each.piece)]
    table = Table(
        list(decks.values()),
        [Stack(piece.name, piece.size, [(front, back or front, piece.copies)]) for piece, front, back in tiles],
        [die for kit in kits for die in dice_in(kit, export.is_whole) for _ in range(max(1, die.copies))],
        [front for kit in kits for board, front in kit.boards for _ in range(board.copies)],
        [kit.rulebook for kit in kits if kit.rulebook],
        export.whole.game.locale,
    )
    if not (widgets := {widget["id"]: widget for widget in table.widgets()}):
        return
    shapes = {side: piece.shape for piece, *sides in tiles for side in sides if piece.shape not in ("box", "drawn")}
    pixels = {drawing: pixels_at(drawing.size, _DPI, _LONGEST_PICTURE) for drawing in table.pictures()}
    pixels[picture := cover(export.whole)] = _COVER_PIXELS
    masks = render((_mask(each.size, shapes[each]), size) for each, size in pixels.items() if each in shapes)
    assets, addresses = {}, {}
    for drawing, image in zip(pixels, rendered(list(pixels.items())), strict=True):
        if drawing in shapes:
            image.putalpha(next(masks).convert("L"))
        image.save(webp := io.BytesIO(), "WEBP", quality=85)
        path = _asset_path(webp.getvalue())
        assets[path], addresses[drawing] = webp.getvalue(), f"/{path}"
    state = {"_meta": {"version": _FORMAT, "info": _about(export.whole, picture)}, **widgets}
    name, saved = f"{export.stem}.vtt", json.dumps(state, default=addresses.__getitem__).encode()
    export.put_main_file(name, zipped({"0.json": saved, **assets}))
    how = f"Open a room at virtualtabletop.io, add {name} to its game shelf, and send the room's link to the others."
    export.advice.append(how)


def _mask(size: Size, shape: str) -> Drawing:
    return Drawing(size, (Shape(rectangle(Rect(0, 0, *size)), BLACK), Shape(outline(shape, size), WHITE)))


def _asset_path(data: bytes) -> str:
    """The site serves a picture by its size and its CRC-32, which it reads with a sign."""
    return f"assets/{int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)}_{len(data)}"


def _about(kit: Kit, picture: Drawing) -> dict[str, Any]:
    game, players = kit.game, kit.game.referee.get("players")
    credits = kit.options.byline, kit.icon_credit
    return {
        "name": f"{game.title} {game.version}".strip(),
        "description": game.tagline,
        "image": picture,
        "players": "-".join(map(str, dict.fromkeys(players))) if isinstance(players, list) else str(players or "1+"),
        "mode": "vs",
        "bgg": _PROTOTYPE,
        "attribution": "<br>".join(map(html.escape, filter(None, credits))),  # the site reads this as HTML
    }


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
        types = {f"design{n}": {"front": front, "back": back} for n, (front, back, _) in enumerate(stack.designs)}
        faces = [{"objects": [image | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")]
        defaults = {**size, "enlarge": enlarge, "layer": int(is_piece)}
        deck = {"id": f"{name}-cards", "type": "deck", **place}
        yield deck | {"cardDefaults": defaults, "cardTypes": types, "faceTemplates": faces}
        designs = [f"design{n}" for n, (_, _, copies) in enumerate(stack.designs) for _ in range(copies)]
        if designs[1:]:
            yield {"id": f"{name}-pile", "type": "pile", **place, **size}
            place = {"parent": f"{name}-pile"}
        for number, design in enumerate(designs, 1):
            card = {"deck": deck["id"], "cardType": design, "activeFace": int(is_piece), "z": len(designs) - number + 1}
            yield {"id": f"{name}-{number}", "type": "card", **place, **card}
