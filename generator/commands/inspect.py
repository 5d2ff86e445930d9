"""The commands that write no files: check, list, diff and stats."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import READING, SHEETS, GameArgument, with_options
from generator.common.console import say, say_json, warn
from generator.common.problems import Problems, UserError
from generator.common.wording import counted
from generator.printing.paper import PrintOptions
from generator.source.model.locale import Locale
from generator.source.readers.options import ReadingOptions

_LISTED = ("name", "copies", "type", "faction", "cost", "points", "text")
_MOST_DRAWN = 1000
_WHERE_HELP = "Just such cards. Also != < <= > >= and ~ (contains). May be repeated."
_DRAW_HELP = "The chances of such cards, among this many drawn."


@with_options(*SHEETS, "backs", "language", *READING)
def check(options: PrintOptions, reading: ReadingOptions, game: GameArgument) -> None:
    """Find every problem that a build or the referee would, and write nothing.

    Example: pnp check my-game
    """
    from generator.commands.opening import NOTHING_TO_PRINT, open_game, report
    from generator.printing.kit import draw_kit
    from generator.refereeing import check_playable

    problems = Problems()
    read = open_game(game, reading, problems)
    kit = draw_kit(read, options, problems)
    check_playable(read, problems, is_error=True)
    report(problems)
    if not kit.parts:
        raise UserError(NOTHING_TO_PRINT)
    cards = counted(sum(card.copies for card in kit.cards), "card")
    say(f"{read.title} is ready to print: {cards} in {counted(len({id(card.card) for card in kit.cards}), 'design')}.")


@with_options("language", *READING)
def list_cards(
    reading: ReadingOptions,
    game: GameArgument,
    as_json: Annotated[bool, typer.Option("--json", help="One object for each design, with all its fields.")] = False,
) -> None:
    """Show a game's cards as they were read.

    Example: pnp list my-game --json
    """
    from generator.commands.opening import open_filled_in

    decks = open_filled_in(game, reading).decks
    designs = [{**dict.fromkeys(_LISTED), **card.values(), "deck": deck.name} for deck in decks for card in deck.cards]
    if as_json:
        say_json(designs)
        return
    columns = [key for key in ("deck", *_LISTED) if any(design[key] not in (None, "") for design in designs)]
    rows = [columns]
    for design in designs:
        rows.append([" ".join(str("" if design[key] is None else design[key]).split()) for key in columns])
    widths = [min(30, max(map(len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    say(f"{counted(sum(design['copies'] for design in designs), 'card')} in {counted(len(designs), 'design')}.")


@with_options("language", *READING)
def diff(
    reading: ReadingOptions,
    game: GameArgument,
    newer: Annotated[str | None, typer.Argument(metavar="[NEW]", help="Without it, GAME since its last build.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The names added and removed, and each change.")] = False,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the last build was written.")] = Path("output"),
) -> None:
    """Say which fields of the cards, pieces and boards have changed.

    Examples:

    pnp diff my-game

    pnp diff last-week.csv cards.csv --json
    """
    from generator.commands.opening import open_filled_in
    from generator.printing.output.differences import compare, entries_in, entries_of
    from generator.printing.output.folder import claim
    from generator.printing.output.record import read_record

    games = [open_filled_in(typed, reading) for typed in filter(None, [game, newer])]
    if newer:
        old = entries_in(games[0])
    elif record := read_record(folder := out / games[0].output_name):
        claim(folder, games[0])  # refuses the record of another game
        old = entries_of(item for item in record.held if item.part not in ("rulebook", "box"))
    else:
        raise UserError(f"No build is on record in {folder}. Build the game first, or name two games to compare.")
    if any(entry.fields is None for entry in old):
        warn("An earlier release made the last build, and recorded only names and copies.")
    difference = compare(old, entries_in(games[-1]))
    if as_json:
        say_json(difference.as_json())
    else:
        say("\n".join(difference.lines(Locale())) or "No field of any card, piece or board has changed.")


@with_options("language", *READING)
def stats(
    reading: ReadingOptions,
    game: GameArgument,
    deck: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this deck. Several are shuffled together for --draw.")
    ] = None,
    where: Annotated[list[str] | None, typer.Option(metavar="FIELD=VALUE", help=_WHERE_HELP)] = None,
    draw: Annotated[int | None, typer.Option(metavar="N", min=0, max=_MOST_DRAWN, help=_DRAW_HELP)] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="FIELD", help="Count every value of this field. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The counts of every field, and the chances.")] = False,
) -> None:
    """Count a game's cards, chart their costs, and work out the chances of a draw.

    Examples:

    pnp stats my-game

    pnp stats cards.csv --where type=spell --by name

    pnp stats godslayer --deck centre --where type=monster --draw 6
    """
    from generator.commands.opening import open_filled_in
    from generator.stats.report import Report

    report = Report(open_filled_in(game, replace(reading, has_placeholders=True)), deck or (), where or (), by or ())
    if draw is not None:
        report.say_chances(draw, as_json)
    elif as_json:
        say_json({"decks": report.decks_as_json(report.conditions)})
    else:
        report.say_counts()
