import pytest

from referee.table.storage.database import store_file
from referee.terminal.screen import index_ahead
from referee.terminal.session import Session
from referee.terminal.views import palette
from referee.terminal.views.digits import large
from tests.support.screen import live_screen
from tests.support.table import play, scores, status

pytestmark = pytest.mark.usefixtures("time")
ESCAPE, UNDO, REDO, F1, PAGE_DOWN, END_OF_INPUT = "\x1b", "\x1a", "\x19", "\x1bOP", "\x1b[6~", "\x04"


def shows_large(live, number, rows=5):
    lines = [line.strip() for line in large(number, 38, rows)]
    screen = live.text.splitlines()
    return any(
        all(line in row for line, row in zip(lines, screen[top:], strict=False)) for top in range(len(screen) - rows)
    )


def clock_colour(live):
    return next(f"#{look.color}" for character, look in live.cells()[3] if character == "█")


def test_the_clock_and_scores_are_large_and_the_clock_ticks(time):
    play("new tower Red Blue", "score r 7")
    with live_screen() as live:
        assert shows_large(live, "20:00")
        assert shows_large(live, "7")
        time.passes(83)
        live.tick()
        assert shows_large(live, "18:37")
        assert not shows_large(live, "20:00")
        assert "Red scores 7 points" in live.text


def test_sitting_idle_brings_colour_and_a_bell_at_five_minutes_one_minute_and_time(time):
    play("new tower Red Blue", "clock start")
    with live_screen() as live:
        for seconds, bells, colour, words in [
            (899, 0, palette.TEXT, "05:01 left"),
            (1, 1, palette.GOLD, "FIVE MINUTES"),
            (239, 1, palette.GOLD, "FIVE MINUTES"),
            (1, 2, palette.ORANGE, "ONE MINUTE"),
            (60, 3, palette.RED, "LAST ROUND   Time is up. Finish the round: Blue plays last"),
            (60, 3, palette.RED, "LAST ROUND"),
        ]:
            time.passes(seconds)
            live.tick()
            assert (live.terminal.bells, clock_colour(live)) == (bells, colour)
            assert words in live.text


def test_the_last_round_is_a_band_that_needs_no_colour_and_outlasts_a_long_reply():
    play("new godslayer North East South")
    with live_screen() as live:
        live.enter("n 83")
        assert "7 · 0 red, 7 white" in live.text
        live.enter("e 9")
        live.tick()
        assert live.terminal.bells == 1
        for keys in ("", F1):
            live.press(keys)
            (row,) = (y for y, line in enumerate(live.text.splitlines()) if "LAST ROUND" in line)
            assert "Still to play: South" in live.text.splitlines()[row]
            assert all(look.reverse for _, look in live.cells()[row])


def test_one_key_pauses_and_others_undo_redo_and_quit():
    play("new tower Red Blue")
    with live_screen() as live:
        for state in ("running", "paused", "running"):
            live.press(" ")
            assert status()["clock"]["state"] == state
            assert ("PAUSED" in live.text) == (state == "paused")
        live.enter("r 3")
        live.press(UNDO)
        assert "Undone: Red scores 3 points" in live.text
        live.press(REDO + END_OF_INPUT)
        assert live.running.done()
    assert scores() == [3, 0]


def test_three_questions_start_a_game_and_list_its_set_up():
    with live_screen() as live:
        assert "Which game?" in live.text
        live.enter("god", "A B C D E")
        assert "takes 2 to 4 players" in live.text
        live.enter("North O'Neil South --house pool=50")
        assert "Who starts?" in live.text
        live.enter("2")
        assert "Put 50 honour in the pool" in live.text
        live.enter("", "o'n 4")
        assert shows_large(live, "4")
    assert [side["name"] for side in status()["sides"]] == ["O'Neil", "South", "North"]


def test_after_a_finished_game_it_asks_again_and_still_takes_commands():
    play("new tower Red Blue", "finish")
    with live_screen() as live:
        assert "Which game?" in live.text
        live.enter("rematch", "", "new")
        assert "Which game?" in live.text
        live.press(ESCAPE)
        assert "game 2" in live.text
        live.enter("new", "3", "", "")
    assert {side["name"] for side in status()["sides"]} == {"North+South", "East+West"}


def test_it_shows_what_another_terminal_changes():
    with live_screen() as live:
        play("new tower Red Blue", "score b 8")
        live.tick()
        assert shows_large(live, "8")


def test_damage_in_mid_game_is_shown_and_the_scores_stay_up():
    play("new tower Red Blue", "score b 8")
    with live_screen(160, 24) as live:
        store_file().write_bytes(b"ruined" * 100)
        live.tick()
        assert "damaged" in live.text
        assert shows_large(live, "8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("def", "defeat"),
        ("defeat no", "defeat North"),
        ("defeat North wind t", "defeat North Wind Tyrant"),
        ("n mistake o", "n Mistake of Creation"),
        ("count s 3 mystic, 2 heavy i", "count s 3 mystic, 2 Heavy Infantry"),
        ("card grand d", "card The Grand Design"),
        ("clock pa", "clock pause"),
        ("new alli", "new alliances"),
        ("new tower A B --ho", "new tower A B --house"),
    ],
)
def test_tab_completes(typed, completed):
    play("new godslayer North South")
    with live_screen() as live:
        live.press(f"{typed}\t")
        assert live.screen.line.text == completed


def test_a_long_reply_scrolls_and_gives_way_to_the_next_score():
    play("new tower Red Blue", *(f"score r {points}" for points in range(1, 31)))
    with live_screen() as live:
        live.enter("log")
        assert "Tower begins" in live.text
        assert "Red 465 · Blue 0" in live.text
        assert "scores 30" not in live.text
        live.press(PAGE_DOWN)
        assert "scores 30" in live.text
        live.enter("b 2")
        assert shows_large(live, "2")


def test_help_lists_the_keys_and_every_command_has_its_own():
    with live_screen() as live:
        live.press(F1)
        assert "Space" in live.text
        live.enter("help count")
        assert "count North 23" in live.text


@pytest.mark.slow
def test_a_question_goes_to_ask():
    play("new tower Red Blue")
    with live_screen() as live:
        live.enter("? who's the winner when both roll the same number in a fight")
        assert "attacker" in live.text


@pytest.mark.parametrize("command", ["simulate", "league"])
def test_a_slow_command_is_handed_to_the_plain_terminal(command):
    play("new tower Red Blue")
    with live_screen() as live:
        live.enter(f"{command} tower --games 5")
        assert live.running.result() == [command, "tower", "--games", "5"]


def test_move_by_move_draws_the_board_and_takes_bare_numbers():
    play("new tower Red Blue --moves")
    with live_screen() as live:
        live.enter("1", "1", "place r 6 2", "place b 9 1", "3")
        assert "5 move ×2 from 6 to 9, attacking ×1" in live.text
        live.enter("5", "4:1")
        assert "  9   ●2" in live.text
        assert "▲1" not in live.text
        live.enter("")
        assert "Blue rolled" in live.text


@pytest.mark.slow
@pytest.mark.parametrize("start", ["tower Red Blue", "godslayer 李雷 East South West", "tower Red Blue --moves"])
def test_it_follows_a_resize_to_any_size(start):
    play(f"new {start}")
    with live_screen() as live:
        for columns, rows in [(200, 60), (60, 20), (39, 30), (100, 12), (80, 24)]:
            live.resize(columns, rows)
            assert all(side["name"] in live.text for side in status()["sides"])
            assert live.text.splitlines()[rows - 2].startswith(" >")
        live.resize(3, 3)
        live.press(F1)
        assert not live.running.done()


def test_a_terminal_without_block_characters_gets_ascii():
    play("new godslayer North South")
    with live_screen(encoding="cp1252") as live:
        assert live.text.isascii()
        assert "##" in live.text


def test_the_search_index_is_ready_before_the_first_question(monkeypatch):
    play("new tower Red Blue")
    Session(on_opening=lambda edition: index_ahead(edition).join())
    monkeypatch.setattr("referee.rules.search.index.build_index", lambda *_: pytest.fail("It was built again."))
    assert "6.3" in play("ask can i split my stack")
