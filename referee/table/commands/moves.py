"""Tower, move by move."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from generator.console import say
from referee.table.commands.common import Who, act, confirm
from referee.table.match import Game
from referee.table.store import Store, open_store

if TYPE_CHECKING:
    from referee.table.following import Follower

commands = typer.Typer()


def _follow(step: Callable[["Follower"], None], starts_clock: bool = True) -> None:
    from referee.table.following import Follower

    def change(store: Store, game: Game) -> str:
        return Follower(store.edition(game), game).take(step)

    confirm(*act(change, starts_clock))


@commands.command()
def roll(
    dice: Annotated[list[str] | None, typer.Argument(metavar="DICE", help="What real dice showed.")] = None,
) -> None:
    """Roll for a move, a fight or a god, or enter real dice.

    In a fight the attacker's die comes first. Examples:
      referee roll
      referee roll 3
      referee roll 2:4 3:3
    """
    _follow(lambda follower: follower.roll(" ".join(dice or ())))


@commands.command()
def move(
    choice: Annotated[list[str], typer.Argument(metavar="CHOICE", help="A number from the list, a guild, or 'best'.")],
) -> None:
    """Make one of the moves listed, or choose a guild.

    Examples:
      referee move 2
      referee move best
    """
    _follow(lambda follower: follower.choose(" ".join(choice)), starts_clock=False)


@commands.command()
def draw(god: Annotated[list[str], typer.Argument(metavar="GOD", help="The card that you turned over.")]) -> None:
    """Say which god came up from a real pile. 'roll' draws one for you."""
    _follow(lambda follower: follower.draw(" ".join(god)))


@commands.command()
def hint() -> None:
    """Say what the best bot would do."""
    from referee.table.following import Follower

    with open_store() as store:
        game = store.game()
        edition = store.edition(game)
    say(Follower(edition, game).hint())


@commands.command()
def place(
    who: Who,
    square: Annotated[int, typer.Argument(metavar="SQUARE", help="Its number on the track.")],
    units: Annotated[int, typer.Argument(metavar="UNITS", help="How many stand there. 0 clears it.")],
) -> None:
    """Correct the position.

    Example:
      referee place Red 7 3
    """
    _follow(lambda follower: follower.correct("place", who, square=square, units=units), starts_clock=False)


@commands.command()
def turn(who: Who) -> None:
    """Correct whose turn it is."""
    _follow(lambda follower: follower.correct("turn", who), starts_clock=False)
