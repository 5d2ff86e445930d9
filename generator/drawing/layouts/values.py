"""Working out the values that a layout's element gives."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, Problem, error_at
from generator.common.translated import id_of
from generator.common.wording import as_text
from generator.drawing.colours import Colour, parse_colour
from generator.drawing.layouts.sums import Sum, run
from generator.drawing.shapes import Rect
from generator.source.model.layouts import Element
from generator.source.model.records import with_numbers
from generator.source.readers.fields import SYNONYMS, plain_heading
from generator.source.templating.sandbox import expression, is_template, template

_FARTHEST = 100_000
_SWITCHES = {"yes": True, "true": True, "no": False, "false": False}


class NoRoom(Problem):
    """A box that comes to no width or no height."""

    __slots__ = ()


class _Switch(str):
    """A yes or a no, which prints as it was typed and counts as true or false."""

    def __init__(self, typed: str) -> None:
        self._written: str = id_of(typed)

    def __bool__(self) -> bool:
        return _SWITCHES[self._written.lower()]

    def __eq__(self, other: object) -> bool:
        return bool(self) is other or self._written == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Fields(dict[str, Any]):
    """A design's fields, where `card.hit_points` also finds a column headed 'Hit Points'."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        for key, value in fields.items():
            if key not in SYNONYMS and isinstance(value, str) and id_of(value).lower() in _SWITCHES:
                self[key] = _Switch(value)
        self.absent: set[str] = set()
        """What a layout asked for in vain, built-in fields aside."""
        self.asked: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self.asked.add(key)
        return super().__getitem__(key)

    def __contains__(self, key: Any) -> bool:
        self.asked.add(key)
        return super().__contains__(key)

    def __missing__(self, key: str) -> Any:
        wanted = plain_heading(str(key))
        if wanted in SYNONYMS:  # a column called 'Art' that holds no pictures was kept apart on purpose
            return None
        found = next((value for name, value in self.items() if plain_heading(name) == wanted), None)
        if found is None:
            self.absent.add(wanted)
        return found


class Extras(list[dict[str, str]]):
    """A design's own fields as labelled lines. To look at the list is to ask for them all."""

    def __init__(self, lines: list[dict[str, str]], fields: Fields) -> None:
        super().__init__(lines)
        self._asked = fields.asked
        self._labels = ["extras", *(id_of(line["label"]) for line in lines)]

    def __iter__(self) -> Iterator[dict[str, str]]:
        self._asked.update(self._labels)
        return super().__iter__()

    def __len__(self) -> int:
        self._asked.update(self._labels)
        return super().__len__()

    def __getitem__(self, index: Any) -> Any:
        self._asked.update(self._labels)
        return super().__getitem__(index)


class Facts(dict[str, Any]):
    """Fields that are the same for every game, so that asking for another is a mistake."""

    def __missing__(self, key: str) -> Any:
        raise ValueError(f"there is no '{key}' in it. {suggestion(str(key), self)}")


def resolve(written: Any, names: dict[str, Any], place: Place) -> Any:
    """A value as written in a layout, with each `{{ }}` worked out."""
    if isinstance(written, str):
        return run(template(written), names, place) if is_template(written) else with_numbers(written)
    if isinstance(written, list):
        return [resolve(item, names, place) for item in written]
    if isinstance(written, dict):
        return {key: resolve(item, names, place) for key, item in written.items()}
    return written


def compute(written: str, names: dict[str, Any], place: Place) -> Any:
    """An expression, which may be written with or without `{{ }}`."""
    return run((template if "{{" in written else expression)(written), names, place)


@lru_cache(maxsize=4096)
def _as_number(written: str) -> float | None:
    try:
        return float(written)
    except ValueError:
        return None


class Values:
    """One element's keys, worked out for one component."""

    def __init__(self, element: Element, names: dict[str, Any]) -> None:
        self.element, self.names = element, names
        self._place = element.start
        self.slot: Rect | None = None
        """The room that a row or a column has given it."""
        self.points: float | None = None
        """The size of type that it has room for there."""
        self.column_align = "start"

    @property
    def align(self) -> str:
        """Its own, or else that of the column that it is in."""
        return self.element.align if "align" in self.element.model_fields_set else self.column_align

    def problem(self, key: str, reason: str | ValueError) -> ContentError:
        return error_at(self.element.place(key), str(reason)).caused_by(None if isinstance(reason, str) else reason)

    def _located(self, key: str, error: ContentError) -> ContentError:
        """Finding a key's own line is slow, so it waits until there is a problem to report."""
        if any(isinstance(value, Sum) and value.place == error.problems[0].place for value in self.names.values()):
            return error  # it is at a 'let'
        moved = (problem._replace(place=self.element.place(key)) for problem in error.problems)
        return type(error)(*moved).caused_by(error.cause)

    def value(self, key: str) -> Any:
        """A translated name prints as its translation. As an icon, a layout or a seed it stands for its id."""
        try:
            value = resolve(getattr(self.element, key), self.names, self._place)
        except ContentError as error:
            raise self._located(key, error) from None
        return value if key in ("text", "aside") else id_of(value)

    def text(self, key: str) -> str:
        return as_text(self.value(key))

    def _computed(self, key: str, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        if (number := _as_number(written)) is not None:
            return number
        try:
            return compute(written, self.names, self._place)
        except ContentError as error:
            raise self._located(key, error) from None

    def _checked(self, key: str, value: Any) -> float:
        if isinstance(value, Sum):
            value = value.worked_out()
        if not isinstance(value, (int, float)) or not math.isfinite(value) or abs(value) > _FARTHEST:
            raise self.problem(key, f"'{key}' needs a number up to {_FARTHEST:,}, but got '{as_text(value)[:60]}'.")
        return float(value)  # so that 44 and 44.0 give one fingerprint

    def number(self, key: str, default: float) -> float:
        written = getattr(self.element, key)
        return default if written is None else self._checked(key, self._computed(key, written))

    def numbers(self, key: str, count: int) -> list[float]:
        written = getattr(self.element, key)
        is_listed = isinstance(written, list)
        values = [self._computed(key, item) for item in written] if is_listed else self._computed(key, written)
        if not isinstance(values, (list, tuple)) or len(values) != count:
            raise self.problem(key, f"'{key}' needs a list of {count} numbers. Put quotes round any that has a comma.")
        return [self._checked(key, value) for value in values]

    def pair(self, key: str, default: float) -> list[float]:
        """Across and down, which one number gives both of."""
        return self.numbers(key, 2) if isinstance(getattr(self.element, key), list) else [self.number(key, default)] * 2

    def box(self, key: str) -> Rect:
        if key == "box" and self.element.box is None:
            if self.slot:
                return self.slot
            advice = "Add box: [left, top, width, height] in mm, or put it in a row or a column."
            raise self.problem(self.element.kind, f"this '{self.element.kind}' has no 'box'. {advice}")
        box = Rect(*self.numbers(key, 4))
        if box.width <= 0 or box.height <= 0:
            size = f"{box.width:.3g} x {box.height:.3g} mm"
            message = f"'{key}' comes to {size}. Both must be over 0: is the layout for a larger size?"
            raise ContentError(NoRoom(self.element.place(key), message))
        return box

    def colours(self, key: str) -> list[Colour]:
        value = self.value(key)
        try:
            typed = [as_text(item) for item in (value if isinstance(value, list) else [value])]
            return [parse_colour(text) for text in typed if text not in ("", "none")]
        except ValueError as error:
            raise self.problem(key, error) from None

    def colour(self, key: str) -> Colour | None:
        return next(iter(self.colours(key)), None) if getattr(self.element, key) else None
