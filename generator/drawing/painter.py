"""Writes drawings as the pages of a PDF, with reportlab.

This is the only module that uses reportlab's private attributes. It has no public way to add a font object, to give a
form its gradients and transparency, or to leave out Helvetica. So pyproject.toml caps it at the minor version.
"""

import io
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFImageXObject, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from generator.common.console import with_progress
from generator.drawing.colours import Colour
from generator.drawing.paths import numbers
from generator.drawing.shapes import MM_PER_POINT, Drawing, Gradient, Group, Matrix, Part, Picture, Rect, Shape, Words
from generator.drawing.text.embedding import EmbeddedFont

POINTS_PER_MM = 1 / MM_PER_POINT
_UPRIGHT = f"{MM_PER_POINT:.6f} 0 0 {-MM_PER_POINT:.6f}"
_ICON_BOUNDS = Rect(-200, -200, 500, 500)


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own names Helvetica, and leaves it unembedded


@lru_cache(maxsize=4096)
def _rgb(colour: Colour) -> str:
    return numbers(*colour)


def _concatenate(matrix: Matrix) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f} cm".format(*matrix)


class Painter:
    """Makes one PDF, whose bytes depend only on what is drawn."""

    def __init__(self, title: str = "", language: str = "en", author: str = "", subject: str = "") -> None:
        rl_config.useA85 = 0
        canvas = _Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 7), lang=language)
        canvas.setTitle(title)
        canvas.setAuthor(author)
        canvas.setSubject(subject)
        canvas.setCreator("ascension-pnp")
        canvas.setViewerPreference("PrintScaling", "None")
        self.canvas: Any = canvas
        self._write: Callable[[str], None] = canvas.addLiteral
        self._fonts: dict[str, EmbeddedFont] = {}
        self._forms: dict[object, str] = {}
        self._unwritten: list[tuple[str, Rect, Callable[[], None]]] = []

    def page(self, drawing: Drawing) -> None:
        """Add a page of the drawing's size, with its bleed."""
        width, height = ((side + 2 * drawing.bleed) * POINTS_PER_MM for side in drawing.size)
        self.canvas.setPageSize((width, height))
        bleed = drawing.bleed * POINTS_PER_MM
        self._write(f"q {_concatenate((POINTS_PER_MM, 0, 0, -POINTS_PER_MM, bleed, height - bleed))} 1 j")
        self._parts(drawing.shapes)
        self._write("Q")
        self.canvas.showPage()

    def finish(self) -> bytes:
        """Returns the PDF. Call it once, after the last page."""
        for left in with_progress(range(len(self._unwritten))[::-1], "Making the PDF"):
            while len(self._unwritten) > left:  # a form adds those that are used inside it
                self._write_form(*self._unwritten.pop())
        for font in self._fonts.values():
            font.add_to(self.canvas._doc)
        return bytes(self.canvas.getpdfdata())

    def _write_form(self, name: str, bounds: Rect, draw: Callable[[], None]) -> None:
        canvas = self.canvas
        canvas.beginForm(name, bounds.x, bounds.y, bounds.right, bounds.bottom)
        draw()
        # reportlab leaves gradients and transparency out of a form's resources.
        resources: Any = PDFResourceDictionary(ExtGState=canvas._extgstate.getState() or {})
        resources.basicFonts()
        resources.XObject = canvas._doc.xobjDict(canvas._formsinuse) if canvas._formsinuse else {}
        resources.setShading(canvas._shadingUsed)
        stream = "\n".join(["", *canvas._code]).encode()  # many times quicker than reportlab's own codec
        canvas._code.clear()
        canvas.endForm(Resources=resources, stream=stream)

    def _form(self, key: object, bounds: Rect, draw: Callable[[], None]) -> None:
        if key not in self._forms:
            self._forms[key] = f"f{len(self._forms)}"
            self._unwritten.append((self._forms[key], bounds, draw))
        self.canvas.doForm(self._forms[key])

    def _parts(self, parts: Iterable[Part]) -> None:
        for part in parts:
            if isinstance(part, Drawing):
                self._form(part, Rect(0, 0, *part.size).grown(part.bleed), partial(self._parts, part.shapes))
            elif isinstance(part, Group):
                self._write(f"q {_concatenate(part.matrix)}" if part.matrix else "q")
                if part.clip:
                    self._write(f"{part.clip} W n")
                self._parts(part.shapes)
                self._write("Q")
            elif part.opacity < 1:
                self.canvas.saveState()
                self.canvas.setFillAlpha(round(part.opacity, 2))
                self.canvas.setStrokeAlpha(round(part.opacity, 2))
                self._parts([part._replace(opacity=1)])
                self.canvas.restoreState()
            elif isinstance(part, Shape):
                self._shape(part)
            elif isinstance(part, Words):
                self._words(part)
            else:
                self._picture(part)

    def _shape(self, shape: Shape) -> None:
        if isinstance(shape.fill, Gradient):
            self._gradient(shape.path, shape.fill)
        elif shape.fill:
            self._write(f"{_rgb(shape.fill)} rg")
            self._outline(shape, "f")
        if shape.stroke:
            self._write(f"{_rgb(shape.stroke)} RG {shape.line:.3f} w [{numbers(*shape.dash)}] 0 d")
            self._outline(shape, "S")
            if shape.dash:
                self._write("[] 0 d")

    def _outline(self, shape: Shape, operator: str) -> None:
        if shape.is_reused:
            self._form((shape.path, operator), _ICON_BOUNDS, lambda: self._write(f"{shape.path} {operator}"))
        else:
            self._write(f"{shape.path} {operator}")

    def _gradient(self, path: str, gradient: Gradient) -> None:
        colours = [Color(*colour) for colour in gradient.colours]
        self._write(f"q {path} W n")
        if gradient.is_radial:
            radius = abs(complex(*gradient.end) - complex(*gradient.start))
            self.canvas.radialGradient(*gradient.start, radius, colours)
        else:
            self.canvas.linearGradient(*gradient.start, *gradient.end, colours)
        self._write("Q")

    def _words(self, words: Words) -> None:
        face, rgb = words.shaped[0].face, _rgb(words.colour)
        if not (font := self._fonts.get(face.name)):
            font = self._fonts[face.name] = EmbeddedFont(face, f"F{len(self._fonts)}")
        mode = f"2 Tr {words.halo:.3f} w {rgb} RG" if words.halo else "0 Tr"
        operands = "".join(map(font.operands, words.shaped)).replace("><", "")
        self._write(
            f"BT {rgb} rg {mode} {words.tracking * words.points:.3f} Tc /{font.key} {words.points:g} Tf "
            f"{_UPRIGHT} {words.x:.3f} {words.y:.3f} Tm [{operands}] TJ ET"
        )

    def _picture(self, picture: Picture) -> None:
        box, name = picture.box, picture.bitmap.digest
        if not self.canvas.hasForm(name):
            # Not drawImage, which decodes every JPEG only to name it.
            document = self.canvas._doc
            image: Any = PDFImageXObject(name, ImageReader(io.BytesIO(picture.bitmap.data)), mask="auto")
            if alpha := getattr(image, "_smask", None):
                image.smask = document.Reference(alpha, document.getXObjectName(f"{name}alpha"))
            document.addForm(name, image)
        self._write(f"q {_concatenate((box.width, 0, 0, -box.height, box.x, box.bottom))}")
        self.canvas.doForm(name)
        self._write("Q")
