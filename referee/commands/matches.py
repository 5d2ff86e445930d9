"""Starting games, returning to them, and looking back."""

from typing import TYPE_CHECKING, Annotated

import typer

from referee.commands.options import House, Json, Root
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.commands.text.status import history_lines, position_lines
from referee.service import matches
from referee.table.exports import bg_stats_link, log_json, match_json

if TYPE_CHECKING:
    from referee.service.starting import Opening

commands = typer.Typer(rich_help_panel="Before and after a game")
Number = Annotated[int | None, typer.Argument(metavar="NUMBER", help="A game's number in 'history'.")]


@commands.command()
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="tower, godslayer, alliances, or a game's folder.")],
    players: Annotated[list[str], typer.Argument(metavar="PLAYER", help="In turn order. Join allies with +.")],
    house: House = None,
    first: Annotated[str | None, typer.Option(metavar="WHO", help="Who starts, if not the first named.")] = None,
    toss: Annotated[bool, typer.Option("--toss", help="Pick who starts at random.")] = False,
    moves: Annotated[bool, typer.Option("--moves", help="Follow the game move by move.")] = False,
    bot: Annotated[list[str] | None, typer.Option(metavar="WHO", help="Let the referee play this side.")] = None,
    root: Root = None,
) -> Reply:
    """Start a game and list its set-up. Earlier games are kept.

    Examples:
      referee new tower Red Blue --house time-limit=15:00
      referee new godslayer North East South --toss
      referee new alliances North+South East+West
      referee new tower Red Blue --bot Blue
    """
    from referee.service import starting

    return _opening(starting.start(game, players, house or (), first, toss, moves, bot or ()))


@commands.command()
def rematch() -> Reply:
    """Play again with the same players, cards and rules, even if their files have changed. The next side starts."""
    from referee.service import starting

    return _opening(starting.rematch())


def _opening(opening: "Opening") -> Reply:
    match, left = opening.match, opening.set_aside
    position = ["", *opening.bots_moves, *position_lines(match)] if match.position else []
    aside = ["", f"Game {left.number} is unfinished. 'resume {left.number}' returns to it."] if left else []
    return Reply([*_set_up_lines(opening), *position, *aside], [*_set_up_lines(opening), *aside])


def _set_up_lines(opening: "Opening") -> list[str]:
    match = opening.match
    title = f"{match.settings.title}, game {match.number}: {', then '.join(match.settings.sides)}."
    return [title, *(f"  - {step}" for step in opening.set_up)]


@commands.command()
def setup() -> Reply:
    """List the current game's set-up again."""
    from referee.service import starting

    return Reply(_set_up_lines(starting.set_up()))


@commands.command()
def resume(number: Number = None) -> Reply:
    """Return to the latest unfinished game, or to any game by number.

    Example:
      referee resume 3
    """
    change = matches.resume(number)
    is_paused = change.match.clock.state == "paused"
    return confirmation(change, ["'clock resume' starts the clock again."] if is_paused else [])


@commands.command()
def history(as_json: Json = False) -> Reply:
    """List every game, with each player's wins and best scores."""
    played = matches.history()
    if as_json:
        return Reply.of_json([match_json(match) for match in played])
    return Reply(history_lines(played) if played else ["There are no games yet."])


@commands.command()
def export(number: Number = None, as_json: Json = False) -> Reply:
    """Print a finished game as a BG Stats link, or whole as JSON.

    Examples:
      referee export
      referee export 3 --json > game.json
    """
    match, log = matches.finished(number)
    if as_json:
        return Reply.of_json(match_json(match) | {"log": log_json(log), "bg_stats": bg_stats_link(match)})
    return Reply([bg_stats_link(match)])
