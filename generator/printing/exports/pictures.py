"""A picture of each design, and a list of how many copies each needs."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from generator.drawing.components.faces import PrintedCard, PrintedPiece
from generator.drawing.shapes import Drawing
from generator.printing.exports.file_names import FileNames
from generator.printing.kit import Kit
from generator.printing.output.folder import OutputFolder
from generator.printing.raster import Pixels, pixels_at, render, to_png
from generator.printing.sheets.pieces import with_cut_line
from generator.source.model.sizes import MM_PER_INCH

COPIES_FILE = "copies.csv"
_LONGEST_SIDE = 8000  # keeps the largest board within a few hundred MB


class Export(NamedTuple):
    wanted: Sequence[tuple[Drawing, Pixels]]
    files: Callable[[Iterator[Image.Image]], Iterable[tuple[str, bytes]]]
    """Names and contents, given a picture of each drawing wanted, in order."""
    advice: Sequence[str]
    main_file: str | None = None
    """A file that leads to the others, and after a selection only to those chosen."""
    is_remade: Callable[[str], bool] = lambda _: False
    """Whether a file only repeats the others for some tool, so that even a selection replaces all such files."""

    def write(self, folder: OutputFolder, subfolder: str, is_whole: bool, on_picture: Callable[[], object]) -> int:
        """Returns the number of pictures. A whole export replaces the last one, and a selection adds to it."""

        def pictures() -> Iterator[Image.Image]:
            for picture in render(self.wanted):
                on_picture()
                yield picture

        count = 0
        for name, data in self.files(pictures()):
            put = folder.put_selection if name == self.main_file and not is_whole else folder.put
            put(f"{subfolder}/{name}", data)
            count += name.endswith(".png") and not self.is_remade(name)
        for name in folder.earlier_in(subfolder):
            if is_whole or self.is_remade(name.removeprefix(f"{subfolder}/")):
                folder.remove_earlier(name)
        folder.commit()
        return count


class Listed(NamedTuple):
    """A card, and the files of its sides."""

    card: PrintedCard
    front: str
    back: str


class PictureFiles:
    """Names a file for every design of a game, so that a picture has the same name whichever are chosen."""

    def __init__(self, is_kept: Callable[[str], bool]) -> None:
        """`is_kept` says whether a file of an earlier export will still be there."""
        self._is_kept = is_kept
        self._drawings: dict[str, Drawing] = {}
        self._rows: list[tuple[int, str, str]] = []
        self._names = cache(lambda folder: FileNames())

    @property
    def rows(self) -> list[tuple[int, str, str]]:
        """The copies, front and back of each picture that the folder will hold."""
        rows = [row for row in self._rows if self.holds(row[1])]
        return [(copies, front, back if self.holds(back) else "") for copies, front, back in rows]

    def holds(self, file: str) -> bool:
        return file in self._drawings or self._is_kept(file)

    def is_drawn(self, file: str) -> bool:
        return file in self._drawings

    def add(self, folder: str, name: str, drawing: Drawing | None, copies: int = 1, back: str = "") -> str:
        """`drawing` is None for a design that was not chosen."""
        file = self._file(folder, name)
        self._rows.append((copies, file, back))
        if drawing:
            self._drawings[file] = drawing
        return file

    def add_piece(self, printed: PrintedPiece, is_chosen: bool, with_back: bool) -> None:
        piece, front, back = printed
        behind = self._file("pieces/backs/", piece.name) if back else ""
        if back and is_chosen and with_back:
            self._drawings[behind] = with_cut_line(piece, back)
        self.add("pieces/", piece.name, with_cut_line(piece, front) if is_chosen else None, piece.copies, behind)

    def add_cards(
        self,
        cards: Sequence[PrintedCard],
        chosen: Mapping[int, PrintedCard],
        fronts_folder: str,
        backs_folder: str = "backs/",
    ) -> list[Listed]:
        """`chosen` has what to draw, by the id of its card. A shared back is one file, named after the deck."""
        fingerprint = cache(Drawing.fingerprint)
        users: dict[str, list[PrintedCard]] = {}
        for card in cards:
            if card.back:
                users.setdefault(fingerprint(card.back), []).append(card)
        backs = {
            look: self._file(backs_folder, first.deck.name if others else first.card.name)
            for look, (first, *others) in users.items()
        }
        listed = []
        for card in cards:
            back, drawn = backs[fingerprint(card.back)] if card.back else "", chosen.get(id(card))
            front = self.add(fronts_folder, card.card.name, drawn.front if drawn else None, card.copies, back)
            listed.append(Listed(card, front, back))
            if drawn and drawn.back:
                self._drawings.setdefault(back, drawn.back)
        return listed

    def export(self, dpi: float, advice: Sequence[str]) -> Export:
        def files(pictures: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
            for (name, drawing), picture in zip(self._drawings.items(), pictures, strict=True):
                is_capped = max(picture.size) == _LONGEST_SIDE
                yield name, to_png(picture, _LONGEST_SIDE * MM_PER_INCH / max(drawing.size) if is_capped else dpi)
            table = io.StringIO()
            csv.writer(table).writerows([("copies", "front", "back"), *self.rows])
            yield COPIES_FILE, table.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8

        wanted = [(drawing, pixels_at(drawing.size, dpi, _LONGEST_SIDE)) for drawing in self._drawings.values()]
        return Export(wanted, files, advice)

    def _file(self, folder: str, name: str) -> str:
        return f"{folder}{self._names(folder).take(name)}.png"


def png_export(whole: Kit, chosen: Kit, picture_files: PictureFiles, dpi: int, with_backs: bool) -> Export:
    cards = {id(card): card if with_backs else card._replace(back=None) for card in chosen.cards}
    picture_files.add_cards(whole.cards, cards, "")
    pieces = set(map(id, chosen.pieces))
    for printed in whole.pieces:
        picture_files.add_piece(printed, id(printed) in pieces, with_backs)
    for board, front in whole.boards:
        is_chosen = any(front is other.front for other in chosen.boards)
        picture_files.add("", board.name if whole.boards[1:] else "board", front if is_chosen else None, board.copies)
    return picture_files.export(dpi, [f"{COPIES_FILE} says how many copies the game has of each."])
