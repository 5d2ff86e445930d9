"""Pictures for the browser, each made when it is first asked for."""

import threading
from collections import OrderedDict

from generator.drawing.shapes import Drawing
from generator.printing.raster import pixels_at, render, to_png

_PDF_LOCK = threading.Lock()
"""Neither pdfium nor reportlab is thread-safe."""
_SMALL, _LARGE = (200, 1200), (400, 2600)
"""Dots per inch, and the most pixels along a side."""
_PICTURES_KEPT = 400


class Thumbnails:
    """Keeps the pictures that were asked for most recently."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, bool], bytes] = OrderedDict()

    def png(self, key: str, drawing: Drawing, is_large: bool) -> bytes:
        with _PDF_LOCK:
            png = self._kept.pop((key, is_large), None) or _rendered(drawing, is_large)
            self._kept[key, is_large] = png
            if len(self._kept) > _PICTURES_KEPT:
                self._kept.popitem(last=False)
            return png


def _rendered(drawing: Drawing, is_large: bool) -> bytes:
    pixels = pixels_at(drawing.size, *(_LARGE if is_large else _SMALL))
    [image] = render([(drawing, pixels)])
    return to_png(image, effort=1)
