"""Layouts: what to draw where, as data. docs/layouts.md describes them for designers."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator
from rapidfuzz.distance import OSA

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import YAML_SUFFIXES, find_file, layouts_in, templates_folder
from generator.source.files.yaml_file import read_yaml
from generator.source.model.components import Text
from generator.source.model.game import Game
from generator.source.model.records import Record, validate, with_numbers
from generator.source.readers.idle_keys import Idle, warn_of
from generator.source.readers.translation import kinds
from generator.source.readers.translation.translator import Translator

_COMMON = {"id", "condition", "loop", "let", "at", "rotate", "scale", "opacity", "clip", "low"}
_PAINT = {"fill", "direction", "stroke", "line", "dash"}
KEYS_BY_KIND = {
    "rect": {*_PAINT, "radius"},
    "ellipse": _PAINT,
    "path": _PAINT,
    "text": {"box", "font", "size", "colour", "align", "valign", "bold", "italic", "plain", "aside", "outline", "line"}
    | {"tracking", "leading"},
    "icon": {"box", "colour", "outline", "line"},
    "picture": {"box", "fit"},
    "scene": {"box", "sky", "light", "shade", "land", "emblem", "colour"},
    "group": set(),
    "use": set(),
}
_NEED_BRACES = {"text", "aside", "icon", "picture", "scene", "emblem", "fill", "stroke", "colour", "outline"}
_BOX = "[left, top, width, height] in mm."


class Element(Record):
    rect: Any = Field(None, description=_BOX)
    ellipse: Any = Field(None, description=_BOX)
    path: str | None = Field(None, description="An SVG path, in mm.")
    text: Text | None = None
    icon: str | None = None
    picture: str | None = None
    scene: Text | None = Field(None, description="A painted landscape. This text seeds it.")
    group: tuple["Element", ...] | None = None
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

    box: Any = Field(None, description=_BOX)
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
    sky: Any = Field(None, description="Colours from the top of the sky down.")
    light: str | None = None
    shade: str | None = None
    land: Any = Field(None, description="Kinds of landscape, from far to near.")
    emblem: str | None = None

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        kinds = [kind for kind in KEYS_BY_KIND if kind in self.model_fields_set]
        if len(kinds) != 1:
            raise ValueError(f"needs exactly one of these in each element: {', '.join(KEYS_BY_KIND)}.")
        allowed = KEYS_BY_KIND[kinds[0]]
        if stray := sorted(self.model_fields_set - allowed - _COMMON - {kinds[0]}):
            raise ValueError(
                f"has a '{kinds[0]}' with '{stray[0]}', which it does not take. {suggestion(stray[0], sorted(allowed))}"
            )
        if self.loop and not re.match(r"\s*\w+(\s*,\s*\w+)*\s+in\s", self.loop):
            raise ValueError("has a 'for' that does not read NAME in LIST, as in 'for: pip in range(3)'.")
        for key in self.model_fields_set & _NEED_BRACES:
            if bare := re.fullmatch(r"\{? ?((card|theme)\.(?!png|jpe?g|webp|svg)\w+) ?\}?", str(getattr(self, key))):
                raise ValueError(f'has a bare field as its {key}. Put it in braces and quotes: "{{{{ {bare[1]} }}}}".')
        if "box" in allowed and self.box is None:
            raise ValueError(f"has a '{kinds[0]}' with no 'box'. Add box: {_BOX}")
        return self

    @cached_property
    def kind(self) -> str:
        (kind,) = self.model_fields_set & KEYS_BY_KIND.keys()
        return kind

    @cached_property
    def start(self) -> Place:
        """Its first line. This and `lets` are kept, since every card asks for them."""
        return self.place()

    @cached_property
    def lets(self) -> dict[str, tuple[Any, Place]]:
        return {name: (value, self.place("let", name)) for name, value in self.let.items()}

    @cached_property
    def condition_place(self) -> Place:
        return self.place("if")

    def idle_keys(self) -> Idle:
        is_shape = self.kind in ("rect", "ellipse", "path")
        if not (isinstance(self.fill, list) and len(self.fill) > 1) and "{" not in str(self.fill):
            yield "direction", "unless 'fill' is a list of colours. Give it two or more, or remove it."
        if is_shape and self.fill and not self.stroke:
            yield from ((key, "on a filled shape with no 'stroke'. Add one, or remove it.") for key in ("line", "dash"))
        if self.kind == "text" and not self.outline:
            yield "line", "without an 'outline'. Add its colour. For the spacing of lines, write 'leading'."
        if self.kind == "text" and isinstance(self.colour, list) and len(self.colour) > 1:
            yield "colour", "past its first colour, as text has no gradient. Give it one."
        if self.kind == "scene" and not self.emblem:
            yield "colour", "on a scene with no 'emblem'. For the landscape, write 'sky', 'light' or 'shade'."
        if self.low == "tint" and not is_shape and self.kind not in ("group", "use"):
            yield "low", f"as 'tint' on a '{self.kind}', which has no fill. Write 'keep', or remove it."
        if isinstance(share := with_numbers(self.opacity), int | float) and share > 1:
            yield "opacity", "over 1. Give it from 0 to 1, such as 0.5 for half."


class LayoutFile(Record):
    extends: str | None = Field(None, description="A layout to start from.")
    let: dict[str, Any] = Field({}, description="Names for values. Each may use those above it.")
    elements: tuple[Element, ...] = Field((), description="Drawn in order, so later ones cover earlier ones.")


@dataclass(frozen=True)
class Layout:
    let: dict[str, tuple[Any, Place]]
    elements: tuple[Element, ...]


def is_built_in(place: Place) -> bool:
    """Whether this is in one of our own templates, which a designer cannot be asked to mend."""
    return _is_template(place.file)


@lru_cache(maxsize=256)
def _is_template(file: Path) -> bool:
    return file.resolve().is_relative_to(templates_folder().resolve())


def _with_inner(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        yield from _with_inner(element.group or ())


def _replaced(elements: Iterable[Element], own: tuple[Element, ...]) -> Iterator[Element]:
    for element in elements:
        if namesakes := [other for other in own if element.id and other.id == element.id]:
            yield from namesakes
        elif element.group:
            yield element.model_copy(update={"group": tuple(_replaced(element.group, own))})
        else:
            yield element


class Layouts:
    """The layouts that one game can name: its own `layouts` folder, then its base game's, then the built-in ones."""

    def __init__(self, game: Game, problems: Problems) -> None:
        homes = [templates_folder(), *(each.file.parent for each in game.lineage())]
        self._named = [named for home in homes for named in layouts_in(home).items()]
        self._game, self._problems = game, problems
        self._files: dict[tuple[str, Path], Path] = {}
        self._layouts: dict[Path, Layout] = {}
        self._checked: set[tuple[int, int]] = set()

    def get(self, name: str, place: Place, extending: tuple[Path, ...] = ()) -> Layout:
        if (name, place.file) not in self._files:
            self._files[name, place.file] = self._find(name, place)
        file = self._files[name, place.file]
        if file in extending or len(extending) > limits.NESTING:
            raise error_at(place, f"the layout '{name}' ends up extending itself. Remove one 'extends'.")
        if file not in self._layouts:
            self._layouts[file] = self._read(file, extending)
        return self._layouts[file]

    def has(self, name: str) -> bool:
        return name.lower().endswith(YAML_SUFFIXES) or any(key == name.casefold() for key, _ in self._named)

    def is_built_in(self, name: str, place: Place) -> bool:
        return _is_template(self._find(name, place))

    def _find(self, name: str, place: Place) -> Path:
        if name.lower().endswith(YAML_SUFFIXES):
            return find_file(name, place).resolve()
        # A file never finds itself, so that a game's own 'card' may extend the built-in 'card'.
        offered = {key: file for key, file in self._named if file != place.file}
        if name.casefold() not in offered:
            raise error_at(place, f"there is no layout called '{name}'. {suggestion(name, offered)}")
        return offered[name.casefold()]

    def _read(self, file: Path, extending: tuple[Path, ...]) -> Layout:
        data = read_yaml(file, self._problems)
        if not _is_template(file):
            translator = Translator(self._game.languages, self._game.locale, self._problems)
            translator.translate(data, kinds.LAYOUT)
            translator.report()
        written = validate(LayoutFile, data, Place(file))
        let = {name: (value, written.place("let", name)) for name, value in written.let.items()}
        for element in () if _is_template(file) else _with_inner(written.elements):
            warn_of(element, element.idle_keys(), self._problems)
        if not written.extends:
            return Layout(let, written.elements)
        base = self.get(written.extends, written.place("extends"), (*extending, file))
        inherited = tuple(_replaced(base.elements, written.elements))
        placed = set(map(id, _with_inner(inherited)))
        added = [element for element in written.elements if id(element) not in placed]
        ids = {element.id for element in _with_inner(base.elements) if element.id}
        for element in written.elements:
            self._check_slip(element.id or "", ids, element.place("id"), written.extends)
        self.check_lets(written, base, written.extends)
        return Layout({**base.let, **let}, (*inherited, *added))

    def check_lets(self, giver: Element | LayoutFile, layout: Layout, name: str) -> None:
        """Of a layout that extends this one, or an element that uses it."""
        if (key := (id(giver), id(layout))) in self._checked or is_built_in(giver.place()):
            return
        self._checked.add(key)
        sources = (giver.model_dump(exclude={"let"}), list(giver.let.values()), layout.elements, [*layout.let.values()])
        used = set(re.findall(r"\w+", str(sources)))
        for given in giver.let.keys() - used:
            self._check_slip(given, layout.let, giver.place("let", given), name)

    def _check_slip(self, name: str, known: Collection[str], place: Place, layout: str) -> None:
        meant = min((other for other in known if len(other) > 3 and OSA.distance(name, other) == 1), default=None)
        if meant and name not in known and not name[-1].isdigit():
            self._problems.warn(place, f"'{name}' replaces nothing in '{layout}'. Did you mean '{meant}'?")
