"""Typed records from located data, with pydantic's errors put into plain words."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, PrivateAttr, ValidationError, model_validator
from pydantic_core import ErrorDetails

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, Problem
from generator.common.translated import Translated
from generator.source.files.located import NULL, Entries, place_of
from generator.source.files.yaml_slips import QUOTE_IT

_NUMBER = re.compile(r"(0|-?[1-9][0-9]{0,14})(\.[0-9]{1,6})?")

_FAULTS = {
    "too_long": "has too many items in its list: it takes {max_length}.",
    "greater_than_equal": "must be {ge} or more, not {shown}.",
    "less_than_equal": "is {shown}, over the limit of {le:,}.",
    "string_type": f"must be text. {QUOTE_IT}",
    "string_too_long": "is over the limit of {max_length:,} characters. Shorten it.",
    "value_error": "{error}",
    "int": "must be a whole number in digits, such as 3, not {shown}.",
    "bool": "must be yes or no, not {shown}.",
    **dict.fromkeys(("float", "finite"), "must be a number, not {shown}."),
    **dict.fromkeys(("list", "tuple"), "must be a list, in [brackets] or with '- ' before each item."),
    **dict.fromkeys(("dict", "model"), "must be made of 'key: value' lines, not {shown}."),
}
"""What to say after a key, by the type of pydantic's error or by the first word of that type."""


class Record(BaseModel):
    """A frozen record that remembers where it was written."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        str_max_length=limits.FIELD_CHARACTERS,
        allow_inf_nan=False,
    )
    NOT_WORDS: ClassVar[tuple[str, ...]] = ()
    """Fields that hold a number, a colour or a file, so that empty text leaves them out."""
    _written: Entries = PrivateAttr()

    @model_validator(mode="wrap")
    @classmethod
    def _remember_place(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, Entries):
            return validate(data)
        fields = {british(key): value for key, value in data.items() if cls._is_given(key, value)}
        if twice := next((key for key in data if british(key) != key and british(key) in data), None):
            raise ValueError(f"has both '{twice}' and '{british(twice)}'. Remove one.")
        record = validate(fields)
        record._written = data
        for key, value in fields.items():  # pydantic makes every text plain
            if isinstance(value, Translated) and isinstance(record.__dict__.get(key), str):
                record.__dict__[key] = value
        return record

    @classmethod
    def _is_given(cls, key: str, value: Any) -> bool:
        """A null leaves a field out. If the record needs that field, as an element needs its 'text', it is empty."""
        if value == "" and british(key) in cls.NOT_WORDS:
            return False
        if value is NULL:
            return key == "text" or (key in cls.model_fields and cls.model_fields[key].is_required())
        return value is not None

    def as_written(self, key: str) -> Any:
        return self._written.get(key)

    def place(self, *steps: str | int) -> Place:
        """Where this record, or a field inside it, was written."""
        written = self._written
        return place_of(written, *steps, default=written.place)

    def places(self) -> Iterator[Place]:
        """Where each of its fields was written."""
        return map(self.place, self._written)

    def key_after(self, key: str) -> str | None:
        """The key that was written next after this one, in the same file."""
        own = [each for each, place in self._written.places.items() if place.file == self.place(key).file]
        return dict(pairwise(own)).get(key)


class OneKind(Record):
    """A record that is one of several kinds, told by which key it has."""

    KINDS: ClassVar[tuple[str, ...]]

    @model_validator(mode="after")
    def _check_kind(self) -> Self:
        if len(self.model_fields_set.intersection(self.KINDS)) != 1:
            raise ValueError(f"needs exactly one of these in each entry: {', '.join(self.KINDS)}.")
        return self

    @cached_property
    def kind(self) -> str:
        (kind,) = self.model_fields_set.intersection(self.KINDS)
        return kind


R = TypeVar("R", bound=Record)


def british(word: str) -> str:
    """Our spelling of a word that Americans spell without the u."""
    return re.sub(r"(?<![a-z])(col|hon|flav)or(?=s?(?![a-z]))", r"\1our", word) if "or" in word else word


def with_numbers(value: Any) -> Any:
    """Plain data in which text becomes a number only where the number prints the same: 10, but not 010."""
    if isinstance(value, str):
        if number := _NUMBER.fullmatch(value):
            converted = float(value) if number[2] else int(value)
            return converted if str(converted) == value else value
        return value or ""
    if isinstance(value, dict):
        return {british(key): with_numbers(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_numbers(item) for item in value]
    return value


def validate(kind: type[R], data: Any, place: Place) -> R:
    """A record from data that stands at `place`, or a ContentError that lists all that is wrong with it."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
        found = [Problem(place_of(data, *each["loc"], default=place), _explain(each, kind, data)) for each in details]
        raise ContentError(*found) from None


def _keys_at(kind: Any, steps: tuple[str | int, ...]) -> list[str]:
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return [key for inner in get_args(kind) for key in _keys_at(inner, steps)]
    for index, step in enumerate(steps):
        if step in kind.model_fields:
            return _keys_at(kind.model_fields[str(step)].annotation, steps[index + 1 :])
    return [field.alias or name for name, field in kind.model_fields.items()]


def _explain(detail: ErrorDetails, kind: type[Record], data: Any) -> str:
    key = next((f"'{step}'" for step in reversed(detail["loc"]) if isinstance(step, str)), "this entry")
    given, context, above = detail["input"], detail.get("ctx", {}), detail["loc"][:-1]
    shown = f"'{given[:60]}'" if isinstance(given, str) else "a list" if isinstance(given, list) else "this"
    match detail["type"]:
        case "missing" if isinstance(detail["loc"][-1], int):
            return f"{key} has too few items in its list."
        case "missing":
            return f"{key} is empty. Fill it in." if _has(data, detail["loc"]) else f"{key} is missing. Add it."
        case "extra_forbidden" if (end := re.fullmatch(r"'(\w+)_([a-z]{2})'", key)) and end[1] in _keys_at(kind, above):
            return f"{key} is not a key here. For a translation, list '{end[2]}' under 'languages' in game.yaml."
        case "extra_forbidden":
            return f"{key} is not a key here. {suggestion(key[1:-1], _keys_at(kind, above))}"
        case "literal_error":
            choices = re.findall(r"'(.*?)'", context["expected"])
            return f"{key} cannot be {shown}. {suggestion(str(given), choices)}"
        case "dict_type" | "model_type" if given is None:
            return f"{key} is empty. Give it 'key: value' lines."
    fault = _FAULTS.get(detail["type"]) or _FAULTS.get(detail["type"].partition("_")[0], "is not valid: {reason}.")
    return f"{key} {fault.format(shown=shown, reason=detail['msg'].lower(), **context)}"


def _has(data: Any, steps: tuple[str | int, ...]) -> bool:
    """Whether these keys and indexes lead to something that was written."""
    return not steps or (steps[0] in getattr(data, "places", ()) and _has(data[steps[0]], steps[1:]))
