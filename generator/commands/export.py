"""pnp export."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import READING, GameArgument, OnlyOption, with_options
from generator.common.console import say
from generator.common.problems import Problems, UserError
from generator.common.wording import counted, listed
from generator.printing.paper import A4, Backs, Paper, PrintOptions
from generator.source.readers.options import ReadingOptions

_KIND_HELP = "Pictures, Tabletop Simulator, VirtualTabletop.io, MakePlayingCards or The Game Crafter."
_DEFAULT_DPI = 300


class Format(StrEnum):
    PNG = "png"
    TTS = "tts"
    VTT = "vtt"
    MPC = "mpc"
    TGC = "tgc"

    @property
    def parts(self) -> tuple[str, ...]:
        """The parts of a game that it exports."""
        others = {Format.MPC: (), Format.PNG: ("board", "pieces"), Format.TGC: ("board", "pieces", "rulebook", "box")}
        return "cards", *others.get(self, ("board", "pieces", "rulebook"))


@with_options("ink", "placeholders", "language", *READING)
def export(
    options: PrintOptions,
    reading: ReadingOptions,
    kind: Annotated[Format, typer.Argument(metavar="png|tts|vtt|mpc|tgc", case_sensitive=False, help=_KIND_HELP)],
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Files go in DIR/<game>/<format>.")] = Path("output"),
    only: OnlyOption = None,
    dpi: Annotated[int | None, typer.Option(min=30, max=1200, help=f"png: {_DEFAULT_DPI} if not given.")] = None,
    with_backs: Annotated[bool, typer.Option("--with-backs", help="png: the backs as well.")] = False,
    url: Annotated[str | None, typer.Option(help="tts: the web folder where you will put the pictures.")] = None,
    fit: Annotated[bool, typer.Option("--fit", help="mpc, tgc: put cards of every size onto poker cards.")] = False,
) -> None:
    """Write pictures of a game, for screens, an online table or a print shop.

    Examples:

    pnp export png my-game --with-backs

    pnp export vtt my-game

    pnp export mpc cards.csv
    """
    from generator.commands.opening import open_game, report
    from generator.printing.exports.pictures import Export, export_png
    from generator.printing.exports.products import BOOKLET, SHOPS
    from generator.printing.exports.shops import export_for_shop
    from generator.printing.exports.tabletop.saved_object import export_saved_object
    from generator.printing.exports.tabletop.virtual_tabletop import export_vtt
    from generator.printing.kit import PARTS, draw_kit, select
    from generator.printing.output.folder import output_folder

    own_options = {"--dpi": (dpi, ["png"]), "--with-backs": (with_backs, ["png"]), "--url": (url, ["tts"])}
    for option, (value, kinds) in {**own_options, "--fit": (fit, list(SHOPS))}.items():
        if value and kind not in kinds:
            raise UserError(f"{option} is for 'pnp export {' or '.join(kinds)}', not {kind}.")
    if url and not url.lower().startswith(("http://", "https://")):
        raise UserError("--url takes the address of a web folder, starting with https://.")

    problems = Problems()
    read = open_game(game, reading, problems)
    path = out / read.output_name / kind
    # Backs that a selection leaves in place have to be drawn too, to be listed with their fronts.
    needs_backs = kind != Format.PNG or with_backs or (only and (path / "backs").is_dir())
    # No paper is involved, so the largest is as good as none. Only a booklet has pages.
    options = replace(options, paper=Paper("a3"), backs=Backs.DUPLEX if needs_backs else Backs.NONE, is_at_home=False)
    booklet_paper = Paper(str(BOOKLET.cut)) if kind == Format.TGC else A4
    kits = []
    for each in read.lineage() if kind == Format.VTT and not only else [read]:
        each = each if "box" in kind.parts else replace(each, box=None)
        kits.append(draw_kit(each, options, problems, "rulebook" in kind.parts, booklet_paper))
        problems.stop_on_errors()
    *bases, kit = kits
    [chosen] = select([kit], only)
    undrawn = {} if only else {"rulebook": read.rules or read.rulebook, "box": read.box}
    held = (part for part in PARTS if part in chosen.parts or undrawn.get(part))
    left_out = [f"the {part}" for part in held if part not in kind.parts]
    with output_folder(path.parent, kit.game) as folder:
        target = Export(kit, chosen, folder, kind)
        if kind == Format.PNG:
            export_png(target, dpi or _DEFAULT_DPI, with_backs)
        elif kind == Format.TTS:
            export_saved_object(target, url or path.resolve())
        elif kind == Format.VTT:
            export_vtt(target, bases)
        else:
            export_for_shop(target, SHOPS[kind], fit)
        report(problems)
        if left_out:
            target.notes.append(f"This export leaves out {listed(left_out)}, which 'pnp build' prints.")
        if not (target.pictures or target.main_file):
            raise UserError(" ".join(["There are no cards to export.", *target.notes]))
        target.commit()
    say(f"Wrote {counted(len(target.pictures), 'picture') if target.pictures else target.main_file} in {path}.")
    say("\n".join([*target.advice, *target.notes]))
