"""The export for Tabletop Simulator: every picture, and then the saved object that names them."""

import hashlib
import json
import math
import random
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from PIL import Image, ImageStat

from generator.drawing.colours import Colour
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import Drawing
from generator.printing.cover import cover
from generator.printing.document import to_pdf
from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import Export, centred, rendered
from generator.printing.exports.tabletop import things
from generator.printing.exports.tabletop.table import dice_in, sides_of_die
from generator.printing.raster import Pixels, to_png
from generator.source.model.components import Board, Piece
from generator.source.model.sizes import MM_PER_INCH, Size

_COLUMNS, _ROWS = 10, 7
_CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # the last cell is kept for the hidden face
_LONGEST_SIDE = 4096
_FINEST = 300 / MM_PER_INCH
"""Pixels to the millimetre. More would only fill the players' video memory."""
_SHEET_NUMBERS = range(1000, 1_000_000)
"""These are above the numbers that the program gives to decks which players make in it."""
_THUMBNAIL = (256, 256)


def export_saved_object(export: Export, place: str | PurePath) -> None:
    """`place` is the web folder, or the folder on a disk, where the pictures will be found."""
    kit, files = export.chosen, _Files(export, place)
    decks = [list(files.sheets(list(cards))) for _, cards in groupby(kit.cards, key=lambda card: id(card.deck))]
    large = [thing for board, front in kit.boards for thing in files.tiles(board, "box", [front])]
    tiles = (each for each in kit.pieces if not sides_of_die(each.piece))
    small = [thing for piece, *faces in tiles for thing in files.tiles(piece, piece.shape, faces)]
    small += [thing for piece in dice_in(kit, export.is_whole) for thing in things.dice(piece)]
    if not (decks or large or small or kit.rulebook):
        return
    # Ids follow from the pictures, so two games share none even if both are called 'cards'.
    pick = random.Random(json.dumps([kit.game.output_name, *export.pictures]))
    numbers = iter(pick.sample(_SHEET_NUMBERS, sum(map(len, decks))))
    piles = [things.pile({next(numbers): sheet for sheet in sheets}) for sheets in decks]
    books = []
    if kit.rulebook:
        pdf = to_pdf(kit.rulebook, title := kit.options.title_of("rulebook"), kit.options)
        export.put(name := _hashed("rulebook", ".pdf", pdf), pdf)
        books.append(things.rulebook(title, address(place, name)))
    small.sort(key=lambda thing: -thing.room.height)
    states = things.laid_out([[*large[:1], *books], large[1:], piles, small])
    saved = {"SaveName": kit.game.title, "ObjectStates": _with_guids(states, count(pick.randrange(16**6 // 2)))}
    [thumbnail] = rendered([(cover(export.whole), _THUMBNAIL)])
    export.put_picture(f"{export.stem}.png", to_png(thumbnail))
    export.put_main_file(f"{export.stem}.json", json.dumps(saved, indent=2).encode())
    export.advice += [
        f"Copy {export.stem}.json and {export.stem}.png into Tabletop Simulator's Saves/Saved Objects folder.",
        f"The other files load from {address(place, 'x')[:-1]}",
    ]


class _Picture(NamedTuple):
    """One file, of faces in a grid of touching cells."""

    address: str
    columns: int
    rows: int
    colour: Colour


class _Files:
    def __init__(self, export: Export, place: str | PurePath) -> None:
        self._export, self._place, self._names = export, place, FileNames()

    def sheets(self, deck: Sequence[PrintedCard]) -> Iterator[things.CardSheet]:
        stem, is_lone = self._names.take(deck[0].deck.name), sum(card.copies for card in deck) == 1
        for part, start in enumerate(range(0, len(deck), _CARDS_A_SHEET), 1):
            cards, name = deck[start : start + _CARDS_A_SHEET], f"{stem}-{part}"
            fronts, backs = [_upright(card.front) for card in cards], [card.back for card in cards if card.back]
            is_shared = len({back.fingerprint() for back in set(backs)}) == 1
            backs = list(map(_upright, backs))
            front = self._single(f"{name}-front", fronts[0]) if is_lone else self._grid(f"{name}-fronts", fronts)
            back = self._single(f"{name}-back", backs[0]) if is_shared else self._grid(f"{name}-backs", backs)
            entry = {"FaceURL": front.address, "BackURL": back.address, "NumWidth": front.columns}
            entry |= {"NumHeight": front.rows, "BackIsHidden": True, "UniqueBack": not is_shared}
            yield things.CardSheet(cards, entry)

    def tiles(self, design: Piece | Board, shape: str, faces: Sequence[Drawing | None]) -> list[things.Thing]:
        """All the copies of a piece or a board. A tile with one side shows it on both."""
        form, stem, sides = things.Tile(shape, design.size), self._names.take(design.name), []
        for side, face in zip(("front", "back"), filter(None, faces), strict=False):
            face = face if form.is_box else centred(self._export.whole.drawer.bled(face, 1), form.pictured, form.turn)
            sides.append(self._single(f"{stem}-{side}", face, is_square=not form.is_box))
        one = things.tile(design.name, form, sides[0].address, sides[-1].address, isinstance(design, Board))
        return things.supply(design, one, sides[0].colour) if isinstance(design, Piece) else [one] * design.copies

    def _single(self, stem: str, face: Drawing, is_square: bool = False) -> _Picture:
        cell = _cell(face.size, 1, 1)
        return self._put(stem, [face], (max(cell), max(cell)) if is_square else cell, 1, 1)

    def _grid(self, stem: str, faces: Sequence[Drawing]) -> _Picture:
        """With the largest cells that fit, and then the fewest. Screentop's users need the figures in the name."""
        size, cells = faces[0].size, len(faces) + 1
        grids = [(max(2, math.ceil(cells / rows)), rows) for rows in range(2, _ROWS + 1) if rows * _COLUMNS >= cells]
        columns, rows = max(grids, key=lambda each: (_cell(size, *each), -each[0] * each[1]))
        return self._put(f"{stem}-{columns}x{rows}", faces, _cell(size, columns, rows), columns, rows)

    def _put(self, stem: str, faces: Sequence[Drawing], cell: Pixels, columns: int, rows: int) -> _Picture:
        width, height = cell
        sheet = Image.new("RGB", (width * columns, height * rows))
        for index, face in enumerate(rendered([(face, cell) for face in faces])):
            sheet.paste(face, (index % columns * width, index // columns * height))
        png = to_png(sheet)
        self._export.put_picture(name := _hashed(stem, ".png", png), png)
        colour = Colour(*(part / 255 for part in ImageStat.Stat(sheet).median))
        return _Picture(address(self._place, name), columns, rows, colour)


def _cell(size: Size, columns: int, rows: int) -> Pixels:
    scale = min(_LONGEST_SIDE // columns / size.width, _LONGEST_SIDE // rows / size.height, _FINEST)
    return max(1, round(size.width * scale)), max(1, round(size.height * scale))


def _upright(face: Drawing) -> Drawing:
    """A sideways card is an upright one that the program turns back to show."""
    return centred(face, face.size.turned(), 90) if face.size.width > face.size.height else face


def _hashed(stem: str, suffix: str, data: bytes) -> str:
    """Tabletop Simulator keeps what it has loaded from an address for good, so a new picture needs a new name."""
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}{suffix}"


def address(place: str | PurePath, name: str) -> str:
    """Of a file in a web folder, or in a folder on a disk, which is given by its absolute path."""
    if isinstance(place, str):
        return f"{place.rstrip('/')}/{quote(name)}"
    path = (place / name).as_posix()
    is_on_network = place.drive.startswith("\\\\")
    return f"file:{path}" if is_on_network else f"file:///{path.lstrip('/')}"


def _with_guids(states: Sequence[dict[str, Any]], guids: Iterator[int]) -> list[dict[str, Any]]:
    marked = [{"GUID": f"{next(guids):06x}", **state} for state in states]
    for state in marked:
        if "ContainedObjects" in state:
            state["ContainedObjects"] = _with_guids(state["ContainedObjects"], guids)
    return marked
