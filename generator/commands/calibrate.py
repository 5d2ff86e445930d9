"""pnp calibrate."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import LanguageOption, MarginOption, PaperOption, print_options
from generator.common.console import say, warn
from generator.common.problems import UserError
from generator.printing.paper import Backs, Paper
from generator.source.model.languages import broader
from generator.source.model.locale import ENGLISH, Locale, shipped


def calibrate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where calibrate.pdf goes.")] = Path("output"),
    paper: PaperOption = Paper.A4,
    backs: Annotated[
        Backs,
        typer.Option(
            metavar="duplex|duplex-short|separate", case_sensitive=False, help="duplex flips on the long edge."
        ),
    ] = Backs.DUPLEX,
    back_offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Figures to confirm. They go in the middle of the ladders.")
    ] = "0,0",
    margin: MarginOption = None,
    language: LanguageOption = None,
) -> None:
    """Write a test sheet that measures how far your printer shifts the backs.

    Examples:

    pnp calibrate

    pnp calibrate --paper letter --backs duplex-short
    """
    from generator.printing.document import unedited_pdf_title
    from generator.printing.output.writing import write_files
    from generator.printing.sheets.calibration import TITLE, calibration_pdf

    if backs in (Backs.FOLD, Backs.NONE):
        cure = "Use duplex, duplex-short or separate."
        raise UserError(f"--backs {backs} prints on one side, so it needs no calibration. {cure}")
    file = out / "calibrate.pdf"
    if file.is_file() and unedited_pdf_title(file) != TITLE:
        message = "was edited, or is not a test sheet, and this one would overwrite it"
        raise UserError(f"{file} {message}. Move it, or choose another --out.")
    options = print_options(paper, backs, back_offset, margin=margin)
    if language and not any(map(shipped, broader(language))):
        warn(f"pnp has no words in '{language}', so the sheet is in English.")
    write_files({file: calibration_pdf(replace(options, locale=Locale(language or ENGLISH)))})
    how = f"two-sided, flip on the {backs.edge} edge" if backs.edge else "one page at a time"
    say(f"Wrote {file}. Print it on {options.paper.label} at 100% (actual size), {how}.")
    if not backs.edge:
        say("For page 2, feed the sheet again: turned from side to side, top edge first.")
    say("Hold it up to a light and read X and Y from the back. Then build with --back-offset X,Y.")
