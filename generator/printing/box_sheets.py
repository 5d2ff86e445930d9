"""A tuck box: in one piece if the paper allows, or in two."""

from collections.abc import Iterator, Sequence

from generator.common.problems import error_at
from generator.drawing.boxes import Inside, box_net, net_sizes
from generator.drawing.composer import Composer
from generator.drawing.shapes import Drawing, Part
from generator.printing.document import Document, to_pdf
from generator.printing.marks import label
from generator.printing.paper import PrintOptions
from generator.printing.piece_sheets import packed_pages
from generator.printing.placement import CAPTION_MARGIN, pack, paper_advice, turn_to_fit
from generator.source.model.components import Box
from generator.source.model.sizes import Size

_HOW = "Print at 100% (actual size) on card. Cut solid lines; fold dashed ones."
_STEPS = (
    "Cut round the outside, and along the solid lines beside the lid. Score the dashes and fold them all back.",
    "At the base, fold in the side flaps, glue them, and tuck in the end. The lid closes the same way, without glue.",
)
_JOIN_ONE = "Glue the long tab inside the free edge of the back, to make a tube."
_JOIN_TWO = "Glue each half's long tab inside the free edge of the other half, to make one tube."
_STEP_HEIGHT = 4.4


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
    page = options.paper.size
    used = max(slot.box.bottom for sheet in pack([part.size for part in parts], page) for _, slot in sheet)
    if used < page.height - CAPTION_MARGIN - 4 * _STEP_HEIGHT:
        pages = [Drawing(page, (*sheet.shapes, *_steps(len(parts), page))) for sheet in pages]
    return Document(to_pdf(pages, f"{title}: box"), len(pages), "a tuck box" + (" in two parts" if parts[1:] else ""))


def _steps(parts: int, page: Size) -> Iterator[Part]:
    steps = _STEPS[0], _JOIN_ONE if parts == 1 else _JOIN_TWO, _STEPS[1]
    top = page.height - CAPTION_MARGIN - (len(steps) + 1) * _STEP_HEIGHT
    for number, step in enumerate(steps, 1):
        yield label(f"{number}. {step}", CAPTION_MARGIN, top + number * _STEP_HEIGHT, 9)
