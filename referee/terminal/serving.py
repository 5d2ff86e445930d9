"""`serve` at the live screen, where the server runs beside the screen until that is closed."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from referee.commands.options import under_root
from referee.commands.reply import Reply
from referee.commands.serve import advice, open_browser

if TYPE_CHECKING:
    from referee.web.hosting import Addresses


class _Options(NamedTuple):
    games: Sequence[str] = ()
    phones: bool = False
    port: int | None = None
    root: Path | None = None


class BackgroundServer:
    def __init__(self) -> None:
        self._running, self._options = ExitStack(), _Options()
        self._addresses: Addresses | None = None

    def serve(
        self,
        games: Sequence[str] | None,
        phones: bool,
        port: int | None,
        no_open: bool,
        new_address: bool,
        root: str | None,
    ) -> Reply:
        """Typed again, it shows the address again. New options add to the earlier ones."""
        from referee.web.hosting import hosting

        before = self._options
        options = _Options(
            games or before.games,
            phones or before.phones,
            before.port if port is None else port,
            Path(root) if root else before.root,
        )
        if not self._addresses or options != before or new_address:
            self.stop()
            with ExitStack() as starting:
                if options.root:
                    starting.enter_context(under_root(options.root))
                self._addresses = starting.enter_context(
                    hosting(options.games, options.phones, options.port, new_address)
                )
                self._running, self._options = starting.pop_all(), options
        addresses = self._addresses
        if not (options.phones or no_open):
            open_browser(addresses.own)
        lines = [f"The table is at {addresses.first}", *advice(addresses, options.phones)]
        return Reply(lines, link=next(iter(addresses.for_phones), ""))

    def stop(self) -> None:
        self._running.close()
        self._addresses, self._options = None, _Options()


server = BackgroundServer()
