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

    @property
    def folder(self) -> str:
        return self.name.lower().replace(" ", "-")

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
    card_noun: str
    """What an order counts, with a place for the product's name."""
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
        "{}-size card",
    ),
    "tgc": Shop(
        "The Game Crafter",
        75,
        (
            Product("Poker", _POKER, (825, 1125)),
            Product("Euro Poker", _STANDARD, (825, 1125)),
            Product("Bridge", _BRIDGE, (750, 1125)),
            Product("Tarot", _TAROT, (900, 1500)),
            Product("Mini", _MINI, (600, 825)),
            Product("Euro Square", _SQUARE, (900, 900)),
            Product("Square", Size(88.9, 88.9), (1125, 1125)),
            Product("Small Square", Size(63.5, 63.5), (825, 825)),
            Product("Jumbo", Size(88.9, 139.7), (1125, 1725)),
            Product("Business", Size(50.8, 88.9), (675, 1125)),
            Product("Domino", Size(44.45, 88.9), (600, 1125)),
            Product("Micro", Size(31.75, 44.45), (450, 600)),
        ),
        "{} Deck card",
        reads_file_names=True,
    ),
}
