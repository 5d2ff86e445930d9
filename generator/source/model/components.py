"""The records of things that get printed: cards, pieces, boards and boxes."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from generator.common import limits
from generator.common.problems import error_at
from generator.common.wording import texts_in
from generator.source.model.markup import FILL_IN
from generator.source.model.records import Record, with_numbers
from generator.source.model.sizes import CARD_SIZES, Size, parse_size

_SCALAR = {"type": ["string", "number"]}
_OTHER_CUT_NAMES = {
    **dict.fromkeys(("square", "rectangle"), "box"),
    **dict.fromkeys(("round", "oval"), "circle"),
    **dict.fromkeys(("hex", "flat-hex", "flat-hexagon"), "hexagon"),
    **dict.fromkeys(("pointed-hex", "pointy-hex", "pointy-hexagon"), "pointed-hexagon"),
}
_CORNERS_TO_FLATS = 2 / 3**0.5


def _figure(typed: Any) -> Any:
    parts = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(part, str) and len(part) <= limits.FIELD_CHARACTERS for part in parts):
        raise ValueError("must be a number, a short word such as X, or a list of those such as [6, 6].")
    return with_numbers(typed)


def _three_sides(sides: Any) -> Any:
    if not isinstance(sides, list) or len(sides) != 3:
        raise ValueError("needs a width, a height and a depth in mm, such as [65, 90, 20].")
    return sides


def _few_boards(copies: int) -> int:
    if copies > limits.BOARDS:
        raise ValueError(f"is over the limit of {limits.BOARDS} for a board. For more, list it under 'pieces'.")
    return copies


def _cut_named(typed: Any) -> Any:
    word = "-".join(typed.lower().replace("_", " ").split()) if isinstance(typed, str) else None
    return _OTHER_CUT_NAMES.get(word, word) if word else typed


def _until_filled_in(provisional: str) -> Callable[[Any], Any]:
    """A fill-in has no value until the whole game is read, so `filled_in` checks it and replaces `provisional`."""
    return lambda typed: provisional if isinstance(typed, str) and FILL_IN.search(typed) else typed


Text = Annotated[str, WithJsonSchema(_SCALAR)]
Figure = Annotated[Any, BeforeValidator(_figure), WithJsonSchema({"anyOf": [_SCALAR, {"type": "array"}]})]
TypedSize = Annotated[
    Size,
    PlainValidator(parse_size),
    WithJsonSchema({"anyOf": [{"enum": list(CARD_SIZES)}, {"type": ["string", "array"]}]}),
]
_FilledSize = Annotated[TypedSize, BeforeValidator(_until_filled_in("poker"))]
_FilledCount = Annotated[
    int,
    Field(ge=0, le=limits.CARDS),
    BeforeValidator(_until_filled_in("1")),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 0}, {"type": "string", "pattern": r"\[="}]}),
]


class Design(Record, extra="allow"):
    """Anything that a layout draws. Fields that are not listed are kept for the layout."""

    NOT_WORDS = ("copies", "layout", "colour", "art", "front", "back", "cost", "points")

    name: Text = Field(description="The only required field, unless a card has a 'front'.")
    copies: int = Field(1, ge=0, le=limits.CARDS, description="How many to print; 0 prints none.")
    layout: str | None = Field(None, description="A layout's name, or the path of a layout file.")
    colour: str | None = Field(None, description='A name such as teal, or a code in quotes: "#b71c1c".')
    art: str | None = Field(None, description="A PNG, JPEG, WebP or SVG file, cropped to fill its window.")
    text: Text = Field("", description="Knows **bold**, *italic*, line breaks and [icon].")

    @pydantic.model_validator(mode="after")
    def _check_own_fields(self) -> Self:
        for key, value in (self.model_extra or {}).items():
            if any(len(text) > limits.FIELD_CHARACTERS for text in texts_in(value)):
                raise ValueError(f"has a '{key}' over the limit of {limits.FIELD_CHARACTERS:,} characters.")
        return self

    def values(self) -> dict[str, Any]:
        """Every field that has a value, as plain data for layouts and the referee."""
        known = {key: value for key, value in self.__dict__.items() if value is not None}
        if "effects" in known:
            known["effects"] = with_numbers(known["effects"])
        return {**with_numbers(self.model_extra), **known}


class Card(Design):
    type: Text | None = None
    faction: Text | None = None
    cost: Figure = Field(None, description="Printed at the top right. May be a list: [6, 6].")
    points: Figure = Field(None, description="Printed at the bottom left.")
    flavour: Text = Field("", description="A line of story, in italics.")
    front: str | None = Field(None, description="A finished picture that is the whole face.")
    back: str | None = Field(None, description="A picture that fills the back, or a layout's name.")
    back_text: Text | None = Field(None, description="Words on the back.")
    effects: Any = Field(None, description="What the card does. The game's phrases turn this into its text.")


class Piece(Design):
    copies: _FilledCount = Field(1, description="How many to print; 0 prints none.")
    cut: Annotated[Literal["box", "circle", "hexagon", "pointed-hexagon", "drawn"], BeforeValidator(_cut_named)] = (
        Field("box", description="The cutting line; 'drawn' leaves it to the layout.")
    )
    size: _FilledSize = Field(description="Width x height in mm. One figure is a hexagon's width from flat to flat.")
    layout: str = Field("token", description="A layout's name, or the path of a layout file.")
    back: Annotated[Any, WithJsonSchema(_SCALAR)] = Field(None, description="Its other side: a picture or a layout.")
    back_text: Text | None = Field(None, description="Takes the place of 'text' on its other side.")
    back_icon: str | None = Field(None, description="Takes the place of 'icon' on its other side.")
    back_colour: str | None = Field(None, description="Takes the place of 'colour' on its other side.")

    @pydantic.field_validator("size")
    @classmethod
    def _make_hexagon_regular(cls, size: Size, others: pydantic.ValidationInfo) -> Size:
        cut = others.data.get("cut", "")
        if not cut.endswith("hexagon") or size.width != size.height:
            return size
        lying = Size(round(size.width * _CORNERS_TO_FLATS, 3), size.height)
        return lying if cut == "hexagon" else lying.turned()

    @property
    def on_the_back(self) -> dict[str, str]:
        """The fields that are different there."""
        return {key: value for key in ("text", "icon", "colour") if (value := getattr(self, f"back_{key}"))}

    @property
    def is_two_sided(self) -> bool:
        return bool(self.back or self.on_the_back)

    @property
    def shape(self) -> str:
        """Its `cut`, except that a hexagon taller than it is wide stands on a point."""
        return "pointed-hexagon" if self.cut == "hexagon" and self.size.height > self.size.width else self.cut

    def values(self) -> dict[str, Any]:
        return super().values() | ({} if self.back is None else {"back": with_numbers(self.back)})


class Board(Design):
    name: Text = "Board"
    copies: Annotated[_FilledCount, AfterValidator(_few_boards)] = Field(1, description="Such as one for each player.")
    size: _FilledSize = Field(description="Width x height in mm. A board larger than the paper is tiled.")
    layout: str = Field("board", description="A layout's name, or the path of a layout file.")


class _Square(Record, extra="allow"):
    at: tuple[float, float]


class _Area(Record, extra="allow"):
    box: tuple[float, float, float, float]


class BoardPlan(Record, extra="allow"):
    """What the built-in board layout draws. Checking it first puts a mistake at the designer's line, not ours."""

    grid: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(ge=1)]] | None = None
    square: float = Field(22, ge=3)
    track: tuple[_Square, ...] = ()
    areas: tuple[_Area, ...] = ()


class Box(Design):
    name: Text = "Box"
    layout: str = Field("box", description="Draws each panel of the box.")
    copies: int = Field(1, ge=1, le=10, description="How many boxes share the cards between them.")
    sleeved: bool = Field(False, description="Makes room for cards in sleeves.")
    card_thickness: float | None = Field(None, ge=0.05, le=3, description="In mm: 0.32, or 0.6 if sleeved.")
    spare: float = Field(0, ge=0, le=200, description="Extra depth in mm, for the pieces.")
    inside: Annotated[tuple[float, float, float], BeforeValidator(_three_sides)] | None = Field(
        None, description="Width, height and depth in mm. Without it, the box is sized from the cards."
    )


def check_total(designs: Iterable[Design]) -> None:
    total = 0
    for design in designs:
        if (total := total + design.copies) > limits.CARDS:
            raise error_at(design.place("copies"), f"this takes the game over the limit of {limits.CARDS:,} cards.")
