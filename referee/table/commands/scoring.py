"""Points, honour, the final count, and taking things back."""

from typing import Annotated

import typer

from generator.console import say, say_json, warn
from generator.source.wording import listed
from referee.options import Json, scoreboard_in_view
from referee.table import tally
from referee.table.commands.common import SIGNED, Who, act, confirm
from referee.table.match import Game
from referee.table.report import log_line, status_json, status_lines
from referee.table.store import Store, open_store

commands = typer.Typer()
Amount = Annotated[str, typer.Argument(metavar="N", help="How many. A negative number is a correction.")]


@commands.command(context_settings=SIGNED)
def score(who: Who, points: Amount) -> None:
    """Give a player points. The first score starts the clock.

    Examples:
      referee score Red 3
      referee score r -1
    """
    confirm(*act(lambda _, game: tally.score(game, who, tally.parse_number(points)), starts_clock=True))


@commands.command(context_settings=SIGNED)
def honour(who: Who, amount: Amount) -> None:
    """Pay honour crystals from the pool.

    An ally's name credits the Alliance. Examples:
      referee honour North 4
      referee honour n -2
    """
    confirm(*act(lambda _, game: tally.honour(game, who, tally.parse_number(amount)), starts_clock=True))


@commands.command()
def defeat(
    who: Who, monster: Annotated[list[str], typer.Argument(metavar="MONSTER", help="Its name, or the start of it.")]
) -> None:
    """Pay a monster's honour, and read out the rest of its reward.

    Examples:
      referee defeat North wind tyrant
      referee defeat North 2 cultist
    """
    from referee.table.rewards import monster_honour, read_monster, rest_of_reward

    def pay(store: Store, game: Game) -> str:
        tally.require_pool(game)
        game.terms.find(who)
        card, times = read_monster(store.edition(game), " ".join(monster))
        defeated = f"{times} x {card['name']}" if times > 1 else card["name"]
        paid = f"{tally.honour(game, who, times * monster_honour(card))} for {defeated}"
        rest = rest_of_reward(card)
        return f"{paid}. Also{', each time' * (times > 1)}: {rest}" if rest else paid

    confirm(*act(pay, starts_clock=True))


@commands.command(context_settings=SIGNED)
def count(
    who: Who, stars: Annotated[list[str], typer.Argument(metavar="STARS", help="A total, or cards between commas.")]
) -> None:
    """Enter a player's stars at the end. Counting again replaces.

    A Banner that both allies list counts once. Examples:
      referee count North 23
      referee count South "3 mystic, 2 heavy infantry, 11"
    """
    from referee.table.rewards import add_up

    doubts: list[str] = []

    def enter(store: Store, game: Game) -> str:
        tally.require_pool(game)
        counted, doubts[:] = add_up(store.edition(game), " ".join(stars))
        return tally.count(game, who, counted)

    game, line = act(enter)
    confirm(game, line)
    say(f"Still to count: {listed(game.uncounted)}." if game.uncounted else "Everyone is counted.")
    for doubt in doubts:
        warn(doubt)


@commands.command()
def finish() -> None:
    """Stop the clock and name the winner."""
    game, line = act(lambda _, game: tally.finish(game))
    # Plain points need no table where the scoreboard already shows them.
    say(f"{line}." if game.pool is None and scoreboard_in_view.get() else "\n".join(status_lines(game)))
    if game.uncounted:
        warn(f"Not counted, so scoring crystals alone: {listed(game.uncounted)}. 'count WHO N' still adds their stars.")


@commands.command()
def undo() -> None:
    """Take back the last command. Time that has passed stays passed."""
    with open_store("write") as store:
        line, game = store.undo(store.game()), store.game()
    confirm(game, f"Undone: {line}")


@commands.command()
def redo() -> None:
    """Put back the command that was last undone."""
    with open_store("write") as store:
        line, game = store.redo(store.game()), store.game()
    confirm(game, f"Redone: {line}")


@commands.command()
def status(as_json: Json = False) -> None:
    """Show the scores, the pool and the clock."""
    with open_store() as store:
        game = store.game()
    if as_json:
        say_json(status_json(game))
    else:
        say("\n".join(status_lines(game)))


@commands.command()
def log(as_json: Json = False) -> None:
    """Tell the game so far."""
    from referee.table.history import log_json

    with open_store() as store:
        entries = store.log(store.game())
    if as_json:
        say_json(log_json(entries))
    else:
        say("\n".join(map(log_line, entries)))
