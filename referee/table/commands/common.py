"""What the commands share: their arguments, and making one change as one transaction."""

from collections.abc import Callable
from typing import Annotated

import typer

from generator.console import say
from referee.options import scoreboard_in_view
from referee.table.match import Game
from referee.table.report import notice, position_lines, standing
from referee.table.store import Store, open_store

# Lets -3 through as a number, where the parser would take it for an option.
SIGNED = {"ignore_unknown_options": True}

Who = Annotated[str, typer.Argument(metavar="WHO", help="A player, or the start of their name.")]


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
