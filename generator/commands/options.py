"""Arguments and options that several commands share."""

import math
import re
from pathlib import Path
from typing import Annotated

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.printing.paper import PAPERS, Backs, Ink, Paper, PrintOptions
from generator.source.files.gate import set_root
from generator.source.files.locate import bundled_games
from generator.source.model.languages import language_option
from generator.source.model.sizes import parse_length

GAME_HELP = (
    "A bundled game's name, a folder with a game.yaml or of card pictures, a YAML, JSON or spreadsheet file, "
    "or a Markdown rulebook."
)
_FARTHEST_OFFSET_MM = 20
_LARGEST_MM = {"bleed": 10, "gap": 50, "margin": 50}
_SHEETS = "Laying out the sheets"


def complete_game(typed: str) -> list[str]:
    return [name for name in bundled_games() if name.startswith(typed)]


def _language(typed: str | None) -> str | None:
    return None if typed is None else language_option(typed)


GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)]
PaperOption = Annotated[
    str,
    typer.Option(
        metavar="NAME|WxH",
        help=f"The paper in the printer: {', '.join(PAPERS)}, or a size in mm such as 216x330.",
        autocompletion=lambda: list(PAPERS),
    ),
]
BacksOption = Annotated[
    Backs,
    typer.Option(
        case_sensitive=False,
        help="duplex flips on the long edge. For a one-sided printer, separate is fed twice and fold is glued.",
    ),
]
BleedOption = Annotated[
    str | None,
    typer.Option(
        metavar="MM",
        help="Bleed round each card. Without it, cards share cuts and only backs run past them; 0 stops that.",
        rich_help_panel=_SHEETS,
    ),
]
GapOption = Annotated[
    str | None, typer.Option(metavar="MM", help="Space between cards, besides their bleed.", rich_help_panel=_SHEETS)
]
MarginOption = Annotated[
    str | None,
    typer.Option(metavar="MM", help="The blank edge of each sheet. 5 unless you say.", rich_help_panel=_SHEETS),
]
PlaceholdersOption = Annotated[
    bool, typer.Option("--placeholders", help="Draw a labelled box for each picture whose file is missing.")
]
OffsetOption = Annotated[
    str, typer.Option(metavar="X,Y", help="Move the backs right and up, in mm. 'pnp calibrate' finds the figures.")
]
RootOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        callback=set_root,
        help="Let the game read files anywhere in this folder, as well as its own. Or set PNP_ROOT.",
    ),
]
LanguageOption = Annotated[
    str | None,
    typer.Option("--lang", metavar="CODE", callback=_language, help="The language to print in, such as fr."),
]
InkOption = Annotated[
    str, typer.Option(metavar="colour|low", help="low drops the fills.", autocompletion=lambda: list(map(str, Ink)))
]


def print_options(
    paper: str,
    backs: Backs,
    back_offset: str = "0,0",
    ink: str = "colour",
    *,
    bleed: str | None = None,
    gap: str | None = None,
    margin: str | None = None,
    placeholders: bool = False,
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
    )


def _length(option: str, typed: str | None) -> float | None:
    if typed is None:
        return None
    if (length := parse_length(typed)) is None or length > _LARGEST_MM[option]:
        raise UserError(f"--{option} takes 0 to {_LARGEST_MM[option]} mm, such as 3 or 0.125in, not '{typed[:60]}'.")
    return length
