"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

# Lets -3 through as a number, where the parser would take it for an option.
SIGNED = {"ignore_unknown_options": True}


def _widen(context: typer.Context, folder: Path | None) -> None:
    if folder:
        from generator.source.files.gate import set_root

        set_root(folder)
        context.call_on_close(lambda: set_root(None))


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
House = Annotated[list[str] | None, typer.Option(metavar="NAME[=VALUE]", help="A house rule. Repeat it for more.")]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A player, or the start of their name.")]
OtherGame = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="A game's name, folder or Markdown rulebook, in place of the current game."
    ),
]
Language = Annotated[str | None, typer.Option("--lang", metavar="CODE", help="Quote a translation, such as fr.")]
Root = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        callback=_widen,
        help="Let the game read files anywhere in this folder, as well as its own. Or set PNP_ROOT.",
    ),
]
