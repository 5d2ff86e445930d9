"""What a game.yaml may say."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from generator.common.problems import error_at
from generator.source.files.located import Entries
from generator.source.model.components import Text, TypedSize
from generator.source.model.game_looks import LookName
from generator.source.model.languages import parse_code
from generator.source.model.records import Record
from generator.source.model.sizes import CARD_SIZES

_MOST_LANGUAGES = 100
_FILE_OR_INLINE = "A file's path, or its contents written here."


def _as_list(typed: Any) -> Any:
    return typed.replace(",", " ").split() if isinstance(typed, str) else typed


_Languages = Annotated[
    tuple[Annotated[str, AfterValidator(parse_code)], ...], Field(max_length=_MOST_LANGUAGES), BeforeValidator(_as_list)
]


class SheetEntry(Record):
    """The keys that a deck and a spreadsheet of pieces have in common."""

    defaults: Any = Field(None, description="Fields for every card or piece that does not give its own.")
    sheet: Text | None = Field(None, description="Which sheet of a workbook to read.")
    columns: dict[str, Text] = Field({}, description="The heading or letter of the column for each field.")
    header: bool = Field(True, description="Whether the spreadsheet has a row of headings.")
    encoding: str | None = Field(None, description="Of a .csv or .tsv file, when it is not recognised.")

    def default_fields(self) -> Entries:
        if not isinstance(self.defaults, Entries | None):
            raise error_at(self.place("defaults"), "'defaults' must be made of 'key: value' lines.")
        return self.defaults or Entries(self.place())


class PieceSheet(SheetEntry):
    file: str = Field(description="A spreadsheet with a row for each piece.")


class DeckEntry(SheetEntry):
    name: Text
    cards: Any = Field(description="A .yaml, .json, .csv, .tsv, .xlsx or .ods file, or a list of cards.")
    source: str = Field("", description="A web address, from which 'pnp pull' renews the 'cards' file.")
    size: TypedSize | None = Field(None, description="A name such as poker, or width x height in mm.")
    look: LookName | None = Field(None, description="A built-in design, if not the game's.")
    layout: str = Field("card", description="A layout's name, or the path of a layout file.")
    back: str = Field("back", description="A picture that fills the back, or a layout's name.")
    fields: tuple[str, ...] = Field((), description="Fields of your own that would be taken for a built-in one.")


class IconEntry(Record):
    glyph: str | None = Field(None, description="The name of a built-in icon.")
    picture: str | None = Field(None, description="A PNG, JPEG, WebP or SVG file.")
    path: str | None = Field(None, description="An SVG path in a square of 100.")
    colour: str | None = Field(None, description="Without it, the icon takes the colour of the text.")
    outline: str | None = Field(None, description="The colour of a line round it.")
    characters: str = Field("", description="Characters that print as this icon, such as ★.")


class Icons(Record):
    icons: dict[str, IconEntry]


class FontEntry(Record):
    regular: str = Field(description="A .ttf or .otf file.")
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


class GameFile(Record):
    format: Literal["1"] = Field("1", description="The version of this file format.")
    title: Text | None = None
    tagline: Text = ""
    version: Text = Field("", description="Of the game, such as 1.2. The referee records it with each match.")
    author: Text = ""
    languages: _Languages = Field((), description="Codes such as [en, fr]. The game is written in the first.")
    extends: str | None = Field(None, description="The game that this one is an expansion of.")
    card_size: TypedSize = Field(CARD_SIZES["standard"], description="A name such as poker, or width x height in mm.")
    look: LookName | None = Field(None, description="A built-in design for the cards, pieces, box and booklet.")
    decks: tuple[DeckEntry, ...] = ()
    board: Any = Field(None, description=_FILE_OR_INLINE)
    boards: Any = Field(None, description=f"A list of boards and player mats. {_FILE_OR_INLINE}")
    pieces: Any = Field(None, description=_FILE_OR_INLINE)
    box: Any = Field(None, description=_FILE_OR_INLINE)
    phrases: Any = Field(None, description=_FILE_OR_INLINE)
    rules: Any = Field(None, description=_FILE_OR_INLINE)
    house_rules: Any = Field(None, description=_FILE_OR_INLINE)
    house: tuple[str, ...] = Field((), description="House rules that are on by default, as NAME or NAME=VALUE.")
    rulebook: Any = Field(None, description=f"What the booklet says besides the rules. {_FILE_OR_INLINE}")
    theme: Any = Field(None, description=f"Values for layouts to share. {_FILE_OR_INLINE}")
    icons: dict[str, IconEntry] = Field({}, description="Icons for [name] in text.")
    fonts: dict[str, FontEntry] = Field({}, description="'body' and 'display' replace the built-in faces.")
    referee: Any = Field(None, description="How the referee runs the game.")
