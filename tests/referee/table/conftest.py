import pytest

from tests.support.screen import fake_time


@pytest.fixture
def time():
    """The referee's clock, which stands still until a test moves it."""
    with fake_time() as moment:
        yield moment
