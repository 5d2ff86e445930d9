"""What holds in every game, under any house rules."""

import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.tower.bots import BOTS
from referee.games.tower.play import apply, deal, legal, start
from tests.support.engines import Simulator
from tests.support.tower import NAMES, edition, winners

SWITCHES = [
    "spawn-by-roll",
    "exact-roll",
    "no-yellow-stacking",
    "equal-or-higher",
    "god-stays",
    "stop-dead",
    "next-point-wins",
]
houses = st.sets(st.sampled_from(SWITCHES))


def simulator(house, turns):
    return Simulator(edition() | {"house": dict.fromkeys(house, True)}, turns)


def check_position(tower, state):
    gods = state["gods"]
    cards = Counter(gods["shuffled"] + gods["bottom"] + gods["beaten"] + [gods["top"]] * bool(gods["top"]))
    assert cards == dict.fromkeys(tower.gods, 3)
    for stacks in state["stacks"]:
        assert sum(units for _, units in stacks) <= 8
        assert all(1 <= square <= 20 and units > 0 for square, units in stacks)
    if state["phase"] in ("roll", "move"):
        red, blue = ([square for square, _ in stacks if square > 4] for stacks in state["stacks"])
        assert len({*red, *blue, 20}) == len(red) + len(blue) + 1
    assert bool(legal(tower, state)) == (state["phase"] in ("guild", "move"))


@pytest.mark.slow
@given(houses, st.lists(st.sampled_from(list(BOTS)), min_size=2, max_size=2), st.integers(1, 150), st.integers(0, 999))
def test_no_unit_card_or_point_is_made_or_lost_and_the_game_ends(house, bots, turns, seed):
    game = simulator(house, turns)
    on_board, scores = [0, 0], [0, 0]
    state = start(game.engine.tower)
    for count, (action, unnamed) in enumerate(game.steps(bots, seed)):
        assert count < 5000
        state = apply(game.engine.tower, state, action, NAMES)
        assert state | {"events": []} == unnamed | {"events": []}
        for sentence in state["events"]:
            if found := re.search(r"(Red|Blue) (spawns|(?:rolls \d and )?loses a unit|scores (\d+))", sentence):
                side, points = NAMES.index(found[1]), int(found[3] or 0)
                on_board[side] += 1 if found[2] == "spawns" else -max(points, 1)
                scores[side] += points
        assert [sum(units for _, units in stacks) for stacks in state["stacks"]] == on_board
        assert state["scores"] == scores
        check_position(game.engine.tower, state)
    assert winners(state) == [side for side in (0, 1) if scores[side] == max(scores)]
    if "next-point-wins" in house:
        assert len(winners(state)) == 1
    else:
        assert state["turns"] == (turns if "stop-dead" in house else turns + turns % 2)


def next_actions(tower, state, seed):
    return legal(tower, state) or ([] if state["phase"] == "over" else [deal(tower, state, Random(seed))])


values = st.one_of(st.integers(-1, 21), st.none(), st.text(max_size=2), st.lists(st.integers(0, 5), max_size=3))
actions = st.fixed_dictionaries(
    {"do": st.sampled_from(["guild", "roll", "spawn", "move", "fight", "draw", "god", "time", "place", "turn"])},
    optional=dict.fromkeys(["roll", "rolls", "to", "from", "units", "god", "square", "points"], values)
    | {"side": st.integers(-1, 2)},
)


@given(houses, st.integers(0, 999), st.lists(actions, max_size=8))
def test_a_state_survives_json_and_any_action_is_applied_or_refused_without_changing_it(house, seed, wild):
    game = simulator(house, 80)
    for state in Random(seed).sample(list(game.states(["random", "random"], seed)), 10):
        saved = json.dumps(state)
        for action in next_actions(game.engine.tower, state, seed):
            assert apply(game.engine.tower, json.loads(saved), action) == apply(game.engine.tower, state, action)
        for action in wild:
            try:
                check_position(game.engine.tower, apply(game.engine.tower, state, action))
            except UserError as refusal:
                assert str(refusal)
        assert json.loads(saved) == state
