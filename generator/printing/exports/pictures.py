"""A picture of each design, and a list of how many copies each needs."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from generator.common.wording import counted
from generator.drawing.components.faces import PrintedCard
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
    looks: Mapping[str, str] = {}
    """The fingerprint of each picture's drawing, by its name."""

    def write(self, folder: OutputFolder, subfolder: str, is_whole: bool, on_picture: Callable[[], object]) -> int:
        """Returns the number of pictures. A whole export replaces the last one, and a selection adds to it."""

        def pictures() -> Iterator[Image.Image]:
            for picture in render(self.wanted):
                on_picture()
                yield picture

        count = 0
        for name, data in self.files(pictures()):
            if name == self.main_file and not is_whole:
                folder.put_selection(f"{subfolder}/{name}", data)
            else:
                folder.put(f"{subfolder}/{name}", data, self.looks.get(name, ""))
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
    """Names a file for every design of a game, so that a picture has the same name whichever are chosen.

    A selection also lists the pictures that are in the folder already, so it draws again any that are out of date.
    """

    def __init__(self, folder: OutputFolder, subfolder: str, is_whole: bool) -> None:
        self._folder, self._subfolder, self._is_whole = folder, subfolder, is_whole
        self.to_draw: dict[str, Drawing] = {}
        self._chosen: set[str] = set()
        self._rows: list[tuple[int, str, str]] = []
        self._names = cache(lambda folder: FileNames())
        self._look = cache(Drawing.fingerprint)

    def add(
        self,
        folder: str,
        name: str,
        front: Drawing,
        copies: int,
        is_chosen: bool,
        back: Drawing | None = None,
        with_back: bool = True,
    ) -> None:
        behind = self._keep(self._file(f"{folder}backs/", name), back, is_chosen and with_back) if back else ""
        if file := self._keep(self._file(folder, name), front, is_chosen):
            self._rows.append((copies, file, behind))

    def add_cards(
        self, cards: Sequence[tuple[PrintedCard, bool]], with_backs: bool, fronts: str = "", backs: str = "backs/"
    ) -> list[Listed]:
        """Each card comes with whether it is chosen. Returns those that the folder will hold.

        A back that several cards share is one file, named after the deck.
        """
        users: dict[str, list[PrintedCard]] = {}
        for card, _ in cards:
            if card.back:
                users.setdefault(self._look(card.back), []).append(card)
        back_files = {
            look: self._file(backs, first.deck.name if others else first.card.name)
            for look, (first, *others) in users.items()
        }
        listed = []
        for card, is_chosen in cards:
            front, back = self._keep(self._file(fronts, card.card.name), card.front, is_chosen), ""
            if front and card.back:
                file = back_files[self._look(card.back)]
                back = self._keep(file, card.back, with_backs and (is_chosen or not self._is_there(file)))
            if front:
                listed.append(Listed(card, front, back))
                self._rows.append((card.copies, front, back))
        return listed

    def export(self, dpi: float, advice: Sequence[str], longest: int | None = _LONGEST_SIDE) -> Export:
        def files(pictures: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
            for (name, drawing), picture in zip(self.to_draw.items(), pictures, strict=True):
                is_capped = max(picture.size) == longest
                yield name, to_png(picture, _LONGEST_SIDE * MM_PER_INCH / max(drawing.size) if is_capped else dpi)
            table = io.StringIO()
            csv.writer(table).writerows([("copies", "front", "back"), *self._rows])
            yield COPIES_FILE, table.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8

        if outdated := len(self.to_draw.keys() - self._chosen):
            advice = [f"That includes {counted(outdated, 'picture')} from earlier that no longer matched.", *advice]
        wanted = [(drawing, pixels_at(drawing.size, dpi, longest)) for drawing in self.to_draw.values()]
        return Export(wanted, files, advice, looks={name: self._look(each) for name, each in self.to_draw.items()})

    def _keep(self, file: str, drawing: Drawing, is_chosen: bool) -> str:
        """Returns the file's name if the folder will hold this drawing there, or else nothing."""
        if is_chosen:
            self._chosen.add(file)
        elif not self._is_there(file):
            return ""
        if is_chosen or not self._folder.shows(f"{self._subfolder}/{file}", self._look(drawing)):
            self.to_draw.setdefault(file, drawing)
        return file

    def _is_there(self, file: str) -> bool:
        """A whole export keeps nothing from the last one."""
        return not self._is_whole and (self._folder.path / self._subfolder / file).is_file()

    def _file(self, folder: str, name: str) -> str:
        return f"{folder}{self._names(folder).take(name)}.png"


def png_export(whole: Kit, chosen: Kit, picture_files: PictureFiles, dpi: int, with_backs: bool) -> Export:
    wanted = set(map(id, (*chosen.cards, *chosen.pieces, *chosen.boards)))
    picture_files.add_cards([(card, id(card) in wanted) for card in whole.cards], with_backs)
    for printed in whole.pieces:
        piece, front, back = printed
        front, back = with_cut_line(piece, front), back and with_cut_line(piece, back)
        picture_files.add("pieces/", piece.name, front, piece.copies, id(printed) in wanted, back, with_backs)
    for each in whole.boards:
        name = each.board.name if whole.boards[1:] else "board"
        picture_files.add("", name, each.front, each.board.copies, id(each) in wanted)
    return picture_files.export(dpi, [f"{COPIES_FILE} says how many copies the game has of each."])
