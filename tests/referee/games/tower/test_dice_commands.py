"""`referee fight`, `boss` and `odds`."""

from fractions import Fraction
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.registry import engine_of
from referee.games.tower.disputes import DiceDisputes
from referee.games.tower.play import deal
from tests.support.referee import referee
from tests.support.tower import Table, copy_of, edition

FIGHTS = {(1, 1): "5/8", (2, 1): "55/64", (1, 2): "25/64", (3, 2): "3475/4096", (2, 3): "2125/4096"}
BIG_FIGHTS = {(5, 8): 0.5103, (8, 8): 0.8415}
POINTS = dict(enumerate([0.1667, 0.4722, 0.8935, 1.4113, 2.0094, 2.6745, 3.3954, 4.1628], 1))
TRIALS = 2500


def ask(line):
    return referee(*line.split(), "--json").json()


@pytest.mark.parametrize(("stacks", "exact"), FIGHTS.items())
def test_fight_odds_are_exact(stacks, exact):
    odds = ask("odds fight {} {}".format(*stacks))
    assert (odds["win"], odds["exact"]["win"]) == (float(Fraction(exact)), exact)
    assert sum(ending["chance"] for ending in odds["endings"]) == pytest.approx(1)


@pytest.mark.parametrize(("stacks", "chance"), BIG_FIGHTS.items())
def test_big_fight_odds(stacks, chance):
    assert round(ask("odds fight {} {}".format(*stacks))["win"], 4) == chance


@pytest.mark.parametrize(("units", "points"), POINTS.items())
def test_boss_odds_are_exact(units, points):
    odds = ask(f"odds boss {units}")
    assert (Fraction(odds["exact"]["win"]), round(odds["points"], 4)) == (1 - Fraction(5, 6) ** units, points)


def rolled_out(table, rng):
    """The final states of many trials through the engine and the dealer."""
    opening = table.state
    for _ in range(TRIALS):
        table.state = opening
        while table["phase"] == opening["phase"]:
            action = deal(table.tower, table.state, rng)
            table.do(action.pop("do"), **action)
        yield table.state


@pytest.mark.slow
@pytest.mark.parametrize(("stacks", "exact"), (FIGHTS | BIG_FIGHTS).items())
def test_simulated_fights_agree(stacks, exact):
    table, chance = Table(red=[(4, stacks[0])], blue=[(5, stacks[1])]).move(4, 1), float(Fraction(exact))
    wins = sum(bool(state["stacks"][0]) for state in rolled_out(table, Random(1)))
    assert wins / TRIALS == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / TRIALS))


@pytest.mark.parametrize(("units", "points"), POINTS.items())
def test_simulated_gods_agree(units, points):
    scores = [state["scores"][0] for state in rolled_out(Table(red=[(19, units)]).face("Ondrath"), Random(2))]
    assert sum(map(bool, scores)) / TRIALS == pytest.approx(1 - (5 / 6) ** units, abs=3.5 * 0.5 / sqrt(TRIALS))
    assert sum(scores) / TRIALS == pytest.approx(points, abs=3.5 * units / 2 / sqrt(TRIALS))


def test_odds_count_the_free_pass_and_the_house_rule():
    assert ask("odds boss 1 --guild tide")["exact"]["win"] == "11/36"
    assert ask("odds boss 3 --guild tide --god ondrath")["points"] == 3
    assert ask("odds boss 1 --number 5 --house equal-or-higher")["exact"]["win"] == "1/3"
    assert ask("odds boss 1 --house equal-or-higher")["exact"]["win"] == "7/12"


def test_the_current_games_house_rules_apply_and_can_be_overridden():
    referee("new", "tower", "Red", "Blue", "--house", "equal-or-higher")
    assert ask("boss 1 --number 2 6")["points"] == 1
    assert ask("boss 1 --number 2 6 --house god-stays")["points"] == 1
    overridden = referee("boss", 1, "--number", 2, 6, "--house", "equal-or-higher=no").out
    assert "scores nothing" in overridden
    assert "house rule" not in overridden


def test_another_game_in_progress_changes_nothing():
    referee("new", "godslayer", "Red", "Blue")
    assert ask("odds fight 1 1")["win"] == 0.625


def test_a_designers_dice_are_used(tmp_path):
    game = copy_of("tower", tmp_path / "mine", game=("fight_die: 4", "fight_die: 6"))
    assert referee("odds", "fight", 1, 1, "--game", game, "--json").json()["exact"]["win"] == "7/12"


@pytest.mark.parametrize("typed", [["4:1", "2:3", "2:2"], ["4:1, 2:3, 2:2"], ["4", ":", "1;", "2:3", "２：２"]])
def test_a_fight_from_typed_rolls(typed):
    ending = referee("fight", 3, 2, *typed, "--json").json()
    assert (ending["attackers"], ending["defenders"], ending["over"]) == (2, 0, True)


def test_each_roll_is_narrated_with_the_rule_for_a_tie():
    lines = referee("fight", 2, 1, "1:4", "3:3").out.splitlines()
    assert lines[1] == "1 to 4: the attacker loses a unit, leaving 1 against 1."
    assert lines[3] == "The attacker holds the square with 1 unit."
    assert lines[4].startswith("Rule ")


def test_too_few_rolls_are_never_made_up():
    assert ask("fight 3 2 1:4") == {"attackers": 2, "defenders": 2, "over": False, "rolls": [[1, 4]]}
    assert ask("boss 3 --number 5 1") == {"points": 0, "over": False, "units": 2, "rolls": [1]}


def test_its_own_rolls_replay_to_the_same_result():
    fought, faced = ask("fight 5 4"), ask("boss 6 --number 2")
    assert fought["over"] and faced["over"]
    assert ask(f"fight 5 4 {' '.join(f'{a}:{d}' for a, d in fought['rolls'])}") == fought
    assert ask(f"boss 6 --number 2 {' '.join(map(str, faced['rolls']))}") == faced


def test_a_boss_from_typed_rolls():
    assert ask("boss 4 --number 5 2 6 5")["points"] == 2
    assert ask("boss 2 --god nyss 6 6")["points"] == 0
    assert ask("boss 4 --number 1 --guild cinder")["points"] == 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fight 9 1", "1 to 8 units, not 9"),
        ("odds fight 1 0", "1 to 8 units, not 0"),
        ("fight 1 1 5:1", "d4 shows 1 to 4, not 5"),
        ("fight 1 1 3", "not a pair of rolls"),
        ("fight 1 1 4:1 4:1", "over after 1 roll, and you gave 2"),
        ("boss 2 4", "Say which god"),
        ("boss 2 --number 7", "from 1 to 6, not 7"),
        ("boss 2 --number 3 0", "d6 shows 1 to 6, not 0"),
        ("boss 2 --number 3 --god varrok", "Varrok's number is 1"),
        ("odds boss 2 --god varok", "Did you mean 'Varrok'"),
        ("odds fight 1 1 --game godslayer", "has no dice"),
    ],
)
def test_bad_input_is_explained(line, message):
    result = referee(*line.split(), "--json")
    assert (result.code, result.out) == (1, "")
    assert message in result.err


@pytest.fixture(scope="module")
def table():
    return DiceDisputes(edition(), engine_of(edition()).tower)


@given(st.lists(st.text("01245: ,;-x²٣\n", max_size=7) | st.text(max_size=4), max_size=4))
def test_any_typed_rolls_are_settled_or_refused(table, typed):
    try:
        facts = table.fight(3, 3, typed).facts
    except UserError as refusal:
        assert str(refusal)
    else:
        assert facts["attackers"] + facts["defenders"] + len(facts["rolls"]) == 6


def test_naming_the_game_in_progress_keeps_its_house_rules():
    assert referee("new", "tower", "Red", "Blue", "--house", "equal-or-higher").code == 0
    assert referee("odds", "boss", 1, "--number", 1, "--game", "tower", "--json").json()["win"] == 1
