"""pnp preview."""

from contextlib import suppress
from dataclasses import replace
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
    print_options,
)
from generator.commands.reading_options import with_reading_options
from generator.common.console import say, warn
from generator.common.problems import MOST_SHOWN, ContentError
from generator.printing.paper import Backs, Paper
from generator.source.readers.options import ReadingOptions


@with_reading_options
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
    *,
    reading: ReadingOptions,
) -> None:
    """Show a game in the browser, and redraw it each time you save.

    Examples:

    pnp preview my-game

    pnp preview cards.csv --no-open --port 8000
    """
    import sys
    import threading
    import webbrowser

    from generator.commands.opening import file_to_read
    from generator.preview.choices import Choices
    from generator.preview.drafts import Draft, PreviewedGame
    from generator.preview.routes import USUAL_PORT, routes
    from generator.preview.state import PreviewState
    from generator.preview.watching import follow
    from generator.serving.server import Server

    reading = replace(reading, language=language, has_placeholders=placeholders)
    options = print_options(
        paper, Backs.DUPLEX, ink=ink, bleed=bleed, gap=gap, margin=margin, placeholders=placeholders
    )
    choices = Choices(PreviewedGame(file_to_read(game, reading), reading, options))
    state = PreviewState(game, choices)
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

    def pull(_: object) -> str:
        from generator.authoring import pulling

        lines: list[str] = []
        pulling.pull(choices.subject.file, lines.append)
        say("\n".join(lines))
        return "\n".join(lines if len(lines) <= MOST_SHOWN else [*lines[:MOST_SHOWN], "The terminal has the rest."])

    actions = {**choices.actions, "pull": pull}
    with suppress(KeyboardInterrupt), Server(routes(state, actions), port, USUAL_PORT) as server:
        say(f"Previewing {game} at {server.url()} until you press Ctrl-C.")
        sys.stdout.flush()
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[server.url()], daemon=True).start()
        follow(state, show)
