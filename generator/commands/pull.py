"""pnp pull."""

from typing import Annotated

import typer

from generator.commands.options import GameArgument, RootOption
from generator.common.console import say
from generator.source.files.locate import find_game


def pull(
    game: GameArgument,
    may_replace: Annotated[
        bool, typer.Option("--replace", help="Also renew a copy that was edited here, and keep it under another name.")
    ] = False,
    root: RootOption = None,
) -> None:
    """Fetch each deck's cards again from its 'source' on the web, and say what changed.

    Example: pnp pull my-game
    """
    from generator.authoring import pulling

    pulling.pull(find_game(game), say, may_replace)
