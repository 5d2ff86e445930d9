"""Cards and promises that must run out."""

from random import Random

from referee.games.godslayer.play import apply, shuffle
from tests.support.godslayer import Position, design


def test_a_side_pile_runs_out():
    at = Position()
    at.state.piles[at.card["Mystic"]], at.me.runes = 1, 6
    at.do("buy", "Mystic")
    assert at.refused("buy", "Mystic") == "godslayer/side-pile-empty"


def test_a_shuffle_in_mid_draw_deals_only_the_rest_of_the_hand():
    at = Position()
    at.me.deck, at.me.discard = at.cards("Mystic", "Mystic"), at.cards(*["Militia"] * 9)
    at.do("end")
    apply(at.state, shuffle(at.state, Random(1)))
    assert sorted(card.name for card in at.me.hand) == ["Militia"] * 3 + ["Mystic"] * 2


def test_shared_rewards_last_for_one_turn():
    beast = design("Beast", {"honour": 3}, "monster")
    at = Position("alliances", design("Smith", {"share_rewards": "yes"}), beast)
    at.play("Smith")
    at.do("end")
    at.do("end", seat=2)
    at.take("defeat", "Beast", seat=1)
    assert at.me.side.honour == 3
