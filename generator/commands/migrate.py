"""pnp migrate."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.commands.options import GameArgument, LanguageOption
from generator.commands.reading_options import with_reading_options
from generator.common.console import say
from generator.common.problems import ContentError, Problems, UserError
from generator.common.wording import counted, quoted
from generator.source.readers.options import ReadingOptions

if TYPE_CHECKING:
    from generator.source.readers.translation.side_files import Pair


@with_reading_options
def migrate(
    game: GameArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Write the ids without asking.")] = False,
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Give an id to each card, piece and term in an older game's translations. Shows the pairs, then asks.

    Example: pnp migrate my-game
    """
    from generator.authoring.adding_ids import with_ids
    from generator.common.atomic import write_atomically

    reading = replace(reading, language=language)
    if not (lacking := _lacking_ids(game, reading)):
        return say("Every translation has its ids already.")
    pairs = [pair for in_file in lacking.values() for pair in in_file]
    for pair in pairs:
        say(f"{pair.entry.place}: {quoted(pair.words)} translates {quoted(pair.id) if pair.id else 'nothing known'}")
    if any(pair.id for pair in pairs):
        if not (yes or _is_agreed()):
            raise UserError(
                "Nothing was written. Mend any wrong pair by typing its 'id:'. If all are right, add --yes."
            )
        for file, in_file in lacking.items():
            if (changed := with_ids(file, in_file)) != file.read_bytes():
                write_atomically(file.resolve(), changed)
    left = [pair for in_file in _lacking_ids(game, reading).values() for pair in in_file]
    say(f"Wrote {counted(len(pairs) - len(left), 'id')}.")
    if left:
        cure = "Type the original name under 'id', as a key or a column."
        raise UserError("\n".join(f"{pair.entry.place}: {quoted(pair.words)} still has no id. {cure}" for pair in left))
    return None


def _lacking_ids(game: str, reading: ReadingOptions) -> "dict[Path, list[Pair]]":
    """In the language asked for, or else in each that has a side file."""
    from generator.commands.opening import file_to_read
    from generator.source.model.languages import parse_code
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
