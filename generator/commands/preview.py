"""pnp preview."""

from contextlib import suppress
from typing import Annotated

import typer

from generator.commands.options import (
    BleedOption,
    GameArgument,
    GapOption,
    InkOption,
    LanguageOption,
    MarginOption,
    PaperOption,
    PlaceholdersOption,
    RootOption,
    print_options,
)
from generator.commands.spreadsheet_options import (
    ColumnOption,
    EncodingOption,
    NoHeaderOption,
    SheetOption,
    SizeOption,
    sheet_options,
)
from generator.common.console import say, warn
from generator.common.problems import ContentError, Problems
from generator.printing.paper import Backs, Paper
from generator.source.files.locate import find_game


def preview(
    game: GameArgument,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="If not given, it finds a free one.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    paper: PaperOption = Paper.A4,
    ink: InkOption = "colour",
    bleed: BleedOption = None,
    gap: GapOption = None,
    margin: MarginOption = None,
    placeholders: PlaceholdersOption = False,
    language: LanguageOption = None,
    root: RootOption = None,
    sheet: SheetOption = None,
    column: ColumnOption = None,
    no_header: NoHeaderOption = False,
    encoding: EncodingOption = None,
    size: SizeOption = None,
) -> None:
    """Show a game in the browser, and redraw it each time you save.

    Examples:

    pnp preview my-game

    pnp preview cards.csv --no-open --port 8000
    """
    import sys
    import threading
    import webbrowser

    from generator.commands.opening import open_game
    from generator.preview.drafts import PreviewedGame
    from generator.preview.server import open_server
    from generator.preview.state import PreviewState
    from generator.preview.watching import follow

    reading = sheet_options(sheet, column, no_header, encoding, size, placeholders, language)
    options = print_options(
        paper, Backs.DUPLEX, ink=ink, bleed=bleed, gap=gap, margin=margin, placeholders=placeholders
    )
    subject = PreviewedGame(find_game(game), reading, options)
    with suppress(ContentError):  # checks the options and says how a spreadsheet is read; mistakes go on the page
        open_game(game, reading, Problems())
    preview, told = PreviewState(game), ""

    def tell() -> None:
        nonlocal told
        if (problems := str(ContentError(*preview.problems()))) != told:
            warn(problems or "No problems now.")
        told = problems

    with open_server(preview, port) as server, suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        say(f"Previewing {game} at {server.url} until you press Ctrl-C.")
        sys.stdout.flush()
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        follow(subject, preview, tell)
