"""The two sides of a set of sheets, as --backs puts them into files."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing import paths
from generator.drawing.shapes import Drawing, Group, Part, Rect, bounds, transform
from generator.printing.document import Document, to_pdf
from generator.printing.paper import Backs, PrintOptions
from generator.printing.sheets.bleed import Bled, PlacedFace, with_bleeds
from generator.printing.sheets.marks import caption


class Sheet(NamedTuple):
    front: Drawing
    back: Drawing | None = None


def back_faces(backs: Sequence[PlacedFace], options: PrintOptions, bled: Bled) -> Part:
    """Moved by the printer's offset. The margin ends their bleed, but never crops a back itself."""
    page, (right, up) = options.page, options.back_offset
    shown = bounds([Rect(-right, up, *page.size).grown(-page.margin), *(back.slot.box for back in backs)])
    return Group(tuple(with_bleeds(backs, options.back_bleed, bled)), transform(right, -up), paths.rectangle(shown))


def back_page(backs: Part, title: str, sheet: str, used: Rect, options: PrintOptions) -> Drawing:
    """The caption is underneath, so that no offset can print it on a card."""
    locale = options.locale
    how = options.backs.instruction(locale, is_back=True)
    words = caption(title, locale.say("sheets.backs", sheet=sheet), how, used, options)
    return Drawing(options.paper.size, (words, backs))


def sheets_document(sheets: Sequence[Sheet], title: str, contents: str, options: PrintOptions) -> Document:
    if options.backs != Backs.SEPARATE:
        pages = [side for sheet in sheets for side in sheet if side]
        return Document(to_pdf(pages, title, options, options.backs.edge), len(sheets), contents)
    fronts, backs = [sheet.front for sheet in sheets], [sheet.back for sheet in sheets if sheet.back]
    backs_pdf = to_pdf(backs, options.locale.say("sheets.backs", sheet=title), options)
    return Document(to_pdf(fronts, title, options), len(sheets), contents, backs_pdf)
