"""The options that say how to read a spreadsheet."""

from typing import Annotated

import typer

from generator.common.problems import UserError
from generator.source.readers.spreadsheets.options import SheetOptions

_SHEETS = "Reading a spreadsheet"

SheetOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="A workbook's sheet. Repeat it for a deck from each.", rich_help_panel=_SHEETS),
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(metavar="FIELD=COLUMN", help="The heading or letter of a field's column.", rich_help_panel=_SHEETS),
]
NoHeaderOption = Annotated[bool, typer.Option("--no-header", help="The first row is a card.", rich_help_panel=_SHEETS)]
EncodingOption = Annotated[str | None, typer.Option(help="Of a CSV file, such as cp850.", rich_help_panel=_SHEETS)]


def sheet_options(
    sheets: list[str] | None, columns: list[str] | None, no_header: bool, encoding: str | None
) -> SheetOptions:
    chosen: dict[str, str] = {}
    for typed in columns or ():
        field, equals, column = (part.strip() for part in typed.partition("="))
        if not equals:
            raise UserError(f"--column takes FIELD=COLUMN, such as name=B or copies=Qty, not '{typed}'.")
        chosen[field] = (
            f"{chosen[field]},{column}" if field.rpartition(":")[2] == "skip" and field in chosen else column
        )
    return SheetOptions(tuple(sheets or ()), chosen, not no_header, encoding, on_command_line=True)
