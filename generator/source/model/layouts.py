"""Layouts: what to draw where, as data. docs/layouts.md describes them for designers."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from generator.common.names import suggestion
from generator.common.problems import Place
from generator.source.model.components import Text
from generator.source.model.records import OneKind, Record

_COMMON = {"id", "condition", "loop", "let", "at", "rotate", "scale", "opacity", "clip", "low", "stamp"}
_IN_A_STACK = {"width", "height", "grow"}
_STACK = {"box", "gap", "pad", "align", "valign", "behind"}
_PAINT = {"fill", "direction", "stroke", "line", "dash"}
KEYS_BY_KIND = {
    "rect": {*_PAINT, "radius"},
    "ellipse": _PAINT,
    "path": _PAINT,
    "text": {"box", "font", "size", "colour", "align", "valign", "bold", "italic", "plain", "aside", "outline", "line"}
    | {"tracking", "leading"},
    "icon": {"box", "colour", "outline", "line"},
    "picture": {"box", "fit", "focus"},
    "scene": {"box", "sky", "light", "shade", "land", "emblem", "colour"},
    "row": _STACK,
    "column": _STACK,
    "group": set(),
    "use": set(),
}
_NEED_BRACES = {"text", "aside", "icon", "picture", "scene", "emblem", "fill", "stroke", "colour", "outline"}
_BOX = "[left, top, width, height] in mm."


class Element(OneKind):
    KINDS = tuple(KEYS_BY_KIND)

    rect: Any = Field(None, description=_BOX)
    ellipse: Any = Field(None, description=_BOX)
    path: str | None = Field(None, description="An SVG path, in mm.")
    text: Text | None = None
    icon: str | None = None
    picture: str | None = None
    scene: Text | None = Field(None, description="A painted landscape. This text seeds it.")
    group: tuple["Element", ...] | None = None
    row: tuple["Element", ...] | None = Field(None, description="Elements side by side.")
    column: tuple["Element", ...] | None = Field(None, description="Elements one under another.")
    use: str | None = Field(None, description="Another layout, drawn here.")

    id: str | None = Field(None, description="An element of the same id in the extended layout is replaced.")
    condition: Text | None = Field(None, alias="if")
    loop: str | None = Field(None, alias="for", description="NAME in LIST")
    let: dict[str, Any] = Field({}, description="Names for values, for use in this element.")
    at: Any = Field(None, description="[across, down]: moves the element, and is what it turns and scales about.")
    rotate: Any = Field(None, description="Degrees clockwise.")
    scale: Any = None
    opacity: Any = None
    clip: Any = Field(None, description="A box or an SVG path.")
    low: Literal["hide", "only", "tint", "keep"] | None = Field(None, description="What --ink low does with it.")
    stamp: bool = Field(False, description="It prints, but --changed does not count it. For a version or a date.")

    width: Any = Field(None, description="In a row or a column, in mm.")
    height: Any = Field(None, description="In a row or a column, in mm.")
    grow: bool = Field(False, description="In a row or a column: takes a share of the room that is left.")

    box: Any = Field(None, description=_BOX)
    gap: Any = Field(None, description="Between the children of a row or a column, in mm.")
    pad: Any = Field(None, description="Round them, in mm: one number, or [across, down].")
    behind: tuple["Element", ...] = Field((), description="Drawn under them, with their width and height.")
    fill: Any = Field(None, description="A colour, or a list of colours for a gradient.")
    direction: Literal["down", "right", "out"] = "down"
    stroke: str | None = None
    line: Any = Field(None, description="The width of the stroke or outline, in mm.")
    dash: Any = Field(None, description="[drawn, skipped] in mm.")
    radius: Any = None
    font: str = "body"
    size: Any = Field(None, description="In points. Text that does not fit shrinks, to 6 at the least.")
    colour: Any = None
    outline: str | None = None
    align: Literal["left", "centre", "center", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "top"
    bold: bool = False
    italic: bool = False
    plain: bool = Field(False, description="Print stars and brackets as typed.")
    aside: Text | None = Field(None, description="A smaller paragraph in italics after the text.")
    tracking: float = Field(0, ge=-0.1, le=2, description="Extra space between letters, as a share of the size.")
    leading: float = Field(1.15, ge=0.8, le=4, description="Line spacing, as a multiple of the size.")
    fit: Literal["fill", "inside"] = "fill"
    focus: Text | None = Field(None, description="The point that cropping keeps: 'top left', or '30% 20%'.")
    sky: Any = Field(None, description="Colours from the top of the sky down.")
    light: str | None = None
    shade: str | None = None
    land: Any = Field(None, description="Kinds of landscape, from far to near.")
    emblem: str | None = None

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        allowed = KEYS_BY_KIND[self.kind]
        if stray := sorted(self.model_fields_set - allowed - _COMMON - _IN_A_STACK - {self.kind}):
            advice = suggestion(stray[0], sorted(allowed))
            raise ValueError(f"has a '{self.kind}' with '{stray[0]}', which it does not take. {advice}")
        if self.loop and not re.match(r"\s*\w+(\s*,\s*\w+)*\s+in\s", self.loop):
            raise ValueError("has a 'for' that does not read NAME in LIST, as in 'for: pip in range(3)'.")
        for key in self.model_fields_set & _NEED_BRACES:
            if bare := re.fullmatch(r"\{? ?((card|theme)\.(?!png|jpe?g|webp|svg)\w+) ?\}?", str(getattr(self, key))):
                raise ValueError(f'has a bare field as its {key}. Put it in braces and quotes: "{{{{ {bare[1]} }}}}".')
        return self

    @cached_property
    def is_stack(self) -> bool:
        return self.kind in ("row", "column")

    @cached_property
    def stack_keys(self) -> list[str]:
        """Those of its keys that mean something only in a row or a column."""
        return sorted(self.model_fields_set & _IN_A_STACK)

    @cached_property
    def changes_drawing(self) -> bool:
        return not self.model_fields_set.isdisjoint(("at", "rotate", "scale", "opacity", "clip", "low", "stamp"))

    @property
    def inner(self) -> dict[str, tuple["Element", ...]]:
        """The elements inside it, by the key that holds them."""
        return {key: held for key in ("group", "row", "column", "behind") if (held := getattr(self, key))}

    @cached_property
    def start(self) -> Place:
        """Its first line. This and the places below are cached, since drawing each card asks for them."""
        return self.place()

    @cached_property
    def lets(self) -> dict[str, tuple[Any, Place]]:
        return {name: (value, self.place("let", name)) for name, value in self.let.items()}

    @cached_property
    def use_place(self) -> Place:
        return self.place("use")

    @cached_property
    def condition_place(self) -> Place:
        return self.place("if")


class LayoutFile(Record):
    extends: str | None = Field(None, description="A layout to start from.")
    let: dict[str, Any] = Field({}, description="Names for values. Each may use those above it.")
    elements: tuple[Element, ...] = Field((), description="Drawn in order, so later ones cover earlier ones.")


@dataclass(frozen=True)
class Layout:
    let: dict[str, tuple[Any, Place]]
    elements: tuple[Element, ...]
