"""Arguments and options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from generator.source.files.gate import root, set_root

# Lets -3 through as a number, where the parser would take it for an option.
SIGNED = {"ignore_unknown_options": True}


@contextmanager
def under_root(folder: Path) -> Iterator[None]:
    """Let games read files in this folder for one command. The live screen then goes back to its own root."""
    before = root()
    set_root(folder)
    try:
        yield
    finally:
        set_root(before)


def _widen(context: typer.Context, folder: Path | None) -> Path | None:
    if folder:
        context.with_resource(under_root(folder))
    return folder


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
House = Annotated[list[str] | None, typer.Option(metavar="NAME[=VALUE]", help="A house rule. Repeat it for more.")]
Who = Annotated[str, typer.Argument(metavar="WHO", help="A player, or the start of their name.")]
InRound = Annotated[
    int | None, typer.Option("--round", metavar="R", min=1, help="Put it in that round, even after the game.")
]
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
