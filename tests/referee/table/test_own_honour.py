"""The honour that a player's own card pays, entered by a word of its name or by its keyword."""

import pytest

from referee.service import matches
from referee.terminal.shorthand import arguments
from tests.support.godslayer import editable_copy
from tests.support.referee import referee
from tests.support.table import play, refused, scores


@pytest.mark.parametrize(
    ("words", "honour", "paid_for"),
    [
        ("sprite", 3, "Truce on Hedge Sprite"),
        ("acorn", 1, "Truce on The First Acorn"),
        ("mossback trade", 5, "Trade on Old Mossback"),
        ("trance owl", 3, "Trance on Owl-Faced Augur"),
        ("knife", 1, "Whispering Knife"),
        ("2 cultists", 2, "2 x Cultist"),
    ],
)
def test_a_word_pays_what_the_card_says(words, honour, paid_for):
    assert f"for {paid_for}" in play("new godslayer Ann Bob", f"honour Ann {words}")
    assert scores() == [honour, 0]


def test_a_keyword_alone_is_enough_only_where_its_cards_pay_the_same():
    play("new godslayer Ann Bob")
    assert "Truce on Hedge Sprite, Truce on Moonhowl Warden" in refused("honour Ann truce")
    assert "for Defiance" in play("honour Ann defiance")


@pytest.mark.parametrize(
    ("game", "honour"), [("godslayer Ann Bob Cy", 6), ("godslayer Ann", 3), ("alliances Ann+Al Bob+Bo", 6)]
)
def test_last_stand_waits_for_an_empty_pool_and_counts_the_opponents(game, honour):
    play(f"new {game} --house pool=5")
    assert "only when the pool is empty" in refused("honour Ann ticking heart")
    play("honour Ann 5", "honour Ann acorn last stand")
    assert scores()[0] == 5 + honour


def test_it_follows_an_edited_card(tmp_path):
    mine = editable_copy(tmp_path / "mine", "centre.yaml", "truce: 3", "truce: 7")
    assert referee("new", mine, "Ann", "Bob").code == 0
    play("honour Bob sprite")
    assert scores() == [0, 7]


def test_the_live_screen_takes_a_name_and_a_word():
    play("new godslayer Ann Bob")
    assert referee(*arguments("b herald", matches.current(), ())).code == 0
    assert scores() == [0, 4]


def test_a_tricky_card_is_read_out_with_its_note():
    assert "Note: It counts itself once" in play("card warren runner")
