"""A tuck box: in one piece if the paper allows, or in two."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.drawing.components.boxes import Inside, box_net, net_sizes
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.shapes import Drawing, Part, bounds, placed
from generator.printing.document import Document, to_pdf
from generator.printing.paper import PrintOptions
from generator.printing.sheets.marks import caption, label, wrapped
from generator.printing.sheets.placement import Cutout, check_fits, pack, turn_to_fit
from generator.source.model.components import Box

_STEP_HEIGHT = 4.4
_STEP_POINTS = 9


def draw_box(drawer: ComponentDrawer, box: Box, options: PrintOptions) -> list[Drawing]:
    inside = Inside.of(box, drawer.game)

    def parts_needed(options: PrintOptions) -> int | None:
        for parts in (1, 2):
            if all(turn_to_fit(size, options.page) is not None for size in net_sizes(inside, parts)):
                return parts
        return None

    if (parts := parts_needed(options)) is None:
        message = f"a box of {inside} does not fit on {options.paper.label}, even in two parts."
        if not parts_needed(PrintOptions()):
            check_fits(parts_needed, options, box.place("inside"), message)
        # The game is sound, and small paper or a wide margin is no reason to withhold its cards.
        drawer.problems.warn(box.place("inside"), f"{message} It is left out: build it on A4, with --only box.")
        return []
    return box_net(drawer, box, inside, parts)


def box_document(one_box: Sequence[Drawing], copies: int, options: PrintOptions) -> Document:
    parts = [*one_box] * copies
    say, options = options.locale.say, replace(options, bleed=None)
    sheets, pages = pack([Cutout(part.size) for part in parts], options.page), []
    for number, sheet in enumerate(sheets, 1):
        used, name = bounds([slot.box for _, slot in sheet]), say("sheets.box", number=number, total=len(sheets))
        net = [placed(parts[index], *slot) for index, slot in sheet]
        words = caption(name, say("box.printing"), used, options), *_steps(len(one_box), used.bottom, options)
        pages.append(Drawing(options.paper.size, (*net, *words)))
    contents = ("a tuck box" if copies == 1 else f"{copies} tuck boxes") + (" in two parts" if one_box[1:] else "")
    return Document(to_pdf(pages, options.title_of("box"), options), len(pages), contents)


def _steps(parts: int, below: float, options: PrintOptions) -> Iterator[Part]:
    """The steps for making the box, if there is room for them under its net."""
    page, keys = options.page, ("cutting", "join_one" if parts == 1 else "join_two", "closing")
    steps = (f"{number}. {options.locale.say(f'box.{key}')}" for number, key in enumerate(keys, 1))
    lines = [line for step in steps for line in wrapped(step, page.width - 2 * page.caption_inset, _STEP_POINTS)]
    top = page.height - page.caption_inset - (len(lines) + 1) * _STEP_HEIGHT
    for row, line in enumerate(lines if below < top else (), 1):
        yield label(line, page.caption_inset, top + row * _STEP_HEIGHT, _STEP_POINTS)
