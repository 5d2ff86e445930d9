"""What the commands share: their arguments, and making one change as one transaction."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Annotated

import typer

from generator.console import say
from referee.table.game import Game
from referee.table.report import notice, position_lines, standing
from referee.table.store import Store, open_store

# Lets -3 through as a number, where the parser would take it for an option.
SIGNED = {"ignore_unknown_options": True}

scoreboard_in_view = ContextVar("scoreboard_in_view", default=False)
"""The live screen sets this, to spare its replies what it already shows."""

Who = Annotated[str, typer.Argument(metavar="WHO", help="A player, or the start of their name.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def act(change: Callable[[Store, Game], str], starts_clock: bool = False) -> tuple[Game, str]:
    """Make a change to the current game and save it. Say nothing until this returns: only then is it safe."""
    with open_store("write") as store:
        game = store.game()
        if starts_clock and game.clock.state == "ready":
            game.clock = game.clock._replace(state="running")
        before = game.clock
        line = change(store, game)
        store.record(game, line, before)
    return game, line


def confirm(game: Game, line: str) -> None:
    say(line if line.endswith(".") else f"{line}.")
    if not scoreboard_in_view.get():
        say("\n".join([standing(game), *position_lines(game), *map(str, filter(None, [notice(game)]))]))
