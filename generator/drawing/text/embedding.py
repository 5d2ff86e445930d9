"""Fonts inside a PDF.

Each is a new TrueType font with one glyph for each cluster in use. So every kind of font is embedded alike, and a
viewer copies a ligature or a reordered syllable as it was typed.

fontTools' FontBuilder makes the same glyphs in half the lines. But it adds 40 ms to a build of 200 cards, which takes
that past its speed target in docs/figures.md, and 10 to 30 ms to each picture in the preview.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from struct import pack, unpack
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream, PDFZCompress

from generator.common.problems import UserError
from generator.drawing.paths import as_points
from generator.drawing.shapes import Point
from generator.drawing.text.typeface import UNITS, Cluster, Face, ShapedWord

_PDF_UNIT = UNITS / 1000
_MAPPINGS_AT_ONCE = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
ASCENT, DESCENT = round(0.9 * UNITS), round(-0.25 * UNITS)
_FARTHEST = 0x7FFF

Bounds = tuple[int, int, int, int]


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
        """Adds the font to reportlab's document. Call it once all the text is drawn."""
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


class _Outline(NamedTuple):
    data: bytes = b""
    bounds: Bounds = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


class _Pen:
    """Gathers quadratic contours. Its methods have the names that HarfBuzz calls when it draws a glyph."""

    def __init__(self) -> None:
        self.origin = 0, 0
        self.points: list[tuple[int, int, bool]] = []
        """Each with whether it is on the curve."""
        self.ends: list[int] = []
        self._last: Point = 0, 0

    def lineTo(self, point: Point, is_on_curve: bool = True) -> None:
        self._last = point
        self.points.append((round(point[0]) + self.origin[0], round(point[1]) + self.origin[1], is_on_curve))

    moveTo = lineTo

    def qCurveTo(self, *points: Point) -> None:
        for handle in points[:-1]:
            self.lineTo(handle, False)
        self.lineTo(points[-1])

    def curveTo(self, *points: Point) -> None:
        """TrueType has no cubic curves, so this one is halved until a quadratic is within half a unit of each part."""
        start, first, second, end = (complex(*point) for point in (self._last, *points))
        if abs(end - 3 * second + 3 * first - start) * 3**0.5 / 36 <= 0.5:
            return self.qCurveTo(*as_points((3 * (first + second) - start - end) / 4, end))
        middle = (start + 3 * (first + second) + end) / 8
        self.curveTo(*as_points((start + first) / 2, (start + 2 * first + second) / 4, middle))
        return self.curveTo(*as_points((first + 2 * second + end) / 4, (second + end) / 2, end))

    def closePath(self) -> None:
        self.ends.append(len(self.points) - 1)


@lru_cache(maxsize=4096)
def _outline(face: Face, glyphs: tuple[tuple[int, int, int], ...]) -> _Outline:
    pen = _Pen()
    for glyph, x, y in glyphs:
        pen.origin = x, y
        face.draw(glyph, pen)
    if not pen.ends:
        return _Outline()
    across, up, flags = zip(*pen.points, strict=True)
    bounds = min(across), min(up), max(across), max(up)
    if max(*map(abs, bounds), bounds[2] - bounds[0], bounds[3] - bounds[1]) > _FARTHEST or len(flags) > 0xFFFF:
        raise UserError(f"A glyph of the font {face.name} is too large to put in a PDF. Use another font.")
    steps = [after - before for side in (across, up) for before, after in pairwise((0, *side))]
    head = pack(f">5h{len(pen.ends) + 1}H", len(pen.ends), *bounds, *pen.ends, 0)
    return _Outline(_padded(head + bytes(flags) + pack(f">{len(steps)}h", *steps)), bounds, len(flags), len(pen.ends))


def true_type(face: Face, clusters: Sequence[Cluster]) -> tuple[bytes, Bounds]:
    """A font with a glyph for each cluster, and the bounds of them all."""
    outlines, boxes, points, contours = zip(*(_outline(face, cluster.glyphs) for cluster in clusters), strict=True)
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    bounds = min(lefts), min(bottoms), max(rights), max(tops)
    widths, count = [min(max(cluster.width, 0), _FARTHEST) for cluster in clusters], len(clusters)
    tables = {
        b"glyf": b"".join(outlines) or bytes(4),
        b"head": pack(">4I2H16x4h5h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, UNITS, *bounds, 0, 8, 2, 1, 0),
        b"hhea": pack(">I8h14xH", 0x10000, ASCENT, DESCENT, 0, max(widths), bounds[0], 0, bounds[2], 1, count),
        b"hmtx": b"".join(pack(">Hh", *metrics) for metrics in zip(widths, lefts, strict=True)),
        b"loca": pack(f">{count + 1}I", *accumulate(map(len, outlines), initial=0)),
        b"maxp": pack(">I6H16x", 0x10000, count, max(points), max(contours), 0, 0, 2),
    }
    directory, body = pack(">I4H", 0x10000, len(tables), 64, 2, 16 * len(tables) - 64), b""
    for tag, table in tables.items():
        padded = _padded(table)
        checksum = sum(unpack(f">{len(padded) // 4}I", padded)) % 2**32
        directory += pack(">4s3I", tag, checksum, 12 + 16 * len(tables) + len(body), len(table))
        body += padded
    return directory + body, bounds


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
