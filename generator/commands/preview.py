"""pnp preview."""

import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from generator.commands.options import READING, SHEETS, GameArgument, with_options
from generator.common.console import say, warn
from generator.common.problems import ContentError
from generator.printing.paper import PrintOptions
from generator.source.readers.options import ReadingOptions


@with_options(*SHEETS, "ink", "language", *READING)
def preview(
    options: PrintOptions,
    reading: ReadingOptions,
    game: GameArgument,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="If not given, it finds a free one.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Show a game in the browser, and redraw it each time you save.

    Examples:

    pnp preview my-game

    pnp preview cards.csv --no-open --port 8000
    """
    import webbrowser

    from generator.commands.opening import file_to_read
    from generator.preview.choices import Choices
    from generator.preview.drafts import Draft, PreviewedGame
    from generator.preview.routes import USUAL_PORT, routes
    from generator.preview.state import PreviewState, follow
    from generator.serving.server import Server

    state = PreviewState(game, Choices(PreviewedGame(file_to_read(game, reading), reading, options)))
    told = Draft()

    def show(draft: Draft) -> None:
        nonlocal told
        state.show(draft)
        if not draft.is_finished:
            return
        for note in draft.notes:
            if note not in told.notes:
                warn(note)
        if draft.problems != told.problems:
            warn(str(ContentError(*draft.problems)) or "No problems now.")
        told = draft

    with suppress(KeyboardInterrupt), Server(routes(state), port, USUAL_PORT) as server:
        say(f"Previewing {game} at {server.url()} until you press Ctrl-C.")
        sys.stdout.flush()
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[server.url()], daemon=True).start()
        follow(state, show)
