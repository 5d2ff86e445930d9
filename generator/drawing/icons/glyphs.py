"""A font's glyph as an icon's outline."""

from functools import lru_cache

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen

from generator.drawing import paths
from generator.drawing.text.typeface import Face, shaped


@lru_cache(maxsize=4096)
def glyph_outline(face: Face, text: str, side: float) -> str | None:
    """Scaled to fill a square. None unless the face draws this text as one glyph."""
    if not face.has(text):
        return None
    inked = []
    for glyph, _, _ in (glyph for cluster in shaped(face, text, "Zyyy").clusters for glyph in cluster.glyphs):
        face.draw(glyph, measure := BoundsPen(None))
        inked += [(glyph, measure.bounds)] if measure.bounds else []
    if len(inked) != 1:
        return None
    [(glyph, (left, bottom, right, top))] = inked
    scale = side / max(right - left, top - bottom)
    shift = (side - (left + right) * scale) / 2, (side + (top + bottom) * scale) / 2
    pen = paths.PathPen()
    face.draw(glyph, TransformPen(pen, (scale, 0, 0, -scale, *shift)))
    return pen.path
