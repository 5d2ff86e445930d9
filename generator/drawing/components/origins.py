"""Which line of a layout drew each thing. A drawing is made again to find that out, so a build records nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.common.problems import Place, Problems
from generator.drawing.bleed import Edges
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.layouts.elements import ElementDrawer
from generator.drawing.layouts.values import Values
from generator.drawing.shapes import Anchor, Drawing, Group, Matrix, Part, Rect, extent, transformed, walk
from generator.source.model.components import Design
from generator.source.model.sizes import Size


class Origin(NamedTuple):
    kind: str
    place: Place
    box: Rect


@dataclass
class _MarkingElementDrawer(ElementDrawer):
    origins: dict[Anchor, Origin] = field(default_factory=dict)

    def draw(self, values: Values, edges: Edges | None, keeps_ink: bool) -> list[Part]:
        parts, kind = super().draw(values, edges, keeps_ink), values.element.kind
        if not parts or not (box := extent(parts) if kind == "path" else values.own_box()):
            return parts
        self.origins[mark := Anchor(str(len(self.origins)))] = Origin(kind, values.element.start, box)
        return [Group(tuple(parts), anchor=mark)]


class OriginFinder(ComponentDrawer):
    def __init__(self, original: ComponentDrawer) -> None:
        super().__init__(original.game, Problems(), original.is_low_ink)
        self._recipes = original.recipes
        self._origins: dict[Anchor, Origin] = {}

    def _element_drawer(self, design: Design, size: Size) -> ElementDrawer:
        return _MarkingElementDrawer(**vars(super()._element_drawer(design, size)), origins=self._origins)

    def origins_in(self, parts: Iterable[Part], matrices: tuple[Matrix, ...] = ()) -> Iterator[Origin]:
        """The elements that drew these parts, the lowest first. Their boxes are in mm from the top left."""
        for part, around in walk(parts, matrices):
            if isinstance(part, Drawing):
                marked = self._recipes[part].redraw(self) if part in self._recipes else part
                yield from self.origins_in(marked.shapes, around)
            elif isinstance(part, Group) and part.anchor in self._origins:
                origin = self._origins[part.anchor]
                yield origin._replace(box=Rect.around(transformed(origin.box.corners, around)))
