"""The commands that write a designer's own files: new, pull, migrate and schema."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.commands.options import READING, GameArgument, complete_game, with_options
from generator.common.console import say, say_json, warn
from generator.common.names import match_name
from generator.common.problems import ContentError, Problems, UserError
from generator.common.wording import counted, first_few, quoted
from generator.source.files.locate import GAME_FILE, bundled_games, find_game, templates_folder
from generator.source.model.languages import parse_code
from generator.source.readers.options import ReadingOptions

if TYPE_CHECKING:
    from generator.source.readers.translation.side_files import Pair

_FROM_HELP = "Copy this game, card file, folder of card files or pictures, or shared sheet's link."
_KINDS_HELP = "game, cards, layout, board, boards, pieces, box, rules, rulebook, house-rules, phrases or theme."


@with_options(*READING)
def new(
    reading: ReadingOptions,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    original: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help=_FROM_HELP, autocompletion=complete_game)
    ] = None,
) -> None:
    """Start a game of your own, or an editable copy of another. Never overwrites.

    Examples:

    pnp new my-game

    pnp new my-game --from cards.csv
    """
    from generator.authoring import new_game
    from generator.commands.opening import open_game
    from generator.printing.output.writing import write_files

    problems = Problems()
    starter = (templates_folder() / "starter" / GAME_FILE).resolve().parent  # some installers link each file
    game, is_shared = None, "://" in (original or "")
    if original and is_shared:
        files = new_game.plan_from_address(folder, original, reading, problems)
    elif original and original.casefold() not in bundled_games() and new_game.holds_card_files(Path(original)):
        if reading != ReadingOptions(size=reading.size):
            raise UserError(f"{original} is a folder. Copy it first, then choose columns in 'pnp preview'.")
        files = new_game.plan_from_card_files(folder, Path(original), replace(reading, on_command_line=False), problems)
    else:
        game = open_game(original or str(starter), reading, problems)
        problems.stop_on_errors()
        files = new_game.plan_game(folder, game, reading)
    for line in (*problems.notes, *problems):
        warn(str(line))
    write_files({folder / name: data for name, data in files.items()})

    typed = f'"{folder}"' if " " in str(folder) else str(folder)
    unlisted = f"{new_game.SCHEMA_FOLDER}/", "."
    names = dict.fromkeys(name.parts[0] + "/" * (len(name.parts) > 1) for name in sorted(files))
    say(f"Started {typed}: {first_few(name for name in names if not name.startswith(unlisted))}")
    if is_shared:
        say(f"  pnp pull {typed}      fetches the cards again")
    say(f"  pnp preview {typed}   shows each change as you save it")
    say(f"  pnp build {typed}     writes the PDFs")
    if game and game.referee.get("script"):
        say(f"  referee trust {typed} lets its script run, so that phones and bots can play it")


@with_options("root")
def pull(
    game: GameArgument,
    may_replace: Annotated[
        bool, typer.Option("--replace", help="Also renew a copy that was edited here, and keep it under another name.")
    ] = False,
) -> None:
    """Fetch each deck's cards again from its 'source' on the web, and say what changed.

    Example: pnp pull my-game
    """
    from generator.authoring import pulling

    pulling.pull(find_game(game), say, may_replace)


@with_options("language", *READING)
def migrate(
    reading: ReadingOptions,
    game: GameArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Write the ids without asking.")] = False,
) -> None:
    """Give an id to each card, piece and term in an older game's translations. Shows the pairs, then asks.

    Example: pnp migrate my-game
    """
    from generator.authoring.editing import with_ids
    from generator.common.atomic import write_atomically

    if not (lacking := _lacking_ids(game, reading)):
        say("Every translation has its ids already.")
        return
    pairs = [pair for in_file in lacking.values() for pair in in_file]
    for pair in pairs:
        say(f"{pair.entry.place}: {quoted(pair.words)} translates {quoted(pair.id) if pair.id else 'nothing known'}")
    if any(pair.id for pair in pairs):
        if not (yes or _is_agreed()):
            cure = "Mend any wrong pair by typing its 'id:'. If all are right, add --yes."
            raise UserError(f"Nothing was written. {cure}")
        for file, in_file in lacking.items():
            if (changed := with_ids(file, in_file)) != file.read_bytes():
                write_atomically(file.resolve(), changed)
    left = [pair for in_file in _lacking_ids(game, reading).values() for pair in in_file]
    say(f"Wrote {counted(len(pairs) - len(left), 'id')}.")
    if left:
        cure = "Type the original name under 'id', as a key or a column."
        raise UserError("\n".join(f"{pair.entry.place}: {quoted(pair.words)} still has no id. {cure}" for pair in left))


def _lacking_ids(game: str, reading: ReadingOptions) -> "dict[Path, list[Pair]]":
    """In the language asked for, or else in each that has a side file."""
    from generator.commands.opening import file_to_read
    from generator.source.readers.loading import read_game
    from generator.source.readers.translation.side_files import MissingIds, side_files

    file, problems = file_to_read(game, replace(reading, language=None)), Problems()
    original = read_game(file, problems, replace(reading, language=None))
    found = {parse_code(side.stem.rpartition(".")[2]) for each in original.files for side in side_files(each)}
    for language in [reading.language] if reading.language else sorted({*original.languages, *found}):
        with problems.gathering():
            read_game(file, problems, replace(reading, language=language))
    missing = [problem for problem in problems if isinstance(problem, MissingIds)]
    if not missing and (errors := [problem for problem in problems if problem.is_error]):
        raise ContentError(*errors)  # which may have kept a side file from being read
    lacking: dict[Path, list[Pair]] = {}
    for problem in missing:
        lacking.setdefault(problem.place.file, []).extend(problem.pairs)
    return lacking


def _is_agreed() -> bool:
    with suppress(EOFError):
        return input("Are these pairs right? Write them as ids? [y/N] ").strip().lower() in ("y", "yes")
    say()
    return False


def schema(kind: Annotated[str, typer.Argument(help=_KINDS_HELP)] = "game") -> None:
    """Print the JSON Schema with which an editor completes and checks a kind of YAML file.

    Example: pnp schema cards > cards.json
    """
    from generator.authoring.schema import KINDS, schema_for

    say_json(schema_for(match_name(kind.replace("_", "-"), KINDS, "kind of file")))
