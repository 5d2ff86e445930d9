"""Arguments and options that several commands share."""

import math
import re
from collections.abc import Callable
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.printing.paper import A4, PAPERS, Backs, Ink, Paper, PrintOptions
from generator.source.files.gate import set_root
from generator.source.files.locate import bundled_games
from generator.source.model.game_looks import LOOKS
from generator.source.model.languages import language_option
from generator.source.model.sizes import parse_length, parse_size
from generator.source.readers.options import ReadingOptions

GAME_HELP = (
    "A bundled game's name, a folder with a game.yaml or of card pictures, a YAML, JSON or spreadsheet file, "
    "or a Markdown rulebook."
)
READING = ("root", "sheet", "column", "no_header", "encoding", "size", "look")
"""The options that say how to read a game's files."""
SHEETS = ("paper", "bleed", "gap", "margin", "placeholders")
"""The options on which it depends whether a game can be printed."""
_PAPER_HELP = f"The paper in the printer: {', '.join(PAPERS)}, or a size in mm such as 216x330."
_BACKS_HELP = "duplex flips on the long edge. For a one-sided printer, separate is fed twice and fold is glued."
_BLEED_HELP = "Bleed round each card. Without it, cards share cuts and only backs run past them; 0 stops that."
_ROOT_HELP = "Let the game read files anywhere in this folder, as well as its own. Or set PNP_ROOT."
_FARTHEST_OFFSET_MM = 20
_LARGEST_MM = {"bleed": 10, "gap": 50, "margin": 50}

_Command = Callable[..., None]
_length_option = partial(typer.Option, metavar="MM", rich_help_panel="Laying out the sheets")
_file_option = partial(typer.Option, rich_help_panel="Reading a card file")


def complete_game(typed: str) -> list[str]:
    return [name for name in bundled_games() if name.startswith(typed)]


def _language(typed: str | None) -> str | None:
    return None if typed is None else language_option(typed)


GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)]
OnlyOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Just this card, deck, type or part. May be repeated.")
]
PaperOption = Annotated[str, typer.Option(metavar="NAME|WxH", help=_PAPER_HELP, autocompletion=lambda: list(PAPERS))]
MarginOption = Annotated[str | None, _length_option(help="The blank edge of each sheet. 5 unless you say.")]
PlaceholdersOption = Annotated[
    bool, typer.Option("--placeholders", help="Draw a labelled box for each picture whose file is missing.")
]
LanguageOption = Annotated[
    str | None, typer.Option("--lang", metavar="CODE", callback=_language, help="The language to print in, such as fr.")
]


def with_options(*names: str) -> Callable[[_Command], _Command]:
    """Gives a command these parameters of `print_options` and `_reading_options`, as options of its own.

    The command gets what those two functions make of them, in its parameters `options` and `reading`.
    """
    makers: dict[str, Callable[..., object]] = {"options": print_options, "reading": _reading_options}
    taken = {key: signature(maker).parameters for key, maker in makers.items()}
    shared = [{**taken["options"], **taken["reading"]}[name].replace(kind=Parameter.KEYWORD_ONLY) for name in names]

    def decorate(command: _Command) -> _Command:
        own = signature(command).parameters

        @wraps(command)
        def run(**given: Any) -> None:
            for key in filter(own.__contains__, makers):
                given[key] = makers[key](**{name: given[name] for name in names if name in taken[key]})
            command(**{name: given[name] for name in own})

        shown = [*(parameter for name, parameter in own.items() if name not in makers), *shared]
        run.__signature__ = Signature(shown)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
        return run

    return decorate


def print_options(
    paper: PaperOption = A4,
    backs: Annotated[Backs, typer.Option(case_sensitive=False, help=_BACKS_HELP)] = Backs.DUPLEX,
    back_offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Move the backs right and up, in mm. 'pnp calibrate' finds the figures.")
    ] = "0,0",
    ink: Annotated[
        str, typer.Option(metavar="colour|low", help="low drops the fills.", autocompletion=lambda: list(map(str, Ink)))
    ] = "colour",
    bleed: Annotated[str | None, _length_option(help=_BLEED_HELP)] = None,
    gap: Annotated[str | None, _length_option(help="Space between cards, besides their bleed.")] = None,
    margin: MarginOption = None,
    placeholders: PlaceholdersOption = False,
    flatten: Annotated[
        bool, typer.Option("--flatten", help="For a printer that stalls: make what is see-through into a picture.")
    ] = False,
) -> PrintOptions:
    try:
        sheet = Paper(paper)
    except ValueError as error:
        raise UserError(f"--paper {error}") from None
    try:
        right, up = (float(part) for part in re.split("[,;]", back_offset.replace("mm", "")))
    except ValueError:
        right = up = math.nan
    if not (abs(right) <= _FARTHEST_OFFSET_MM and abs(up) <= _FARTHEST_OFFSET_MM):
        raise UserError(f"--back-offset takes two distances of up to {_FARTHEST_OFFSET_MM} mm, such as 1.5,-0.5.")
    return PrintOptions(
        sheet,
        backs,
        (right, up),
        Ink(match_name(ink.lower().replace("color", "colour"), Ink, "ink")),
        bleed=_length("bleed", bleed),
        gap=_length("gap", gap) or 0,
        margin=_length("margin", margin),
        placeholders=placeholders,
        flatten=flatten,
    )


def _length(option: str, typed: str | None) -> float | None:
    if typed is None:
        return None
    if (length := parse_length(typed)) is None or length > _LARGEST_MM[option]:
        raise UserError(f"--{option} takes 0 to {_LARGEST_MM[option]} mm, such as 3 or 0.125in, not '{typed[:60]}'.")
    return length


def _reading_options(
    root: Annotated[Path | None, typer.Option(metavar="DIR", callback=set_root, help=_ROOT_HELP)] = None,
    sheet: Annotated[
        list[str] | None, _file_option(metavar="NAME", help="Just this sheet of a workbook. May be repeated.")
    ] = None,
    column: Annotated[
        list[str] | None, _file_option(metavar="FIELD=COLUMN", help="The heading or letter of a field's column.")
    ] = None,
    no_header: Annotated[bool, _file_option("--no-header", help="The first row is a card.")] = False,
    encoding: Annotated[str | None, _file_option(help="Of a CSV file, such as cp850.")] = None,
    size: Annotated[
        str | None, _file_option("--size", metavar="SIZE", help="Of its cards: poker, tarot, 70x120 in mm.")
    ] = None,
    look: Annotated[str | None, typer.Option(metavar="NAME", help=f"A built-in design: {', '.join(LOOKS)}.")] = None,
    language: LanguageOption = None,
    placeholders: PlaceholdersOption = False,
) -> ReadingOptions:
    columns: dict[str, str] = {}
    for typed in column or ():
        field, equals, heading = (part.strip() for part in typed.partition("="))
        if not equals:
            raise UserError(f"--column takes FIELD=COLUMN, such as name=B or copies=Qty, not '{typed}'.")
        is_list = field.rpartition(":")[2] in ("skip", "own") and field in columns
        columns[field] = f"{columns[field]},{heading}" if is_list else heading
    try:
        card_size = None if size is None else parse_size(size)
    except ValueError as error:
        raise UserError(f"--size {error}") from None
    return ReadingOptions(
        tuple(sheet or ()),
        columns,
        not no_header,
        encoding,
        size=card_size,
        look=look and match_name(look, LOOKS, "look"),
        language=language,
        has_placeholders=placeholders,
        on_command_line=True,
    )
