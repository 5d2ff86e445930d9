"""pnp new and pnp schema."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.commands.options import complete_game
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, say_json
from generator.common.names import match_name
from generator.source.readers.options import ReadingOptions

if TYPE_CHECKING:
    from generator.source.model.game import Game


@with_reading_options
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    original: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="GAME", help="Copy this bundled game, folder or card file.", autocompletion=complete_game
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
    from generator.authoring.new_game import SCHEMA_FOLDER, plan_game
    from generator.commands.opening import open_game, report
    from generator.common.problems import Problems
    from generator.printing.output.writing import write_files
    from generator.source.files.locate import GAME_FILE, bundled_games, templates_folder

    problems = Problems()
    starter = (templates_folder() / "starter" / GAME_FILE).resolve().parent  # some installers link each file
    game = open_game(original or str(starter), reading, problems)
    report(problems)
    if original and game.file not in bundled_games().values():
        _admit_every_file(game)
    files = plan_game(folder, game, reading)
    write_files({folder / name: data for name, data in files.items()})

    typed = str(folder)
    typed = f'"{typed}"' if " " in typed else typed
    names = dict.fromkeys(name.parts[0] + "/" * (len(name.parts) > 1) for name in sorted(files))
    say(f"Started {typed}: {', '.join(name for name in names if name != f'{SCHEMA_FOLDER}/')}")
    say(f"  pnp preview {typed}   shows each change as you save it")
    say(f"  pnp build {typed}     writes the PDFs")
    if game.referee.get("script"):
        say(f"  referee trust {typed} lets its script run, so that phones and bots can play it")


def _admit_every_file(game: "Game") -> None:
    """Only drawing shows which files the layouts name. Other mistakes than a refused file can be mended in the copy."""
    from generator.common.problems import ContentError, Problems
    from generator.printing.kit import draw_kit
    from generator.printing.paper import PrintOptions
    from generator.source.files import gate

    with (problems := Problems()).gathering():
        draw_kit(game, PrintOptions(), problems)
    if refusals := [problem for problem in problems if problem.place in gate.places_refused(game.file)]:
        raise ContentError(*refusals)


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
