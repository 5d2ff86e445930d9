import ctypes

import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import Anchor, Drawing, Group
from generator.drawing.text.fonts import Fonts
from generator.drawing.text.typesetter import TextStyle, Typesetter, joined
from generator.printing.document import to_pdf
from generator.source.model.markup import linked
from generator.source.model.sizes import Size


def links(document):
    """The words of each link, and the first words at the place that it leads to."""
    for page in document:
        position, link, box = ctypes.c_int(0), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
        while pdfium.FPDFLink_Enumerate(page, position, link):
            pdfium.FPDFLink_GetAnnotRect(link, box)
            words = page.get_textpage().get_text_bounded(box.left + 1, box.bottom, box.right - 1, box.top)
            target = pypdfium2.PdfDest(pdfium.FPDFLink_GetDest(document, link), document)
            left, top = target.get_view()[1][:2]
            there = document[target.get_index()].get_textpage().get_text_bounded(left, top - 10, left + 200, top - 2)
            yield words.strip(), " ".join(there.split())


def test_a_reference_leads_to_its_rule_on_another_page(designer):
    designer.rules("First, as **[rule:rule-149]** says.", *["Wait. " * 20] * 148, "Last of all.")
    designer.blocks("Start at [rule:rule-0].")
    assert len(designer.build()) > 2
    found = dict(links(pypdfium2.PdfDocument(designer.pdf)))
    assert found == {"1.1": "1.1 First, as 1.150 says.", "1.150": "1.150 Last of all."}


def test_chapters_and_sections_are_bookmarks(designer):
    designer.build()
    marks = [(mark.level, mark.get_title()) for mark in pypdfium2.PdfDocument(designer.pdf).get_toc()]
    assert marks[:4] == [(0, "Components"), (0, "The rules"), (1, "1 Playing"), (0, "Glossary")]


@pytest.mark.parametrize(
    ("target", "is_live"),
    [("https://example.org/a*b*(c)", True), ("#here", True), ("#nowhere", False), ("file:///a.exe", False)],
)
def test_only_anchors_and_web_addresses_are_live(target, is_live):
    line = joined(Typesetter(Fonts({}), IconSet()).lines(f"See {linked('*this*', target)}.", 50, TextStyle()))
    pdf = to_pdf([Drawing(Size(50, 50), (Group(line.parts, anchor=Anchor("here", "Deep", 3)),))], "")
    assert (b"/Link" in pdf) == is_live
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range() == "See this."
