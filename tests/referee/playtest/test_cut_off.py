"""Games that cannot end, and cards that the engine does not follow, are never passed off as results."""

import pypdfium2
import pytest

from tests.support.referee import referee
from tests.support.tower import copy_of


@pytest.fixture
def endless(tmp_path):
    """A Cultist that costs nothing can be defeated for ever."""
    game = copy_of("godslayer", tmp_path / "endless")
    text = (file := tmp_path / "endless" / "supply.yaml").read_text(encoding="utf-8")
    before, name, after = text.partition("name: Cultist")
    file.write_text(before + name + after.replace("cost: 2", "cost: 0", 1), encoding="utf-8")
    return game


def test_games_that_are_cut_off_are_nobodys_win(endless, tmp_path):
    summary = referee("simulate", endless, "--games", 3, "--json").json()
    assert (summary["stopped"], summary["wins"], summary["draws"], summary["length"]) == (3, [0, 0], 0, None)
    text = referee("simulate", endless, "--games", 3, "--report", tmp_path / "report.pdf").out
    assert "3 games had to be cut off" in text
    assert "no game finished" in text
    pages = pypdfium2.PdfDocument(tmp_path / "report.pdf")
    assert "3 games had to be cut off" in " ".join(page.get_textpage().get_text_range() for page in pages)


def test_a_league_says_how_many_were_cut_off(endless):
    command = ("league", endless, "--games", 2, "--bots", "best,void")
    (league,) = referee(*command, "--json").json()["leagues"]
    assert (league["stopped"], league["draws"], league["beats"]["best"]["void"]["value"]) == (2, 0, 0)
    assert "2 games had to be cut off" in " ".join(referee(*command).out.split())


def test_a_comparison_counts_those_cut_off(endless):
    changes = referee("simulate", "godslayer", "--against", endless, "--games", 3, "--json").json()["changes"]
    assert [(each["before"], each["after"]) for each in changes if each["figure"] == "Cut off"] == [(0, 1)]


@pytest.mark.parametrize(
    ("edit", "unfollowed"),
    [
        ({}, []),
        ({"gods": ("lose a unit", "lose two units")}, ["Varrok"]),
        ({"guilds": ("**Varrok**", "**Solenne**")}, ["The Cinderwrights"]),
        ({"gods": ("**Match:**", "MATCH -")}, []),
    ],
)
def test_new_text_on_a_tower_card_is_not_simulated(tmp_path, edit, unfollowed):
    game = copy_of("tower", tmp_path / "mine", **edit)
    assert referee("simulate", game, "--games", 1, "--turns", 2, "--json").json()["not_simulated"] == unfollowed
