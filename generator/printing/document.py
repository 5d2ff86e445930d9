"""A PDF that is ready to write."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from generator.drawing.painter import Painter
from generator.drawing.shapes import Drawing
from generator.printing.navigation import Navigation
from generator.printing.paper import PrintOptions


class Document(NamedTuple):
    pdf: bytes
    sheets: int
    """Of paper, when it is printed as it says."""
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
    navigation = Navigation(painter.canvas, pages)
    for page in pages:
        navigation.add(page)
        if options.flatten:
            from generator.printing.flattening import flattened  # Most builds need not wait for pdfium to load.

            page = flattened(page)
        painter.page(page)
    return painter.finish()


def part_title(game_title: str, part: str, options: PrintOptions) -> str:
    return f"{game_title}: {options.locale.say(f'parts.{part}')}"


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
