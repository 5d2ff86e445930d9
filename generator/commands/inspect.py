"""pnp check, pnp list and pnp diff, which write no files."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import (
    BacksOption,
    BleedOption,
    GameArgument,
    GapOption,
    LanguageOption,
    MarginOption,
    PaperOption,
    PlaceholdersOption,
    print_options,
)
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, say_json, warn
from generator.common.problems import Problems, UserError
from generator.printing.paper import Backs, Paper
from generator.source.readers.options import ReadingOptions

_LISTED = ("name", "copies", "type", "faction", "cost", "points", "text")


@with_reading_options
def check(
    game: GameArgument,
    paper: PaperOption = Paper.A4,
    backs: BacksOption = Backs.DUPLEX,
    bleed: BleedOption = None,
    gap: GapOption = None,
    margin: MarginOption = None,
    placeholders: PlaceholdersOption = False,
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Find every problem that a build or the referee would, and write nothing.

    Example: pnp check my-game
    """
    from generator.commands.opening import nothing_to_print, open_game, report
    from generator.common.wording import counted
    from generator.printing.kit import PARTS, draw_kit
    from generator.refereeing import check_playable

    options = print_options(paper, backs, bleed=bleed, gap=gap, margin=margin, placeholders=placeholders)
    problems = Problems()
    read = open_game(game, replace(reading, language=language, has_placeholders=placeholders), problems)
    kit = draw_kit(read, options, problems)
    check_playable(read, problems, is_error=True)
    report(problems)
    if not any(map(kit.part, PARTS)):
        raise nothing_to_print()
    cards = counted(sum(card.copies for card in kit.cards), "card")
    say(f"{read.title} is ready to print: {cards} in {counted(len({id(card.card) for card in kit.cards}), 'design')}.")


@with_reading_options
def list_cards(
    game: GameArgument,
    as_json: Annotated[bool, typer.Option("--json", help="One object for each design, with all its fields.")] = False,
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Show a game's cards as they were read.

    Example: pnp list my-game --json
    """
    from generator.commands.opening import open_game, report
    from generator.common.wording import counted
    from generator.source.templating.fill_ins import filled_in

    problems = Problems()
    read = filled_in(open_game(game, replace(reading, language=language), problems), problems)
    report(problems)
    designs = [
        {**dict.fromkeys(_LISTED), **card.values(), "deck": deck.name} for deck in read.decks for card in deck.cards
    ]
    if as_json:
        say_json(designs)
        return
    columns = [key for key in ("deck", *_LISTED) if any(design[key] not in (None, "") for design in designs)]
    rows = [
        columns,
        *([" ".join(str("" if design[key] is None else design[key]).split()) for key in columns] for design in designs),
    ]
    widths = [min(30, max(map(len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    say(f"{counted(sum(design['copies'] for design in designs), 'card')} in {counted(len(designs), 'design')}.")


@with_reading_options
def diff(
    game: GameArgument,
    newer: Annotated[str | None, typer.Argument(metavar="[NEW]", help="Without it, GAME since its last build.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The names added and removed, and each change.")] = False,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the last build was written.")] = Path("output"),
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Say which fields of the cards, pieces and boards have changed.

    Examples:

    pnp diff my-game

    pnp diff last-week.csv cards.csv --json
    """
    from generator.commands.opening import open_game, report
    from generator.printing.output.differences import compare, entries_in, entries_of
    from generator.printing.output.ownership import claim
    from generator.printing.output.record import read_record
    from generator.source.model.locale import Locale
    from generator.source.templating.fill_ins import filled_in

    problems, reading = Problems(), replace(reading, language=language)
    games = [filled_in(open_game(typed, reading, problems), problems) for typed in filter(None, [game, newer])]
    report(problems)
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
