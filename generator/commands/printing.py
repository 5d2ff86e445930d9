"""The commands that write PDFs: build, looks, release and calibrate."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands import options as shared
from generator.commands.options import GAME_HELP, READING, SHEETS, GameArgument, OnlyOption, with_options
from generator.common.console import say, warn, with_progress
from generator.common.problems import Problems, UserError
from generator.common.wording import counted, listed
from generator.printing.paper import A4, Backs, PrintOptions
from generator.source.files.locate import GAME_FILE, bundled_games
from generator.source.model.languages import broader
from generator.source.model.locale import ENGLISH, Locale, shipped
from generator.source.readers.options import ReadingOptions


@with_options(*SHEETS, "backs", "back_offset", "ink", "flatten", "language", *READING)
def build(
    options: PrintOptions,
    reading: ReadingOptions,
    games: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...", help=f"{GAME_HELP} None means every bundled game.", autocompletion=shared.complete_game
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Each game gets a folder in here.")] = Path("output"),
    only: OnlyOption = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Write changed.pdf: just the cards that differ from the last build.")
    ] = False,
    unprinted: Annotated[
        int, typer.Option(metavar="N", min=0, help="Like --changed, when the last N builds were never printed.")
    ] = 0,
) -> None:
    """Write a game's cards, board, pieces, rulebook and box as PDFs.

    Examples:

    pnp build --paper letter --backs fold

    pnp build my-game --ink low --only "Ember Bolt"

    pnp build my-game --bleed 3 --backs separate

    pnp build my-game --changed
    """
    from generator.commands.opening import NOTHING_TO_PRINT, open_game, report
    from generator.printing.kit import draw_kit, select
    from generator.printing.output.builds import write_builds

    problems, kits = Problems(), []
    if not games and Path(GAME_FILE).is_file():
        warn("Building the bundled games. For the game in this folder, run: pnp build .")
    # The bundled games go by their paths, since a name would find the user's own folder first.
    games = list(dict.fromkeys(games or [str(file.parent) for file in bundled_games().values()]))
    for typed in with_progress(games, "Drawing games"):
        with problems.gathering():
            kits.append(draw_kit(open_game(typed, reading, problems), options, problems))
    report(problems)
    documents, lines = write_builds(kits, select(kits, only), out, changed or unprinted > 0, unprinted)
    if not (documents or lines):
        raise UserError(NOTHING_TO_PRINT)
    for line in lines:
        say(line)
    if not documents:
        return
    width = max(len(str(file)) for file in documents)
    for file, document in documents.items():
        say(f"{file!s:{width}}  {counted(document.sheets, 'sheet') if document.sheets else '':>9}  {document.contents}")
    sheets = counted(sum(document.sheets for document in documents.values()), "sheet")
    total = f"{counted(len(documents), 'PDF')}: {sheets} of {options.paper.label} in all"
    say(f"Wrote {total}. Print at 100% (actual size).")
    if any(document.backs for document in documents.values()):
        say("For the backs, feed the sheets again in the same order: turned from side to side, top edge first.")


@with_options("paper", "ink", "language", *READING)
def looks(
    options: PrintOptions,
    reading: ReadingOptions,
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where looks.pdf goes.")] = Path("output"),
) -> None:
    """Write looks.pdf: a few of a game's own cards in each built-in design.

    Examples:

    pnp looks cards.csv

    pnp build cards.csv --look fantasy
    """
    from generator.commands.opening import NOTHING_TO_PRINT, open_game, report
    from generator.printing.sheets.looks import TITLE, looks_pdf

    file, problems = out / "looks.pdf", Problems()
    read = open_game(game, reading, problems)
    problems.stop_on_errors()
    if not any(card.copies for card in read.cards()):
        raise UserError(NOTHING_TO_PRINT)
    pdf = looks_pdf(read, replace(options, locale=read.locale), problems)
    report(problems)
    _write_sheet(file, TITLE, pdf)
    say(f"Wrote {file}. To use a look, build with --look NAME, or write 'look: NAME' in game.yaml.")


@with_options("backs", "root")
def release(
    options: PrintOptions,
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The zip goes in here.")] = Path("output"),
    may_replace: Annotated[bool, typer.Option("--replace", help="Replace a different zip of this version.")] = False,
) -> None:
    """Write one zip to publish: A4 and Letter, colour and low ink, each language, a cover, credits and changes.

    Example: pnp release my-game
    """
    from generator.commands.opening import NOTHING_TO_PRINT, open_game, report
    from generator.printing.release import draw_editions, write_release

    problems = Problems()
    read = open_game(game, ReadingOptions(), problems)
    problems.stop_on_errors()
    if not read.version.strip():
        cure = "Add a line such as 'version: 1.0' to its game.yaml. 'pnp new --from' makes a copy that has that file."
        raise UserError(f"{read.title} has no version to name the release after. {cure}")
    translations = [open_game(game, ReadingOptions(language=code), problems) for code in read.languages[1:]]
    kits = draw_editions([read, *translations], options.backs, problems)
    report(problems)
    if not all(kit.parts for kit in kits.values()):
        raise UserError(NOTHING_TO_PRINT)
    file, changes = write_release(kits, out, may_replace)
    for line in filter(None, changes or ["No earlier release is on record, so it has no list of changes."]):
        say(line)
    say(f"Wrote {file} ({file.stat().st_size / 10**6:.1f} MB), with {listed(list(kits))}.")


def calibrate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where calibrate.pdf goes.")] = Path("output"),
    paper: shared.PaperOption = A4,
    backs: Annotated[
        Backs,
        typer.Option(
            metavar="duplex|duplex-short|separate", case_sensitive=False, help="duplex flips on the long edge."
        ),
    ] = Backs.DUPLEX,
    back_offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Figures to confirm. They go in the middle of the ladders.")
    ] = "0,0",
    margin: shared.MarginOption = None,
    language: shared.LanguageOption = None,
) -> None:
    """Write a test sheet that measures how far your printer shifts the backs.

    Examples:

    pnp calibrate

    pnp calibrate --paper letter --backs duplex-short
    """
    from generator.printing.sheets.calibration import TITLE, calibration_pdf

    if backs in (Backs.FOLD, Backs.NONE):
        cure = "Use duplex, duplex-short or separate."
        raise UserError(f"--backs {backs} prints on one side, so it needs no calibration. {cure}")
    file, options = out / "calibrate.pdf", shared.print_options(paper, backs, back_offset, margin=margin)
    if language and not any(map(shipped, broader(language))):
        warn(f"pnp has no words in '{language}', so the sheet is in English.")
    _write_sheet(file, TITLE, calibration_pdf(replace(options, locale=Locale(language or ENGLISH))))
    how = f"two-sided, flip on the {backs.edge} edge" if backs.edge else "one page at a time"
    say(f"Wrote {file}. Print it on {options.paper.label} at 100% (actual size), {how}.")
    if not backs.edge:
        say("For page 2, feed the sheet again: turned from side to side, top edge first.")
    say("Hold it up to a light and read X and Y from the back. Then build with --back-offset X,Y.")


def _write_sheet(file: Path, title: str, pdf: bytes) -> None:
    """No manifest lists a file outside a game's folder, so an earlier one is known as ours by its title."""
    from generator.printing.document import unedited_pdf_title
    from generator.printing.output.writing import write_files

    if file.is_file() and unedited_pdf_title(file) != title:
        message = "was edited, or pnp did not write it, and this one would overwrite it"
        raise UserError(f"{file} {message}. Move it, or choose another --out.")
    write_files({file: pdf})
