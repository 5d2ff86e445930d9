"""One export's folder, and in it a picture of each design with a list of how many copies each needs."""

import csv
import io
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from generator.common.console import with_progress
from generator.common.wording import counted
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import Drawing, Rect, placed
from generator.printing.exports.file_names import FileNames
from generator.printing.kit import Kit
from generator.printing.output.folder import OutputFolder
from generator.printing.raster import Pixels, pixels_at, render, to_png
from generator.printing.sheets.pieces import with_cut_line
from generator.source.model.components import Design
from generator.source.model.sizes import MM_PER_INCH, Size

COPIES_FILE = "copies.csv"
_LONGEST_SIDE = 8000  # keeps the largest board within a few hundred MB


class Export:
    """The files in one format's folder. A whole export replaces the last one, and a selection adds to it."""

    def __init__(self, whole: Kit, chosen: Kit, folder: OutputFolder, kind: str) -> None:
        self.whole, self.chosen, self.is_whole = whole, chosen, chosen is whole
        self.folder, self.kind, self.path = folder, kind, folder.path / kind
        self.pictures: list[str] = []
        self.main_file = ""
        self.advice: list[str] = []
        self.notes: list[str] = []
        """About parts other than the cards. They are shown even if there was nothing to export."""
        self.stem = FileNames().take(whole.game.output_name)

    def put(self, name: str, data: bytes, look: str = "") -> None:
        self.folder.put(f"{self.kind}/{name}", data, look)

    def put_picture(self, name: str, png: bytes, look: str = "") -> None:
        self.put(name, png, look)
        self.pictures.append(name)

    def put_main_file(self, name: str, data: bytes) -> None:
        """The file that holds the table. A selection's holds only what was chosen, so a whole one is kept beside it."""
        put = self.folder.put if self.is_whole else self.folder.put_selection
        put(f"{self.kind}/{name}", data)
        self.main_file = name

    def commit(self) -> None:
        if self.whole.icon_credit:
            self.put("credit.txt", f"{self.whole.icon_credit}\n".encode())
        if self.is_whole:
            self.folder.remove_earlier_under(f"{self.kind}/")
        self.folder.commit()


def rendered(wanted: Sequence[tuple[Drawing, Pixels]]) -> Iterator[Image.Image]:
    pictures = render(wanted)  # which reads ahead, so the bar counts what comes out
    return (next(pictures) for _ in with_progress(wanted, "Exporting"))


def centred(face: Drawing, size: Size, turn: int = 0) -> Drawing:
    return Drawing(size, (placed(face, Rect(0, 0, *size), turn),))


class Listed(NamedTuple):
    """A card, and the files of its sides."""

    card: PrintedCard
    front: str
    back: str


class PictureFiles:
    """Names a file for every design of a game, so that a picture has the same name whichever are chosen.

    A selection also lists the pictures that are in the folder already, so it draws again any that are out of date.
    """

    def __init__(self, export: Export, with_backs: bool = True) -> None:
        self.export, self._with_backs, chosen = export, with_backs, export.chosen
        designs = [*(each.card for each in chosen.cards), *(each[0] for each in (*chosen.pieces, *chosen.boards))]
        self._chosen_designs, self._chosen_files = set(map(id, designs)), set[str]()
        self._to_draw: dict[str, Drawing] = {}
        self._rows: list[tuple[int, str, str]] = []
        self._names = cache(lambda folder: FileNames())
        self._look = cache(Drawing.fingerprint)

    def is_chosen(self, design: Design) -> bool:
        return id(design) in self._chosen_designs

    def add(
        self, folder: str, name: str, copies: int, is_chosen: bool, front: Drawing, back: Drawing | None = None
    ) -> None:
        behind = self._keep(self._file(f"{folder}backs/", name), back, is_chosen and self._with_backs) if back else ""
        if file := self._keep(self._file(folder, name), front, is_chosen):
            self._rows.append((copies, file, behind))

    def add_cards(self, cards: Sequence[PrintedCard], fronts: str = "", backs: str = "backs/") -> list[Listed]:
        """Returns those that the folder will hold. A back that cards share is one file, named after their deck."""
        users: dict[str, list[PrintedCard]] = {}
        for card in cards:
            if card.back:
                users.setdefault(self._look(card.back), []).append(card)
        back_files = {
            look: self._file(backs, first.deck.name if others else first.card.name)
            for look, (first, *others) in users.items()
        }
        listed = []
        for card in cards:
            is_chosen, back = self.is_chosen(card.card), ""
            if front := self._keep(self._file(fronts, card.card.name), card.front, is_chosen):
                if card.back:
                    file = back_files[self._look(card.back)]
                    back = self._keep(file, card.back, self._with_backs and (is_chosen or not self._is_there(file)))
                listed.append(Listed(card, front, back))
                self._rows.append((card.copies, front, back))
        return listed

    def write(self, dpi: float, longest: int | None) -> None:
        wanted = [(drawing, pixels_at(drawing.size, dpi, longest)) for drawing in self._to_draw.values()]
        for (name, drawing), picture in zip(self._to_draw.items(), rendered(wanted), strict=True):
            own_dpi = _LONGEST_SIDE * MM_PER_INCH / max(drawing.size) if max(picture.size) == longest else dpi
            self.export.put_picture(name, to_png(picture, own_dpi), self._look(drawing))
        table = io.StringIO()
        csv.writer(table).writerows([("copies", "front", "back"), *self._rows])
        self.export.put(COPIES_FILE, table.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8
        if outdated := len(self._to_draw.keys() - self._chosen_files):
            note = f"That includes {counted(outdated, 'picture')} from earlier that no longer matched."
            self.export.advice.insert(0, note)

    def _keep(self, file: str, drawing: Drawing, is_chosen: bool) -> str:
        """Returns the file's name if the folder will hold this drawing there, or else nothing."""
        if is_chosen:
            self._chosen_files.add(file)
        elif not self._is_there(file):
            return ""
        if is_chosen or not self.export.folder.shows(f"{self.export.kind}/{file}", self._look(drawing)):
            self._to_draw.setdefault(file, drawing)
        return file

    def _file(self, folder: str, name: str) -> str:
        return f"{folder}{self._names(folder).take(name)}.png"

    def _is_there(self, file: str) -> bool:
        """A whole export keeps nothing from the last one."""
        return not self.export.is_whole and (self.export.path / file).is_file()


def export_png(export: Export, dpi: int, with_backs: bool) -> None:
    kit, files = export.whole, PictureFiles(export, with_backs)
    files.add_cards(kit.cards)
    for piece, *sides in kit.pieces:
        cut_out = (with_cut_line(piece, side) for side in sides if side)
        files.add("pieces/", piece.name, piece.copies, files.is_chosen(piece), *cut_out)
    for board, front in kit.boards:
        files.add("", board.name if kit.boards[1:] else "board", board.copies, files.is_chosen(board), front)
    files.write(dpi, _LONGEST_SIDE)
    export.advice.append(f"{COPIES_FILE} says how many copies the game has of each.")
