"""Writing a TrueType font with only what a PDF needs.

fontTools' FontBuilder makes the same glyphs in half the lines. But it adds 40 ms to a build of 200 cards, which takes
that past its speed target in docs/figures.md, and 10 to 30 ms to each picture in the preview.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from struct import pack, unpack
from typing import NamedTuple

from generator.common.problems import UserError
from generator.drawing.text.typeface import UNITS, Cluster, Face

ASCENT, DESCENT = round(0.9 * UNITS), round(-0.25 * UNITS)
_FARTHEST = 0x7FFF

Bounds = tuple[int, int, int, int]
_Point = tuple[float, float]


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
        self._last: _Point = 0, 0

    def lineTo(self, point: _Point, is_on_curve: bool = True) -> None:
        self._last = point
        self.points.append((round(point[0]) + self.origin[0], round(point[1]) + self.origin[1], is_on_curve))

    moveTo = lineTo

    def qCurveTo(self, *points: _Point) -> None:
        for handle in points[:-1]:
            self.lineTo(handle, False)
        self.lineTo(points[-1])

    def curveTo(self, *points: _Point) -> None:
        """TrueType has no cubic curves, so this one is halved until a quadratic is within half a unit of each part."""
        start, first, second, end = (complex(*point) for point in (self._last, *points))
        if abs(end - 3 * second + 3 * first - start) * 3**0.5 / 36 <= 0.5:
            return self.qCurveTo(*_as_points((3 * (first + second) - start - end) / 4, end))
        middle = (start + 3 * (first + second) + end) / 8
        self.curveTo(*_as_points((start + first) / 2, (start + 2 * first + second) / 4, middle))
        return self.curveTo(*_as_points((first + 2 * second + end) / 4, (second + end) / 2, end))

    def closePath(self) -> None:
        self.ends.append(len(self.points) - 1)


def _as_points(*numbers: complex) -> list[_Point]:
    return [(each.real, each.imag) for each in numbers]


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
