"""The current game, for the commands that settle disputes about it."""

from referee.edition import Edition
from referee.table.store import open_store


def current_edition() -> Edition | None:
    """The rules and cards that the current game started with. Creates no files."""
    with open_store() as store:
        game = store.latest()
        return store.edition(game) if game else None
