"""Whole games on the live screen, typed as people type."""

import pytest

from tests.support.screen import live_screen
from tests.support.table import play, scores, status

pytestmark = pytest.mark.usefixtures("time")
RIGHT = "\x1b[C"


def test_three_players_with_turns_a_late_entry_and_the_guided_count():
    with live_screen() as live:
        live.enter("godslayer", "Ann, Bob and Cat", "1", "", "b 89")
        live.press(RIGHT * 2)
        assert "round 1, Cat's turn" in live.text
        live.enter("a cultist")
        assert "Nobody else gets a turn" in live.text
        live.press(RIGHT)
        assert "Ann, how many stars?" in live.text
        live.enter("3 mystic, 100", "c +2", "1 1 2 3")
        assert "Cat, how many stars?" in live.text
        assert "WIN" not in live.text
        live.enter("0")
        assert "ANN WINS" in live.text
    assert scores() == [104, 96, 2]


def test_finish_asks_for_each_count_even_after_the_screen_was_closed():
    play("new godslayer Ann Bob", "honour b 5", "finish")
    with live_screen() as live:
        live.enter("7")
        assert "Bob, how many stars?" in live.text
        live.enter("undo", "2", "2")
        assert "BOB WINS" in live.text


def test_a_score_pad_is_filled_in_cell_by_cell():
    play("new Isles Ann Bob --plain --categories gold,land --tie-break land")
    with live_screen() as live:
        live.enter("a 3 gold", "b land 4", "finish")
        assert "Ann, how many for land?" in live.text
        live.enter("-1")
        assert not status()["over"]
        live.enter("-2")
        assert "BOB WINS" in live.text
    assert scores() == [2, 2]


@pytest.mark.slow
def test_a_game_played_together_from_the_first_question_to_the_last():
    with live_screen() as live:
        menu = next(line for line in live.text.splitlines() if "Any other game" in line)
        live.enter(menu.split()[0], "Fireworks", "3", "Nat Yan", "1", "n 4", "finish")
        assert "Did you win?" in live.text
        live.enter("n")
        assert "YOU ALL LOSE" in live.text


@pytest.mark.parametrize("keys", ["time\r", " b 1\r", "ti\r"])
def test_the_clock_is_not_paused_by_accident(keys):
    play("new tower Red Blue", "clock start")
    with live_screen() as live:
        live.press(keys)
    assert (status()["clock"]["state"], scores()) == ("running", [0, keys.count("1")])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("c 3 honor", [0, 0, 3]),
        ("b cultist, wind tyrant", [0, 4, 0]),
        ("b two cultists and a cultist", [0, 3, 0]),
        ("a tyrant", [3, 0, 0]),
        ("a TYRANT wind", [3, 0, 0]),
        ("a sea tyrant", [0, 0, 0]),
        ("count b 1 1 2 3", [0, 7, 0]),
        ("count b 2 infantry 12 stars", [0, 0, 0]),
        ("count b 2 infantry, 12 stars", [0, 14, 0]),
    ],
)
def test_entries_as_they_are_typed(line, expected):
    play("new godslayer Ann Bob Cat")
    with live_screen() as live:
        live.enter(line)
    assert scores() == expected


def test_any_words_of_a_name_will_do(tmp_path):
    monsters = ["Harbour's End", "Black Widow", "Sea Hag", "Hill Hag"]
    cards = [f'{{name: "{name}", type: monster, effects: {{honour: {n}}}}}' for n, name in enumerate(monsters, 1)]
    game = f"decks: [{{name: all, cards: [{', '.join(cards)}]}}]\nreferee: {{pool_per_player: 30}}\n"
    (tmp_path / "game.yaml").write_text(game, encoding="utf-8")
    play(f"new '{tmp_path}' Ann Bob Cat")
    with live_screen() as live:
        live.enter("a harbors end", "c widow", "a hag")
        assert "could be Sea Hag or Hill Hag" in live.text
        live.press("b wid\t\r")
    assert scores() == [1, 2, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("rules", "Setting up"),
        ("can I split a stack", "split"),
        ("move a stack backwards?", "top of the tower"),
        ("a stack can be split", "split"),
        ("2d6+1", "2d6+1: "),
    ],
)
def test_questions_and_dice_need_no_command(line, shown):
    play("new tower Ann Candy")
    with live_screen(100, 40) as live:
        live.enter(line)
        assert shown.casefold() in live.text.casefold()
    assert scores() == [0, 0]


def test_a_second_count_says_what_it_replaced():
    assert "in place of 12" in play("new godslayer Ann Bob", "count b 12", "count b 6")


def test_the_pool_shows_the_crystals_that_the_set_up_named():
    assert "15 red crystals and 15 white" in play("new godslayer Ann Bob Cat")
    assert "15 red, 15 white" in play("status")
    with live_screen() as live:
        assert "15 red, 15 white" in live.text


def test_a_bot_s_level_is_read_in_any_case_and_after_a_name_with_a_space():
    with live_screen() as live:
        live.enter("godslayer", "Ann, Mary Jo=Easy", "1")
    assert status()["bots"] == {"Mary Jo": "easy"}


@pytest.mark.slow
@pytest.mark.parametrize("line", ["END", "End turn", "done", "move 06", "next"])
def test_however_a_turn_is_ended_its_waste_is_pointed_out(line):
    play("new godslayer Ann Bob --moves")
    with live_screen() as live:
        live.enter(line)
        assert "That leaves 5 cards unplayed" in live.text
    assert status()["turn"] == "Ann"


def test_skipping_a_bot_s_turn_does_not_show_the_next_player_s_hand():
    play("new godslayer Ann Bob Cat --bot Bob=easy")
    with live_screen() as live:
        live.enter("end", "")
        assert "Bob's turn" in live.text
        assert "see your hand" not in live.text
        live.enter("")
        assert "Cat holds 5 cards" in live.text


def test_a_name_and_a_number_during_the_count_are_that_players_stars():
    play("new godslayer Red Blue Green", "finish")
    with live_screen() as live:
        live.enter("green 9", "red 2 honour", "blue cultist", "red has 3 mystic, 1", "blue 0")
        assert "GREEN WINS" in live.text
    assert [(side["honour"], side["stars"]) for side in status()["sides"]] == [(2, 4), (1, 0), (0, 9)]


def test_a_name_before_an_answer_fills_in_that_sides_column():
    play("new Isles Ann Bob --plain --categories gold,land,ships")
    with live_screen() as live:
        live.enter("finish", "bob 1 2 3", "ann 4", "ann 3 ships", "rest 0")
        assert "ANN WINS" in live.text
    assert scores() == [7, 6]


@pytest.mark.parametrize(
    ("game", "lines", "expected"),
    [
        ("tower", ["red scores 2", "blue scores 2", "Blue got 3 points", "red loses 1"], [1, 5]),
        ("godslayer", ["red scores 2", "blue killed the widow", "blue gains 1 honour"], [2, 4]),
    ],
)
def test_a_score_may_be_told_as_a_sentence(game, lines, expected):
    play(f"new {game} Red Blue")
    with live_screen() as live:
        live.enter(*lines)
    assert scores() == expected


@pytest.mark.parametrize(
    ("game", "line", "hint"),
    [("tower", "red nabs 2", "To score, type: red 3"), ("godslayer", "blue bought a mystic", "counted at the end")],
)
def test_a_sentence_that_is_not_understood_gets_a_plain_hint(game, line, hint):
    play(f"new {game} Red Blue")
    with live_screen() as live:
        live.enter(line)
        assert hint in live.text
