"""The two-sided test sheet from which a user reads --back-offset.

The front has two plain lines. The back has two ladders of dashes, each dash as far from the middle of the page as
its figure says. A printer that shifts the back by d puts the dash marked -d on the line, and -d is the cure.
"""

from collections.abc import Iterator

from generator.drawing import paths
from generator.drawing.colours import BLACK
from generator.drawing.shapes import Drawing, Part, Rect, Shape
from generator.printing.document import to_pdf
from generator.printing.marks import caption, label
from generator.printing.paper import PrintOptions
from generator.printing.placement import FLIP_AXIS, Slot, behind
from generator.source.model.sizes import Size

TITLE = "Duplex test"
_STEPS = [half / 2 for half in range(-10, 11)]
_ROW, _COLUMN = 4.6, 8.6
_LADDER_DROP = 76
"""From the middle of the page to the middle of the X ladder."""
_LINE = 0.3
_MARGIN = 18


def calibration_pdf(options: PrintOptions) -> bytes:
    """The ladders are centred on the offset given, so a second sheet confirms it or reaches further."""
    page, backs = options.paper.size, options.backs
    x, y = page.width / 2, page.height / 2
    height, width = _ROW * len(_STEPS) + 10, _COLUMN * len(_STEPS) + 10
    spines = Rect(x, y + _LADDER_DROP - height / 2, 0, height), Rect(x - width / 2, y, width, 0)
    lines = [behind(Slot(spine), page, FLIP_AXIS[backs]).box for spine in spines]
    front = (
        Shape(paths.lines([(line[:2], (line.right, line.bottom)) for line in lines]), stroke=BLACK, line=_LINE),
        label("Duplex test: front", _MARGIN, y - 45, 20, bold=True),
        label("Turn over, and read the other side.", _MARGIN, y - 38, 11),
        caption(TITLE, backs.instruction, spines[1], page),
    )
    back = (*_instructions(options), *_ladders(page, *options.back_offset))
    pages = [Drawing(page, front), Drawing(page, back)]
    return to_pdf(pages, TITLE, backs.edge)


def _instructions(options: PrintOptions) -> Iterator[Part]:
    yield label("Duplex test: read this side", _MARGIN, 30, 20, bold=True)
    steps = (
        "1. Hold the sheet up to a light, with these words upright. Two long lines show through from the front.",
        "2. In each ladder, find the dash that lies on the line, and read its figure.",
        "3. If the line runs between two dashes, take the figure half way between theirs.",
        "4. Give both figures whenever you build for this printer:",
    )
    for row, step in enumerate(steps):
        yield label(step, _MARGIN, 41 + 6.5 * row, 11)
    command = f"pnp build --paper {options.paper} --backs {options.backs} --back-offset X,Y"
    yield label(command, _MARGIN + 4, 70, 13, bold=True)
    yield label("No line behind the X ladder? The printer flipped the sheet on the other edge.", _MARGIN, 80, 9)


def _ladders(page: Size, right: float, up: float) -> Iterator[Part]:
    x, y = page.width / 2, page.height / 2
    dashes = []
    for index, step in enumerate(_STEPS, -(len(_STEPS) // 2)):
        across, level = x + right + step, y + _LADDER_DROP + index * _ROW
        dashes.append(((across, level - _ROW / 2 + 0.3), (across, level + _ROW / 2 - 0.3)))
        yield label(_figure(right + step), across + 7, level + 1, 9, bold=not index, centred=True)
        across, level = x + index * _COLUMN, y - up - step
        dashes.append(((across - _COLUMN / 2 + 0.6, level), (across + _COLUMN / 2 - 0.6, level)))
        yield label(_figure(up + step), across, level - 4, 9, bold=not index, centred=True)
    yield Shape(paths.lines(dashes), stroke=BLACK, line=_LINE)
    yield label("X", x + right - 18, y + _LADDER_DROP + 3, 26, bold=True, centred=True)
    yield label("Y", x, y - up - 13, 26, bold=True, centred=True)


def _figure(millimetres: float) -> str:
    return f"{round(millimetres, 2) + 0:g}"
