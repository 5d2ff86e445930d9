from copy import deepcopy
from functools import cache

import pytest

from generator.source.locate import bundled_games
from referee import edition
from tests.support.screen import fake_time

_load = edition.load_edition
_load_once = cache(_load)


@pytest.fixture(autouse=True)
def bundled_games_read_once(monkeypatch):
    """Reading the same YAML for each of hundreds of games would take most of the run."""

    def load(name, house=()):
        return deepcopy(_load_once(name, tuple(house))) if name in bundled_games() else _load(name, house)

    monkeypatch.setattr(edition, "load_edition", load)


@pytest.fixture
def time():
    """The referee's clock, which stands still until a test moves it."""
    with fake_time() as moment:
        yield moment
