"""Starting and stopping the table's server."""

import sys
import time
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from threading import Thread
from typing import NamedTuple

from generator.serving.networks import networks
from generator.serving.server import LOOPBACK, Server
from referee.service import matches, turns
from referee.web.offers import Offers
from referee.web.routes import TableRoutes
from referee.web.secret import current_secret, renew_secret
from referee.web.watcher import Watcher

USUAL_PORT = 8464
_NETWORK_SECONDS = 5


class Addresses(NamedTuple):
    own: str
    """For this computer."""
    for_phones: list[str]
    """The likeliest first."""

    def advice(self, phones: bool) -> list[str]:
        """Where the table is, and then who can reach it."""
        first, *others = self.for_phones or [self.own]
        if not phones:
            reach = "Only this computer can open it. Add --phones for everyone else."
        elif not self.for_phones:
            reach = "This computer is on no network, so phones cannot join. Connect to Wi-Fi or to a phone's hotspot."
        else:
            reach = "Scan it on the same Wi-Fi. Anyone who has it can see and change games."
        return [f"The table is at {first}", reach, *(f"If that does not open, try {url}" for url in others)]

    def open_browser(self) -> None:
        Thread(target=webbrowser.open, args=[self.own], daemon=True).start()


@contextmanager
def hosting(games: Sequence[str], phones: bool, port: int | None, renews_secret: bool = False) -> Iterator[Addresses]:
    """`games` may be started from a page, as well as the bundled ones."""
    matches.check_store()
    if renews_secret or not current_secret():
        renew_secret()
    watcher = Watcher()
    table = TableRoutes(watcher, Offers(games))
    server = Server(table.routes(), port, USUAL_PORT, is_shared=phones)

    def url(host: str) -> str:
        return f"{server.url(host)}{current_secret()}/"

    # The host may join another network while the server runs, but listing them is too slow to do for every message.
    networks_in = lru_cache(maxsize=1)(lambda _period: networks() if phones else [])

    def for_phones() -> dict[str, str]:
        found = networks_in(time.monotonic() // _NETWORK_SECONDS)
        return {f"{adapter}, {address}": url(address) for adapter, address in found}

    table.phone_urls = for_phones
    # While cards are being drawn, a tap would wait out the usual 5 ms after each of its SQL statements.
    sys.setswitchinterval(0.001)
    try:
        with closing(table), closing(watcher), server:
            watcher.start()
            yield Addresses(url(LOOPBACK), list(for_phones().values()))
    finally:
        turns.wait_for_player()
