"""A font's glyph as an icon's outline."""

from functools import lru_cache

from generator.drawing import paths
from generator.drawing.text.typeface import Face, shaped


@lru_cache(maxsize=4096)
def glyph_outline(face: Face, text: str, side: float) -> str | None:
    """Scaled to fill a square. None unless the face draws this text as one glyph."""
    if not face.has(text):
        return None
    inked = []
    for glyph, _, _ in (glyph for cluster in shaped(face, text, "Zyyy").clusters for glyph in cluster.glyphs):
        face.draw(glyph, pen := paths.PathPen())
        inked += [(glyph, pen)] if pen.steps else []
    if len(inked) != 1:
        return None
    [(glyph, measured)] = inked
    (left, right), (bottom, top) = measured.extent(0), measured.extent(1)
    scale = side / max(right - left, top - bottom)
    across, down = (side - (left + right) * scale) / 2, (side + (top + bottom) * scale) / 2
    face.draw(glyph, pen := paths.PathPen(lambda point: (point[0] * scale + across, down - point[1] * scale)))
    return pen.path
