"""Arguments and options that several commands share."""

import math
import re
from pathlib import Path
from typing import Annotated

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.printing.paper import Backs, Ink, Paper, PrintOptions
from generator.source.files.gate import set_root
from generator.source.files.locate import bundled_games

GAME_HELP = "A bundled game's name, a folder with a game.yaml, or a .yaml, .csv, .tsv or .xlsx card file."
_FARTHEST_OFFSET_MM = 20


def complete_game(typed: str) -> list[str]:
    return [name for name in bundled_games() if name.startswith(typed)]


GameArgument = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper in the printer.")]
BacksOption = Annotated[
    Backs, typer.Option(case_sensitive=False, help="duplex flips on the long edge; fold suits a one-sided printer.")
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
InkOption = Annotated[
    str, typer.Option(metavar="colour|low", help="low drops the fills.", autocompletion=lambda: list(map(str, Ink)))
]


def print_options(paper: Paper, backs: Backs, back_offset: str = "0,0", ink: str = "colour") -> PrintOptions:
    try:
        right, up = (float(part) for part in re.split("[,;]", back_offset.replace("mm", "")))
    except ValueError:
        right = up = math.nan
    if not (abs(right) <= _FARTHEST_OFFSET_MM and abs(up) <= _FARTHEST_OFFSET_MM):
        raise UserError(f"--back-offset takes two distances of up to {_FARTHEST_OFFSET_MM} mm, such as 1.5,-0.5.")
    return PrintOptions(paper, backs, (right, up), Ink(match_name(ink.lower().replace("color", "colour"), Ink, "ink")))
