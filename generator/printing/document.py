"""A PDF that is ready to write."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.painter import Painter, new_canvas
from generator.drawing.shapes import Drawing
from generator.printing.navigation import Navigation


class Document(NamedTuple):
    pdf: bytes
    sheets: int
    """Of paper, when it is printed as it says."""
    contents: str
    """Such as '24 cards'."""
    backs: bytes | None = None
    """A second PDF, for the other side of the same sheets."""


def to_pdf(
    pages: Sequence[Drawing], title: str, flip_edge: str | None = None, language: str = "en", flatten: bool = False
) -> bytes:
    """`flip_edge` is long or short for two-sided pages: a hint that a viewer passes to its print dialog."""
    file = io.BytesIO()
    canvas = new_canvas(file, title, language)
    canvas.setViewerPreference("Duplex", f"DuplexFlip{flip_edge.title()}Edge" if flip_edge else "Simplex")
    painter = Painter(canvas)
    navigation = Navigation(canvas, pages)
    for page in pages:
        navigation.add(page)
        painter.page(_flattened(page) if flatten else page)
    painter.finish()
    canvas.save()
    return file.getvalue()


def _flattened(page: Drawing) -> Drawing:
    from generator.printing.flattening import flattened  # which renders through `to_pdf`

    return flattened(page)
