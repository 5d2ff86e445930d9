"""Rows and columns: how much room each of their children needs, and where it then goes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from generator.drawing.layouts.values import Values
from generator.drawing.shapes import Rect
from generator.drawing.text.typesetter import ALIGNMENT
from generator.source.model.sizes import Size

MeasureText = Callable[[Values, float, float], Size]
"""Gives the room that a text element needs, from the width that it may fill and the share of its type size to use."""

_SCALES = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.62, 0.54, 0.46, 0.38, 0.3, 0.2, 0.1, 0.01)
_SLACK_MM = 0.01
_SMALLEST_ICON_MM = 2.5


class Item:
    """A row, a column or one of their children, with its names worked out."""

    def __init__(self, values: Values, children: Sequence["Item"] = ()) -> None:
        self.values, self.children, element = values, children, values.element
        self.size = Size(0, 0)
        """What it needed when it was last measured."""
        self.width, self.height = values.number("width", 0), values.number("height", 0)
        if element.box or element.kind in ("rect", "ellipse"):
            own = values.own_box()
            self.width, self.height = self.width or own.right, self.height or own.bottom
        self.is_row = element.kind == "row"
        self.gap = values.number("gap", 0)
        self.pad = values.pair("pad", 0)
        self.hugs = not element.box and (element.kind in ("text", "icon") or element.is_stack)
        """Whether it takes its size from what it holds."""
        self.grows = element.grow or not (self.hugs or self.width or self.height)

    def texts(self) -> Iterator[Values]:
        if self.values.element.kind == "text":
            yield self.values
        for child in self.children:
            yield from child.texts()


def arrange(stack: Item, box: Rect, measure_text: MeasureText) -> bool:
    """Gives every item its `values.slot`. Type and icons shrink together until all fit; False if they never do."""

    def fits(scale: float) -> bool:
        stack.size = _measure_stack(stack, Size(box.width, box.height), scale, measure_text)
        return stack.size.width <= box.width + _SLACK_MM and stack.size.height <= box.height + _SLACK_MM

    if not fits(1) and not (fits(_SCALES[-1]) and fits(_SCALES[bisect_left(_SCALES, True, key=fits)])):
        return False
    element = stack.values.element
    if not any(child.grows for child in stack.children):  # what is behind it is then no larger than what it holds
        if stack.is_row:
            left = box.x + (box.width - stack.size.width) * ALIGNMENT[element.align]
            box = box._replace(x=left, width=stack.size.width)
        else:
            top = box.y + (box.height - stack.size.height) * ALIGNMENT[element.valign]
            box = box._replace(y=top, height=stack.size.height)
    _place(stack, box)
    return True


def _measure(item: Item, room: Size, scale: float, measure_text: MeasureText) -> Size:
    """A `height` is the least that a text, a row or a column takes, so that more words make it taller."""
    least = item.height * (scale if item.grows else 1)
    if not item.hugs:
        item.size = Size(item.width, least)
    elif item.values.element.kind == "icon":
        asked = item.width or item.height or min(room)
        side = max(asked * scale, min(asked, _SMALLEST_ICON_MM))
        item.size = Size(side, side)
    else:
        room = Size(item.width or room.width, item.height or room.height)
        if item.values.element.kind == "text":
            held = measure_text(item.values, room.width, scale)
        else:
            held = _measure_stack(item, room, scale, measure_text)
        item.size = Size(max(item.width, held.width), max(least, held.height))
    return item.size


def _measure_stack(stack: Item, room: Size, scale: float, measure_text: MeasureText) -> Size:
    children, (across, down) = stack.children, stack.pad
    gaps = stack.gap * max(0, len(children) - 1)
    room = Size(room.width - 2 * across, room.height - 2 * down)
    if not stack.is_row:
        sizes = [_measure(child, room, scale, measure_text) for child in children]
        width, height = max((size.width for size in sizes), default=0), sum(size.height for size in sizes) + gaps
        return Size(width + 2 * across, height + 2 * down)
    growing = [child for child in children if child.grows]
    width = gaps + sum(_measure(child, room, scale, measure_text).width for child in children if not child.grows)
    share = Size(max(_SLACK_MM, room.width - width) / max(1, len(growing)), room.height)
    width += len(growing) * max((_measure(child, share, scale, measure_text).width for child in growing), default=0)
    return Size(width + 2 * across, max((child.size.height for child in children), default=0) + 2 * down)


def _place(item: Item, box: Rect) -> None:
    item.values.slot = box
    element, children, (across, down) = item.values.element, item.children, item.pad
    x, y, width, height = box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down
    sideways, downwards = ALIGNMENT[item.values.align], ALIGNMENT[element.valign]
    growing = sum(child.grows for child in children)
    gaps = item.gap * (len(children) - 1)
    if item.is_row:
        spare = width - gaps - sum(child.size.width for child in children if not child.grows)
        x += 0 if growing else spare * sideways
        for child in children:
            wide = spare / growing if child.grows else child.size.width
            tall = child.size.height if child.height or child.values.element.kind in ("text", "icon") else height
            _place(child, Rect(x, y + (height - tall) * downwards, wide, tall))
            x += wide + item.gap
        return
    spare = height - gaps - sum(child.size.height for child in children)
    y += 0 if growing else spare * downwards
    for child in children:
        tall = child.size.height + (spare / growing if child.grows else 0)
        wide = child.size.width if child.width or child.values.element.kind == "icon" else width
        if child.values.align == "start":
            child.values.align = item.values.align
        _place(child, Rect(x + (width - wide) * sideways, y, wide, tall))
        y += tall + item.gap
