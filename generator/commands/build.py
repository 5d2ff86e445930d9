"""pnp build."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from generator.commands.options import (
    GAME_HELP,
    BacksOption,
    BleedOption,
    GapOption,
    InkOption,
    LanguageOption,
    MarginOption,
    OffsetOption,
    PaperOption,
    PlaceholdersOption,
    complete_game,
    print_options,
)
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, warn
from generator.common.problems import Problems, UserError
from generator.printing.paper import Backs, Paper
from generator.source.files.locate import GAME_FILE, bundled_games
from generator.source.readers.options import ReadingOptions


@with_reading_options
def build(
    games: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[GAME]...", help=f"{GAME_HELP} None means every bundled game.", autocompletion=complete_game
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Each game gets a folder in here.")] = Path("output"),
    paper: PaperOption = Paper.A4,
    backs: BacksOption = Backs.DUPLEX,
    back_offset: OffsetOption = "0,0",
    ink: InkOption = "colour",
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this card, deck, type or part. May be repeated.")
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Write changed.pdf: just the cards that differ from the last build.")
    ] = False,
    unprinted: Annotated[
        int, typer.Option(metavar="N", min=0, help="Like --changed, when the last N builds were never printed.")
    ] = 0,
    bleed: BleedOption = None,
    gap: GapOption = None,
    margin: MarginOption = None,
    placeholders: PlaceholdersOption = False,
    flatten: Annotated[
        bool, typer.Option("--flatten", help="For a printer that stalls: make what is see-through into a picture.")
    ] = False,
    language: LanguageOption = None,
    *,
    reading: ReadingOptions,
) -> None:
    """Write a game's cards, board, pieces, rulebook and box as PDFs.

    Examples:

    pnp build --paper letter --backs fold

    pnp build my-game --ink low --only "Ember Bolt"

    pnp build my-game --bleed 3 --backs separate

    pnp build my-game --changed
    """
    from generator.commands.opening import nothing_to_print, open_game, report
    from generator.common.wording import counted
    from generator.printing.kit import draw_kit
    from generator.printing.output.builds import changed_build, full_build
    from generator.printing.output.folder import output_folder
    from generator.printing.selection import select

    options = print_options(
        paper, backs, back_offset, ink, bleed=bleed, gap=gap, margin=margin, placeholders=placeholders
    )
    options, problems = replace(options, flatten=flatten), Problems()
    reading = replace(reading, language=language, has_placeholders=placeholders)
    kits = []
    if not games and Path(GAME_FILE).is_file():
        warn("Building the bundled games. For the game in this folder, run: pnp build .")
    # By their paths, since a name would find the user's own folder first.
    for typed in dict.fromkeys(games or [str(file.parent) for file in bundled_games().values()]):
        with problems.gathering():
            kits.append(draw_kit(open_game(typed, reading, problems), options, problems))
    report(problems)
    names = [kit.game.output_name.casefold() for kit in kits]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError(f"Two of these games would both be written to {out / twice}. Build them with different --out.")

    with ExitStack() as stack:
        # Locked in one order, so that two builds of several games cannot wait for each other.
        games_read = sorted((kit.game for kit in kits), key=lambda game: game.output_name.casefold())
        folders = {
            game.output_name: stack.enter_context(output_folder(out / game.output_name, game)) for game in games_read
        }
        builds = {
            kit.game.output_name: changed_build(kit, chosen, folders[kit.game.output_name], unprinted)
            if changed or unprinted
            else full_build(kit, chosen, folders[kit.game.output_name])
            for kit, chosen in zip(kits, select(kits, only) if only else kits, strict=True)
        }
        builds = {name: each for name, each in builds.items() if each.documents or each.report}
        if not builds:
            raise nothing_to_print()
        for name in builds:
            folders[name].commit()

    for line in (line for each in builds.values() for line in each.report):
        say(line)
    documents = {file: document for each in builds.values() for file, document in each.documents.items()}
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
