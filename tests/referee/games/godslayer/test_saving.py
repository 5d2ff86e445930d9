import json
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.godslayer.play import apply, legal, start
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.saving import from_json, to_json
from referee.games.registry import engine_of
from referee.playtest.simulation import opening, play_out
from tests.support.godslayer import Position, design, edition, random_play, with_cards


def reloaded(state, config=None):
    return from_json(config or state.config, json.loads(json.dumps(to_json(state), sort_keys=True)))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["godslayer", "alliances"])
@settings(max_examples=3)
@given(seed=st.integers(0, 2**32), sides=st.integers(2, 3))
def test_a_game_reloaded_after_every_action_plays_out_the_same(game, seed, sides):
    state = start(read_config(edition(game)), sides)
    copy = reloaded(state)
    for action in random_play(state, seed):
        assert copy == state
        assert legal(copy) == legal(state)
        apply(copy, action)
        copy = reloaded(copy)
    assert copy == state


def test_every_field_is_saved():
    state = Position().state
    saved = to_json(state)
    from_the_config = {"config", "seats", "seat", "side", "ally", "opponents"}
    for holder, data in ((state, saved), (state.sides[0], saved["sides"][0]), (state.players[0], saved["players"][0])):
        assert {field.name for field in fields(holder)} - from_the_config == set(data)


def test_a_choice_within_a_choice_is_answered_with_cards_that_were_read_again():
    at = Position(
        "godslayer", design("It", {"choose": {"runes_for": {"heroes": 2}, "choose": {"honour": 4, "draw": 1}}})
    )
    at.play("It")
    state = reloaded(at.state, read_config(at.edition))
    apply(state, legal(state)[1])
    state = reloaded(state)
    apply(state, legal(state)[0])
    assert (state.sides[0].honour, state.waiting) == (4, [])


def test_restricted_runes_keep_their_order():
    at = Position()
    at.me.restricted = {"heroes": 1, "Void": 2}
    assert list(reloaded(at.state).players[0].restricted) == ["heroes", "Void"]


def test_designs_that_share_a_name_stay_apart():
    state = start(read_config(with_cards("godslayer", design("Twin", {"runes": 1}), design("Twin", {"draw": 1}))), 2)
    assert reloaded(state) == state


ENGINES = [engine_of(edition("godslayer")), engine_of(edition("alliances")), engine_of(edition("godslayer")).alone()]
corrections = st.tuples(st.sampled_from(ENGINES[0].adjustments), st.integers(-3, 3), st.integers(0, 999))


@given(st.sampled_from(ENGINES), st.integers(0, 2**32), st.integers(20, 200), st.lists(corrections, max_size=4))
def test_a_corrected_game_and_each_view_of_it_are_saved_whole(engine, seed, actions, corrections):
    state, bots = opening(engine, 2, seed), ["random", "Rival" if "Rival" in engine.bots else "hard"]
    for count, _ in enumerate(play_out(engine, state, bots, seed)):
        if count >= actions and not engine.awaited_chance(state):
            break
    for adjustment, amount, place in corrections:
        card, before = engine.config.cards[place % len(engine.config.cards)], engine.to_json(state)
        try:
            if amount:
                engine.adjusted(state, 0, adjustment.key, amount, "Ann")
            else:
                engine.with_card(state, 0, card.name, place % 2 == 0, "Ann")
        except UserError:
            assert engine.to_json(state) == before
    for each in (state, engine.view(state, 0), engine.view(state, None)):
        assert engine.from_json(json.loads(json.dumps(engine.to_json(each)))) == each
