import re

import pytest

from tests.support.screen import live_screen
from tests.support.table import play, status


@pytest.mark.slow
def test_a_bots_turn_is_shown_step_by_step_and_then_summed_up(time):
    play("new godslayer Me Bot --bot Bot --seed 1")
    with live_screen() as live:
        assert "Side piles: Mystic" in live.text
        live.enter("all", "buy mystic", "end")
        assert "That leaves 2 runes that could buy" in live.text
        assert status()["round"] == 1
        live.enter("")
        assert "Bot plays" in live.text
        time.passes(1)
        live.tick()
        assert re.search(r"Bot buys .* for \d runes", live.text)
        live.press("\x1b")
        assert re.search(r"Me ends the turn\. Bot buys", live.text)
        live.enter("speed instant", "end", "")
        assert "It is Me's turn" in live.text
        assert status()["round"] == 3


def test_a_hand_is_shown_when_it_is_asked_for_and_put_away_with_the_turn():
    play("new godslayer Ann Bob --moves --seed 1")
    with live_screen() as live:
        for name in ("Ann", "Bob", "Ann"):
            assert f"{name} holds 5 cards" in live.text
            assert "Apprentice" not in live.text
            live.enter("")
            live.tick()
            assert re.search(f"{name} holds .*Apprentice", live.text)
            live.enter("end", "")


def test_the_longest_fight_leaves_the_board_in_view():
    play("new tower Red Blue --moves --seed 1", "move 1", "move 1", "place r 6 8", "place b 9 8", "roll 3")
    with live_screen() as live:
        live.enter("move 6 to 9", "")
        assert "The dice: " in live.text
        assert "holds the square" in live.text
        assert " 20 " in live.text
    assert play("steps").count("loses a unit") >= 8


@pytest.mark.slow
def test_the_welcome_seats_bots_at_their_levels():
    with live_screen() as live:
        number = re.search(r"(\d+) +Alliances, against the bot", live.text)[1]
        live.enter(number, "Ann+Bob=hard Cat=easy+Dan", "1")
    assert status()["bots"] == {"Bob": "hard", "Cat": "easy"}
