"""The options that say how to read a bare card file."""

from typing import Annotated

import typer

from generator.common.problems import UserError
from generator.source.model.sizes import parse_size
from generator.source.readers.options import ReadingOptions

_SHEETS = "Reading a card file"

SheetOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Just this sheet of a workbook. May be repeated.", rich_help_panel=_SHEETS),
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD=COLUMN", help="The heading or letter of a field's column.", rich_help_panel=_SHEETS),
]
NoHeaderOption = Annotated[bool, typer.Option("--no-header", help="The first row is a card.", rich_help_panel=_SHEETS)]
EncodingOption = Annotated[str | None, typer.Option(help="Of a CSV file, such as cp850.", rich_help_panel=_SHEETS)]
SizeOption = Annotated[
    str | None,
    typer.Option("--size", metavar="SIZE", help="Of its cards: poker, tarot, 70x120 in mm.", rich_help_panel=_SHEETS),
]


def sheet_options(
    sheets: list[str] | None,
    columns: list[str] | None,
    no_header: bool,
    encoding: str | None,
    size: str | None = None,
    placeholders: bool = False,
    language: str | None = None,
) -> ReadingOptions:
    chosen: dict[str, str] = {}
    for typed in columns or ():
        field, equals, column = (part.strip() for part in typed.partition("="))
        if not equals:
            raise UserError(f"--column takes FIELD=COLUMN, such as name=B or copies=Qty, not '{typed}'.")
        chosen[field] = (
            f"{chosen[field]},{column}" if field.rpartition(":")[2] == "skip" and field in chosen else column
        )
    try:
        parsed = None if size is None else parse_size(size)
    except ValueError as error:
        raise UserError(f"--size {error}") from None
    return ReadingOptions(
        tuple(sheets or ()),
        chosen,
        not no_header,
        encoding,
        size=parsed,
        has_placeholders=placeholders,
        language=language,
        on_command_line=True,
    )
