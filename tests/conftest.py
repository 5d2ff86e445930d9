import pytest
from hypothesis import settings

from generator.source.files.gate import set_root
from tests.support.browsers import browser, phone, served  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=600)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: drives a real browser, and is skipped without it")
    config.addinivalue_line(
        "markers", "slow: takes about half a second or more, so the README's command leaves it to CI"
    )


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(autouse=True)
def referee_home(tmp_path, monkeypatch):
    """No test may touch the user's own saved games."""
    home = tmp_path / "referee-home"
    monkeypatch.setenv("REFEREE_HOME", str(home))
    return home


@pytest.fixture(autouse=True, scope="session")
def picture_cache(tmp_path_factory):
    """Nor the user's own cache. For the session, since fixtures of every scope build games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def no_root(monkeypatch):
    """Neither the user's PNP_ROOT nor an earlier test's --root may widen what a game reads."""
    monkeypatch.delenv("PNP_ROOT", raising=False)
    set_root(None)
