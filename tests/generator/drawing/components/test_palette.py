import pytest

from tests.support.designs import game, refusal
from tests.support.pnp import pnp, write
from tests.support.workshop import read_picture


def test_a_wild_card_among_coloured_ones_is_grey_with_one_warning(tmp_path):
    rows = [
        "Comet,Blue,attack",
        "Moss,Blue,trick",
        "Wave,Red,attack",
        "Sun,Red,trick",
        "Jester,Wild,joker",
        "Fool,Wild,attack",
    ]
    source = write(tmp_path / "cards.csv", "\n".join(["name,color,type", *rows]))
    result = pnp("export", "png", source, "--out", tmp_path / "out", "--dpi", 100)
    assert result.code == 0
    assert result.err.count("'Wild' is not a colour, so its cards are neutral") == 1

    def frame(name):
        return read_picture(tmp_path / f"out/cards/png/{name}.png").getpixel((3, 100))

    (red, _, blue), (more_red, _, less_blue) = frame("comet"), frame("wave")
    assert blue > 100 + red and more_red > 100 + less_blue
    assert frame("jester") == frame("fool") and len(set(frame("jester"))) == 1


@pytest.mark.parametrize("typed", ["rde", "Purpel", "dull red", "#12345", "ligth blue"])
def test_a_slip_for_a_colour_is_still_an_error(tmp_path, typed):
    assert f"'{typed}' is not a colour. Use" in refusal(game(tmp_path, [{"name": "A", "colour": typed}]))
