"""Tokens, dice and other pieces, packed onto sheets, with any back behind its front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from generator.common.wording import counted
from generator.drawing.components.faces import PrintedPiece
from generator.drawing.paths import outline
from generator.drawing.shapes import Drawing, Group, Part, bounds, placed
from generator.printing.document import Document
from generator.printing.paper import Backs, Page, PrintOptions
from generator.printing.sheets.marks import cut_line, fold_line
from generator.printing.sheets.placement import FLIP_AXIS, Cutout, Slot, behind, check_fits, fold_gap, pack, turn_to_fit
from generator.printing.sheets.sides import Bled, PlacedFace, Sheet, back_faces, sheets_document, with_bleeds
from generator.source.model.components import Piece

_Packed = list[tuple[PrintedPiece, Slot]]
_DRAWN_LINE_MM = 0.5
"""How far a cutting line that a layout draws may stand outside its piece."""


def check_piece_fits(printed: PrintedPiece, options: PrintOptions) -> None:
    piece, is_folded = printed.piece, _is_folded(printed, options)

    def fits(options: PrintOptions) -> bool:
        page = _upper_half(options) if is_folded else options.page
        return turn_to_fit(piece.size, page, options.spacing.bleed) is not None

    what = f"a piece of {piece.size}{' and its back do' if is_folded else ' does'}"
    check_fits(fits, options, piece.place("size"), f"{what} not fit on {options.paper.label}.")


def piece_document(pieces: Sequence[PrintedPiece], options: PrintOptions, bled: Bled) -> Document:
    if not any(printed.back for printed in pieces):
        options = replace(options, backs=Backs.NONE)
    packed = list(_packed(pieces, options))
    contents = counted(sum(map(len, packed)), "piece") + (", two-sided" if options.backs in FLIP_AXIS else "")
    return sheets_document([_sheet(sheet, options, bled) for sheet in packed], "pieces", contents, options)


def _packed(pieces: Sequence[PrintedPiece], options: PrintOptions) -> Iterator[_Packed]:
    for is_folded in (True, False):
        kinds: dict[Cutout, list[PrintedPiece]] = {}
        for printed in (printed for printed in pieces if _is_folded(printed, options) == is_folded):
            kinds.setdefault(_cutout(printed.piece), []).extend([printed] * printed.piece.copies)
        copies = [printed for alike in kinds.values() for printed in alike]
        page = _upper_half(options) if is_folded else options.page
        for sheet in pack([_cutout(printed.piece) for printed in copies], page, options.spacing):
            # The nearer to the fold, the less a crooked one moves the backs.
            drop = _above_fold(options) - max(slot.box.bottom for _, slot in sheet) if is_folded else 0
            yield [(copies[index], Slot(box._replace(y=box.y + drop), turn)) for index, (box, turn) in sheet]


def _cutout(piece: Piece) -> Cutout:
    """Only hexagons are packed in a way of their own."""
    return Cutout(piece.size, piece.shape if piece.shape.endswith("hexagon") else "box")


def _is_folded(printed: PrintedPiece, options: PrintOptions) -> bool:
    return bool(printed.back) and options.backs == Backs.FOLD


def _above_fold(options: PrintOptions) -> float:
    return options.page.height / 2 - fold_gap(options.spacing)


def _upper_half(options: PrintOptions) -> Page:
    """The part of a sheet above the fold, as a page that pieces can be packed onto."""
    return options.page._replace(height=_above_fold(options) + options.spacing.bleed + options.page.inset)


def _sheet(sheet: _Packed, options: PrintOptions, bled: Bled) -> Sheet:
    page, locale, is_folded = options.page, options.locale, _is_folded(sheet[0][0], options)
    axis = FLIP_AXIS.get(options.backs, "level")
    front = list(_fronts(sheet, options.spacing.bleed, bled))
    turned = [PlacedFace(back, behind(slot, page, axis), piece.shape) for (piece, _, back), slot in sheet if back]
    backs, boxes = back_faces(turned, options, bled), [slot.box for _, slot in sheet]
    how = options.backs.instruction(locale)
    if is_folded:
        boxes += [face.slot.box for face in turned]
        ends = (page.caption_inset, page.height / 2), (page.width - page.caption_inset, page.height / 2)
        front += [backs, fold_line(*ends)]
    elif options.backs not in FLIP_AXIS:
        how = f"{Backs.NONE.instruction(locale)} {locale.say('sheets.cutting')}"
    return Sheet(front, backs, how, bounds(boxes), bounds(behind(slot, page, axis).box for _, slot in sheet))


def _fronts(sheet: _Packed, bleed: float, bled: Bled) -> Iterator[Part]:
    """A piece whose layout draws its own cutting line has no edge that bleed could follow."""
    pieces = {printed.front: printed.piece for printed, _ in sheet}

    @cache
    def cut_out(front: Drawing) -> Drawing:
        piece = pieces[front]
        if bleed and piece.cut != "drawn":
            return Drawing(front.size, (cut_line(outline(piece.shape, front.size)),), bleed=0.2)
        return with_cut_line(piece, front)

    if bleed:
        faces = [PlacedFace(front, slot, piece.shape) for (piece, front, _), slot in sheet if piece.cut != "drawn"]
        yield from with_bleeds(faces, bleed, bled)
    yield from (placed(cut_out(printed.front), *slot) for printed, slot in sheet)


def with_cut_line(piece: Piece, drawing: Drawing) -> Drawing:
    if piece.cut == "drawn":
        return Drawing(drawing.size, drawing.shapes, bleed=_DRAWN_LINE_MM)
    path = outline(piece.shape, drawing.size)
    return Drawing(drawing.size, (Group(drawing.shapes, clip=path), cut_line(path)), bleed=0.2)
