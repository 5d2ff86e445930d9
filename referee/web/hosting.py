"""Starting and stopping the table's server."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from generator.serving.server import LOOPBACK, Server, network_addresses
from referee.service import matches
from referee.web.offers import Offers
from referee.web.routes import TableRoutes
from referee.web.secret import current_secret, renew_secret
from referee.web.watcher import Watcher

USUAL_PORT = 8464


class Addresses(NamedTuple):
    own: str
    """For this computer."""
    for_phones: list[str]
    """The likeliest first."""

    @property
    def first(self) -> str:
        return next(iter(self.for_phones), self.own)


@contextmanager
def hosting(games: Sequence[str], phones: bool, port: int | None, renews_secret: bool = False) -> Iterator[Addresses]:
    """`games` may be started from a page, as well as the bundled ones."""
    matches.check_store()
    if renews_secret or not current_secret():
        renew_secret()
    watcher = Watcher()
    table = TableRoutes(watcher, Offers(games))
    server = Server(table.routes(), port, USUAL_PORT, is_shared=phones)

    def urls(hosts: list[str]) -> list[str]:
        return [f"{server.url(host)}{current_secret()}/" for host in hosts]

    def for_phones() -> list[str]:
        return urls(network_addresses() if phones else [])

    table.phones_url = lambda: next(iter(for_phones()), None)
    # While cards are being drawn, a tap would wait out the usual 5 ms after each of its SQL statements.
    sys.setswitchinterval(0.001)
    with closing(table), closing(watcher), server:
        watcher.start()
        yield Addresses(urls([LOOPBACK])[0], for_phones())
