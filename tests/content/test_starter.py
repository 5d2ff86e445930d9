"""The game that `pnp new` starts can be played at once, and plays as it prints."""

from pathlib import Path

import pytest

from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.table import play, refused, scores


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "referee trust mine" in pnp("new", "mine").out


def test_it_is_played_only_once_it_is_trusted():
    assert "referee trust ./mine" in refused("new mine Ann Bob --moves")
    play("trust mine", "new mine Ann Bob --moves --seed 1")
    assert scores() == [2, 3], "Each light is worth a star from the start."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "english", "french"),
    [
        ("light: 4", "light: 9", "Take 9", "Prenez 9"),
        ("draw: 1", "draw: 3", "Draw three cards", "Piochez trois cartes"),
        ("rivals_take: 1", "rivals_take: 7", "takes 7", "prend 7"),
        ("rivals_lose: 1", "rivals_lose: 7", "loses 7", "perd 7"),
        (", lose: 1", ", lose: 7", "you lose 7", "vous perdez 7"),
    ],
)
def test_a_cards_figure_changes_its_words_and_the_bots_game(old, new, english, french):
    def scored():
        return referee("simulate", "mine", "--bots", "random,random", "--games", 40, "--json").json()["scores"]

    play("trust mine")
    before, cards = scored(), Path("mine/cards.yaml")
    cards.write_text(cards.read_text("utf-8").replace(old, new), "utf-8")
    assert english in pnp("list", "mine", "--json").out and french in pnp("list", "mine", "--json", "--lang", "fr").out
    assert scored() != before
