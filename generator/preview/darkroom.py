"""Pictures for the browser, each made when it is first asked for."""

import hashlib
import threading
from collections import OrderedDict
from contextlib import closing
from typing import NamedTuple

import pypdfium2

from generator.drawing.shapes import MM_PER_POINT, Drawing
from generator.printing.raster import pixels_at, render, render_page, to_png
from generator.source.sizes import Size

PDF_LOCK = threading.Lock()
"""Neither pdfium nor reportlab is thread-safe."""
_SMALL, _LARGE = (200, 1200), (400, 2600)
"""Dots per inch, and the most pixels along a side."""
_PICTURES_KEPT = 400


class PdfPage(NamedTuple):
    key: str
    pdf: bytes
    number: int
    size: Size
    text: str


Negative = Drawing | PdfPage


def split_pages(pdf: bytes) -> list[PdfPage]:
    digest = hashlib.sha256(pdf).hexdigest()[:24]
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [
            PdfPage(
                f"{digest}-{number}",
                pdf,
                number,
                Size(*(side * MM_PER_POINT for side in page.get_size())),
                " ".join(page.get_textpage().get_text_range().split()),
            )
            for number, page in enumerate(document)
        ]


class Darkroom:
    """Keeps the pictures that were asked for most recently."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, bool], bytes] = OrderedDict()

    def develop(self, key: str, negative: Negative, is_large: bool) -> bytes:
        with PDF_LOCK:
            png = self._kept.pop((key, is_large), None) or _develop(negative, is_large)
            self._kept[key, is_large] = png
            if len(self._kept) > _PICTURES_KEPT:
                self._kept.popitem(last=False)
            return png


def _develop(negative: Negative, is_large: bool) -> bytes:
    pixels = pixels_at(negative.size, *(_LARGE if is_large else _SMALL))
    if isinstance(negative, Drawing):
        [image] = render([(negative, pixels)])
    else:
        with closing(pypdfium2.PdfDocument(negative.pdf)) as document:
            image = render_page(document[negative.number], pixels[0] * MM_PER_POINT / negative.size.width)
    return to_png(image, effort=1)
