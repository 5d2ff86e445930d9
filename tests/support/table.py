"""Short ways to run the table's commands and read the result."""

import os
from contextlib import contextmanager
from shlex import split
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support.referee import referee


def play(*lines):
    """Run commands that must succeed, and return what the last one printed."""
    for line in lines:
        result = referee(*split(line))
        assert result.code == 0, f"{line}: {result.err}"
    return result.out


def status():
    return referee("status", "--json").json()


def scores():
    return [side["score"] for side in status()["sides"]]


def refused(line):
    """The message for a command that must fail and change nothing. Needs a clock that stands still."""
    before = referee("history", "--json"), referee("log")
    result = referee(*split(line))
    assert result.code != 0
    assert result.out == ""
    assert (referee("history", "--json"), referee("log")) == before
    return result.err


@contextmanager
def fresh_home():
    """An empty store for each example of a property test."""
    with TemporaryDirectory() as home, patch.dict(os.environ, REFEREE_HOME=home):
        yield
