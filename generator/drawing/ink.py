"""The low-ink version of shapes: no fills, dark text, grey icons and pale pictures."""

from collections.abc import Iterable, Iterator

from generator.drawing.colours import INK, WHITE, grey
from generator.drawing.pictures.loading import in_grey
from generator.drawing.shapes import Gradient, Group, Part, Picture, Shape, Words

_LINE = grey(0.45)
_LARGEST_ICON_MM = 12


def thinned(parts: Iterable[Part], tint: bool = False, scale: float = 1) -> Iterator[Part]:
    """With `tint`, fills keep a trace of their colour, for things that the rules name by colour."""
    for part in parts:
        if isinstance(part, Group) and part.keeps_ink:
            yield part
        elif isinstance(part, Group):
            inner = scale * (abs(complex(*part.matrix[:2])) if part.matrix else 1)
            yield part._replace(shapes=tuple(thinned(part.shapes, tint, inner)))
        elif isinstance(part, Words):
            yield part._replace(colour=WHITE if part.halo else INK, opacity=1)
        elif isinstance(part, Picture):
            yield part._replace(bitmap=in_grey(part.bitmap, pale=max(part.box[2:]) * scale > _LARGEST_ICON_MM))
        elif isinstance(part, Shape) and part.is_reused:
            yield from _icon(part, scale)
        elif isinstance(part, Shape) and part.opacity == 1:
            colour = part.fill.colours[len(part.fill.colours) // 2] if isinstance(part.fill, Gradient) else part.fill
            fill = colour and (colour.towards(WHITE, 0.65) if tint else WHITE)
            yield part._replace(fill=fill, stroke=_LINE, line=min(part.line, 0.25 / scale))


def _icon(shape: Shape, scale: float) -> Iterator[Part]:
    is_large = scale * 100 > _LARGEST_ICON_MM / 2
    if shape.opacity < 1 or not shape.fill:
        return
    if is_large:
        yield shape._replace(fill=None, stroke=_LINE, line=0.45 / scale)
    yield shape._replace(fill=grey(0.93 if is_large else 0.3))
