"""Godslayer alone, as bots play it."""

import pytest

from generator.common.problems import UserError
from referee.games.godslayer.state import Action
from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.playtest.simulation import opening, play_game, play_out
from tests.support.referee import referee

BOTS = ("normal", "Rival")


def alone(*house):
    return engine_of(load_edition("godslayer", house)).alone()


def dealt(engine, line, hand=()):
    cards = {card.name: card for card in engine.config.cards}
    state = next(state for _, state in play_out(engine, opening(engine, 2, 1), BOTS, 1) if not state.waiting)
    state.line[:], state.players[0].hand[:] = [cards[name] for name in line], [cards[name] for name in hand]
    return state, cards


def totals(engine, state):
    return [score.total for score in engine.scores(state)]


def end_turn(engine, state):
    engine.apply(state, Action("end", 0))
    assert engine.to_act(state) == (1,)
    engine.apply(state, *engine.legal(state, 1))


def test_the_rival_takes_the_oldest_two_cards_and_no_reward_but_honour():
    engine = alone()
    state, cards = dealt(engine, ["Wind Tyrant", "Avatar Golem", *["Corrosive Widow"] * 4])
    end_turn(engine, state)
    assert (totals(engine, state), state.pool, state.void) == ([0, 5], 47, [cards["Wind Tyrant"]])
    assert state.line[:4] == [cards["Corrosive Widow"]] * 4 and len(state.line) == 6
    assert (engine.to_act(state), state.players[1].runes) == ((0,), 0)


def test_the_rival_can_do_nothing_else():
    engine = alone()
    state, _ = dealt(engine, ["Avatar Golem"] * 6)
    engine.apply(state, Action("end", 0))
    with pytest.raises(UserError):
        engine.apply(state, Action("end", 1))


def test_the_game_ends_at_once_when_the_rival_empties_the_pool():
    engine = alone("pool=3")
    state, _ = dealt(engine, ["Wind Tyrant"] * 6)
    end_turn(engine, state)
    assert state.over and totals(engine, state) == [0, 6]


def test_an_attack_lets_you_banish_from_the_line_instead():
    engine = alone()
    state, cards = dealt(engine, ["Corrosive Widow", *["Avatar Golem"] * 5])
    state.players[0].strength = 4
    engine.apply(state, Action("defeat", 0, cards["Corrosive Widow"]))
    assert Action("banish", 0, cards["Avatar Golem"], "line") in engine.legal(state, 0)
    assert engine.unfollowed_cards() == []


@pytest.mark.parametrize(("crystals", "has_bonus"), [(0, False), (1, True)])
def test_defiance_looks_at_the_rivals_crystals(crystals, has_bonus):
    engine = alone()
    state, cards = dealt(engine, ["Avatar Golem"] * 6, ["The Empty Helm"])
    state.sides[1].honour = crystals
    engine.apply(state, Action("play", 0, cards["The Empty Helm"]))
    assert (state.players[0].strength > cards["The Empty Helm"].effects.strength) == has_bonus


@pytest.mark.parametrize("bot", ["random", "easy", "hard"])
def test_no_card_or_crystal_is_lost(bot):
    engine = alone()
    for seed in range(5):
        *_, (_, state) = play_out(engine, opening(engine, 2, 1), (bot, "Rival"), seed)
        held = [*state.line, *state.centre, *state.void, *state.out_of_game, *state.players[0].cards()]
        assert state.over and sum(card.deck == "centre" for card in held) == 100
        assert state.pool + sum(side.honour for side in state.sides) == 50


def test_each_level_is_harder_than_the_last():
    engines = [alone(f"level={level}") for level in (1, 2, 3)]
    wins = [sum(play_game(engine, BOTS, seed).winners == [0] for seed in range(100)) for engine in engines]
    assert wins == pytest.approx([75, 50, 25], abs=15) and wins == sorted(wins, reverse=True)


def test_simulate_plays_it_when_given_one_bot():
    summary = referee("simulate", "godslayer", "--bots", "normal", "--house", "level=3", "--games", 20, "--json").json()
    assert [seat["name"] for seat in summary["by_seat"]] == ["Seat 1 (normal)", "Seat 2 (Rival)"]
    assert (sum(summary["wins"]), summary["not_simulated"]) == (20, [])
    assert "--rotate" in referee("simulate", "godslayer", "--bots", "normal", "--rotate").err
    assert "needs 2 to 4 bots" in referee("simulate", "alliances", "--bots", "normal").err


def test_a_refused_move_on_a_later_copy_leaves_the_line_in_its_order():
    engine, line = alone(), ["Wind Tyrant", *["Avatar Golem"] * 5]
    state, _ = dealt(engine, line)
    state.players[0].runes = 4
    later = [action for action in engine.legal(state, 0) if action.card is state.line[1]][-1]
    state.players[0].runes = 0
    with pytest.raises(UserError, match="costs 4 runes"):
        engine.apply(state, later)
    assert [card.name for card in state.line] == line
