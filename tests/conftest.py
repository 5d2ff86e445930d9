import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def referee_home(tmp_path, monkeypatch):
    """No test may touch the user's own saved games."""
    home = tmp_path / "referee-home"
    monkeypatch.setenv("REFEREE_HOME", str(home))
    return home
