"""Runs the real `referee` command in this process."""

from referee.cli import main
from tests.support.commands import run


def referee(*arguments):
    """referee("score", "Red", 3)."""
    return run(main, arguments)
