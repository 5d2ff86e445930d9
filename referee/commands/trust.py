"""`referee trust`."""

from typing import Annotated

import typer

from referee.commands.options import Root
from referee.commands.reply import Reply
from referee.service import trusting

commands = typer.Typer(rich_help_panel="Playtesting")


@commands.command()
def trust(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A folder whose game.yaml names a script.")],
    remove: Annotated[bool, typer.Option("--remove", help="Stop its script from running.")] = False,
    root: Root = None,
) -> Reply:
    """Let a game's script run, now and after any edit. It can do anything that you can on this computer.

    Example:
      referee trust my-game
    """
    folder = trusting.trust(game, not remove)
    return Reply([f"The script in {folder} {'will no longer run' if remove else 'may now run'}."])
