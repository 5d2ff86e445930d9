"""pnp calibrate."""

from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import PaperOption, print_options
from generator.common.console import say
from generator.common.problems import UserError
from generator.printing.paper import Backs, Paper


def calibrate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where calibrate.pdf goes.")] = Path("output"),
    paper: PaperOption = Paper.A4,
    backs: Annotated[
        Backs, typer.Option(metavar="duplex|duplex-short", case_sensitive=False, help="duplex flips on the long edge.")
    ] = Backs.DUPLEX,
    back_offset: Annotated[
        str, typer.Option(metavar="X,Y", help="Figures to confirm. They go in the middle of the ladders.")
    ] = "0,0",
) -> None:
    """Write a test sheet that measures how far your printer shifts the backs.

    Examples:

    pnp calibrate

    pnp calibrate --paper letter --backs duplex-short
    """
    from generator.printing.calibration import TITLE, calibration_pdf
    from generator.printing.output import write_files
    from generator.printing.ownership import unedited_pdf_title

    if not backs.edge:
        raise UserError(f"--backs {backs} prints on one side, so it needs no calibration. Use duplex or duplex-short.")
    file = out / "calibrate.pdf"
    if file.is_file() and unedited_pdf_title(file) != TITLE:
        message = "was edited, or is not a test sheet, and this one would overwrite it"
        raise UserError(f"{file} {message}. Move it, or choose another --out.")
    write_files({file: calibration_pdf(print_options(paper, backs, back_offset))})
    say(f"Wrote {file}. Print it on {paper.label} at 100% (actual size), two-sided, flip on the {backs.edge} edge.")
    say("Hold it up to a light and read X and Y from the back. Then build with --back-offset X,Y.")
