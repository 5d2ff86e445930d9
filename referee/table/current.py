"""The current game, for the commands that settle disputes about it."""

from referee.edition import Edition
from referee.table.store import open_store


def current_edition(named: str | None = None) -> Edition | None:
    """The rules and cards that the current game started with, unless `named` is another game. Creates no files."""
    with open_store() as store:
        game = store.latest()
        if game is None or (named is not None and named.casefold() != game.terms.game.casefold()):
            return None
        return store.edition(game)
