"""Tokens, dice and other pieces, packed onto one-sided sheets."""

from collections.abc import Sequence

from generator.drawing import paths
from generator.drawing.shapes import Drawing, Group, Part, Rect, placed
from generator.printing.document import Document, to_pdf
from generator.printing.marks import caption, cut_line
from generator.printing.paper import Backs, PrintOptions
from generator.printing.placement import bounds, pack, paper_advice, turn_to_fit
from generator.source.components import Piece
from generator.source.problems import error_at
from generator.source.sizes import Size
from generator.source.wording import counted

_HOW = f"{Backs.NONE.instruction} Cut solid lines; fold dashed ones."


def check_piece_fits(piece: Piece, options: PrintOptions) -> None:
    if turn_to_fit(piece.size, options.paper.size) is None:
        advice = paper_advice(lambda page: turn_to_fit(piece.size, page) is not None)
        raise error_at(piece.place("size"), f"a piece of {piece.size} does not fit on {options.paper.label}. {advice}")


def piece_document(pieces: Sequence[tuple[Piece, Drawing]], title: str, options: PrintOptions) -> Document:
    copies = [cut_out for piece, drawing in pieces for cut_out in [with_cut_line(piece, drawing)] * piece.copies]
    pages = packed_pages(copies, f"{title}, pieces", _HOW, options.paper.size)
    return Document(to_pdf(pages, f"{title}: pieces"), len(pages), counted(len(copies), "piece"))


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
    outline = (paths.ellipse if piece.cut == "circle" else paths.rectangle)(Rect(0, 0, *drawing.size))
    return Drawing(drawing.size, (Group(drawing.shapes, clip=outline), cut_line(outline)), bleed=0.2)
