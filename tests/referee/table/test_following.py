import re

import pytest

from referee.service.editions import table_edition
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")


def begin(options=""):
    """Blue takes the first guild listed, and Red the second."""
    return play(f"new tower Red Blue --moves --seed 1 {options}", "move 1", "move 1")


def god(number):
    return next(card["name"] for card in table_edition()["cards"] if card.get("number") == number)


def test_real_dice_list_the_legal_moves():
    begin()
    said = play("place Red 6 2", "roll 3")
    assert re.findall(r"\d\. (.*)", said) == [*(f"spawn on {n}" for n in range(1, 5)), "move a stack of 2 from 6 to 9"]
    assert status()["clock"]["state"] == "running"
    said = play("move 5")
    assert "Red has 2 on square 9." in said
    assert "Blue to roll" in said


def test_a_fight_with_real_dice_and_its_undo():
    begin()
    play("place Red 6 2", "place Blue 9 2", "roll 3", "move 5")
    before = play("status")
    assert "too many dice" in refused("roll 4:1 4:1 4:1")
    assert "two rolls" in refused("roll 4")
    said = play("roll 2:2 1:4 3 1")
    assert "a tie goes to the attacker" in said
    assert "Red has 1 on square 9.\nBlue to roll" in said
    assert play("undo", "status") == before


def test_a_god_from_a_real_pile_scores_the_survivors():
    begin()
    play("place Red 19 3", "roll 4", "move 5")
    assert "Draw the god first" in refused("roll 5")
    assert "needs 5" in play(f"draw {god(5)}")
    play("roll 1 5")
    assert scores() == [2, 0]
    play("score r -1", "roll 1")
    assert scores() == [1, 0]


def test_the_referee_rolls_a_fight_to_its_end():
    begin()
    said = play("place Red 6 4", "place Blue 9 4", "roll 3", "move 5", "roll")
    assert "holds the square" in said
    assert "Blue to roll" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll 5", "shows 1 to 4"),
        ("roll 1 2", "too many dice"),
        ("roll x", "not a whole number"),
        ("move 1", "nothing to choose"),
        ("hint", "nothing to choose"),
        ("place Red 5 9", "from 0 to 8"),
        ("place Red 99 1", "square must be"),
    ],
)
def test_bad_input_changes_nothing(line, message):
    begin()
    assert message in refused(line)


def test_a_hint_names_a_listed_move():
    begin()
    listed = play("roll 2")
    number, words = re.search(r"pick (\d): (.*)\.", play("hint")).groups()
    assert f"{number}. {words}" in listed
    assert "no choice 9" in refused("move 9")


def test_the_bot_answers_within_the_same_command():
    play("new tower Red Blue --bot Blue", "move 1", "roll 1")
    before = play("status")
    said = play("move 4")
    assert "Blue spawns" in said
    assert "Red to roll" in said
    assert play("undo", "status") == before


def test_the_bot_may_go_first_and_plays_on_in_a_rematch():
    play("new tower Red Blue --bot Red")
    assert "Red spawns" in play("move 1")
    assert "Red leads" in play("rematch")


def test_when_time_is_up_the_round_is_finished(time):
    begin()
    play("roll 1", "score b 1")
    time.passes(1200)
    assert status()["still_to_play"] == ["Red", "Blue"]
    play("move 1")
    assert (status()["still_to_play"], status()["over"]) == (["Blue"], False)
    play("turn Blue", "roll 1", "move 1")
    assert (status()["winners"], status()["clock"]["state"]) == (["Blue"], "stopped")


def test_stop_dead_ends_the_game_in_mid_turn(time):
    begin("--house stop-dead")
    play("roll 1")
    time.passes(1200)
    assert "spawns" not in play("move 1")
    assert status()["over"]


@pytest.mark.slow
@pytest.mark.parametrize("house", ["", "--house next-point-wins --house exact-roll"])
def test_two_bots_play_a_turn_at_each_roll_until_the_game_ends(time, house):
    play(f"new tower Red Blue --bot Red --bot Blue --seed 1 --house time-limit=7:00 {house}")
    while not status()["over"]:
        assert len(re.findall(r"spawns|moves a|no legal move", play("roll").splitlines()[0])) <= 1
        time.passes(10)
    told = re.findall(r"scores (\d+) point", referee("log").out)
    assert sum(scores()) == sum(map(int, told)) > 0


def test_a_tallied_game_says_how_to_follow_one():
    play("new tower Red Blue")
    assert "--moves" in refused("roll")
