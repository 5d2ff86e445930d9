"""Drives the real live screen with no terminal and a clock that moves only when told."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding.key_processor import _Flush
from prompt_toolkit.output import DummyOutput

from referee.table import clock
from referee.terminal.screen import Screen
from referee.terminal.session import Session


class FakeTime:
    def __init__(self):
        self.wall, self.steady = 1_800_000_000.0, 5000.0

    def __call__(self):
        return clock.Moment(self.wall, self.steady)

    def passes(self, seconds):
        self.wall += seconds
        self.steady += seconds


@contextmanager
def fake_time():
    with patch.object(clock, "now", FakeTime()) as time:
        yield time


class Terminal(DummyOutput):
    def __init__(self, columns, rows, encoding):
        self.size, self.bells, self._encoding = Size(rows, columns), 0, encoding

    def get_size(self):
        return self.size

    def encoding(self):
        return self._encoding

    def bell(self):
        self.bells += 1


class Keyboard(DummyInput):
    """Stays open, where a DummyInput would end the screen at once."""

    @contextmanager
    def attach(self, input_ready_callback):
        yield


class LiveScreen:
    def __init__(self, runner, terminal):
        self.terminal, self._runner = terminal, runner
        self.screen = Screen(Session())
        self.app = self.screen.app
        self.running = runner.get_loop().create_task(
            self.app.run_async(handle_sigint=False, set_exception_handler=False)
        )
        self.settle()

    def settle(self, action=lambda: None):
        """Do something inside the running screen, and let it redraw."""

        async def turns():
            for _ in range(20):
                await asyncio.sleep(0)

        self._runner.run(turns())
        self._inside(action)
        self._runner.run(turns())
        self.app.render_counter += 1  # or the last drawing would be reused
        self._inside(lambda: self.app.renderer.render(self.app, self.app.layout))

    def _inside(self, action):
        async def act():
            action()

        if not self.running.done():
            self._runner.run(act(), context=self.app.context.copy())

    def press(self, keys):
        """Send what a terminal would: '\\t' for Tab, '\\x1a' for Ctrl-Z."""
        Vt100Parser(self.app.key_processor.feed).feed_and_flush(keys)
        self.app.key_processor.feed(_Flush)  # as when a moment passes with no other key
        self.settle(self.app.key_processor.process_keys)

    def enter(self, *lines):
        for line in lines:
            self.press(f"{line}\r")

    def tick(self):
        self.settle(self.screen.tick)

    def resize(self, columns, rows):
        self.terminal.size = Size(rows, columns)
        self.settle()

    def cells(self):
        """Each row's characters, with their colours and weight."""
        drawn, size = self.app.renderer.last_rendered_screen.data_buffer, self.terminal.size
        look = self.app.renderer.style.get_attrs_for_style_str
        return [[(drawn[y][x].char, look(drawn[y][x].style)) for x in range(size.columns)] for y in range(size.rows)]

    @property
    def text(self):
        drawn, size = self.app.renderer.last_rendered_screen.data_buffer, self.terminal.size
        return "\n".join("".join(drawn[y][x].char for x in range(size.columns)).rstrip() for y in range(size.rows))


@contextmanager
def live_screen(columns=80, rows=24, encoding="utf-8"):
    terminal = Terminal(columns, rows, encoding)
    with create_app_session(Keyboard(), terminal), asyncio.Runner() as runner:
        live = LiveScreen(runner, terminal)
        try:
            yield live
        finally:
            live.settle(live.app.exit)
