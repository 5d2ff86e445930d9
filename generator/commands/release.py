"""pnp release."""

from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import BacksOption, GameArgument, RootOption
from generator.common.console import say
from generator.common.problems import Problems, UserError
from generator.printing.paper import Backs
from generator.source.readers.options import ReadingOptions


def release(
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The zip goes in here.")] = Path("output"),
    backs: BacksOption = Backs.DUPLEX,
    may_replace: Annotated[bool, typer.Option("--replace", help="Replace a different zip of this version.")] = False,
    root: RootOption = None,
) -> None:
    """Write one zip to publish: A4 and Letter, colour and low ink, each language, a cover, credits and changes.

    Example: pnp release my-game
    """
    from generator.commands.opening import nothing_to_print, open_game, report
    from generator.common.wording import listed
    from generator.printing.kit import PARTS
    from generator.printing.release import draw_editions, write_release

    problems = Problems()
    read = open_game(game, ReadingOptions(), problems)
    problems.stop_on_errors()
    if not read.version.strip():
        cure = "Add a line such as 'version: 1.0' to its game.yaml. 'pnp new --from' makes a copy that has that file."
        raise UserError(f"{read.title} has no version to name the release after. {cure}")
    translations = [open_game(game, ReadingOptions(language=code), problems) for code in read.languages[1:]]
    kits = draw_editions([read, *translations], backs, problems)
    report(problems)
    if not all(any(map(kit.part, PARTS)) for kit in kits.values()):
        raise nothing_to_print()
    file, changes = write_release(kits, out, may_replace)
    for line in filter(None, changes or ["No earlier release is on record, so it has no list of changes."]):
        say(line)
    say(f"Wrote {file} ({file.stat().st_size / 10**6:.1f} MB), with {listed(list(kits))}.")
