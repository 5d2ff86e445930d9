"""What each print shop makes. docs/exports.md says where the figures come from."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.printing.raster import Pixels
from generator.source.model.sizes import CARD_SIZES, MM_PER_INCH, Size

DPI = 300
_MOST_CUT_MM = 1.5
_MOST_ADDED_MM = 3.5
_MOST_RESIZED = 1.08


class Product(NamedTuple):
    name: str
    cut: Size
    picture: Pixels
    has_autofill: bool = False
    shape: str = "box"

    @property
    def folder(self) -> str:
        return self.name.lower().replace(" ", "-")

    def size(self, inset: float = 0) -> Size:
        """The size of its picture in mm, less `inset` pixels at each edge."""
        return Size(*in_mm(side - 2 * inset for side in self.picture))

    def spare(self, size: Size) -> list[float]:
        """How much longer it is than this size, on its short side and on its long one."""
        return [own - side for own, side in zip(sorted(self.cut), sorted(size), strict=True)]

    def holds(self, size: Size) -> bool:
        return min(self.spare(size)) >= -_MOST_CUT_MM

    def suits(self, size: Size) -> bool:
        """Whether a design of this size can go on it unscaled, with a little added or cut off at its edges."""
        return self.holds(size) and max(self.spare(size)) <= _MOST_ADDED_MM

    def resizing(self, size: Size) -> float:
        """The ratio of the longer side to the shorter, on the side where it differs more from this size."""
        return max(max(sides) / min(sides) for sides in zip(sorted(self.cut), sorted(size), strict=True))


class TuckBox(NamedTuple):
    """Its net has a side, the back, a side and the front in a row, with the lid and the base on the back."""

    name: str
    picture: Pixels
    corner: Pixels
    """The top left of the first side."""
    sides: tuple[int, int, int]
    """Width, height and depth, in pixels."""


def in_mm(lengths: Iterable[float]) -> list[float]:
    return [pixels * MM_PER_INCH / DPI for pixels in lengths]


class Shop(NamedTuple):
    name: str
    unsafe: int
    """Pixels from the edge of a picture to the safe zone."""
    products: tuple[Product, ...]
    """Poker cards first."""
    card_noun: str
    """What an order counts, with a place for the product's name."""

    def product_for(self, size: Size) -> Product | None:
        """The nearest on which cards keep their size, or else one that takes only a little scaling."""
        near = [product for product in self.products if product.suits(size) or product.resizing(size) <= _MOST_RESIZED]
        return min(near, key=lambda each: (not each.suits(size), sum(map(abs, each.spare(size)))), default=None)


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
    ),
}


def _flat(name: str, width: float, height: float, shape: str = "box", picture: Pixels | None = None) -> Product:
    """The sides are in inches. Most of The Game Crafter's pictures have an eighth of an inch of bleed."""
    usual = round((width + 0.25) * DPI), round((height + 0.25) * DPI)
    return Product(name, Size(width * MM_PER_INCH, height * MM_PER_INCH), picture or usual, shape=shape)


BOOKLET = _flat("Jumbo Booklet", 8, 10)
BOARDS = (
    _flat("Small Square Board", 4, 4),
    _flat("Quarter Board", 5, 5),
    _flat("Square Board", 8, 8),
    _flat("Large Square Board", 10, 10),
    _flat("Sliver Board", 2, 8),
    _flat("Strip Board", 2, 10),
    _flat("Domino Board", 4, 8),
    _flat("Skinny Board", 4, 10),
    _flat("Half Board", 5, 10),
    _flat("Accordion Board", 8, 16),
    _flat("Bi-Fold Board", 9, 18),
    _flat("Medium Six-Fold Board", 16, 16),
    _flat("Quad-Fold Board", 18, 18),
    _flat("Six-Fold Board", 27, 18),
    _flat("Placard Mat", 4, 3),
    _flat("Postcard Mat", 6, 4),
    _flat("Small Bi-Fold Mat", 5.5, 7),
    _flat("Small Quad-Fold Mat", 7, 11),
    _flat("Big Mat", 10, 16),
    _flat("Quad-Fold Mat", 11, 17),
    _flat("Medium Game Mat", 24, 14),
)
TOKENS = (
    _flat("Small Square Chit", 0.5, 0.5),
    _flat("Medium Square Chit", 0.75, 0.75),
    _flat("Large Square Chit", 1, 1),
    _flat("Mini Square Tile", 1.25, 1.25),
    _flat("Small Square Tile", 2, 2),
    _flat("Medium Square Tile", 2.5, 2.5),
    _flat("Large Square Tile", 3.5, 3.5),
    _flat("Domino Chit", 1, 2),
    _flat("Domino Tile", 2, 4),
    _flat("Small Circle Chit", 0.5, 0.5, "circle"),
    _flat("Medium Circle Chit", 0.75, 0.75, "circle"),
    _flat("Large Circle Chit", 1, 1, "circle"),
    _flat("Mini Circle Tile", 1.25, 1.25, "circle"),
    _flat("Circle Deck card", 3.5, 3.5, "circle"),
    _flat("Hex Shard", 0.75, 0.66, "hexagon", (300, 300)),
    _flat("Mini Hex Tile", 1.25, 1.08, "hexagon", (450, 450)),
    _flat("Small Hex Tile", 2, 1.75, "hexagon"),
    _flat("Medium Hex Tile", 2.5, 2.2, "hexagon", (825, 750)),
    _flat("Large Hex Tile", 3.75, 3.25, "hexagon"),
)
TUCK_BOXES = (
    TuckBox("Poker Tuck Box (36 cards)", (2100, 1800), (37, 351), (758, 1058, 165)),
    TuckBox("Poker Tuck Box (54 cards)", (2325, 1950), (36, 429), (758, 1058, 243)),
    TuckBox("Poker Tuck Box (72 cards)", (2550, 1950), (37, 513), (758, 1058, 324)),
    TuckBox("Poker Tuck Box (90 cards)", (2775, 2100), (37, 596), (758, 1058, 405)),
    TuckBox("Poker Tuck Box (108 cards)", (3075, 2250), (75, 671), (758, 1058, 480)),
    TuckBox("Bridge Tuck Box (54 cards)", (2175, 1800), (55, 448), (683, 1058, 243)),
    TuckBox("Bridge Tuck Box (108 cards)", (2925, 2250), (65, 671), (683, 1058, 485)),
    TuckBox("Tarot Tuck Box (40 cards)", (2325, 2025), (74, 373), (833, 1433, 180)),
    TuckBox("Tarot Tuck Box (90 cards)", (3000, 2475), (74, 596), (833, 1433, 405)),
    TuckBox("Square Tuck Box (48 cards)", (2850, 1800), (58, 409), (1058, 1133, 216)),
    TuckBox("Square Tuck Box (96 cards)", (3525, 2250), (71, 634), (1058, 1133, 432)),
    TuckBox("Jumbo Tuck Box (90 cards)", (3450, 2700), (74, 598), (1058, 1659, 405)),
)
