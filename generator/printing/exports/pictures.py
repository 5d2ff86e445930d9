"""A picture of each design, and a list of how many copies each needs."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from generator.drawing.faces import PrintedCard
from generator.drawing.shapes import Drawing
from generator.printing.exports.folder import FileNames
from generator.printing.kit import Kit
from generator.printing.piece_sheets import with_cut_line
from generator.printing.raster import Pixels, pixels_at, render, to_png
from generator.source.sizes import MM_PER_INCH

COPIES_FILE = "copies.csv"
_LONGEST_SIDE = 8000  # keeps the largest board within a few hundred MB


class Export(NamedTuple):
    wanted: Sequence[tuple[Drawing, Pixels]]
    files: Callable[[Iterator[Image.Image]], Iterable[tuple[str, bytes]]]
    """Names and contents, given a picture of each drawing wanted, in order."""
    advice: Sequence[str]

    def run(self, on_picture: Callable[[], object]) -> Iterable[tuple[str, bytes]]:
        def pictures() -> Iterator[Image.Image]:
            for picture in render(self.wanted):
                on_picture()
                yield picture

        return self.files(pictures())


class Album:
    """Drawings under their file names, and the copies to make of each."""

    def __init__(self) -> None:
        self._drawings: dict[str, Drawing] = {}
        self._rows: list[tuple[int, str, str]] = []
        self._names = cache(lambda folder: FileNames())

    def add(self, folder: str, name: str, drawing: Drawing, copies: int = 1, back: str = "") -> None:
        self._rows.append((copies, self._file(folder, name, drawing), back))

    def add_cards(self, cards: Sequence[PrintedCard], fronts_folder: str) -> None:
        """A back that several cards share is one file, named after their deck."""
        fingerprint = cache(Drawing.fingerprint)
        users: dict[str, list[PrintedCard]] = {}
        for card in cards:
            if card.back:
                users.setdefault(fingerprint(card.back), []).append(card)
        backs = {
            look: self._file("backs/", first.deck.name if others else first.card.name, first.back)
            for look, (first, *others) in users.items()
            if first.back
        }
        for card in cards:
            back = backs[fingerprint(card.back)] if card.back else ""
            self.add(fronts_folder, card.card.name, card.front, card.copies, back)

    def export(self, dpi: float, advice: Sequence[str]) -> Export:
        def files(pictures: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
            for (name, drawing), picture in zip(self._drawings.items(), pictures, strict=True):
                is_capped = max(picture.size) == _LONGEST_SIDE
                yield name, to_png(picture, _LONGEST_SIDE * MM_PER_INCH / max(drawing.size) if is_capped else dpi)
            table = io.StringIO()
            csv.writer(table).writerows([("copies", "front", "back"), *self._rows])
            yield COPIES_FILE, table.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8

        wanted = [(drawing, pixels_at(drawing.size, dpi, _LONGEST_SIDE)) for drawing in self._drawings.values()]
        return Export(wanted, files, advice)

    def _file(self, folder: str, name: str, drawing: Drawing) -> str:
        file = f"{folder}{self._names(folder).take(name)}.png"
        self._drawings[file] = drawing
        return file


def png_export(kit: Kit, dpi: int) -> Export:
    album = Album()
    album.add_cards(kit.cards, "")
    for piece, drawing in kit.pieces:
        album.add("pieces/", piece.name, with_cut_line(piece, drawing), piece.copies)
    if kit.board:
        album.add("", "board", kit.board)
    return album.export(dpi, [f"{COPIES_FILE} says how many copies the game has of each."])
