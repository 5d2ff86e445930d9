"""Fonts inside a PDF.

Each is a new TrueType font with one glyph for each cluster in use. So every kind of font is embedded alike, and a
viewer copies a ligature or a reordered syllable as it was typed.
"""

import hashlib
import io
from functools import lru_cache
from itertools import accumulate
from struct import pack
from typing import Any

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.sfnt import SFNTWriter
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream, PDFZCompress

from generator.drawing.text.typeface import UNITS, Cluster, Face, ShapedWord

_PDF_UNIT = UNITS / 1000
_ASCENT, _DESCENT = round(0.9 * UNITS), round(-0.25 * UNITS)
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
        data, bounds = _true_type(self.face, list(self._codes))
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
            Ascent=_in_pdf_units(_ASCENT),
            Descent=_in_pdf_units(_DESCENT),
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


@lru_cache(maxsize=4096)
def _outline(face: Face, glyphs: tuple[tuple[int, int, int], ...]) -> tuple[bytes, tuple[int, int, int, int], int, int]:
    """A cluster as TrueType stores it, its bounds, and how many points and contours it has."""
    pen = TTGlyphPen(None)
    for glyph, x, y in glyphs:
        quadratic = Cu2QuPen(pen, max_err=1)
        face.draw(glyph, TransformPen(quadratic, (1, 0, 0, 1, x, y)) if x or y else quadratic)
    made = pen.glyph()
    data = made.compile(None)
    if not data:
        return b"", (0, 0, 0, 0), 0, 0
    return data, (made.xMin, made.yMin, made.xMax, made.yMax), len(made.coordinates), made.numberOfContours


def _true_type(face: Face, clusters: list[Cluster]) -> tuple[bytes, tuple[int, int, int, int]]:
    """With only the tables that a PDF needs."""
    outlines, boxes, points, contours = zip(*(_outline(face, cluster.glyphs) for cluster in clusters), strict=True)
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    bounds = min(lefts), min(bottoms), max(rights), max(tops)
    padded = [outline + bytes(-len(outline) % 4) for outline in outlines]
    widths = [min(max(cluster.width, 0), 0x7FFF) for cluster in clusters]
    count = len(clusters)
    tables = {
        "glyf": b"".join(padded) or bytes(4),
        "head": pack(">4I2H16x4h5h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, UNITS, *bounds, 0, 8, 2, 1, 0),
        "hhea": pack(">I8h14xH", 0x10000, _ASCENT, _DESCENT, 0, max(widths), bounds[0], 0, bounds[2], 1, count),
        "hmtx": b"".join(pack(">Hh", *metrics) for metrics in zip(widths, lefts, strict=True)),
        "loca": pack(f">{count + 1}I", *accumulate(map(len, padded), initial=0)),
        "maxp": pack(">I6H16x", 0x10000, count, max(points), max(contours), 0, 0, 2),
    }
    writer = SFNTWriter(file := io.BytesIO(), len(tables), "\0\1\0\0")
    for tag, table in tables.items():
        writer[tag] = table
    writer.close()
    return file.getvalue(), bounds
