"""The current game, for the commands that settle disputes about it."""

from referee.edition import Edition


def current_edition() -> Edition | None:
    """The rules and cards that the current game started with. Creates no files."""
    return None
