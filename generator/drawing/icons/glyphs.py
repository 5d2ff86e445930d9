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
        inked += [pen] if pen.steps else []
    if len(inked) != 1:
        return None
    ink = inked[0].ink()
    scale, across, up = side / max(ink.width, ink.height), ink.x + ink.width / 2, ink.y + ink.height / 2
    return inked[0].path(lambda point: (side / 2 + (point[0] - across) * scale, side / 2 - (point[1] - up) * scale))
