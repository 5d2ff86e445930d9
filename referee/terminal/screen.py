"""The terminal side of the live screen: layout, keys and the tick."""

import asyncio
import sys
from contextlib import ExitStack, suppress
from threading import Thread

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout
from prompt_toolkit.layout.containers import Float, FloatContainer, HSplit, VSplit, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.styles import Style

from generator.common.console import printable, run, say
from generator.common.problems import UserError
from referee.commands.reply import Reply, print_reply
from referee.commands.serve import exiting_on_signals
from referee.edition import Edition
from referee.service.rules import prepare_to_answer
from referee.service.turns import wait_for_player
from referee.terminal.completion import TableCompleter
from referee.terminal.execution import execute, server
from referee.terminal.session import Message, Session
from referee.terminal.views import frame, palette

TICK = 0.2
SPACE_WAIT = 0.6
"""Seconds before a space counts as the clock's key."""
STYLE = Style.from_dict(
    {
        "table": f"{palette.TEXT} bg:{palette.NIGHT}",
        "completion-menu": f"{palette.TEXT} bg:{palette.FAINT}",
        "completion-menu.completion.current": f"{palette.GOLD} bg:{palette.NIGHT} reverse",
    }
)
# For a terminal whose encoding has no block characters.
_IN_ASCII = str.maketrans("█▀▄░╭╮╰╯─│◆◇●▲■·…›‹×↑↓→▶", '#",.++++-|*oOA#-~><x^v>>')


class Screen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.line = Buffer(completer=TableCompleter(session), multiline=False, accept_handler=self._accept)
        prompt = BufferControl(self.line)
        lead = Window(FormattedTextControl(self._lead), style=f"{palette.GOLD} bold", dont_extend_width=True)
        rows = [
            Window(FormattedTextControl(self._table)),
            VSplit([lead, Window(prompt)], height=1),
            Window(FormattedTextControl(self._keys), height=1),
        ]
        menu = Float(CompletionsMenu(max_height=10), xcursor=True, ycursor=True)
        self.app: Application[list[str] | None] = Application(
            Layout(FloatContainer(HSplit(rows, style="class:table"), [menu]), focused_element=prompt),
            key_bindings=self._bindings(),
            style=STYLE,
            full_screen=True,
        )
        session.redraw, session.ring = self._redraw, self.app.output.bell
        self.app.ttimeoutlen, self.app.timeoutlen = 0.05, SPACE_WAIT
        self.app.pre_run_callables.append(self._start_ticking)

    def tick(self) -> None:
        self.session.refresh()
        self.app.invalidate()

    def _redraw(self) -> None:
        self.app.render_counter += 1  # or the controls would give what they last drew
        self.app.renderer.render(self.app, self.app.layout)

    def _start_ticking(self) -> None:
        async def tick_on() -> None:
            while True:
                await asyncio.sleep(TICK)
                self.tick()

        self.app.create_background_task(tick_on())

    def _table(self) -> StyleAndTextTuples:
        size = self.app.output.get_size()
        canvas = frame.draw(self.session, size.columns, max(1, size.rows - frame.PROMPT_ROWS), self._has_blocks)
        return self._encodable(canvas.fragments())

    @property
    def _has_blocks(self) -> bool:
        return self.app.output.encoding().lower().startswith("utf")

    def _lead(self) -> str:
        prompt = self.session.prompt
        return f" {printable(prompt.question) if prompt else '>'} "

    def _keys(self) -> StyleAndTextTuples:
        pairs = (((palette.GOLD, f" {key}"), (palette.DIM, f" {does} ")) for key, does in frame.keys(self.session))
        return self._encodable([fragment for pair in pairs for fragment in pair])

    def _encodable(self, fragments: StyleAndTextTuples) -> StyleAndTextTuples:
        if self._has_blocks:
            return fragments
        return [(style, text.translate(_IN_ASCII)) for style, text, *_ in fragments]

    def _accept(self, line: Buffer) -> bool:
        if line.text.strip().casefold() in ("q", "quit", "exit"):
            self.app.exit()
        elif not line.text.strip() and frame.is_paging(self.session):
            self.session.show(Message())
        elif slow := self.session.submit(line.text):
            self.app.exit(result=slow)
        return False

    def _bindings(self) -> KeyBindings:
        bindings, session = KeyBindings(), self.session
        empty = Condition(lambda: not self.line.text)
        paging = Condition(lambda: frame.is_paging(session)) & ~has_completions

        def scroll(event: KeyPressEvent) -> None:
            rows = max(1, self.app.output.get_size().rows - 6)
            session.scroll += {"up": -1, "down": 1, "pageup": -rows, "pagedown": rows}[event.key_sequence[0].key]

        def escape(_: KeyPressEvent) -> None:
            if self.line.text:
                self.line.reset()
            else:
                session.back()

        def complete(event: KeyPressEvent) -> None:
            offers = list(self.line.completer.get_completions(self.line.document, CompleteEvent()))
            if len(offers) == 1:
                self.line.apply_completion(offers[0])
            else:
                self.line.start_completion(insert_common_part=True)

        def after_space(event: KeyPressEvent) -> None:
            """A space that is quickly followed by text only starts a line, and does not work the clock."""
            following = event.key_sequence[-1]
            if isinstance(following.key, Keys) or following.key == " ":
                session.toggle_clock()
            event.key_processor.feed(following, first=True)

        bindings.add("tab", filter=~has_completions)(complete)
        for key in ("up", "down", "pageup", "pagedown"):
            bindings.add(key, filter=paging)(scroll)
        bindings.add("escape", eager=True)(escape)
        bindings.add(" ", filter=empty)(lambda _: session.toggle_clock())
        bindings.add(" ", Keys.Any, filter=empty)(after_space)
        bindings.add("right", filter=empty)(lambda _: session.pass_turn())
        bindings.add("f1")(lambda _: session.show_help())
        bindings.add("f2")(lambda _: session.run(["serve", "--phones"]))
        bindings.add("c-z")(lambda _: session.run(["undo"]))
        bindings.add("c-y")(lambda _: session.run(["redo"]))
        bindings.add("c-c", filter=~empty)(escape)
        bindings.add("c-c", filter=empty)(lambda _: self.app.exit())
        bindings.add("c-d", filter=empty)(lambda _: self.app.exit())
        return bindings


def index_ahead(edition: Edition) -> Thread:
    """Build the search index in the background, so that the first question does not wait for it."""

    def build() -> None:
        with suppress(UserError, OSError):  # the question itself will meet the same fault, and report it
            prepare_to_answer(edition)

    (thread := Thread(target=build, daemon=True)).start()
    return thread


def run_screen() -> Reply:
    session = Session(on_opening=index_ahead)
    # A terminal that closes ends the screen like any other way out: every command is already saved.
    with exiting_on_signals(), suppress(EOFError), ExitStack() as leaving:
        leaving.callback(wait_for_player)
        leaving.callback(server.stop)
        while slow := Screen(session).app.run():
            with suppress(SystemExit):
                run(lambda: print_reply(execute(slow)))
            say("\nPress Enter to go back to the table.")
            sys.stdin.readline()
    session.refresh()
    if session.match and session.match.clock.is_waiting:
        return Reply(["The game is saved, and its clock waits for your next move."])
    if session.match and session.match.clock.state == "running":
        return Reply(["The game is saved, and its clock runs on. 'referee clock pause' holds it."])
    return Reply()
