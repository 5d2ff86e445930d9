"""pnp export."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import (
    GameArgument,
    InkOption,
    LanguageOption,
    PlaceholdersOption,
    print_options,
)
from generator.commands.reading_options import with_reading_options
from generator.common.console import say
from generator.common.problems import Problems, UserError
from generator.printing.paper import Backs, Paper
from generator.source.readers.options import ReadingOptions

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


@with_reading_options
def export(
    kind: Annotated[
        Format,
        typer.Argument(
            metavar="png|tts|vtt|mpc|tgc",
            case_sensitive=False,
            help="Pictures, Tabletop Simulator, VirtualTabletop.io, MakePlayingCards or The Game Crafter.",
        ),
    ],
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Files go in DIR/<game>/<format>.")] = Path("output"),
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this card, deck, type or part. May be repeated.")
    ] = None,
    ink: InkOption = "colour",
    dpi: Annotated[int | None, typer.Option(min=30, max=1200, help=f"png: {_DEFAULT_DPI} if not given.")] = None,
    with_backs: Annotated[bool, typer.Option("--with-backs", help="png: the backs as well.")] = False,
    url: Annotated[str | None, typer.Option(help="tts: the web folder where you will put the pictures.")] = None,
    fit: Annotated[bool, typer.Option("--fit", help="mpc, tgc: put cards of every size onto poker cards.")] = False,
    language: LanguageOption = None,
    placeholders: PlaceholdersOption = False,
    *,
    reading: ReadingOptions,
) -> None:
    """Write pictures of a game, for screens, an online table or a print shop.

    Examples:

    pnp export png my-game --with-backs

    pnp export vtt my-game

    pnp export mpc cards.csv
    """
    from rich.console import Console
    from rich.progress import Progress

    from generator.commands.opening import open_game, report
    from generator.common.wording import counted, listed
    from generator.printing.exports.pictures import PictureFiles, png_export
    from generator.printing.exports.products import BOOKLET, SHOPS
    from generator.printing.exports.shop_parts import add_parts
    from generator.printing.exports.shops import shop_export
    from generator.printing.exports.tabletop.saved_object import exported_rulebook, tabletop_export
    from generator.printing.exports.tabletop.virtual_tabletop import vtt_export
    from generator.printing.kit import PARTS, draw_kit
    from generator.printing.output.folder import output_folder
    from generator.printing.selection import select

    own_options = {"--dpi": (dpi, ["png"]), "--with-backs": (with_backs, ["png"]), "--url": (url, ["tts"])}
    for option, (value, kinds) in {**own_options, "--fit": (fit, list(SHOPS))}.items():
        if value and kind not in kinds:
            raise UserError(f"{option} is for 'pnp export {' or '.join(kinds)}', not {kind}.")
    if url and not url.lower().startswith(("http://", "https://")):
        raise UserError("--url takes the address of a web folder, starting with https://.")

    problems = Problems()
    reading = replace(reading, language=language, has_placeholders=placeholders)
    read = open_game(game, reading, problems)
    path = out / read.output_name / kind
    # Backs that a selection leaves in place have to be drawn too, to be listed with their fronts.
    needs_backs = kind != Format.PNG or with_backs or (only and (path / "backs").is_dir())
    # No paper is involved, so the largest is as good as none.
    options = print_options(Paper.A3, Backs.DUPLEX if needs_backs else Backs.NONE, ink=ink, placeholders=placeholders)
    paper = Paper(str(BOOKLET.cut)) if kind == Format.TGC else Paper.A4
    kits = []
    for each in read.lineage() if kind == Format.VTT and not only else [read]:
        kit = draw_kit(each if "box" in kind.parts else replace(each, box=None), options, problems, with_rulebook=False)
        problems.stop_on_errors()
        with problems.gathering():
            kits.append(
                replace(kit, rulebook=exported_rulebook(kit, paper, problems)) if "rulebook" in kind.parts else kit
            )
        problems.stop_on_errors()
    *bases, kit = kits
    chosen = select([kit], only)[0] if only else kit
    undrawn = {} if only else {"rulebook": read.rules or read.rulebook, "box": read.box}
    left_out = [f"the {part}" for part in PARTS if part not in kind.parts and (chosen.part(part) or undrawn.get(part))]
    omission = f"This export leaves out {listed(left_out)}, which 'pnp build' prints." if left_out else ""
    with output_folder(path.parent, kit.game) as folder:
        picture_files, others = PictureFiles(folder, kind, is_whole=not only), []
        if kind == Format.PNG:
            plan = png_export(kit, chosen, picture_files, dpi or _DEFAULT_DPI, with_backs)
        elif kind == Format.TTS:
            plan = tabletop_export(kit, chosen, url or path.resolve())
        elif kind == Format.VTT:
            plan = vtt_export(kit, chosen, bases)
        else:
            others = add_parts(kit, chosen, picture_files) if kind == Format.TGC else []
            plan = shop_export(kit, chosen, picture_files, SHOPS[kind], fit, path.resolve(), problems)
        report(problems)
        if not plan.wanted:
            raise UserError(f"There are no cards to export. {' '.join([*others, omission])}".strip())
        if kit.options.credits_icons:
            folder.put(f"{kind}/credit.txt", f"{kit.game.locale.say('sheets.icon_credit')}\n".encode())
        with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
            task = progress.add_task("Exporting", total=len(plan.wanted))
            written = plan.write(folder, kind, not only, lambda: progress.advance(task))
    say(f"Wrote {counted(written, 'picture') if written else plan.main_file} in {path}.")
    for line in filter(None, [*plan.advice, *others, omission]):
        say(line)
