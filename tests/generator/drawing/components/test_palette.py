import pytest

from tests.support.designs import game, refusal
from tests.support.pnp import pages, pnp, write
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


@pytest.mark.slow
@pytest.mark.parametrize("look", ["plain", "party"])
def test_each_value_in_a_column_of_other_things_than_colours_gets_its_own(tmp_path, look):
    hues = [0, 0, "Fire", *range(20, 240, 20)]
    source = write(tmp_path / "cards.csv", "name,colour\n" + "".join(f"c{n},{hue}\n" for n, hue in enumerate(hues)))
    result = pnp("export", "png", source, "--look", look, "--column", "colour=B", "--out", tmp_path / "out")
    assert result.code == 0 and result.err.count("warning") == result.err.count("are not colours") == 1
    frames = [read_picture(tmp_path / f"out/cards/png/c{n}.png").getpixel((8, 400)) for n in range(len(hues))]
    assert frames[0] == frames[1] and len(set(frames)) == len(set(hues))


@pytest.mark.parametrize("look", ["plain", "fantasy"])
def test_emblems_that_are_mostly_not_icons_print_as_words_but_a_slip_is_an_error(tmp_path, look):
    def cards(*emblems):
        return game(tmp_path, [{"name": "Ox", "emblem": emblem} for emblem in emblems], look=look)

    result = pnp("build", cards("Northern", 298, "anvil"), "--out", tmp_path / "out")
    assert result.code == 0 and result.err.count("'Northern', '298' name no icons") == 1
    assert "Northern" in pages(tmp_path / "out/game/cards.pdf")[0].text
    assert "Did you mean 'anvil'" in refusal(cards("anvl", "fish"))
