"""pnp looks."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import GAME_HELP, InkOption, LanguageOption, PaperOption, complete_game, print_options
from generator.commands.reading_options import with_reading_options
from generator.common.console import say
from generator.common.problems import Problems, UserError
from generator.printing.paper import Backs, Paper
from generator.source.readers.options import ReadingOptions


@with_reading_options
def looks(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where looks.pdf goes.")] = Path("output"),
    paper: PaperOption = Paper.A4,
    ink: InkOption = "colour",
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Write looks.pdf: a few of a game's own cards in each built-in design.

    Examples:

    pnp looks cards.csv

    pnp build cards.csv --look fantasy
    """
    from generator.commands.opening import nothing_to_print, open_game, report
    from generator.printing.document import to_pdf, unedited_pdf_title
    from generator.printing.output.writing import write_files
    from generator.printing.sheets.looks import TITLE, looks_page

    file, problems = out / "looks.pdf", Problems()
    if file.is_file() and unedited_pdf_title(file) != TITLE:
        raise UserError(f"{file} was edited, or pnp did not write it. Move it, or choose another --out.")
    read = open_game(game, replace(reading, language=language), problems)
    problems.stop_on_errors()
    if not any(card.copies for card in read.cards()):
        raise nothing_to_print()
    options = replace(print_options(paper, Backs.NONE, ink=ink), locale=read.locale)
    page = looks_page(read, options, problems)
    report(problems)
    write_files({file: to_pdf([page], TITLE, options)})
    say(f"Wrote {file}. To use a look, build with --look NAME, or write 'look: NAME' in game.yaml.")
