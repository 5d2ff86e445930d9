"""A PDF that is ready to write, with its bookmarks and live links."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from generator.common.console import with_progress
from generator.drawing.painter import Painter
from generator.drawing.shapes import MM_PER_POINT, Anchor, Drawing, Group, Matrix, Part, Words, transformed
from generator.printing.paper import PrintOptions
from generator.source.model.markup import unlinked

_ADDRESS = re.compile(r"https?://|mailto:", re.I)
"""The kinds of link that are made live. Any other could make a viewer open a file or run a program."""
_ABOVE, _BELOW = 0.85, 0.25

_Found = tuple[Anchor | Words, tuple[Matrix, ...]]


class Document(NamedTuple):
    pdf: bytes
    sheets: int
    """How many sheets of paper it takes, when it is printed as it says."""
    contents: str
    """Such as '24 cards'."""
    backs: bytes | None = None
    """A second PDF, for the other side of the same sheets."""


def to_pdf(
    pages: Sequence[Drawing], title: str, options: PrintOptions | None = None, flip_edge: str | None = None
) -> bytes:
    """`flip_edge` is long or short for two-sided pages: a hint that a viewer passes to its print dialog."""
    options = options or PrintOptions()
    painter = Painter(title, options.locale.language, options.author, options.byline)
    painter.canvas.setViewerPreference("Duplex", f"DuplexFlip{flip_edge.title()}Edge" if flip_edge else "Simplex")
    navigation = _Navigation(painter.canvas, pages)
    for page in with_progress(pages, "Making the pages"):
        navigation.add(page)
        if options.flatten:
            from generator.printing.flattening import flattened  # Most builds need not wait for pdfium to load.

            page = flattened(page)
        painter.page(page)
    return painter.finish()


def unedited_pdf_title(file: Path) -> str | None:
    """None unless pnp made this PDF and nothing has saved it since: an editor appends to it, or lays it out anew."""
    data = file.read_bytes() if file.is_file() else b""
    if data.count(b"startxref") != 1 or b"% ReportLab generated PDF document" not in data[-1000:]:
        return None
    import pypdfium2

    with suppress(pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(data)) as pdf:
        if pdf.get_metadata_value("Creator") == "ascension-pnp":
            return str(pdf.get_metadata_value("Title"))
    return None


class _Navigation:
    """Adds bookmarks and links to a PDF. Those inside a component, such as a card, are left out."""

    def __init__(self, canvas: Any, pages: Sequence[Drawing]) -> None:
        self._canvas = canvas
        self._found = {page: list(_find(page.shapes, ())) for page in pages}
        anchors = [mark for found in self._found.values() for mark, _ in found if isinstance(mark, Anchor)]
        self._keys = {f"#{anchor.name}": f"a{index}" for index, anchor in reversed(list(enumerate(anchors)))}
        """A link leads to the first anchor of its name."""
        self._anchors = 0
        self._levels: list[int] = []

    def add(self, page: Drawing) -> None:
        """Call it while this is the canvas's current page."""
        for mark, matrices in self._found[page]:
            if isinstance(mark, Anchor):
                self._anchor(mark, _on_page(0, 0, matrices, page))
                continue
            em = mark.points * MM_PER_POINT
            corners = (mark.x, mark.y + _BELOW * em), (mark.x + mark.width, mark.y - _ABOVE * em)
            box = tuple(value for x, y in corners for value in _on_page(x, y, matrices, page))
            if key := self._keys.get(mark.link):
                self._canvas.linkRect("", key, box, relative=0)
            elif _ADDRESS.match(mark.link):
                self._canvas.linkURL(quote(mark.link, safe="%/:=&?~#+!$,;'@()*[]"), box)

    def _anchor(self, anchor: Anchor, point: tuple[float, float]) -> None:
        key = f"a{self._anchors}"
        self._anchors += 1
        self._canvas.bookmarkPage(key, fit="XYZ", left=point[0], top=point[1])
        if title := " ".join(unlinked(anchor.title).split()):
            # A PDF's outline cannot skip a level.
            self._levels = [*(level for level in self._levels if level < anchor.level), anchor.level]
            self._canvas.addOutlineEntry(title, key, len(self._levels) - 1)


def _find(parts: Iterable[Part], matrices: tuple[Matrix, ...]) -> Iterator[_Found]:
    for part in parts:
        if isinstance(part, Group):
            inner = (part.matrix, *matrices) if part.matrix else matrices
            if part.anchor:
                yield part.anchor, inner
            yield from _find(part.shapes, inner)
        elif isinstance(part, Words) and part.link:
            yield part, matrices


def _on_page(x: float, y: float, matrices: tuple[Matrix, ...], page: Drawing) -> tuple[float, float]:
    """In points from the bottom left."""
    [(x, y)] = transformed([(x, y)], matrices)
    return round((x + page.bleed) / MM_PER_POINT, 2), round((page.size.height + page.bleed - y) / MM_PER_POINT, 2)
