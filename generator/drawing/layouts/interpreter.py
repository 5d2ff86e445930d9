"""Going through a layout's conditions, loops and groups."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.problems import ContentError, FatalContentError, Place, Problem, error_at
from generator.drawing import paths
from generator.drawing.bleed import Edges, mirrored_past_the_cut
from generator.drawing.ink import thinned
from generator.drawing.layouts.elements import ElementDrawer
from generator.drawing.layouts.sums import let_value
from generator.drawing.layouts.values import Values, compute
from generator.drawing.shapes import Drawing, Group, Matrix, Part, transform
from generator.source.files.locate import is_built_in
from generator.source.model.layouts import Element, Layout
from generator.source.readers.layouts import Layouts
from generator.source.templating.sandbox import weigh
from generator.source.templating.work_budget import OverLimit, spend


class Inherited(NamedTuple):
    """What an element takes over from those around it."""

    edges: Edges | None
    depth: int = 0
    low: str | None = None
    used_at: Place | None = None
    """The last `use` in a layout of the game's own."""


class LayoutInterpreter:
    """One pass through a layout's conditions, loops and groups."""

    def __init__(self, layouts: Layouts, element_drawer: ElementDrawer) -> None:
        self.layouts, self.element_drawer = layouts, element_drawer

    def layout(self, layout: Layout, names: dict[str, Any], given: Iterable[str], inherited: Inherited) -> list[Part]:
        """Names that were `given` by the element that uses a layout take the place of its own."""
        self.element_drawer.sources.layouts[id(layout)] = layout
        lets = {name: value for name, value in layout.let.items() if name not in given}
        try:
            names = self._with_lets(names, lets)
        except ContentError as error:
            raise self.element_drawer.locator.with_design(error, error.problems[0].place, inherited.used_at) from None
        return self.elements(layout.elements, names, inherited)

    def elements(self, elements: Iterable[Element], names: dict[str, Any], inherited: Inherited) -> list[Part]:
        parts: list[Part] = []
        for element in elements:
            if element.low == ("hide" if self.element_drawer.is_low_ink else "only"):
                continue
            with self.element_drawer.problems.gathering():
                try:
                    for inner in self._repeats(element, names):
                        parts += self._element(element, inner, inherited)
                except OverLimit as error:
                    raise self.element_drawer.locator.with_design(error.at(element.place()), element.place()) from None
                except ContentError as error:
                    raise self.element_drawer.locator.with_design(error, element.place(), inherited.used_at) from None
        return parts

    def _repeats(self, element: Element, names: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if not element.loop:
            yield names
            return
        targets, source = re.split(r"\s+in\s", element.loop, maxsplit=1)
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

    def _element(self, element: Element, names: dict[str, Any], inherited: Inherited) -> list[Part]:
        spend(1)
        if inherited.depth > limits.NESTING:
            message = f"this is nested past the limit of {limits.NESTING} levels. Does a layout use itself?"
            raise FatalContentError(Problem(element.place(), message))
        if element.condition and not _holds(element.condition, names, element.condition_place):
            return []
        if element.let:
            names = self._with_lets(names, element.lets)
        values = Values(element, names)
        matrix = _matrix(values) if element.at or element.rotate or element.scale else None
        edges = inherited.edges.inside(matrix) if inherited.edges and matrix else inherited.edges
        inner = Inherited(edges, inherited.depth + 1, element.low or inherited.low, inherited.used_at)
        if element.group is not None:
            parts = self.elements(element.group, names, inner)
        elif element.use:
            if not is_built_in(element.start):
                inner = inner._replace(used_at=element.place("use"))
            used = self.layouts.get(name := values.text("use"), element.place("use"))
            self.layouts.check_lets(element, used, name)
            parts = self.layout(used, names, element.let, inner)
        else:
            parts = self.element_drawer.draw(values, edges, keeps_ink=inner.low == "keep")
        if element.opacity:
            parts = _faded(parts, min(1, max(0, values.number("opacity", 1))))
        is_leaf = element.group is None and not element.use
        if self.element_drawer.is_low_ink and is_leaf and inner.low not in ("keep", "only") and element.scene is None:
            parts = list(thinned(parts, tint=inner.low == "tint"))
        if matrix or element.clip:
            parts = [Group(tuple(parts), matrix, _clip(values, edges))]
        if inherited.edges and (not edges or element.kind in ("path", "ellipse") or isinstance(element.clip, str)):
            return [*mirrored_past_the_cut(parts, inherited.edges), *parts]
        return parts

    def _with_lets(self, names: dict[str, Any], lets: Mapping[str, tuple[Any, Place]]) -> dict[str, Any]:
        names = dict(names)
        for name, (written, place) in lets.items():
            names[name] = let_value(written, names, place)
            if not is_built_in(place):
                self.element_drawer.locator.lets.append((written, place))
            if isinstance(names[name], (list, dict, str)):
                try:
                    weigh(names[name])
                except ValueError as error:
                    raise error_at(place, f"cannot work out '{name}': {error}.") from None
        return names


def _holds(condition: str, names: dict[str, Any], place: Place) -> bool:
    if condition.lower() in ("yes", "no"):
        return condition.lower() == "yes"
    value = compute(condition, names, place)
    return bool(value) or bool(re.fullmatch(r"card\.\w+", condition) and value == 0)  # a cost of 0 is still a cost


def _matrix(values: Values) -> Matrix:
    element = values.element
    x, y = values.numbers("at", 2) if element.at else (0, 0)
    across, down = values.numbers("scale", 2) if isinstance(element.scale, list) else [values.number("scale", 1)] * 2
    return transform(x, y, values.number("rotate", 0), across, down)


def _clip(values: Values, edges: Edges | None) -> str | None:
    if not values.element.clip:
        return None
    if isinstance(values.element.clip, list):
        return paths.rectangle(edges.bled(values.box("clip")) if edges else values.box("clip"))
    try:
        return paths.from_svg(values.text("clip"))[0]
    except ValueError as error:
        raise values.problem("clip", error) from None


def _faded(parts: Iterable[Part], opacity: float) -> list[Part]:
    return [
        part._replace(shapes=tuple(_faded(part.shapes, opacity)))
        if isinstance(part, Group)
        else part._replace(opacity=part.opacity * opacity)
        for part in parts
        if not isinstance(part, Drawing)
    ]
