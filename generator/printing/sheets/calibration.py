"""The two-sided test sheet from which a user reads --back-offset.

The front has two plain lines. The back has two ladders of dashes, each dash as far from the middle of the page as
its figure says. A printer that shifts the back by d puts the dash marked -d on the line, and -d is the cure.
"""

from collections.abc import Iterator

from generator.common.problems import UserError
from generator.drawing import paths
from generator.drawing.colours import BLACK
from generator.drawing.shapes import Drawing, Part, Rect, Shape
from generator.printing.document import to_pdf
from generator.printing.paper import Backs, Page, PrintOptions
from generator.printing.sheets.marks import caption, label, paragraph
from generator.printing.sheets.placement import FLIP_AXIS, Slot, behind
from generator.source.model.sizes import Size

TITLE = "Duplex test"
_STEPS = [half / 2 for half in range(-10, 11)]
_ROW, _COLUMN = 4.6, 8.6
_LADDER_DROP = 76
"""From the middle of the page to the middle of the X ladder."""
_LINE = 0.3
_FULL_ROOM = Size(200, 269)
_SMALLEST_SCALE = 0.6


def calibration_pdf(options: PrintOptions) -> bytes:
    """The ladders are centred on the offset given, so a second sheet confirms it or reaches further."""
    page, backs, say = options.page, options.backs, options.locale.say
    # A smaller page has smaller words and shorter dashes. How far apart the dashes are stays the same.
    scale = min(1, *((side - 2 * page.margin) / full for side, full in zip(page.size, _FULL_ROOM, strict=True)))
    if scale < _SMALLEST_SCALE:
        raise UserError(f"The test sheet does not fit on {options.paper.label}. Measure your printer on A5 or larger.")
    x, y = page.width / 2, page.height / 2
    height, width = (_ROW * len(_STEPS) + 10) * scale, (_COLUMN * len(_STEPS) + 10) * scale
    spines = Rect(x, y + _LADDER_DROP * scale - height / 2, 0, height), Rect(x - width / 2, y, width, 0)
    lines = [behind(Slot(spine), page, FLIP_AXIS[backs]).box for spine in spines]
    left = page.margin + 13 * scale
    how = say("calibration.feeding") if backs == Backs.SEPARATE else backs.instruction(options.locale)
    front = (
        Shape(paths.lines([(line[:2], (line.right, line.bottom)) for line in lines]), stroke=BLACK, line=_LINE),
        label(say("calibration.front"), left, y - 45 * scale, 20 * scale, bold=True),
        label(say("calibration.turn_over"), left, y - 38 * scale, 11 * scale),
        caption(say("calibration.title"), how, spines[1], options),
    )
    back = (*_instructions(options, left, scale), *_ladders(page, scale, *options.back_offset))
    return to_pdf([Drawing(page.size, front), Drawing(page.size, back)], TITLE, options, backs.edge)


def _instructions(options: PrintOptions, left: float, scale: float) -> Iterator[Part]:
    say, top, width = options.locale.say, options.page.margin, options.page.width - 2 * left
    yield label(say("calibration.back"), left, top + 25 * scale, 20 * scale, bold=True)
    for row, step in enumerate(say("calibration.steps").splitlines()):
        yield from paragraph(step, Rect(left, top + (31.5 + 6.5 * row) * scale, width, 6.5 * scale), 11 * scale)
    command = f"pnp build --paper {options.paper} --backs {options.backs} --back-offset X,Y"
    yield label(command, left + 4 * scale, top + 65 * scale, 13 * scale, bold=True)
    yield label(say("calibration.no_line"), left, top + 75 * scale, 9 * scale)


def _ladders(page: Page, scale: float, right: float, up: float) -> Iterator[Part]:
    x, y = page.width / 2, page.height / 2
    row, column, drop, points = _ROW * scale, _COLUMN * scale, _LADDER_DROP * scale, 9 * scale
    dashes = []
    for index, step in enumerate(_STEPS, -(len(_STEPS) // 2)):
        across, level = x + right + step, y + drop + index * row
        dashes.append(((across, level - row / 2 + 0.3), (across, level + row / 2 - 0.3)))
        yield label(_figure(right + step), across + 7, level + scale, points, bold=not index, centred=True)
        across, level = x + index * column, y - up - step
        dashes.append(((across - column / 2 + 0.6, level), (across + column / 2 - 0.6, level)))
        yield label(_figure(up + step), across, level - 4, points, bold=not index, centred=True)
    yield Shape(paths.lines(dashes), stroke=BLACK, line=_LINE)
    yield label("X", x + right - 18, y + drop + 3, 26 * scale, bold=True, centred=True)
    yield label("Y", x, y - up - 13, 26 * scale, bold=True, centred=True)


def _figure(millimetres: float) -> str:
    return f"{round(millimetres, 2) + 0:g}"
