"""What a rulebook says besides the numbered rules. docs/rulebooks.md describes it for designers."""

from copy import copy
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.common.limits import SIDE_MM, TABLE_COLUMNS
from generator.common.problems import error_at
from generator.source.files.locate import find_file
from generator.source.files.located import spelt_out
from generator.source.model.components import Text, TypedSize
from generator.source.model.records import OneKind, Record

FARTHEST_MM = 2 * SIDE_MM
_TEMPLATE_SUFFIXES = (".j2", ".jinja", ".jinja2")
_POINT = "[across, down] in mm at true size, or an expression such as board.track[0].at."
_NEEDS = "Expressions that a worked example rests on. If one is false, it is left out with a warning."
_Offset = Annotated[float, Field(ge=-FARTHEST_MM, le=FARTHEST_MM)]
_Length = Annotated[float, Field(ge=1, le=FARTHEST_MM)]
_TextOrBlank = Annotated[Text, BeforeValidator(lambda text: "" if text is None else text)]
_Row = Annotated[tuple[_TextOrBlank, ...], Field(max_length=TABLE_COLUMNS)]
_Alignment = Annotated[
    Literal["left", "centre", "right"], BeforeValidator(lambda word: "centre" if word == "center" else word)
]


def _words_alone(key: str, kind: type[Record]) -> BeforeValidator:
    """Lets a list's entry be just the value of `key`."""
    return BeforeValidator(lambda data: spelt_out(copy(data), key), json_schema_input_type=list[kind | str])  # type: ignore[valid-type]


class Item(OneKind):
    """One thing in a picture."""

    KINDS = ("name", "back", "layout", "file", "mark", "label", "arrow")

    name: Text = Field("", description="A card, a piece, or 'board'.")
    back: Text = Field("", description="A card, shown face down.")
    layout: str = Field("", description="A layout, which sees 'text' and 'colour' as card.text and card.colour.")
    file: str = Field("", description="A PNG, JPEG, WebP or SVG file.")
    mark: Text = Field("", description="A number in a disc, to match a step.")
    label: Text = Field("", description="A few words.")
    arrow: Any = Field(None, description=f"Where an arrow from 'at' ends: {_POINT}")

    condition: Text | None = Field(None, alias="if", description="Shown only when this expression holds.")
    among: Text | None = Field(None, description="A deck's name, or 'pieces', when two things share a name.")
    at: Any = Field(None, description=f"The centre: {_POINT} Without it, things are fanned out in a row.")
    corner: Any = Field(None, description=f"The top left corner, in place of 'at': {_POINT}")
    to: Any = Field(None, description=f"What a mark points at: {_POINT}")
    copies: int = Field(1, ge=1, le=12, description="Shown as a pile.")
    turn: int = Field(0, ge=-360, le=360, description="Degrees clockwise.")
    scale: float = Field(1, ge=0.05, le=20, description="Larger or smaller than life, beside the other things.")
    size: TypedSize | None = Field(None, description="Of a layout, or the room for a label: width x height in mm.")
    width: _Length | None = Field(None, description="Of a file, in mm.")
    text: Text = ""
    colour: str | None = None


class Figure(Record):
    show: Annotated[tuple[Item, ...], _words_alone("name", Item)] = Field(min_length=1, max_length=200)
    mark: Text = Field("", description="A number in a disc, before the caption.")
    caption: Text = ""
    crop: tuple[_Offset, _Offset, _Length, _Length] | None = Field(
        None, description="The part to show: [left, top, width, height] in mm."
    )


class Block(OneKind):
    """One stretch of the booklet."""

    KINDS = (
        *("cover", "facts", "heading", "subheading", "lead", "text", "tip", "small", "steps", "bullets"),
        *("pictures", "table", "code", "contents"),
    )

    cover: str = Field("", description="A layout that paints the opening.")
    facts: tuple[Text, ...] = Field((), description="A line of short facts, such as the number of players.")
    heading: Text = ""
    subheading: Text = ""
    lead: Text = Field("", description="Larger text across the page.")
    text: Text = Field("", description="Knows **bold**, *italic*, [icon], and [rule:ID] for a rule's number.")
    tip: Text = Field("", description="Text in a panel.")
    small: Text = Field("", description="Small print.")
    steps: tuple[Text, ...] = Field((), description="A numbered list.")
    bullets: tuple[Text, ...] = ()
    pictures: tuple[Figure, ...] = Field((), description="A row of pictures made of real components, or of files.")
    table: tuple[_Row, ...] = Field((), description="Rows of cells. The first holds the headings, and may be [].")
    code: Text = Field("", description="Text in letters of one width, with its lines and spaces as typed.")
    contents: int = Field(0, ge=1, le=4, description="Lists the headings that follow, to this depth, with their pages.")

    label: Text = Field("", description="Stands before a text or a subheading, as a rule's number does.")
    term: Text = Field("", description="Starts a text in bold, as in a glossary.")
    note: Text = Field("", description="Follows a text in small type, as a rule's basis does.")
    wide: bool = Field(False, description="Across the page, not in a column.")
    keep: bool = Field(False, description="Stay in the same column as the next block.")
    height: float = Field(45, ge=10, le=160, description="Of pictures or a cover, in mm.")
    side: Literal["left", "right"] | None = Field(None, description="Small pictures, with the next text beside them.")
    align: tuple[_Alignment, ...] = Field((), description="For each column of a table.")
    level: int = Field(1, ge=1, le=3, description="Of a subheading. 2 and 3 are quieter.")
    start: int = Field(1, ge=0, le=9999, description="The number of the first step.")
    indent: int = Field(0, ge=0, le=5, description="How deep it is inside a list.")
    rules: tuple[_TextOrBlank, ...] = Field(
        (), description="Ids of rules, to number the text, items or rows in the margin."
    )
    anchors: tuple[Text, ...] = Field((), description="Names that a Markdown link can lead to, as #name.")
    needs: tuple[Text, ...] = Field((), description=_NEEDS)


class Chapter(Record):
    title: Text
    let: dict[str, Text] = Field({}, description="Names for this chapter's [= fill-ins], each with its expression.")
    needs: tuple[Text, ...] = Field((), description=_NEEDS)
    blocks: Annotated[tuple[Block, ...], _words_alone("text", Block)] = ()


class Rulebook(Record):
    template: str | None = Field(None, description="A Jinja2 file (.j2) to use in place of the built-in template.")
    facts: tuple[Text, ...] = Field((), description="Short lines under the cover, such as '2 to 4 players'.")
    story: Text = Field("", description="The opening paragraph.")
    chapters: tuple[Chapter, ...] = Field((), description="They teach the game, ahead of the numbered rules.")
    assembly: tuple[Text, ...] = Field((), description="Further steps for putting the kit together.")
    notice: Text = Field("", description="Small print at the end: credits, copyright.")

    def template_file(self) -> Path | None:
        if self.template and not self.template.lower().endswith(_TEMPLATE_SUFFIXES):
            cure = "Give it a name that ends .j2."
            raise error_at(self.place("template"), f"'{self.template}' is not a template. {cure}")
        return find_file(self.template, self.place("template")) if self.template else None
