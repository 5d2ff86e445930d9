from functools import cache

import pytest

from generator.source.files.locate import bundled_games, find_game
from generator.source.readers import loading
from tests.support.screen import fake_time

_load = loading.load_game
_load_once = cache(_load)


@pytest.fixture(autouse=True)
def bundled_games_read_once(monkeypatch):
    """Reading the same YAML for each of hundreds of games would take most of the run."""

    def load(typed, language=None):
        is_bundled = (file := find_game(typed)) in bundled_games().values()
        return _load_once(str(file), language) if is_bundled else _load(typed, language)

    monkeypatch.setattr(loading, "load_game", load)


@pytest.fixture
def time():
    """The referee's clock, which stands still until a test moves it."""
    with fake_time() as moment:
        yield moment
