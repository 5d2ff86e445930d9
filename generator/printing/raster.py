"""Drawings as pixels. They go through the real PDF, so a picture shows just what prints. Not thread-safe."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import Any

import pypdfium2
from PIL import Image

from generator.common.console import with_progress
from generator.drawing.painter import Painter
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, transform
from generator.source.model.sizes import MM_PER_INCH, Size

Pixels = tuple[int, int]
_PAGES_AT_ONCE = 24  # shares the cost of embedding fonts, and still keeps memory flat


def pixels_at(size: Size, dpi: float, longest: int | None = None) -> Pixels:
    scale = min(dpi / MM_PER_INCH, longest / max(size)) if longest else dpi / MM_PER_INCH
    return max(1, round(size.width * scale)), max(1, round(size.height * scale))


def pdf_pages(drawings: Iterable[Drawing]) -> Iterator[Any]:
    """A pdfium page for each drawing, good until the next is asked for."""
    drawings = iter(drawings)
    while batch := list(islice(drawings, _PAGES_AT_ONCE)):
        painter = Painter()
        for drawing in with_progress(batch, "Making the pages"):
            painter.page(drawing)
        with closing(pypdfium2.PdfDocument(painter.finish())) as pdf:
            for page in pdf:
                with closing(page):
                    yield page


def render(wanted: Iterable[tuple[Drawing, Pixels]]) -> Iterator[Image.Image]:
    """Each drawing, without its bleed, at exactly its number of pixels."""
    for page in pdf_pages(_point_a_pixel(drawing, pixels) for drawing, pixels in wanted):
        with closing(page.render()) as bitmap:
            image = bitmap.to_pil().convert("RGB")
        yield image


def _point_a_pixel(drawing: Drawing, pixels: Pixels) -> Drawing:
    """Stretched so that each point of its page will be one pixel."""
    page = Size(*(side * MM_PER_POINT for side in pixels))
    across, down = page.width / drawing.size.width, page.height / drawing.size.height
    return Drawing(page, (Group(drawing.shapes, transform(across=across, down=down)),))


def to_png(image: Image.Image, dpi: float | None = None, effort: int = 4) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=effort, dpi=(dpi, dpi) if dpi else None)
    return file.getvalue()
