"""Working out the values that a layout gives: its `let` names and the keys of its elements."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, Problem, error_at
from generator.common.translated import id_of
from generator.common.wording import as_text
from generator.drawing.colours import Colour, parse_colour
from generator.drawing.shapes import Rect
from generator.source.model.layouts import Element
from generator.source.model.records import with_numbers
from generator.source.readers.fields import SYNONYMS, plain_heading
from generator.source.templating.sandbox import Formula, WrongTypeError, expression, is_template, template

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_OPERATOR = re.compile(r"[-+*/%|(]")
T = TypeVar("T")
_FARTHEST = 100_000
_SWITCHES = {"yes": True, "true": True, "no": False, "false": False}


class Sum(str):
    """Text that could be a sum, such as `2 - 4` or `width`. It prints as typed, and is worked out if it must be."""

    names: dict[str, Any]
    place: Place

    def worked_out(self) -> Any:
        value = run(expression(str(self)), self.names, self.place)
        return value.worked_out() if isinstance(value, Sum) else value


def run(formula: Formula, names: dict[str, Any], place: Place) -> Any:
    """A formula's value. Where it needs a number and has a sum that is still text, the sum is worked out first."""
    try:
        return formula(names, place)
    except WrongTypeError:
        sums = {name: value for name in _NAME.findall(formula.source) if isinstance(value := names.get(name), Sum)}
        if not sums:
            raise
    return formula(names | {name: value.worked_out() for name, value in sums.items()}, place)


class NoRoom(Problem):
    """A box that comes to no width or no height."""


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


def resolve(written: Any, names: dict[str, Any], place: Place, is_let: bool = False) -> Any:
    """A value as written in a layout, with each `{{ }}` worked out. Under `let`, a sum may also be written bare."""
    if isinstance(written, str):
        if is_template(written):
            return run(template(written), names, place)
        value = with_numbers(written)
        return _as_sum(value, names, place) if is_let and isinstance(value, str) else value
    if isinstance(written, list):
        return [resolve(item, names, place, is_let) for item in written]
    if isinstance(written, dict):
        return {key: resolve(item, names, place, is_let) for key, item in written.items()}
    return written


def _as_sum(typed: str, names: dict[str, Any], place: Place) -> Any:
    """A number if the text is clearly a sum, a `Sum` if it might be one, and otherwise the text."""
    has_operator = bool(_OPERATOR.search(typed))
    if not has_operator and typed.partition(".")[0] not in names:
        return typed
    text = Sum(typed)
    text.names, text.place = dict(names), place
    if has_operator and (used := set(_NAME.findall(typed))) and used <= names.keys():
        with suppress(ContentError):
            if isinstance(number := text.worked_out(), int | float):
                return number
    return text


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
        self.slot: Rect | None = None
        """The room that a row or a column has given it."""
        self.points: float | None = None
        """The size of type that it has room for in that row or column."""
        self.align: str = element.align if "align" in element.model_fields_set else "start"
        """If the element gives none, a column that it is in replaces this with its own."""

    def problem(self, key: str, reason: str | ValueError) -> ContentError:
        return error_at(self.element.place(key), str(reason)).caused_by(None if isinstance(reason, str) else reason)

    def _worked_out(self, key: str, work: Callable[[Any, dict[str, Any], Place], Any], written: Any) -> Any:
        """Finding a key's own line is slow, so it waits until there is a problem to report."""
        try:
            return work(written, self.names, self.element.start)
        except ContentError as error:
            if any(isinstance(value, Sum) and value.place == error.problems[0].place for value in self.names.values()):
                raise  # it is at a 'let'
            moved = (problem._replace(place=self.element.place(key)) for problem in error.problems)
            raise type(error)(*moved).caused_by(error.cause) from None

    def value(self, key: str) -> Any:
        """A translated name prints as its translation. As an icon, a layout or a seed it stands for its id."""
        value = self._worked_out(key, resolve, getattr(self.element, key))
        return value if key in ("text", "aside") else id_of(value)

    def text(self, key: str) -> str:
        return as_text(self.value(key))

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        """The key's text as `parse` reads it. A ValueError becomes a problem on the key's line."""
        try:
            return parse(self.text(key))
        except ValueError as error:
            raise self.problem(key, error) from None

    def _computed(self, key: str, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        return self._worked_out(key, compute, written) if (number := _as_number(written)) is None else number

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
        """Two numbers, for across and down. If only one is written, it stands for both."""
        return self.numbers(key, 2) if isinstance(getattr(self.element, key), list) else [self.number(key, default)] * 2

    def own_box(self) -> Rect:
        return self.box(self.element.kind if self.element.kind in ("rect", "ellipse") else "box")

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
