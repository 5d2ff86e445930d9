"""A tuck box: in one piece if the paper allows, or in two."""

from collections.abc import Sequence

from generator.drawing.boxes import Inside, box_net, net_sizes
from generator.drawing.composer import Composer
from generator.drawing.shapes import Drawing
from generator.printing.document import Document, to_pdf
from generator.printing.paper import PrintOptions
from generator.printing.piece_sheets import packed_pages
from generator.printing.placement import paper_advice, turn_to_fit
from generator.source.components import Box
from generator.source.problems import error_at
from generator.source.sizes import Size

_HOW = "Print at 100% (actual size) on card. Cut solid lines; fold dashed ones."


def draw_box(composer: Composer, box: Box, options: PrintOptions) -> list[Drawing]:
    inside = Inside.of(box, composer.game)

    def parts_needed(page: Size) -> int | None:
        fitting = (
            parts for parts in (1, 2) if all(turn_to_fit(size, page) is not None for size in net_sizes(inside, parts))
        )
        return next(fitting, None)

    if (parts := parts_needed(options.paper.size)) is None:
        message = f"a box of {inside} does not fit on {options.paper.label}, even in two parts."
        raise error_at(box.place("inside"), f"{message} {paper_advice(parts_needed)}")
    return box_net(composer, box, inside, parts)


def box_document(parts: Sequence[Drawing], title: str, options: PrintOptions) -> Document:
    pages = packed_pages(parts, f"{title}, box", _HOW, options.paper.size)
    return Document(to_pdf(pages, f"{title}: box"), len(pages), "a tuck box" + (" in two parts" if parts[1:] else ""))
