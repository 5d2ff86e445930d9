"""The net of a tuck box. A layout draws each panel."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from generator.common.problems import error_at
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, grey
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, placed, transform
from generator.drawing.text.typesetter import TextStyle
from generator.source.model.components import Box
from generator.source.model.game import Game
from generator.source.model.sizes import Size

SLACK = 1.5
_CARD = 0.32
_SLEEVED_CARD = 0.6
"""Paper (0.1), a playing card behind it (0.3), two skins of sleeve (0.05 each), and the air that they trap."""
_SLEEVE = 3.5
"""What a sleeve adds to a card's width and height."""
_THINNEST = 8
_TUCK = 14
_GLUE_TAB = 10


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " x ".join(f"{side:.4g}" for side in self) + " mm"

    @classmethod
    def of(cls, box: Box, game: Game) -> "Inside":
        if box.inside:
            if min(box.inside) < _THINNEST:
                raise error_at(box.place("inside"), f"a box must be at least {_THINNEST} mm each way, to fold.")
            return cls(*box.inside)
        if not game.decks:
            message = "there are no cards to size the box from. Add 'inside: [width, height, depth]'."
            raise error_at(box.place(), message)
        stack = cards_in_each(box, game) * (box.card_thickness or (_SLEEVED_CARD if box.sleeved else _CARD))
        room = SLACK + _SLEEVE * box.sleeved
        width, height = (max(sides) + room for sides in zip(*(deck.size for deck in game.decks), strict=True))
        return cls(width, height, max(_THINNEST, round(stack + box.spare + SLACK, 1)))

    @property
    def lid(self) -> float:
        return self.depth + _TUCK

    @property
    def dust_flap(self) -> float:
        return min(self.width * 0.4, max(self.depth, 12), 20)


def cards_in_each(box: Box, game: Game) -> int:
    return ceil(sum(card.copies for card in game.cards()) / box.copies)


def net_sizes(inside: Inside, parts: int) -> list[Size]:
    half = inside.width + inside.depth
    if parts == 1:
        return [Size(2 * half + _GLUE_TAB, inside.height + 2 * inside.lid)]
    return [Size(half + _GLUE_TAB, inside.height + inside.lid + inside.dust_flap)] * 2


def box_net(drawer: ComponentDrawer, box: Box, inside: Inside, parts: int) -> list[Drawing]:
    """The back carries the lid and the front carries the base, so the two halves are the same shape."""
    back, front = (_Half(drawer, box, inside, face) for face in ("back", "front"))
    sizes, span = net_sizes(inside, parts), inside.width + inside.depth
    if parts == 1:
        joined = back.draw(0, inside.lid, has_tab=False), front.draw(span, inside.lid, has_tab=True)
        return [Drawing(sizes[0], joined, bleed=0.3)]
    halves = back.draw(0, inside.lid, has_tab=True), front.draw(0, inside.dust_flap, has_tab=True)
    return [Drawing(size, (half,), bleed=0.3) for size, half in zip(sizes, halves, strict=True)]


class _Half:
    def __init__(self, drawer: ComponentDrawer, box: Box, inside: Inside, face: str) -> None:
        self.drawer, self.box, self.inside, self.face = drawer, box, inside, face

    def draw(self, left: float, top: float, has_tab: bool) -> Group:
        width, height, depth = self.inside
        end, end_turn = (-depth, 180) if self.face == "back" else (height, 0)
        panels = (
            self._panel(self.face, Rect(0, 0, width, height), 0),
            self._panel("side", Rect(width, 0, depth, height), 90),
            self._panel("end", Rect(0, end, width, depth), end_turn),
        )
        return Group((*panels, *self._lines(has_tab, is_joined=left > 0)), transform(left, top))

    def _panel(self, name: str, box: Rect, turn: int) -> Part:
        size = Size(box.height, box.width) if turn == 90 else Size(box.width, box.height)
        cards = cards_in_each(self.box, self.drawer.game)
        drawing = self.drawer.draw(self.box, self.box.layout, self.box.place("layout"), size, panel=name, cards=cards)
        return placed(drawing, box, turn)

    def _lines(self, has_tab: bool, is_joined: bool) -> Iterator[Part]:
        width, height, depth = self.inside
        right, flap, taper = width + depth, self.inside.dust_flap, min(3, depth / 4)
        hinge, out = (0.0, -1) if self.face == "back" else (height, 1)
        crease, tip = hinge + out * depth, hinge + out * self.inside.lid
        cuts = [
            f"M 0 {hinge} V {crease} L 0.8 {crease} Q 0.8 {tip} 9 {tip} H {width - 9} "
            f"Q {width - 0.8} {tip} {width - 0.8} {crease} L {width} {crease} V {hinge}",
            *(
                f"M {width} {y} L {width + taper} {y + reach} H {right - taper} L {right} {y}"
                for y, reach in ((0, -flap), (height, flap))
            ),
        ]
        folds = [f"M 0 {crease} H {width}", f"M 0 {hinge} H {width}", f"M {width} 0 H {right} V {height} H {width} Z"]
        if not is_joined:
            cuts.append(f"M 0 0 V {height}")
        if self.face == "front":
            notch = min(8, width / 4)
            thumb = f"M {width / 2 - notch} 0 A {notch} {notch * 0.7} 0 0 0 {width / 2 + notch} 0"
            cuts += [thumb, f"M 0 0 H {width / 2 - notch} M {width / 2 + notch} 0 H {width}"]
            yield Shape(paths.from_svg(f"{thumb} v -0.3 h {-2 * notch} Z")[0], WHITE)
        else:
            cuts.append(f"M 0 {height} H {width}")
        if has_tab:
            cuts.append(f"M {right} 0 l {_GLUE_TAB} 3 V {height - 3} L {right} {height}")
            other = "front" if self.face == "back" else "back"
            note = self.drawer.game.locale.say(f"box.glue_{other}" if height > 35 else "box.glue")
            words, _ = self.drawer.typesetter.flow(note, height, TextStyle(8, align="centre"))
            yield Group(tuple(words), transform(right + _GLUE_TAB * 0.65, 0, 90))
        creases = paths.from_svg(" ".join(folds))[0]
        yield Shape(creases, stroke=WHITE, line=0.25)
        yield Shape(creases, stroke=INK, line=0.25, dash=(1.6, 1.2))
        yield Shape(paths.from_svg(" ".join(cuts))[0], stroke=grey(0.55), line=0.25)
