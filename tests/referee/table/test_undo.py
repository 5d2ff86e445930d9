import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.referee import referee
from tests.support.screen import fake_time
from tests.support.table import fresh_home, play, refused, status


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("honour s 70", "South gains 70 honour"),
        ("honour n -2", "North returns 2 honour"),
        ("defeat s cultist", "for Cultist"),
        ("count n 12", "North counts 12 stars"),
        ("clock pause", "paused"),
        ("clock add 1:00", "gains 01:00"),
        ("clock set 3:00", "set to 03:00"),
        ("clock set 50:00", "set to 50:00"),
        ("finish", "finished"),
    ],
)
def test_undo_and_redo_move_exactly_one_command_and_say_which(time, line, named):
    play("new godslayer North South --house time-limit=30:00", "honour n 5", "count n 3")
    time.passes(100)
    before = status()
    play(line)
    after = status()
    assert after != before
    assert named in play("undo").splitlines()[0]
    assert status() == before
    assert named in play("redo").splitlines()[0]
    assert status() == after


@pytest.mark.parametrize(
    ("lines", "state", "elapsed", "remaining"),
    [
        (["score r 1"], "running", 60, 1140),
        (["clock start"], "paused", 60, 1140),
        (["clock start", "clock add 2:00"], "running", 120, 1080),
        (["clock start", "clock set 1:30"], "running", 120, 1080),
        (["clock start", "clock pause"], "running", 60, 1140),
        (["clock start", "clock pause", "clock resume"], "paused", 120, 1080),
        (["clock start", "finish"], "running", 60, 1140),
    ],
)
def test_undo_never_rewinds_time_that_has_passed(time, lines, state, elapsed, remaining):
    play("new tower Red Blue")
    for line in lines:
        play(line)
        time.passes(60)
    play("undo")
    assert status()["clock"] == {"state": state, "elapsed": elapsed, "remaining": remaining}


def test_a_start_undone_at_once_leaves_the_clock_ready(time):
    play("new tower Red Blue", "clock start", "undo")
    assert status()["clock"]["state"] == "ready"


def test_a_new_command_ends_the_chance_to_redo(time):
    play("new tower Red Blue", "score r 1", "score r 2", "score r 3", "undo 2", "score b 4")
    assert "nothing to redo" in refused("redo")
    assert [line.split("  ")[1] for line in play("log").splitlines()[1:]] == [
        "Red scores 1 point",
        "Blue scores 4 points",
    ]
    play("undo", "undo")
    assert "nothing to undo" in refused("undo")


SIDES = ["North", "East", "South"]
STEPS = st.one_of(
    st.tuples(st.just("honour"), st.sampled_from(SIDES), st.integers(-10, 25)),
    st.tuples(st.just("count"), st.sampled_from(SIDES), st.integers(0, 30)),
    st.sampled_from([("undo",), ("redo",), ("finish",), ("clock", "pause"), ("clock", "resume")]),
    st.just(("undo",)),
)


@pytest.mark.slow
@settings(max_examples=15)
@given(st.lists(STEPS, min_size=10, max_size=30))
def test_random_commands_undos_and_redos_agree_with_a_pencil_and_paper(steps):
    with fresh_home(), fake_time() as time:
        play("new godslayer North East South --house pool=40")
        done, undone, elapsed = [], [], 0
        for step in steps:
            time.passes(7)
            accepted = referee(*step).code == 0
            if step[0] in ("undo", "redo"):
                source, target = (done, undone) if step[0] == "undo" else (undone, done)
                assert accepted == bool(source)
                target += [source.pop()] if source else []
            elif accepted:
                done.append(step)
                undone.clear()
            crystals = [sum(each[2] for each in done if each[:2] == ("honour", side)) for side in SIDES]
            stars = {each[1]: each[2] for each in done if each[0] == "count"}
            now = status()
            assert min(crystals) >= 0
            assert [side["score"] for side in now["sides"]] == [
                held + stars.get(side, 0) for side, held in zip(SIDES, crystals, strict=True)
            ]
            assert now["pool"] == max(0, 40 - sum(crystals))
            assert now["last_round"] == (sum(crystals) >= 40)
            assert now["over"] == (("finish",) in done) == (now["clock"]["state"] == "stopped")
            assert now["clock"]["elapsed"] >= elapsed
            elapsed = now["clock"]["elapsed"]
