"""Tokens, dice and other pieces, packed onto sheets, with any back behind its front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.common.problems import error_at
from generator.common.wording import counted
from generator.drawing.faces import PrintedPiece
from generator.drawing.outlines import outline
from generator.drawing.shapes import Drawing, Group, Part, placed, transform
from generator.printing.document import Document, to_pdf
from generator.printing.marks import caption, cut_line, fold_line
from generator.printing.paper import Backs, PrintOptions
from generator.printing.placement import (
    CAPTION_MARGIN,
    FLIP_AXIS,
    FOLD_GAP,
    MARK_MARGIN,
    Slot,
    behind,
    bounds,
    pack,
    paper_advice,
    turn_to_fit,
)
from generator.source.model.components import Piece
from generator.source.model.sizes import Size

_CUTTING = "Cut solid lines; fold dashed ones."


def check_piece_fits(printed: PrintedPiece, options: PrintOptions) -> None:
    piece, is_folded = printed.piece, _is_folded(printed, options)

    def fits(page: Size) -> bool:
        return turn_to_fit(piece.size, _upper_half(page) if is_folded else page) is not None

    if not fits(options.paper.size):
        what = f"a piece of {piece.size}{' and its back do' if is_folded else ' does'}"
        raise error_at(piece.place("size"), f"{what} not fit on {options.paper.label}. {paper_advice(fits)}")


def piece_document(pieces: Sequence[PrintedPiece], title: str, options: PrintOptions) -> Document:
    cut_out = (printed._replace(front=with_cut_line(printed.piece, printed.front)) for printed in pieces)
    copies = [copy for printed in cut_out for copy in [printed] * printed.piece.copies]
    if not any(printed.back for printed in pieces):
        options = replace(options, backs=Backs.NONE)
    page, sheets = options.paper.size, list[list[tuple[PrintedPiece, Slot]]]()
    for is_folded in (True, False):
        alike = [printed for printed in copies if _is_folded(printed, options) == is_folded]
        packed = pack([printed.front.size for printed in alike], _upper_half(page) if is_folded else page)
        packed = [_against_fold(sheet, page) for sheet in packed] if is_folded else packed
        sheets += [[(alike[index], slot) for index, slot in sheet] for sheet in packed]
    pages = [
        side
        for number, sheet in enumerate(sheets, 1)
        for side in _sides(sheet, f"{title}, pieces {number} of {len(sheets)}", options)
    ]
    contents = counted(len(copies), "piece") + (", two-sided" if options.backs.edge else "")
    return Document(to_pdf(pages, f"{title}: pieces", options.backs.edge), len(sheets), contents)


def _is_folded(printed: PrintedPiece, options: PrintOptions) -> bool:
    return bool(printed.back) and options.backs == Backs.FOLD


def _upper_half(page: Size) -> Size:
    """As a page of its own, whose bottom margin ends short of the fold."""
    return Size(page.width, page.height / 2 - FOLD_GAP + MARK_MARGIN)


def _against_fold(sheet: list[tuple[int, Slot]], page: Size) -> list[tuple[int, Slot]]:
    """The nearer to the fold, the less a crooked one moves the backs."""
    drop = page.height / 2 - FOLD_GAP - max(slot.box.bottom for _, slot in sheet)
    return [(index, slot._replace(box=slot.box._replace(y=slot.box.y + drop))) for index, slot in sheet]


def _sides(sheet: list[tuple[PrintedPiece, Slot]], title: str, options: PrintOptions) -> Iterator[Drawing]:
    """A back is not trimmed to a circle, so that its corners hide a printer's drift."""
    page, is_folded = options.paper.size, _is_folded(sheet[0][0], options)
    axis = FLIP_AXIS.get(options.backs, "level")
    fronts: list[Part] = [placed(printed.front, *slot) for printed, slot in sheet]
    boxes = [slot.box for _, slot in sheet]
    turned = [(printed.back, behind(slot, page, axis)) for printed, slot in sheet if printed.back]
    right, up = options.back_offset
    backs = Group(tuple(placed(back, *slot) for back, slot in turned), transform(right, -up))
    how = options.backs.instruction if is_folded or options.backs.edge else f"{Backs.NONE.instruction} {_CUTTING}"
    if is_folded:
        boxes += [slot.box for _, slot in turned]
        fronts += [backs, fold_line((CAPTION_MARGIN, page.height / 2), (page.width - CAPTION_MARGIN, page.height / 2))]
    yield Drawing(page, (*fronts, caption(title, how, bounds(boxes), page)))
    if options.backs.edge:
        used = bounds([behind(slot, page, axis).box for _, slot in sheet])
        yield Drawing(page, (caption(f"{title} (backs)", how, used, page), backs))


def packed_pages(drawings: Sequence[Drawing], title: str, how: str, page: Size) -> list[Drawing]:
    sheets = pack([drawing.size for drawing in drawings], page)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        parts: list[Part] = [placed(drawings[index], *slot) for index, slot in sheet]
        used = bounds([slot.box for _, slot in sheet])
        pages.append(Drawing(page, (*parts, caption(f"{title} {number} of {len(sheets)}", how, used, page))))
    return pages


def with_cut_line(piece: Piece, drawing: Drawing) -> Drawing:
    if piece.cut == "drawn":
        return Drawing(drawing.size, drawing.shapes, bleed=0.5)
    path = outline(piece.shape, drawing.size)
    return Drawing(drawing.size, (Group(drawing.shapes, clip=path), cut_line(path)), bleed=0.2)
