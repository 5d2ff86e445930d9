"""Tower's rules, one scenario each."""

import pytest

from generator.common.problems import UserError
from referee.games.refusal import IllegalAction
from referee.games.registry import engine_of
from referee.games.scene import MenuEntry, Viewer
from referee.games.tower.narration import describe
from referee.games.tower.play import apply, legal, start
from referee.games.tower.state import could_come_up
from tests.support.tower import SILVER, Table, edition, winners


def choices(table):
    return [describe(table.tower, table.state, action) for action in legal(table.tower, table.state)]


def test_the_second_player_picks_a_guild_first_and_it_is_then_gone():
    tower = Table().tower
    state = start(tower)
    assert state["side"] == 1
    state = apply(tower, state, {"do": "guild", "guild": SILVER})
    assert (state["side"], len(legal(tower, state))) == (0, 5)
    with pytest.raises(IllegalAction, match="tower/guild-choice"):
        apply(tower, state, {"do": "guild", "guild": SILVER})


def test_any_roll_spawns_on_any_yellow_square_and_ends_the_turn():
    table = Table().roll(2)
    assert choices(table) == ["spawn on 1", "spawn on 2", "spawn on 3", "spawn on 4"]
    table.do("spawn", to=4)
    assert (table["stacks"], table["side"], table["turns"]) == ([[[4, 1]], []], 1, 1)


def test_the_quickest_climb_is_five_rolls():
    table = Table().spawn(4)
    for square in (4, 8, 12, 16):
        assert table["phase"] == "roll"
        table.spawn(1).move(square, 4)
    assert table["phase"] == "draw"


def test_own_units_merge_by_spawning_and_by_moving_and_pass_over_others():
    assert Table(red=[(3, 2)]).spawn(3)["stacks"][0] == [[3, 3]]
    assert Table(red=[(5, 2), (6, 1), (8, 3)], blue=[(7, 1)]).move(5, 3)["stacks"] == [[[6, 1], [8, 5]], [[7, 1]]]


def test_enemies_share_a_yellow_square():
    table = Table(red=[(1, 1)], blue=[(4, 2)]).move(1, 3)
    assert (table["stacks"], table["phase"]) == ([[[4, 1]], [[4, 2]]], "roll")


def test_a_fight_costs_one_unit_a_roll_and_ties_go_to_the_attacker():
    table = Table(red=[(4, 3)], blue=[(6, 2)]).move(4, 2)
    assert table.do("fight", rolls=[2, 2])["stacks"] == [[[6, 3]], [[6, 1]]]
    assert table.do("fight", rolls=[1, 2])["stacks"] == [[[6, 2]], [[6, 1]]]
    assert table.do("fight", rolls=[4, 3])["stacks"] == [[[6, 2]], []]
    assert (table["phase"], table["side"]) == ("roll", 1)


def test_a_stack_scores_those_still_alive_and_they_may_spawn_again():
    table = Table(red=[(19, 8)]).face("Ondrath", 5, 3, 4)
    assert (table["scores"], table["stacks"][0], table["gods"]["beaten"]) == ([6, 0], [], ["Ondrath"])
    assert table.spawn(1).spawn(2)["stacks"][0] == [[2, 1]]


def test_a_free_pass_scores_the_whole_stack_with_no_roll():
    table = Table(red=[(19, 5)]).face("Varrok")
    assert (table["scores"], table["gods"]["beaten"], table["side"]) == ([5, 0], ["Varrok"], 1)


def test_an_overshoot_stops_on_purple():
    assert Table(red=[(18, 1)]).move(18, 4)["stacks"][0] == [[20, 1]]


def test_an_unbeaten_god_comes_up_last_and_then_the_beaten_are_reshuffled():
    pile = {"top": None, "shuffled": ["Ondrath", "Solenne"], "bottom": [], "beaten": ["Varrok"]}
    table = Table(red=[(18, 1), (19, 1)], blue=[(19, 1)], gods=pile).face("Ondrath", 1).move(19, 1)
    assert could_come_up(table["gods"]) == ["Solenne"]
    table.do("draw", god="Solenne").do("god", roll=2).move(18, 2)
    assert could_come_up(table["gods"]) == ["Ondrath"]
    table.do("draw", god="Ondrath").do("god", roll=4)
    assert (len(table["gods"]["shuffled"]), table["gods"]["beaten"]) == (18, [])


def test_unbeaten_gods_return_in_the_order_that_they_went_under():
    gods = {"top": None, "shuffled": ["Solenne", "Ilvaine"], "bottom": [], "beaten": []}
    table = (
        Table(red=[(19, 1)], gods=gods).face("Solenne", 6).do("place", side=1, square=19, units=1).face("Ilvaine", 6)
    )
    table.do("place", side=0, square=19, units=1).move(19, 1)
    assert could_come_up(table["gods"]) == ["Solenne"]


def test_the_round_is_finished_when_time_is_up_and_units_on_the_board_score_nothing():
    table = Table(red=[(17, 8)], blue=[(19, 1)]).move(17, 1).do("time")
    assert table["phase"] == "roll"
    table.face("Kaelthorn")
    assert (table["phase"], winners(table), table["turns"]) == ("over", [1], 2)
    assert legal(table.tower, table.state) == []


def test_level_scores_are_a_draw():
    assert winners(Table(scores=[3, 3]).do("time")) == [0, 1]


def test_more_time_calls_off_the_last_round():
    assert Table().spawn(1).do("time").do("time", up=False).spawn(1)["phase"] == "roll"


class TestHouseRules:
    def test_spawn_by_roll(self):
        assert choices(Table("spawn-by-roll").roll(3)) == ["spawn on 3"]

    def test_exact_roll_loses_the_turn_only_when_nothing_can_move(self):
        assert Table("exact-roll", red=[(18, 8)]).roll(3)["side"] == 1
        assert choices(Table("exact-roll", red=[(9, 1), (18, 7)]).roll(3)) == ["move a unit from 9 to 12"]
        assert Table("exact-roll", red=[(18, 8)]).move(18, 2)["phase"] == "draw"

    def test_no_yellow_stacking_keeps_units_apart_until_blue(self):
        table = Table("no-yellow-stacking", red=[(4, 1)]).spawn(4)
        assert table["stacks"][0] == [[4, 1], [4, 1]]
        assert table.spawn(1).move(4, 1)["stacks"][0] == [[4, 1], [5, 1]]
        assert table.spawn(1).move(4, 1)["stacks"][0] == [[5, 2]]

    def test_equal_or_higher(self):
        assert Table("equal-or-higher", red=[(19, 2)]).face("Ondrath", 3, 6)["scores"] == [1, 0]

    def test_god_stays(self):
        table = Table("god-stays", red=[(19, 1)], blue=[(18, 1)]).face("Ondrath", 1).move(18, 2)
        assert could_come_up(table["gods"]) == ["Ondrath"]

    def test_stop_dead(self):
        assert winners(Table("stop-dead", scores=[1, 0]).spawn(1).do("time")) == [0]

    def test_next_point_wins_without_finishing_the_round(self):
        table = Table("next-point-wins", red=[(19, 1)]).do("time")
        assert table["phase"] == "roll"
        assert winners(table.face("Varrok")) == [0]


REFUSALS = {
    "no-unstacking": lambda: Table(red=[(5, 3)]).move(5, 1, units=1),
    "forward-only": lambda: Table(red=[(9, 1)]).move(9, 2, to=7),
    "movement-die": lambda: Table(red=[(9, 1)]).move(9, 2, to=10),
    "choose-any-unit": lambda: Table(blue=[(9, 1)]).move(9, 2),
    "spawn-any-yellow": lambda: Table().spawn(5),
    "max-units-on-board": lambda: Table(red=[(4, 8)]).spawn(4),
    "must-move": lambda: Table().roll(1).do("pass"),
    "overshoot": lambda: Table("exact-roll", red=[(18, 1)]).move(18, 3),
    "fight-until-one-side-left": lambda: Table(red=[(4, 1)], blue=[(5, 1)]).move(4, 1).roll(1),
    "fight-dice": lambda: Table(red=[(4, 1)], blue=[(5, 1)]).move(4, 1).do("fight", rolls=[1]),
    "boss-draw-top-card": lambda: Table(red=[(19, 1)]).face("Nobody"),
    "stack-boss-retry": lambda: Table(red=[(19, 2)]).face("Ondrath", 1).roll(1),
    "time-limit": lambda: Table().do("time").roll(1),
}


@pytest.mark.parametrize("rule", REFUSALS)
def test_a_refusal_names_a_rule_in_the_rulebook(rule):
    with pytest.raises(IllegalAction) as refusal:
        REFUSALS[rule]()
    assert refusal.value.rule == f"tower/{rule}"
    assert refusal.value.rule in [each["id"] for each in edition()["rules"]]


def test_the_table_can_correct_the_position_but_not_break_it():
    table = Table(red=[(5, 6)], blue=[(9, 1)]).do("place", side=0, square=7, units=2)
    assert (table["stacks"][0], table.do("turn", side=1)["side"]) == ([[5, 6], [7, 2]], 1)
    for facts in ({"square": 8, "units": 1}, {"square": 20, "units": 0}, {"side": 1, "square": 5, "units": 1}):
        with pytest.raises(UserError):
            table.do("place", **{"side": 0} | facts)


def test_a_turn_is_narrated():
    table = Table(red=[(4, 2)], blue=[(6, 1)]).roll(2)
    assert choices(table)[-1] == "move a stack of 2 from 4 to 6, attacking a unit"
    events = table.do("move", **{"from": 4})["events"] + table.do("fight", rolls=[3, 3])["events"]
    assert events == [
        "Red moves a stack of 2 from 4 to 6.",
        "Red attacks Blue: 2 against 1.",
        "3 to 3, and a tie goes to the attacker: Blue loses a unit, leaving 2 against 0.",
        "Red holds the square with 2 units.",
    ]


def test_a_correction_may_share_the_last_yellow_square():
    assert Table(blue=[(4, 1)]).do("place", side=0, square=4, units=2)["stacks"] == [[[4, 2]], [[4, 1]]]


def test_more_time_calls_off_playing_on_for_the_next_point():
    table = Table("next-point-wins").do("time")
    assert table["playing_on"]
    assert not table.do("time", up=False)["playing_on"]


def test_a_tap_on_the_board_before_the_guilds_are_chosen_is_told_to_choose_one():
    engine = engine_of(edition())
    state = engine.start([["Red"], ["Blue"]], "")
    menu = [MenuEntry(action, engine.describe(state, action)) for action in engine.legal(state, 1)]
    refusal = engine.scene(state, Viewer([["Red"], ["Blue"]], 1, menu)).board.refusal
    assert (refusal.rule, refusal.reason) == ("tower/guild-choice", "Each player chooses a guild first.")


def test_a_piece_that_can_move_says_why_it_cannot_land_on_each_other_square():
    engine, state = engine_of(edition()), Table(red=[(9, 1)]).roll(2).state
    menu = [MenuEntry(action, engine.describe(state, action)) for action in engine.legal(state, 0)]
    piece = engine.scene(state, Viewer([["Red"], ["Blue"]], 0, menu)).board.pieces[0]
    rules = [refusal and refusal.rule for refusal in piece.barred]
    assert rules == ["tower/forward-only"] * 9 + ["tower/movement-die", None] + ["tower/movement-die"] * 9
