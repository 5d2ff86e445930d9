"""The options that say how to read a game's files, which every command that takes a GAME has."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from generator.commands.options import RootOption
from generator.common.names import match_name
from generator.common.problems import UserError
from generator.source.model.game_looks import LOOKS
from generator.source.model.sizes import parse_size
from generator.source.readers.options import ReadingOptions


def _option(*names: str, **details: Any) -> Any:
    return typer.Option(*names, **details, rich_help_panel="Reading a card file")


def with_reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Puts the options of `_reading` in the place of the command's `reading` parameter, where typer sees them."""
    own = [parameter for parameter in signature(command).parameters.values() if parameter.name != "reading"]
    added = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in signature(_reading).parameters.values()]

    @wraps(command)
    def run(**given: Any) -> None:
        reading = _reading(**{parameter.name: given.pop(parameter.name) for parameter in added})
        command(**given, reading=reading)

    run.__signature__ = Signature([*own, *added])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
    return run


def _reading(
    root: RootOption = None,  # its callback opens the gate
    sheet: Annotated[
        list[str] | None, _option(metavar="NAME", help="Just this sheet of a workbook. May be repeated.")
    ] = None,
    column: Annotated[
        list[str] | None, _option(metavar="FIELD=COLUMN", help="The heading or letter of a field's column.")
    ] = None,
    no_header: Annotated[bool, _option("--no-header", help="The first row is a card.")] = False,
    encoding: Annotated[str | None, _option(help="Of a CSV file, such as cp850.")] = None,
    size: Annotated[
        str | None, _option("--size", metavar="SIZE", help="Of its cards: poker, tarot, 70x120 in mm.")
    ] = None,
    look: Annotated[str | None, typer.Option(metavar="NAME", help=f"A built-in design: {', '.join(LOOKS)}.")] = None,
) -> ReadingOptions:
    columns = _columns(column or [])
    try:
        parsed = None if size is None else parse_size(size)
    except ValueError as error:
        raise UserError(f"--size {error}") from None
    look = look and match_name(look, LOOKS, "look")
    sheets = tuple(sheet or ())
    return ReadingOptions(sheets, columns, not no_header, encoding, size=parsed, look=look, on_command_line=True)


def _columns(given: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for typed in given:
        field, equals, column = (part.strip() for part in typed.partition("="))
        if not equals:
            raise UserError(f"--column takes FIELD=COLUMN, such as name=B or copies=Qty, not '{typed}'.")
        is_list = field.rpartition(":")[2] in ("skip", "own") and field in chosen
        chosen[field] = f"{chosen[field]},{column}" if is_list else column
    return chosen
