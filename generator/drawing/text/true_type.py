"""Writing a TrueType font with only the tables that a PDF needs."""

import io
import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.common.problems import UserError
from generator.drawing.text.typeface import UNITS, Cluster, Face

ASCENT, DESCENT = round(0.9 * UNITS), round(-0.25 * UNITS)
_WIDEST = 0x7FFF


def true_type(face: Face, clusters: Sequence[Cluster]) -> tuple[bytes, tuple[int, int, int, int]]:
    """A font with a glyph for each cluster, and the bounds of them all."""
    named = {f"g{index}": cluster for index, cluster in enumerate(clusters)}
    glyphs = {name: _glyph(face, cluster) for name, cluster in named.items()}
    builder, file = FontBuilder(UNITS), io.BytesIO()
    builder.updateHead(created=0, modified=0)  # The date would make every build's bytes differ.
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    widths = {name: min(max(cluster.width, 0), _WIDEST) for name, cluster in named.items()}
    builder.setupHorizontalMetrics({name: (widths[name], glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    try:
        builder.save(file)
    except (struct.error, ValueError, OverflowError):
        raise UserError(f"A glyph of the font {face.name} is too large to put in a PDF. Use another font.") from None
    head = builder.font["head"]
    return file.getvalue(), (head.xMin, head.yMin, head.xMax, head.yMax)


@lru_cache(maxsize=4096)  # The preview makes a PDF for every picture, from the same few letters.
def _glyph(face: Face, cluster: Cluster) -> Any:
    pen = TTGlyphPen(None)
    for glyph, x, y in cluster.glyphs:
        face.draw(glyph, TransformPen(Cu2QuPen(pen, max_err=1), (1, 0, 0, 1, x, y)))
    return pen.glyph(round=round)
