import pytest

from referee.web.hosting import hosting
from tests.support.served import Device


@pytest.fixture
def url():
    """The real server, on a thread of this process."""
    with hosting((), phones=False, port=0) as addresses:
        yield addresses.own


@pytest.fixture
def device(url):
    """Makes a page that has just been opened, and has taken a seat if it is given one."""

    def opened(player=None, source="127.0.0.1"):
        made = Device(url, source)
        made.look()
        if player is not None:
            assert "result" in made.tap("take_seat", player=player)
        return made

    return opened
