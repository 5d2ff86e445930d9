"""pnp new and pnp schema."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import complete_game
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, say_json, warn
from generator.common.names import match_name
from generator.common.wording import first_few
from generator.source.readers.options import ReadingOptions


@with_reading_options
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    original: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="GAME",
            help="Copy this game, card file, folder of card files or pictures, or shared sheet's link.",
            autocompletion=complete_game,
        ),
    ] = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Start a game of your own, or an editable copy of another. Never overwrites.

    Examples:

    pnp new my-game

    pnp new my-game --from cards.csv
    """
    from generator.authoring.new_game import (
        SCHEMA_FOLDER,
        holds_card_files,
        plan_from_address,
        plan_from_card_files,
        plan_game,
    )
    from generator.commands.opening import open_game
    from generator.common.problems import Problems, UserError
    from generator.printing.output.writing import write_files
    from generator.source.files.locate import GAME_FILE, bundled_games, templates_folder

    problems = Problems()
    starter = (templates_folder() / "starter" / GAME_FILE).resolve().parent  # some installers link each file
    game, is_shared = None, "://" in (original or "")
    if original and is_shared:
        files = plan_from_address(folder, original, reading, problems)
    elif original and original.casefold() not in bundled_games() and holds_card_files(Path(original)):
        if reading != ReadingOptions(size=reading.size):
            raise UserError(f"{original} is a folder. Copy it first, then choose columns in 'pnp preview'.")
        files = plan_from_card_files(folder, Path(original), replace(reading, on_command_line=False), problems)
    else:
        game = open_game(original or str(starter), reading, problems)
        problems.stop_on_errors()
        files = plan_game(folder, game, reading)
    for line in (*problems.notes, *problems):
        warn(str(line))
    write_files({folder / name: data for name, data in files.items()})

    typed = str(folder)
    typed = f'"{typed}"' if " " in typed else typed
    names = dict.fromkeys(name.parts[0] + "/" * (len(name.parts) > 1) for name in sorted(files))
    say(f"Started {typed}: {first_few(name for name in names if not name.startswith((f'{SCHEMA_FOLDER}/', '.')))}")
    if is_shared:
        say(f"  pnp pull {typed}      fetches the cards again")
    say(f"  pnp preview {typed}   shows each change as you save it")
    say(f"  pnp build {typed}     writes the PDFs")
    if game and game.referee.get("script"):
        say(f"  referee trust {typed} lets its script run, so that phones and bots can play it")


def schema(
    kind: Annotated[
        str,
        typer.Argument(
            help="game, cards, layout, board, boards, pieces, box, rules, rulebook, house-rules, phrases or theme."
        ),
    ] = "game",
) -> None:
    """Print the JSON Schema with which an editor completes and checks a kind of YAML file.

    Example: pnp schema cards > cards.json
    """
    from generator.authoring.schema import KINDS, schema_for

    say_json(schema_for(match_name(kind.replace("_", "-"), KINDS, "kind of file")))
