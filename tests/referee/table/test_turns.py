"""Turns, rounds, each side's clock, names and dice."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.numbers import throw
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")


def turn():
    return status()["turn"], status()["round"]


def names():
    return [side["name"] for side in status()["sides"]]


def test_the_turn_goes_round_and_can_be_corrected_and_undone():
    play("new godslayer Ann Bob Cat")
    assert turn() == (None, 1)
    play("next")
    assert turn() == ("Bob", 1)
    assert "round 2, Ann's turn" in play("next", "next")
    play("turn c")
    assert turn() == ("Cat", 2)
    play("turn b --round 5", "next --round")
    assert turn() == ("Ann", 6)
    play("undo 3")
    assert turn() == ("Ann", 2)
    assert "Only 3 can be undone" in refused("undo 9")


def test_a_late_entry_does_not_add_turns():
    play("new godslayer Ann Bob Cat", "honour b 89", "defeat a cultist")
    assert status()["still_to_play"] == ["Bob", "Cat"]
    assert "Nobody else gets a turn" in play("turn Cat")
    assert "THE COUNT. Still to count: Ann, Bob and Cat." in play("next")
    assert "last round is over" in refused("next")
    play("honour a -1", "next")
    assert (turn(), status()["last_round"]) == (("Ann", 2), False)


def test_once_turns_are_passed_the_last_round_follows_them(time):
    play("new X Ann Bob Cat --plain --time-limit 1:00", "next")
    time.passes(60)
    assert status()["still_to_play"] == ["Cat"]
    assert "NO TURNS LEFT" in play("next", "next")
    assert "Bob wins" in play("score b 1", "finish")


def test_a_fixed_number_of_rounds():
    play("new X Ann Bob --plain --rounds 2", "next")
    assert not status()["last_round"]
    assert "This is round 2 of 2. Still to play: Bob." in play("next")
    assert "The last round is over" in play("next", "next")


def test_a_followed_game_has_turns_too():
    play("new tower Red Blue --moves", "move 1")
    assert (turn(), len(status()["choices"]), status()["choices"][0]["number"]) == ((None, 1), 5, 1)
    play("move 1", "roll 1", "move 1")
    assert (turn(), status()["choices"]) == (("Blue", 1), [])
    assert "Red to roll" in play("next")
    assert turn() == ("Red", 2)
    play("turn blue", "turn red")
    assert turn() == ("Red", 2)


def test_each_side_has_its_own_clock(time):
    def left():
        return [side["remaining"] for side in status()["sides"]]

    play("new tower Red Blue --player-time 2:00", "clock start")
    time.passes(30)
    play("next")
    time.passes(10)
    play("clock pause")
    time.passes(500)
    play("clock resume", "clock set 5:00")
    assert left() == [90, 110]
    play("undo", "next")
    time.passes(5)
    assert left() == [85, 110]
    play("undo")
    assert left() == [90, 105]
    time.passes(105)
    assert "OUT OF TIME. Blue's clock has run out." in play("status")


def test_a_player_is_renamed_with_their_count_and_can_have_the_old_name_back():
    play("new alliances N+S E+W", "count n+s 4", "count e 2", "rename n Ann Marie", "rename e Eve")
    assert (names(), scores(), status()["uncounted"]) == (["Ann Marie+S", "Eve+W"], [4, 2], ["W"])
    assert "Two players are called" in refused("rename w eve")
    assert "cannot hold" in refused("rename w A+B")
    play("undo")
    assert names() == ["Ann Marie+S", "E+W"]
    play("rematch")
    assert names() == ["E+W", "Ann Marie+S"]


def test_a_renamed_bot_plays_on():
    play("new tower Red Blue --bot Blue", "rename blue Hal", "move 1", "roll 1")
    assert "Hal rolls" in play("move 1")


@pytest.mark.parametrize(
    ("start", "sides"),
    [
        ("godslayer Ann, Bob and Cat", ["Ann", "Bob", "Cat"]),
        ("godslayer 'Ann, Bob, and Mary Jo'", ["Ann", "Bob", "Mary Jo"]),
        ("godslayer Ann And Bob", ["Ann", "Bob"]),
        ("godslayer U V W", ["U", "V", "W"]),
        ("godslayer Ann & Bob", ["Ann", "Bob"]),
        ("godslayer 'Tom and Jerry' Spike", ["Tom and Jerry", "Spike"]),
        ("godslayer Andy Sandy", ["Andy", "Sandy"]),
        ("alliances Ann and Bob vs Cat and Dan", ["Ann+Bob", "Cat+Dan"]),
        ("alliances Ann+Bob and Cat+Dan", ["Ann+Bob", "Cat+Dan"]),
    ],
)
def test_names_as_people_list_them(start, sides):
    play(f"new {start}")
    assert names() == sides


@pytest.mark.parametrize("names", ["Ann and and Bob", "Ann Bob and", "vs Ann Bob"])
def test_a_joining_word_is_never_seated(names):
    assert "needs a name on each side" in refused(f"new godslayer {names}")


def test_a_system_clock_that_steps_back_and_is_corrected_harms_nothing(time):
    play("new tower Red Blue", "clock start")
    time.passes(30)
    time.wall -= 3600
    play("score r 1")
    time.passes(30)
    play("score r 1")
    time.wall += 3600
    assert status()["clock"]["remaining"] == 1140


def test_dice_roll_in_any_game_or_none():
    assert re.fullmatch(r"d6: [1-6]\n", play("roll d6"))
    play("new tower Red Blue --moves")
    first, second, total = map(int, re.fullmatch(r"2d6\+1: (\d) \+ (\d) \+ 1 = (\d+)\n", play("roll 2d6 + 1")).groups())
    assert total == first + second + 1
    assert "1 to 100 dice" in referee("roll", "101d6").err


def test_every_total_of_a_roll_comes_up():
    rng = Random(1)
    assert {sum(throw("2D4 - 1d2 -1", rng).terms) for _ in range(500)} == set(range(-1, 7))


@given(st.text("0123456789d+- ", max_size=12))
def test_any_text_is_a_roll_or_a_plain_error(typed):
    try:
        assert throw(typed, Random(1)).terms
    except UserError as error:
        assert "roll" in str(error)


def test_finishing_keeps_the_time_of_the_last_turn(time):
    play("new X Ann Bob --plain --player-time 1:00", "next")
    time.passes(25)
    play("finish")
    assert [side["remaining"] for side in status()["sides"]] == [60, 35]


def test_turns_go_on_while_the_next_point_wins():
    play("new X Ann Bob --plain --rounds 1 --tie-break next-point", "next", "next", "finish", "next")
    assert turn() == ("Ann", 2)


def test_a_monsters_extra_turn_is_played_even_in_the_last_round():
    play("new godslayer Red Blue --house pool=6", "next", "defeat Blue unburied god")
    assert status()["still_to_play"] == ["Blue"]
    assert "Blue takes an extra turn" in play("next")
    assert "THE COUNT" not in play("defeat Blue unburied god")
    assert "THE COUNT" in play("next")  # Nobody gets two in a row.


def test_an_extra_turn_is_for_the_turn_in_which_it_was_earned():
    play("new godslayer Red Blue", "next", "defeat Red unburied god", "next")
    assert "Blue's turn." in play("next")


@pytest.mark.parametrize("passed_already", [[], ["next"]])
def test_the_table_tells_of_an_extra_turn_from_a_card(passed_already):
    play("new godslayer Red Blue --house pool=6", "honour r 6", "next", *passed_already)
    assert "THE COUNT" not in play("next --again")
    assert (status()["turn"], status()["round"]) == ("Blue", 1)
    assert "THE COUNT" in play("next")
