"""Going through a layout's conditions, loops and groups."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from generator.common import limits
from generator.common.problems import ContentError, FatalContentError, Place, Problem, error_at
from generator.drawing import paths
from generator.drawing.bleed import Edges, mirrored_past_the_cut
from generator.drawing.ink import thinned
from generator.drawing.layouts.elements import ElementDrawer
from generator.drawing.layouts.stacks import Item, arrange
from generator.drawing.layouts.values import Values, compute, resolve
from generator.drawing.shapes import Drawing, Group, Matrix, Part, Rect, Stamp, rewritten, transform
from generator.source.files.locate import is_built_in
from generator.source.model.layouts import Element, Layout
from generator.source.readers.layouts import Layouts
from generator.source.templating.sandbox import OverLimit, spend, weigh

T = TypeVar("T")


class Inherited(NamedTuple):
    """What an element takes over from those around it."""

    edges: Edges | None
    depth: int = 0
    low: str | None = None
    used_at: Place | None = None
    """The last `use` in a layout of the game's own."""


_Make = Callable[[Values, Inherited], list[T]]


class LayoutInterpreter:
    """One pass through a layout's conditions, loops and groups."""

    def __init__(self, layouts: Layouts, element_drawer: ElementDrawer) -> None:
        self.layouts, self.element_drawer, self.locator = layouts, element_drawer, element_drawer.locator

    def layout(self, layout: Layout, names: dict[str, Any], edges: Edges | None) -> list[Part]:
        return self._run(layout, names, (), Inherited(edges), self._parts)

    def _run(
        self, layout: Layout, names: dict[str, Any], given: Container[str], inherited: Inherited, make: _Make[T]
    ) -> list[T]:
        """Names that were `given` by the element that uses a layout take the place of its own."""
        self.element_drawer.sources.layouts[id(layout)] = layout
        try:
            names = self._with_lets(names, {name: value for name, value in layout.let.items() if name not in given})
        except ContentError as error:
            raise self.locator.with_design(error, error.problems[0].place, inherited.used_at) from None
        return self._each(layout.elements, names, inherited, make)

    def _each(
        self, elements: Iterable[Element], names: dict[str, Any], inherited: Inherited, make: _Make[T]
    ) -> list[T]:
        """What `make` gives for each element that is to be drawn, once for each turn of its loop."""
        made: list[T] = []
        for element in elements:
            if element.low == ("hide" if self.element_drawer.is_low_ink else "only"):
                continue
            try:
                for inner in _repeats(element, element.loop, names) if element.loop else [names]:
                    if values := self._entered(element, inner, inherited):
                        made += make(values, inherited)
            except (OverLimit, ContentError) as error:
                with self.element_drawer.problems.gathering():
                    if isinstance(error, OverLimit):
                        raise self.locator.with_design(error.at(element.place()), element.place()) from None
                    raise self.locator.with_design(error, element.place(), inherited.used_at) from None
        return made

    def _entered(self, element: Element, names: dict[str, Any], inherited: Inherited) -> Values | None:
        """The element with its `let` names worked out, or None if its condition does not hold."""
        spend(1)
        if inherited.depth > limits.NESTING:
            message = f"this is nested past the limit of {limits.NESTING} levels. Does a layout use itself?"
            raise FatalContentError(Problem(element.place(), message))
        if element.condition and not _holds(element.condition, names, element.condition_place):
            return None
        return Values(element, self._with_lets(names, element.lets) if element.let else names)

    def _parts(self, values: Values, inherited: Inherited, children: Sequence[Item] | None = None) -> list[Part]:
        """`children` are those of a row or a column inside another, which has placed them already."""
        element = values.element
        if element.stack_keys and not values.slot:
            key = element.stack_keys[0]
            raise values.problem(key, f"'{key}' is for an element in a row or a column. Elsewhere, give it a box.")
        matrix = _matrix(values) if element.at or element.rotate or element.scale else None
        edges = inherited.edges.inside(matrix) if inherited.edges and matrix else inherited.edges
        inner = Inherited(edges, inherited.depth + 1, element.low or inherited.low, inherited.used_at)
        is_leaf = False
        if element.is_stack:
            parts = self._stack(values, inner, children)
        elif element.group is not None or element.use:
            parts = self._inside(values, inner, self._parts)
        else:
            parts, is_leaf = self.element_drawer.draw(values, edges, keeps_ink=inner.low == "keep"), True
        if element.opacity:
            parts = list(rewritten(parts, partial(_faded, min(1, max(0, values.number("opacity", 1))))))
        if self.element_drawer.is_low_ink and is_leaf and inner.low not in ("keep", "only") and element.scene is None:
            parts = list(thinned(parts, tint=inner.low == "tint"))
        if matrix or element.clip:
            parts = [Group(tuple(parts), matrix, _clip(values, edges))]
        if inherited.edges and (not edges or element.kind in ("path", "ellipse") or isinstance(element.clip, str)):
            parts = [*mirrored_past_the_cut(parts, inherited.edges), *parts]
        return [Stamp(tuple(parts))] if element.stamp else parts

    def _inside(self, values: Values, inner: Inherited, make: _Make[T]) -> list[T]:
        """As `_each`, for the elements of a `group` or a `use`."""
        element = values.element
        if not element.use:
            return self._each(element.group or (), values.names, inner, make)
        if not is_built_in(element.start):
            inner = inner._replace(used_at=element.place("use"))
        used = self.layouts.get(name := values.text("use"), element.use_place)
        self.layouts.check_lets(element, used, name)
        return self._run(used, values.names, element.let, inner, make)

    def _items(self, values: Values, inherited: Inherited) -> list[Item]:
        """What an element adds to the row or column that it is in. A `group` or `use` with no size adds its own."""
        element, inner = values.element, inherited._replace(depth=inherited.depth + 1)
        if element.kind in ("group", "use") and not (element.stack_keys or element.changes_drawing):
            return self._inside(values, inner, self._items)
        if element.kind in ("text", "icon", "picture") and not (values.text(element.kind) or values.text("aside")):
            return []
        if not element.is_stack or element.box:
            return [Item(values)]
        children = self._each(getattr(element, element.kind), values.names, inner, self._items)
        return [Item(values, children)] if children or element.stack_keys else []

    def _stack(self, values: Values, inner: Inherited, children: Sequence[Item] | None) -> list[Part]:
        element = values.element
        if children is None:
            children = self._each(getattr(element, element.kind), values.names, inner, self._items)
            if not children:
                return []
            if not arrange(stack := Item(values, children), values.box("box"), self.element_drawer.measure):
                raise self.element_drawer.overflow(values, list(stack.texts()))
        assert values.slot
        names = _sized(values.names, values.slot)
        parts = _within(values.slot, inner, lambda moved: self._each(element.behind, names, moved, self._parts))
        for child in children:
            parts += self._child(child, inner)
        return parts

    def _child(self, child: Item, inherited: Inherited) -> list[Part]:
        values, element, slot = child.values, child.values.element, child.values.slot
        assert slot
        if child.hugs:
            return self._parts(values, inherited, child.children)
        if element.kind in ("picture", "scene") and not element.box:
            return self._parts(values, inherited) if min(slot[2:]) > 0 else []
        if element.kind in ("group", "use"):
            values.names = _sized(values.names, slot)
        return _within(slot, inherited, lambda moved: self._parts(values, moved))

    def _with_lets(self, names: dict[str, Any], lets: Mapping[str, tuple[Any, Place]]) -> dict[str, Any]:
        names = dict(names)
        for name, (written, place) in lets.items():
            names[name] = resolve(written, names, place, is_let=True)
            self.locator.lets.append((written, place))
            if isinstance(names[name], (list, dict, str)):
                try:
                    weigh(names[name])
                except ValueError as error:
                    raise error_at(place, f"cannot work out '{name}': {error}.") from None
        return names


def _repeats(element: Element, written: str, names: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The names for each turn of an element's `for`."""
    targets, source = re.split(r"\s+in\s", written, maxsplit=1)
    variables = [name.strip() for name in targets.split(",")]
    items = compute(source, names, element.place("for")) or []
    if not isinstance(items, list | tuple | dict):
        raise error_at(element.place("for"), f"'{source}' is not a list, so 'for' cannot go through it.")
    for index, item in enumerate(items):
        values = [item] if len(variables) == 1 else item
        if not isinstance(values, list | tuple) or len(values) != len(variables):
            raise error_at(element.place("for"), f"each item of '{source}' must be a list of {len(variables)}.")
        loop = {"index": index + 1, "index0": index, "first": not index, "last": index == len(items) - 1}
        yield {**names, **dict(zip(variables, values, strict=True)), "loop": loop}


def _sized(names: dict[str, Any], box: Rect) -> dict[str, Any]:
    return {**names, "width": box.width, "height": box.height}


def _within(box: Rect, inherited: Inherited, draw: Callable[[Inherited], list[Part]]) -> list[Part]:
    """What `draw` gives, with the top left of the box for its origin."""
    matrix = transform(box.x, box.y)
    parts = draw(inherited._replace(edges=inherited.edges and inherited.edges.inside(matrix)))
    return [Group(tuple(parts), matrix)] if parts else []


def _holds(condition: str, names: dict[str, Any], place: Place) -> bool:
    if condition.lower() in ("yes", "no"):
        return condition.lower() == "yes"
    value = compute(condition, names, place)
    return bool(value) or bool(re.fullmatch(r"card\.\w+", condition) and value == 0)  # a cost of 0 is still a cost


def _matrix(values: Values) -> Matrix:
    x, y = values.numbers("at", 2) if values.element.at else (0, 0)
    return transform(x, y, values.number("rotate", 0), *values.pair("scale", 1))


def _clip(values: Values, edges: Edges | None) -> str | None:
    if not values.element.clip:
        return None
    if isinstance(values.element.clip, list):
        return paths.rectangle(edges.bled(values.box("clip")) if edges else values.box("clip"))
    return values.parsed("clip", paths.from_svg)[0]


def _faded(opacity: float, part: Part) -> Part:
    return part if isinstance(part, Group | Drawing) else part._replace(opacity=part.opacity * opacity)
