"""Starting games, returning to them, and looking back."""

from typing import Annotated

import typer

from generator.console import say, say_json
from generator.source.problems import UserError
from referee.edition import Edition
from referee.options import House, Json, scoreboard_in_view
from referee.table.commands.common import confirm
from referee.table.match import Tally
from referee.table.store import open_store

commands = typer.Typer()
Number = Annotated[int | None, typer.Argument(metavar="NUMBER", help="A game's number in 'history'.")]


@commands.command()
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="tower, godslayer, alliances, or a game's folder.")],
    players: Annotated[list[str], typer.Argument(metavar="PLAYER", help="In turn order. Join allies with +.")],
    house: House = None,
    first: Annotated[str | None, typer.Option(metavar="WHO", help="Who starts, if not the first named.")] = None,
    toss: Annotated[bool, typer.Option("--toss", help="Pick who starts at random.")] = False,
    moves: Annotated[bool, typer.Option("--moves", help="Follow Tower move by move.")] = False,
    bot: Annotated[list[str] | None, typer.Option(metavar="WHO", help="Let the referee play this side.")] = None,
) -> None:
    """Start a game and list its set-up. Earlier games are kept.

    Examples:
      referee new tower Red Blue --house time-limit=15:00
      referee new godslayer North East South --toss
      referee new alliances North+South East+West
      referee new tower Red Blue --bot Blue
    """
    from random import randrange

    from referee.edition import load_edition
    from referee.table.starting import agree_terms, seat

    edition = load_edition(game, house or ())
    terms, _ = agree_terms(edition, seat(edition, players))
    if first and toss:
        raise UserError("Choose who starts with --first or with --toss, not both.")
    starter = randrange(len(terms.teams)) if toss else terms.find(first)[0] if first else 0
    bots = [terms.find(who)[1] for who in bot or ()]
    _begin(edition, terms.teams, starter, bots if moves or bots else None)


@commands.command()
def rematch() -> None:
    """Play again with the same players, cards and rules, even if their files have changed. The next side starts."""
    with open_store() as store:
        game = store.game()
        edition = store.edition(game)
    _begin(edition, game.terms.teams, 1, game.tally.play["bots"] if game.tally.play else None)


def _begin(edition: Edition, teams: list[list[str]], starter: int, bots: list[str] | None) -> None:
    """`bots` is None for a game that is only tallied."""
    from referee.table.report import position_lines
    from referee.table.setting_up import set_up_lines
    from referee.table.starting import agree_terms

    terms, clock = agree_terms(edition, teams[starter:] + teams[:starter])
    tally = Tally([0] * len(teams))
    opening: list[str] = []
    if bots is not None:
        from referee.table.following import begin

        tally.play, opening = begin(edition, terms, bots)
    with open_store("create") as store:
        left = store.latest()
        game = store.add(edition, terms, tally, clock)
    say("\n".join(set_up_lines(edition, game)))
    if game.tally.play and not scoreboard_in_view.get():
        say("\n".join(["", *opening, *position_lines(game)]))
    if left and not left.tally.over:
        say(f"\nGame {left.number} is unfinished. 'resume {left.number}' returns to it.")


@commands.command()
def setup() -> None:
    """List the current game's set-up again."""
    from referee.table.setting_up import set_up_lines

    with open_store() as store:
        game = store.game()
        say("\n".join(set_up_lines(store.edition(game), game)))


@commands.command()
def resume(number: Number = None) -> None:
    """Return to the latest unfinished game, or to any game by number.

    Example:
      referee resume 3
    """
    with open_store("write") as store:
        current = store.game()
        game = store.game(number) if number is not None else store.last_unfinished(current) or current
        if number is None and game.tally.over:
            raise UserError("Every game is finished. 'resume NUMBER' opens one from 'history'.")
        if game.number != current.number:
            store.switch_to(game)
    confirm(
        game, f"{'Still on' if game.number == current.number else 'Back to'} game {game.number}, {game.terms.title}"
    )
    if game.clock.state == "paused":
        say("'clock resume' starts the clock again.")


@commands.command()
def history(as_json: Json = False) -> None:
    """List every game, with each player's wins and best scores."""
    from referee.table.history import game_json, history_lines

    with open_store() as store:
        games = store.games()
    if as_json:
        say_json([game_json(game) for game in games])
    else:
        say("\n".join(history_lines(games)) if games else "There are no games yet.")


@commands.command()
def export(number: Number = None, as_json: Json = False) -> None:
    """Print a finished game as a BG Stats link, or whole as JSON.

    Examples:
      referee export
      referee export 3 --json > game.json
    """
    from referee.table.history import bg_stats_link, game_json, log_json

    with open_store() as store:
        game = store.game(number)
        log = store.log(game)
    if not game.tally.over:
        raise UserError(f"Game {game.number} is not finished. Type 'finish' first.")
    if as_json:
        say_json(game_json(game) | {"log": log_json(log), "bg_stats": bg_stats_link(game)})
    else:
        say(bg_stats_link(game))
