"""Pictures that were made with bleed already, which are trimmed and not shrunk."""

from generator.source.model.sizes import Size

_DPI = (300, 600, 800, 1200)
"""Those of print shops' templates."""
_EXCESS_MM = 5.8, 7.4
"""From 3 mm of bleed on each side to 1/8 in, on a poker card that is printed at 63 x 88."""
_SMALLEST_FACE_MM = 40
"""On a token, ordinary pictures such as 300 x 300 would match by chance."""


def size_with_own_bleed(shown: Size, dpi: float, face: Size) -> Size | None:
    """The true size of a picture that has bleed round this face. It has `dpi` when it is of the size `shown`."""
    for made_at in _DPI if min(face) >= _SMALLEST_FACE_MM else ():
        size = Size(*(round(side * dpi / made_at, 2) for side in shown))
        if all(_EXCESS_MM[0] <= side - cut <= _EXCESS_MM[1] for side, cut in zip(size, face, strict=True)):
            return size
    return None
