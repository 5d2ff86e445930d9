"""`referee serve`."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Annotated

import typer

from generator.common.console import print_qr, say
from referee.commands.options import Root
from referee.commands.reply import Reply

commands = typer.Typer(rich_help_panel="Keeping score")


@commands.command()
def serve(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Your own games, for the page to offer too.")
    ] = None,
    phones: Annotated[bool, typer.Option("--phones", help="Let phones on this network join, by a QR code.")] = False,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="If not given, it finds a free one.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    new_address: Annotated[
        bool, typer.Option("--new-address", help="Renew the secret in the address. The old one stops working.")
    ] = False,
    root: Root = None,
) -> Reply:
    """Put the table in a browser, and on everyone's phone.

    Examples:
      referee serve
      referee serve --phones
      referee serve my-game --phones
    """
    from referee.web.hosting import hosting

    with (
        exiting_on_signals(),
        hosting(games or (), phones, port, new_address) as addresses,
        suppress(KeyboardInterrupt),
    ):
        where, *advice = addresses.advice(phones)
        say(where)
        if addresses.for_phones:
            print_qr(addresses.for_phones[0])
        say("\n".join([*advice, "Press Ctrl-C to stop. Every entry is already saved."]))
        sys.stdout.flush()
        if not no_open:
            addresses.open_browser()
        while True:
            time.sleep(3600)
    return Reply()


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Leave tidily when the terminal closes or the process is asked to stop. By default no `finally` block runs."""
    with ExitStack() as restoring:
        for number in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)):
            if signal.getsignal(number) == signal.SIG_DFL:  # nohup has SIGHUP ignored
                signal.signal(number, lambda number, _: sys.exit(128 + number))
                restoring.callback(signal.signal, number, signal.SIG_DFL)
        yield
