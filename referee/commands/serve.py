"""`referee serve`."""

from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from referee.commands.options import Root
from referee.commands.reply import Reply
from referee.commands.signals import exiting_on_signals

if TYPE_CHECKING:
    from referee.web.hosting import Addresses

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
    import sys
    import time

    from generator.common.console import print_qr, say
    from referee.web.hosting import hosting

    with (
        exiting_on_signals(),
        hosting(games or (), phones, port, new_address) as addresses,
        suppress(KeyboardInterrupt),
    ):
        say(f"The table is at {addresses.first}")
        if addresses.for_phones:
            print_qr(addresses.first)
        say("\n".join([*advice(addresses, phones), "Press Ctrl-C to stop. Every entry is already saved."]))
        sys.stdout.flush()
        if not no_open:
            open_browser(addresses.own)
        while True:
            time.sleep(3600)
    return Reply()


def open_browser(url: str) -> None:
    import threading
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def advice(addresses: "Addresses", phones: bool) -> list[str]:
    if not phones:
        return ["Only this computer can open it. Add --phones for everyone else."]
    if not addresses.for_phones:
        return ["This computer is on no network, so phones cannot join. Connect to Wi-Fi or to a phone's hotspot."]
    others = [f"If that does not open, try {url}" for url in addresses.for_phones[1:]]
    return ["Scan it on the same Wi-Fi. Anyone who has it can see and change games.", *others]
