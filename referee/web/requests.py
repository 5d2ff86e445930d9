"""Calling a named method with a page's JSON, once the method's annotations have checked that JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, ValidationError, validate_call

from generator.common.problems import UserError
from referee.numbers import MOST, parse_points
from referee.web.offers import Offers

Index = Annotated[int, Field(ge=0, le=99_999)]
Amount = Annotated[int, Field(ge=-MOST, le=MOST)]
Points = Annotated[float, Field(ge=-MOST, le=MOST), AfterValidator(lambda sent: parse_points(str(sent)))]
Round = Annotated[int, Field(ge=1, le=99_999)]
Rating = Annotated[int, Field(ge=1, le=5)]
Copies = Annotated[int, Field(ge=0, le=MOST)]
Text = Annotated[str, Field(max_length=4_000)]


@dataclass
class Caller:
    """The page that sent a request. Each public method that a subclass adds is a request that it may send."""

    named: ClassVar[dict[str, Callable[..., Any]]]
    device: str
    is_host: bool
    """Whether the page is on the computer that serves it."""
    games: Offers

    def __init_subclass__(cls) -> None:
        added = [name for name in vars(cls) if not (name.startswith("_") or hasattr(Caller, name))]
        cls.named = {name: validate_call(getattr(cls, name)) for name in added}

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        if name not in self.named:
            raise UserError("The referee does not know that request. Reload the page.")
        try:
            return self.named[name](self, **arguments)
        except ValidationError as error:
            raise UserError(_in_plain_words(error)) from None


def _in_plain_words(error: ValidationError) -> str:
    """Explain the faults that a person can cause by typing. Any other fault is the page's."""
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
