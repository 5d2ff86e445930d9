"""Pictures for the browser, each made when it is first asked for."""

import threading
from collections import OrderedDict

from generator.drawing.shapes import Drawing
from generator.printing.raster import pixels_at, render, to_png

SIZES = {"small": (200, 800), "medium": (200, 1600), "large": (400, 2600)}
"""Dots per inch, and the most pixels along a side."""
_PDF_LOCK = threading.Lock()
"""Neither pdfium nor reportlab is thread-safe."""
_BYTES_KEPT = 100_000_000


class Thumbnails:
    """Keeps the pictures that were asked for most recently."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], bytes] = OrderedDict()
        self._bytes = 0

    def png(self, key: str, drawing: Drawing, size: str) -> bytes:
        with _PDF_LOCK:
            if (key, size) not in self._kept:
                [image] = render([(drawing, pixels_at(drawing.size, *SIZES[size]))])
                self._kept[key, size] = to_png(image, effort=1)
                self._bytes += len(self._kept[key, size])
            self._kept.move_to_end((key, size))
            while self._bytes > _BYTES_KEPT:
                self._bytes -= len(self._kept.popitem(last=False)[1])
            return self._kept[key, size]
