"""Calling a named function with a page's JSON, once its annotations have checked that."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, validate_call

from generator.common.problems import UserError
from referee.numbers import MOST, parse_points
from referee.web.offers import Offers

F = TypeVar("F", bound=Callable[..., Any])
Index = Annotated[int, Field(ge=0, le=99_999)]
Amount = Annotated[int, Field(ge=-MOST, le=MOST)]
Points = Annotated[float, Field(ge=-MOST, le=MOST), AfterValidator(lambda sent: parse_points(str(sent)))]
Round = Annotated[int, Field(ge=1, le=99_999)]
Rating = Annotated[int, Field(ge=1, le=5)]
Copies = Annotated[int, Field(ge=0, le=MOST)]
Text = Annotated[str, Field(max_length=4_000)]


class Caller:
    def __init__(self, device: str, is_host: bool, offers: Offers) -> None:
        self.device, self.offers = device, offers
        self.is_host = is_host
        """Whether the page is on the computer that serves it."""


class Functions:
    """Each takes the Caller first."""

    def __init__(self) -> None:
        self.named: dict[str, Callable[..., Any]] = {}

    def add(self, function: F) -> F:
        self.named[function.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
        return function

    def call(self, name: str, caller: Caller, arguments: dict[str, Any]) -> Any:
        if name not in self.named:
            raise UserError("The referee does not know that request. Reload the page.")
        try:
            return self.named[name](caller, **arguments)
        except ValidationError as error:
            raise UserError(_in_plain_words(error)) from None


def _in_plain_words(error: ValidationError) -> str:
    """A person can type too much, or something other than a number. Any other fault is the page's."""
    first = error.errors()[0]
    match first["type"], [*first.get("ctx", {}).values()]:
        case "string_too_long", [most]:
            return f"That is over the limit of {most:,} characters."
        case "less_than_equal", [most]:
            return f"That number is too large. The most is {most:,g}."
        case "greater_than_equal", [least]:
            return f"That number is too small. The least is {least:,g}."
        case kind, _ if kind.startswith("int_"):
            return "That is not a whole number. Write it in digits, such as 3."
        case kind, _ if kind.startswith("float_"):
            return "That is not a score. Write it in digits, such as 3 or 2.5."
    return "The referee could not read that request. Reload the page."


def one_of(names: list[str], place: int) -> str:
    if place >= len(names):
        raise UserError("There is nobody in that seat.")
    return names[place]
