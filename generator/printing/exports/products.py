"""The cards that each print shop makes. docs/exports.md says where the figures come from."""

from typing import NamedTuple

from generator.printing.raster import Pixels
from generator.source.model.sizes import CARD_SIZES, MM_PER_INCH, Size

DPI = 300
_MOST_CUT_MM = 1.5
_MOST_ADDED_MM = 3.5


class Product(NamedTuple):
    name: str
    card: Size
    picture: Pixels
    has_autofill: bool = False

    def size(self, inset: float = 0) -> Size:
        """Of its picture, less so many pixels at each edge."""
        return Size(*((side - 2 * inset) * MM_PER_INCH / DPI for side in self.picture))

    def suits(self, upright: Size) -> bool:
        """Whether cards of this size can keep it, with a little more or less at their edges."""
        return all(-_MOST_CUT_MM <= own - side <= _MOST_ADDED_MM for own, side in zip(self.card, upright, strict=True))


class Shop(NamedTuple):
    name: str
    unsafe: int
    """Pixels from the edge of a picture to the safe zone."""
    products: tuple[Product, ...]
    """Poker cards first."""
    reads_file_names: bool = False

    def product_for(self, size: Size) -> Product | None:
        upright = Size(*sorted(size))
        suited = (product for product in self.products if product.suits(upright))
        return min(
            suited, key=lambda each: sum(abs(a - b) for a, b in zip(each.card, upright, strict=True)), default=None
        )


_POKER, _STANDARD, _BRIDGE, _SQUARE = (CARD_SIZES[name] for name in ("poker", "standard", "bridge", "square"))
_TAROT, _MINI = Size(69.85, 120.65), Size(44.45, 63.5)
SHOPS = {
    "mpc": Shop(
        "MakePlayingCards",
        72,
        (
            Product("poker", _POKER, (822, 1122), has_autofill=True),
            Product("standard", _STANDARD, (816, 1110), has_autofill=True),
            Product("bridge", _BRIDGE, (747, 1122)),
            Product("tarot", _TAROT, (897, 1497)),
            Product("mini", _MINI, (597, 822)),
            Product("square", _SQUARE, (897, 897)),
            Product("jumbo", Size(88.9, 127), (1122, 1572)),
        ),
    ),
    "tgc": Shop(
        "The Game Crafter",
        75,
        (
            Product("poker", _POKER, (825, 1125)),
            Product("standard", _STANDARD, (825, 1125)),
            Product("bridge", _BRIDGE, (750, 1125)),
            Product("tarot", _TAROT, (900, 1500)),
            Product("mini", _MINI, (600, 825)),
            Product("square", _SQUARE, (900, 900)),
            Product("jumbo", Size(88.9, 139.7), (1125, 1725)),
        ),
        reads_file_names=True,
    ),
}
