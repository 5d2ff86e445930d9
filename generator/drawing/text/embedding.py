"""Fonts inside a PDF.

Each is a new TrueType font with one glyph for each cluster in use. So every kind of font is embedded alike, and a
viewer copies a ligature or a reordered syllable as it was typed.
"""

import hashlib
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream, PDFZCompress

from generator.drawing.text.true_type import ASCENT, DESCENT, true_type
from generator.drawing.text.typeface import UNITS, Cluster, Face, ShapedWord

_PDF_UNIT = UNITS / 1000
_MAPPINGS_AT_ONCE = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """One face in one PDF."""

    def __init__(self, face: Face, key: str) -> None:
        self.face, self.key = face, key
        self._codes = {Cluster("", (), 0): 0}
        self._operands: dict[ShapedWord, str] = {}

    def operands(self, word: ShapedWord) -> str:
        """The word's part of a TJ array."""
        if word not in self._operands:
            operands = "<"
            for cluster, advance in zip(word.clusters, word.advances, strict=True):
                if word.is_right_to_left:  # viewers turn a line round character by character
                    cluster = cluster._replace(text=cluster.text[::-1])
                operands += f"{self._codes.setdefault(cluster, len(self._codes)):04x}"
                if advance != cluster.width:
                    operands += f">{(cluster.width - advance) / _PDF_UNIT:g}<"
            self._operands[word] = f"{operands}>".removesuffix("<>")
        return self._operands[word]

    def add_to(self, document: Any) -> None:
        """To reportlab's document, once all the text is drawn."""
        data, bounds = true_type(self.face, list(self._codes))
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"/{tag}+{self.face.name}"

        def added(**entries: Any) -> Any:
            return document.Reference(PDFDictionary(entries))

        def stream(content: bytes, **entries: Any) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))

        descriptor = added(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=f"[{_in_pdf_units(*bounds)}]",
            ItalicAngle=0,
            Ascent=_in_pdf_units(ASCENT),
            Descent=_in_pdf_units(DESCENT),
            CapHeight=round(self.face.cap_height * 1000),
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        glyphs = added(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            CIDToGIDMap="/Identity",
            FontDescriptor=descriptor,
            W=f"[0 [{_in_pdf_units(*(cluster.width for cluster in self._codes))}]]",
        )
        document.idToObject[BasicFonts].dict[self.key] = added(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=stream(self._to_unicode()),
        )

    def _to_unicode(self) -> bytes:
        texts = ((code, cluster.text[:100] or "\u200d") for cluster, code in self._codes.items() if code)
        rows = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in texts]
        blocks = (rows[start : start + _MAPPINGS_AT_ONCE] for start in range(0, len(rows), _MAPPINGS_AT_ONCE))
        lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
        return _TO_UNICODE.format("\n".join(lines)).encode()


def _in_pdf_units(*lengths: int) -> str:
    return " ".join(f"{length / _PDF_UNIT:g}" for length in lengths)
