"""The bots do what their names say."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.games.tower.bots import BOTS, next_action
from tests.support.engines import Simulator
from tests.support.referee import referee
from tests.support.tower import SILVER, Table, edition


def choice(bot, table, turns_left=None):
    return next_action(table.tower, bot, table.state, table["side"], Random(0), turns_left)


@pytest.mark.slow
def test_best_beats_random_nine_times_in_ten():
    result = referee("simulate", "tower", "--bots", "best,random", "--rotate", "--games", 150, "--jobs", 1, "--json")
    assert result.json()["by_bot"][0]["win"]["value"] >= 0.9


@pytest.mark.parametrize(("bot", "size"), [("singles", 1), ("pairs", 2), ("fours", 4), ("eights", 8)])
def test_a_plan_sets_out_with_its_own_size_of_stack(bot, size):
    actions = [action for action, _ in Simulator(edition(), 40).steps([bot, bot], 1)]
    assert next(action for action in actions if action["do"] == "move")["units"] == size


def test_the_hunter_breaks_off_for_a_fight_that_it_should_win():
    assert choice("fours", Table(red=[(4, 2)], blue=[(6, 1)]).roll(2))["do"] == "spawn"
    assert choice("hunter", Table(red=[(4, 2)], blue=[(6, 1)]).roll(2))["do"] == "move"
    assert choice("hunter", Table(red=[(4, 2)], blue=[(6, 8)]).roll(2))["do"] == "spawn"


def test_best_ambushes_a_big_stack():
    assert choice("best", Table(red=[(4, 6)], blue=[(7, 8)]).roll(3))["to"] == 7


def test_best_stops_gathering_when_time_is_short():
    table = Table(red=[(4, 4)]).roll(3)
    assert (choice("best", table)["do"], choice("best", table, turns_left=13)["do"]) == ("spawn", "move")


def test_best_takes_the_pass_for_the_hardest_god():
    assert choice("best", Table("equal-or-higher", phase="guild", guilds=[None, None]))["guild"] == SILVER


def test_best_reads_the_figures_and_not_the_names():
    renamed = edition() | {"cards": [card | {"name": f"X{index}"} for index, card in enumerate(edition()["cards"])]}
    ours, theirs = (Simulator(each, 60).play(["best", "fours"], 3) for each in (edition(), renamed))
    assert ours.scores == theirs.scores


@pytest.mark.slow
@given(
    squares=st.tuples(st.integers(1, 5), st.integers(0, 25)),
    units=st.integers(1, 12),
    die=st.integers(2, 8),
    house=st.sets(st.sampled_from(["exact-roll", "no-yellow-stacking", "equal-or-higher", "next-point-wins"])),
    others=st.lists(st.sampled_from(list(BOTS)), min_size=1, max_size=3),
)
def test_bots_play_a_designers_board_dice_and_player_count(squares, units, die, house, others):
    kinds = ["spawn"] * squares[0] + ["climb"] * squares[1] + ["summit"]
    own = edition() | {
        "board": {"where": "board.yaml:1", "track": [{"kind": kind} for kind in kinds]},
        "settings": {"engine": "tower", "units": units, "move_die": die},
        "house": dict.fromkeys(house, True),
    }
    outcome = Simulator(own, 36).play(["best", *others], 1)
    assert outcome.turns >= 36
    assert {outcome.scores[side] for side in outcome.winners} == {max(outcome.scores)}


@pytest.mark.slow
def test_no_plan_dominates_the_tactical_variant():
    line = "league tower --house tactical --bots fours,eights --games 300 --jobs 1 --json"
    assert referee(*line.split()).json()["leagues"][0]["dominance"]["value"] <= 0.6


@pytest.mark.parametrize(("level", "plan"), [("easy", "pairs"), ("normal", "hunter"), ("hard", "best")])
def test_each_level_plays_as_one_of_the_other_bots(level, plan):
    simulator = Simulator(edition(), 60)
    assert simulator.play([level, "random"], 1)._replace(bots=()) == simulator.play([plan, "random"], 1)._replace(
        bots=()
    )
    assert simulator.play([level, "random"], 1)._replace(bots=()) != simulator.play(["random", "random"], 1)._replace(
        bots=()
    )


def test_a_leagues_usual_entrants_are_the_plans_and_not_the_levels():
    (league,) = referee("league", "tower", "--games", 1, "--turns", 2, "--jobs", 1, "--json").json()["leagues"]
    assert set(league["beats"]) == {"singles", "pairs", "fours", "eights", "hunter"}
