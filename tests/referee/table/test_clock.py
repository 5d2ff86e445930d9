from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.numbers import as_time, parse_time
from referee.table.clock import Clock, Moment
from tests.support.table import play, refused, scores, status


def clock():
    return tuple(status()["clock"][key] for key in ("state", "elapsed", "remaining"))


@pytest.mark.parametrize("starter", ["clock start", "score r 1"])
def test_the_clock_waits_then_keeps_real_time_between_commands(time, starter):
    play("new tower Red Blue")
    time.passes(100)
    assert clock() == ("ready", 0, 1200)
    play(starter)
    time.passes(90)
    assert clock() == ("running", 90, 1110)
    time.passes(5000)
    assert clock() == ("running", 5090, 0)


def test_pause_resume_add_a_minute_finish(time):
    play("new tower Red Blue", "clock start")
    time.passes(60)
    play("clock pause", "score r 1")
    time.passes(500)
    assert clock() == ("paused", 60, 1140)
    play("clock resume", "clock add 1:00")
    time.passes(10)
    assert clock() == ("running", 70, 1190)
    play("finish")
    time.passes(500)
    assert clock() == ("stopped", 70, 1190)
    assert play("clock") == "19:50 left, stopped\n"


def test_a_minute_added_in_overtime_is_a_whole_minute(time):
    play("new tower Red Blue", "clock start")
    time.passes(1500)
    play("clock add 1:00")
    assert clock() == ("running", 1500, 60)
    assert not status()["last_round"]


def test_set_sets_the_time_shown(time):
    play("new tower Red Blue", "clock set 15:00")
    assert clock() == ("ready", 300, 900)
    play("clock set 30:00")
    assert clock() == ("ready", 300, 1800)
    play("new godslayer Red Blue", "clock set 15:00", "clock add 0:30")
    assert clock() == ("ready", 930, None)


def test_sleep_and_a_restart_keep_real_time(time):
    play("new tower Red Blue", "score r 2")
    time.wall += 300
    assert clock() == ("running", 300, 900)
    time.wall, time.steady = time.wall + 100, 20
    assert (clock(), scores()) == (("running", 400, 800), [2, 0])


def test_setting_the_system_clock_back_loses_no_time(time):
    play("new tower Red Blue", "clock start")
    time.passes(30)
    time.wall -= 3600
    assert clock() == ("running", 30, 1170)
    play("score r 1")
    time.wall, time.steady = time.wall - 3600, 0
    assert clock() == ("running", 30, 1170)


def test_a_countdown_shows_zero_only_when_time_is_up(time):
    play("new tower Red Blue", "clock start")
    time.passes(1199.5)
    assert play("clock") == "00:01 left\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [("pause", "has not started"), ("set 5:75", "not a time"), ("add -1:00", "not a time"), ("set soon", "not a time")],
)
def test_bad_clock_commands_change_nothing(time, line, message):
    play("new tower Red Blue")
    assert message in refused(f"clock {line}")


@given(st.integers(0, 35999))
def test_a_time_shown_can_be_typed_back(seconds):
    assert parse_time(as_time(seconds)) == seconds


@given(st.text() | st.text("0123456789:-. "))
def test_any_text_is_a_time_or_a_plain_error(typed):
    with suppress(UserError):
        assert parse_time(typed) >= 0


def test_resuming_another_game_pauses_the_one_that_is_left(time):
    play("new tower Red Blue", "new tower Ann Bob", "clock start")
    time.passes(60)
    play("resume 1")
    time.passes(600)
    play("resume 2")
    assert status()["clock"] == {"state": "paused", "elapsed": 60, "remaining": 1140}


@pytest.mark.parametrize(
    "commands", [["score r 1"], ["next"], ["clock pause"], ["score r 1", "undo"], ["next", "undo"]]
)
def test_putting_right_a_computers_clock_that_was_ahead_gives_the_time_back(time, commands):
    play("new tower Red Blue --player-time 5:00", "clock start")
    time.passes(30)
    time.wall += 3600
    play(*commands)
    time.wall -= 3600
    assert (clock()[1:], status()["last_round"]) == ((30, 1170), False)
    assert [side["remaining"] for side in status()["sides"]] == [270, 300]
    play("score b 1")
    time.wall += 100  # The computer sleeps.
    assert clock()[1] == 30 + 100 * (commands != ["clock pause"])


def test_a_time_that_the_table_has_set_stays_when_the_computers_clock_is_put_right(time):
    play("new tower Red Blue", "clock start")
    time.wall += 3600
    play("clock set 15:00")
    time.wall -= 3600
    assert clock()[2] == 900


@given(st.lists(st.tuples(st.integers(0, 600), st.integers(-7200, 7200))))
def test_however_wrong_the_computers_clock_has_been_the_time_is_true_once_it_is_right(readings):
    game_clock, then = Clock("running"), Moment(0, 0)
    for seconds, error in [*readings, (0, 0)]:
        now = Moment(then.steady + seconds + error, then.steady + seconds)
        game_clock, then = game_clock.after(then, now), now
    assert game_clock.elapsed == sum(seconds for seconds, _ in readings)
