"""Points, honour, the score sheet, the final count, and taking things back."""

from typing import Annotated

import typer

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.commands.options import SIGNED, InRound, Json, Who
from referee.commands.reply import Reply
from referee.commands.status import confirmation, round_advice, sheet_lines, status_lines
from referee.numbers import parse_number, parse_points, split_numbers
from referee.scorers.points import Points
from referee.scorers.pool import Pool
from referee.service import changes, matches, scoring
from referee.table.exports import log_json, sheet_json, status_json

commands = typer.Typer(rich_help_panel="Keeping score")
Times = Annotated[int, typer.Argument(metavar="[N]", min=1, max=999, help="How many commands.")]
Earned = Annotated[list[str], typer.Argument(metavar="N|CARD", help="How many, or the card or keyword that pays.")]
Amount = Annotated[str, typer.Argument(metavar="N", help="How many. A negative number takes some away.")]


@commands.command(context_settings=SIGNED)
def score(
    who: Annotated[str, typer.Argument(metavar="WHO", help="A player, several between commas, or 'all'.")],
    points: Amount,
    category: Annotated[list[str] | None, typer.Argument(metavar="[CATEGORY]", help="A row of the score pad.")] = None,
    in_round: InRound = None,
) -> Reply:
    """Give a player points. The first score starts the clock.

    Examples:
      referee score Red 3
      referee score r -1
      referee score Ann 5 gold
      referee score Red,Blue 2.5 --round 2
    """
    change = scoring.score(who, parse_points(points), " ".join(category or ()), in_round)
    advice = [] if in_round else round_advice(change.match)
    if advice:
        _, entries = matches.logged()
        if len(entries) > 1 + 2 * len(change.match.scores):  # This table adds points as they come.
            advice = []
    return confirmation(change, advice)


@commands.command(context_settings=SIGNED)
def honour(who: Who, amount: Earned, in_round: InRound = None) -> Reply:
    """Pay honour crystals from the pool.

    An ally's name credits the Alliance. Examples:
      referee honour North 4
      referee honour n -2
      referee honour North hedge sprite
      referee honour North acorn last stand
    """
    typed = " ".join(amount)
    if any(map(str.isalpha, typed)):
        return confirmation(scoring.award(Pool, lambda pool, edition: pool.earn(who, typed, edition), in_round))
    return confirmation(scoring.award(Pool, lambda pool, _: pool.honour(who, parse_number(typed)), in_round))


@commands.command()
def defeat(
    who: Who,
    monster: Annotated[
        list[str], typer.Argument(metavar="MONSTER", help="Any words of its name. Put commas between monsters.")
    ],
    in_round: InRound = None,
) -> Reply:
    """Pay a monster's honour, and read out the rest of its reward.

    Examples:
      referee defeat North wind tyrant
      referee defeat North 2 cultist, wind tyrant
    """
    named = " ".join(monster)
    return confirmation(scoring.award(Pool, lambda pool, edition: pool.defeat(who, named, edition), in_round))


@commands.command()
def rival(
    cards: Annotated[list[str], typer.Argument(metavar="TAKEN", help="Any words of each card's name.")],
) -> Reply:
    """When you play alone, score the cards that the rival takes after your turn.

    Examples:
      referee rival wind tyrant, avatar golem
      referee rival tyrant golem
    """
    return confirmation(scoring.rivals_turn(Pool, lambda pool, edition: pool.rival_takes(" ".join(cards), edition)))


@commands.command(context_settings=SIGNED)
def count(
    who: Who,
    stars: Annotated[
        list[str], typer.Argument(metavar="STARS", help="A total, cards between commas, or a number for each category.")
    ],
) -> Reply:
    """Enter a player's stars, or their column of a score pad. Counting again replaces.

    A Banner that both allies list counts once. Examples:
      referee count North 23
      referee count South "3 mystic, 2 heavy infantry, 11"
      referee count Ann 5 0 12
      referee count Ann rest 0
    """
    change = scoring.count(Points, lambda scorer, edition: scorer.count(who, " ".join(stars), edition))
    match, waiting = change.match, change.match.uncounted
    if match.tally.over or match.is_counting:  # the table's notice says how things stand
        return confirmation(change)
    return confirmation(change, [f"Still to count: {listed(waiting)}." if waiting else "Everyone is counted."])


@commands.command()
def finish(
    winner: Annotated[
        str | None, typer.Option(metavar="WHO", help="Who wins a tie. With no engine or pool, it may be anyone.")
    ] = None,
    won: Annotated[bool, typer.Option("--won", help="In a game played together: you won.")] = False,
    lost: Annotated[bool, typer.Option("--lost", help="In a game played together: you lost.")] = False,
) -> Reply:
    """Stop the clock and, once everyone is counted, name the winner."""
    if won and lost:
        raise UserError("Give --won or --lost, but not both.")
    match, line, _ = scoring.finish(winner, won if won or lost else None)
    if match.awaits_count:
        how = match.scorer.how_to_count
        advice = f"There is no winner until everyone is counted: type {how} for {listed(match.uncounted)}."
        return Reply(status_lines(match), [f"{line}."], [advice])
    blanks = [f"{side}'s {category}" for side, category in match.scorer.blank_cells]
    warnings = [f"Left blank, so taken as 0: {listed(blanks)}. 'count' corrects a column."] if blanks else []
    return Reply(status_lines(match), [f"{line}."], warnings)


@commands.command()
def undo(times: Times = 1) -> Reply:
    """Take back the last command. Time that has passed stays passed."""
    return confirmation(changes.undo(times))


@commands.command()
def redo(times: Times = 1) -> Reply:
    """Put back the command that was last undone."""
    return confirmation(changes.redo(times))


@commands.command()
def status(as_json: Json = False) -> Reply:
    """Show the scores, the pool and the clock."""
    match = matches.current()
    return Reply.of_json(status_json(match)) if as_json else Reply(status_lines(match))


@commands.command()
def log(as_json: Json = False) -> Reply:
    """Tell the game so far."""
    _, entries = matches.logged()
    return (
        Reply.of_json(log_json(entries)) if as_json else Reply([f"{each.clock.shown}  {each.line}" for each in entries])
    )


@commands.command("round", context_settings=SIGNED)
def whole_round(
    figures: Annotated[list[str], typer.Argument(metavar="N", help="One for each side, in turn order. - skips one.")],
    in_round: InRound = None,
) -> Reply:
    """Enter everyone's score for a round, and begin the next.

    Example:
      referee round 12 0 -5
    """
    return confirmation(scoring.write_round([*map(_figure, split_numbers(" ".join(figures)))], in_round))


@commands.command(context_settings=SIGNED)
def correct(
    who: Who,
    figure: Annotated[str, typer.Argument(metavar="N", help="What it should be, or - for no entry.")],
    in_round: InRound = None,
) -> Reply:
    """Replace a player's score for a round: their last, unless you name one.

    Example:
      referee correct Ann 15 --round 2
    """
    return confirmation(scoring.correct(who, _figure(figure), in_round))


@commands.command()
def sheet(as_json: Json = False) -> Reply:
    """Show every round's scores, and how the lead went."""
    match = matches.current()
    return Reply.of_json(sheet_json(match)) if as_json else Reply(sheet_lines(match))


def _figure(typed: str) -> float | None:
    return None if typed == "-" else parse_points(typed)
