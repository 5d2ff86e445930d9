"""Starting games, returning to them, and looking back."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.common.problems import UserError
from referee.commands.options import SIGNED, House, Json, Root
from referee.commands.reply import Reply
from referee.commands.status import confirmation, history_lines, position_lines
from referee.service import matches
from referee.table.exports import bg_stats_link, log_json, match_json

if TYPE_CHECKING:
    from referee.service.starting import Opening

commands = typer.Typer(rich_help_panel="Before and after a game")
_plain = partial(typer.Option, rich_help_panel="A game with no file")
Number = Annotated[int | None, typer.Argument(metavar="NUMBER", help="A game's number in 'history'.")]
Listed = Annotated[int, typer.Argument(metavar="NUMBER", help="A game's number in 'history'.")]


@commands.command()
def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="tower, godslayer, alliances, or a game's folder.")],
    players: Annotated[list[str], typer.Argument(metavar="PLAYER", help="In turn order. Join allies with +.")],
    house: House = None,
    first: Annotated[str | None, typer.Option(metavar="WHO", help="Who starts, if not the first named.")] = None,
    toss: Annotated[bool, typer.Option("--toss", help="Pick who starts at random.")] = False,
    moves: Annotated[bool, typer.Option("--moves", help="Deal the game, and follow it move by move.")] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="WHO[=LEVEL]", help="Let the referee play this player: easy, normal or hard."),
    ] = None,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed deals and rolls the same again.")] = None,
    player_time: Annotated[str, typer.Option(metavar="MM:SS", help="A clock for each side.")] = "",
    turn_time: Annotated[str, typer.Option(metavar="MM:SS", help="A countdown for each turn.")] = "",
    root: Root = None,
    plain: Annotated[bool, _plain("--plain", help="GAME is only a title: score it with no file.")] = False,
    wins: Annotated[str | None, _plain(metavar="highest|lowest|together", help="Who wins.")] = None,
    target: Annotated[str | None, _plain(metavar="N", help="A score that starts the last round.")] = None,
    rounds: Annotated[str | None, _plain(metavar="N", help="The number of the last round.")] = None,
    categories: Annotated[str | None, _plain(metavar="A,B", help="The rows of a score pad.")] = None,
    tie_break: Annotated[
        str | None, _plain(metavar="A,later", help="Categories, then later, earlier or shared.")
    ] = None,
    time_limit: Annotated[str | None, _plain(metavar="MM:SS", help="Count down from this.")] = None,
) -> Reply:
    """Start a game and list its set-up. Earlier games are kept.

    Examples:
      referee new tower Red Blue --house time-limit=15:00
      referee new godslayer North East South --toss
      referee new alliances North+South East+West
      referee new tower Red Blue --bot Blue
      referee new godslayer Me Bot --bot Bot=easy
      referee new Hearts Ann Bob Cat --plain --wins lowest --target 100
    """
    from referee.service import starting

    settings = {"wins": wins, "target": target, "rounds": rounds, "categories": categories}
    settings |= {"tie_break": tie_break, "time_limit": time_limit}
    if plain and house:
        raise UserError("A game with no file has no house rules, so leave out --house.")
    if not plain and (key := next((key for key, value in settings.items() if value), None)):
        raise UserError(f"--{key.replace('_', '-')} goes with --plain. In a game.yaml, write '{key}' under 'referee'.")
    edition, sides = starting.seat(game, players, house or (), settings if plain else None)
    return _opening(starting.start(edition, sides, first, toss, moves, bot or (), seed, player_time, turn_time))


@commands.command()
def rematch(root: Root = None) -> Reply:
    """Play again with the same players and house rules, and any edits to the game's files. The next side starts."""
    from referee.service import starting

    return _opening(starting.rematch())


def _opening(opening: "Opening") -> Reply:
    match, left = opening.match, opening.set_aside
    position = ["", *filter(None, [match.tally.play["summary"]]), *position_lines(match)] if match.tally.play else []
    aside = ["", f"Game {left.number} is unfinished. 'resume {left.number}' returns to it."] if left else []
    return Reply([*_set_up_lines(opening), *position, *aside], [*_set_up_lines(opening), *aside])


def _set_up_lines(opening: "Opening") -> list[str]:
    match = opening.match
    title = f"{match.settings.title}, game {match.number}: {', then '.join(match.settings.sides)}."
    return [title, *filter(None, [opening.news]), *(f"  - {step}" for step in opening.set_up)]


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
def history(
    game: Annotated[str | None, typer.Option(metavar="NAME", help="Only that game, by its name or title.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Only the games that they played in.")] = None,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted games instead.")] = False,
    as_json: Json = False,
) -> Reply:
    """List every game, with each player's wins and best scores."""
    played = matches.history(Path(game).resolve().name if game and Path(game).is_dir() else game, player, deleted)
    if as_json:
        return Reply.of_json([match_json(match) for match in played])
    if not played:
        return Reply(["There are no such games." if game or player or deleted else "There are no games yet."])
    return Reply(history_lines(played, with_records=not deleted))


@commands.command()
def delete(number: Listed) -> Reply:
    """Take a game out of the history and every statistic.

    Example:
      referee delete 3
    """
    return Reply([f"{matches.delete(number)}. 'restore {number}' puts it back."])


@commands.command()
def restore(number: Listed) -> Reply:
    """Put back a deleted game.

    Example:
      referee restore 3
    """
    return Reply([f"{matches.restore(number)}."])


@commands.command(context_settings=SIGNED)
def note(
    text: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="Anything worth remembering.")] = None,
    rating: Annotated[int | None, typer.Option(metavar="1-5", min=1, max=5, help="How good the game was.")] = None,
) -> Reply:
    """Add a note to the current or last game.

    Example:
      referee note "The last round dragged." --rating 3
    """
    match, line, _ = matches.add_note(" ".join(text or ()), rating)
    return Reply([f"{line} with game {match.number}."])


@commands.command()
def export(number: Number = None, as_json: Json = False) -> Reply:
    """Print a finished game as a BG Stats link and a QR code, or whole as JSON.

    Examples:
      referee export
      referee export 3 --json > game.json
    """
    match, log = matches.finished(number)
    if as_json:
        return Reply.of_json(match_json(match) | {"log": log_json(log), "bg_stats": bg_stats_link(match)})
    link = bg_stats_link(match)
    return Reply([link], link=link)
