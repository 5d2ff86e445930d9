"""The picture files, and the addresses that the saved object knows them by."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote

from PIL import Image

from generator.drawing.shapes import Drawing, Rect, placed
from generator.printing.raster import Pixels
from generator.source.model.sizes import MM_PER_INCH, Size

_COLUMNS, _ROWS = 10, 7
CARDS_A_SHEET = _COLUMNS * _ROWS - 1  # the last cell is kept for the hidden face
_LONGEST_SIDE = 4096
_FINEST = 300 / MM_PER_INCH
"""Pixels to the millimetre. More would only fill the players' video memory."""


class PictureGrid(NamedTuple):
    """One file: faces in a grid of touching cells."""

    stem: str
    faces: Sequence[Drawing]
    cell: Pixels
    columns: int = 1
    rows: int = 1

    def pasted(self, rendered: Iterator[Image.Image]) -> Image.Image:
        width, height = self.cell
        sheet = Image.new("RGB", (width * self.columns, height * self.rows))
        for cell, face in enumerate(islice(rendered, len(self.faces))):
            sheet.paste(face, (cell % self.columns * width, cell // self.columns * height))
        return sheet


def single(stem: str, face: Drawing, is_square: bool = False) -> PictureGrid:
    width, height = _cell(face.size, 1, 1)
    return PictureGrid(stem, [face], (max(width, height),) * 2 if is_square else (width, height))


def grid(stem: str, faces: Sequence[Drawing]) -> PictureGrid:
    """With the largest cells that there is room for, and then the fewest. Screentop's users need the name's figures."""
    size, cells = faces[0].size, len(faces) + 1
    grids = [(max(2, math.ceil(cells / rows)), rows) for rows in range(2, _ROWS + 1) if rows * _COLUMNS >= cells]
    columns, rows = max(grids, key=lambda each: (_cell(size, *each), -each[0] * each[1]))
    return PictureGrid(f"{stem}-{columns}x{rows}", faces, _cell(size, columns, rows), columns, rows)


def _cell(size: Size, columns: int, rows: int) -> Pixels:
    scale = min(_LONGEST_SIDE // columns / size.width, _LONGEST_SIDE // rows / size.height, _FINEST)
    return max(1, round(size.width * scale)), max(1, round(size.height * scale))


def centred(face: Drawing, size: Size, turn: int = 0) -> Drawing:
    return Drawing(size, (placed(face, Rect(0, 0, *size), turn),))


def hashed(stem: str, suffix: str, data: bytes) -> str:
    """Tabletop Simulator keeps what it has loaded from an address for good, so a new picture needs a new name."""
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}{suffix}"


def address(place: str | PurePath, name: str) -> str:
    """Of a file in a web folder, or in a folder on a disk, which is given by its absolute path."""
    if isinstance(place, str):
        return f"{place.rstrip('/')}/{quote(name)}"
    path = (place / name).as_posix()
    is_on_network = place.drive.startswith("\\\\")
    return f"file:{path}" if is_on_network else f"file:///{path.lstrip('/')}"
