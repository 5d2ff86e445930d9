"""Typed records from located data, with pydantic's errors put into plain words."""

import re
from collections.abc import Iterator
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
        for key in cls.NOT_WORDS:
            if fields.get(key) == "":
                del fields[key]
        record = validate(fields)
        record._written = data
        for key, value in fields.items():  # pydantic makes every text plain
            if isinstance(value, Translated) and isinstance(record.__dict__.get(key), str):
                record.__dict__[key] = value
        return record

    @classmethod
    def _is_given(cls, key: str, value: Any) -> bool:
        """A null leaves a field out, or empty where the record needs it, as a layout's element needs its 'text'."""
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
        """The key that was written next after this one."""
        return next((after for before, after in pairwise(self._written.lines) if before == key), None)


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
        problems = [
            Problem(place_of(data, *detail["loc"], default=place), _explain(detail, kind, _has(data, detail["loc"])))
            for detail in error.errors(include_url=False)
        ]
        raise ContentError(*problems) from None


def _has(data: Any, steps: tuple[str | int, ...]) -> bool:
    for step in steps:
        if step not in getattr(data, "lines", ()):
            return False
        data = data[step]
    return True


def _keys_at(kind: Any, steps: tuple[str | int, ...]) -> list[str]:
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return [key for inner in get_args(kind) for key in _keys_at(inner, steps)]
    for index, step in enumerate(steps):
        if step in kind.model_fields:
            return _keys_at(kind.model_fields[str(step)].annotation, steps[index + 1 :])
    return [field.alias or name for name, field in kind.model_fields.items()]


def _explain(detail: ErrorDetails, kind: type[Record], is_written: bool) -> str:
    key = next((f"'{step}'" for step in reversed(detail["loc"]) if isinstance(step, str)), "this entry")
    given, context, above = detail["input"], detail.get("ctx", {}), detail["loc"][:-1]
    shown = f"'{given[:60]}'" if isinstance(given, str) else "a list" if isinstance(given, list) else "this"
    match detail["type"]:
        case "missing" if isinstance(detail["loc"][-1], int):
            return f"{key} has too few items in its list."
        case "too_long":
            return f"{key} has too many items in its list: it takes {context['max_length']}."
        case "missing" if is_written:
            return f"{key} is empty. Fill it in."
        case "missing":
            return f"{key} is missing. Add it."
        case "extra_forbidden" if (end := re.fullmatch(r"'(\w+)_([a-z]{2})'", key)) and end[1] in _keys_at(kind, above):
            return f"{key} is not a key here. For a translation, list '{end[2]}' under 'languages' in game.yaml."
        case "extra_forbidden":
            return f"{key} is not a key here. {suggestion(key[1:-1], _keys_at(kind, above))}"
        case "literal_error":
            choices = re.findall(r"'(.*?)'", context["expected"])
            return f"{key} cannot be {shown}. {suggestion(str(given), choices)}"
        case "int_parsing" | "int_type" | "int_from_float" | "int_parsing_size":
            return f"{key} must be a whole number in digits, such as 3, not {shown}."
        case "float_parsing" | "float_type" | "finite_number":
            return f"{key} must be a number, not {shown}."
        case "bool_parsing" | "bool_type":
            return f"{key} must be yes or no, not {shown}."
        case "greater_than_equal":
            return f"{key} must be {context['ge']} or more, not {shown}."
        case "less_than_equal":
            return f"{key} is {shown}, over the limit of {context['le']:,}."
        case "string_type":
            return f"{key} must be text. {QUOTE_IT}"
        case "string_too_long":
            return f"{key} is over the limit of {context['max_length']:,} characters. Shorten it."
        case "list_type" | "tuple_type":
            return f"{key} must be a list, in [brackets] or with '- ' before each item."
        case "dict_type" | "model_type" if given is None:
            return f"{key} is empty. Give it 'key: value' lines."
        case "dict_type" | "model_type":
            return f"{key} must be made of 'key: value' lines, not {shown}."
        case "value_error":
            return f"{key} {context['error']}"
    return f"{key} is not valid: {detail['msg'].lower()}."
