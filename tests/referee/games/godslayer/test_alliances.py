import pytest

from referee.games.godslayer.play import scores
from tests.support.godslayer import Position, design, names


@pytest.fixture
def at():
    return Position(
        "alliances",
        design("Shade", None, faction="Void"),
        design("Shrine", None, "construct", faction="Void"),
        design("Friend", {"ally_draws": 2}),
        design("Flag", {"each_turn": {"strength": 1}, "on_defeat": {"honour": 10}}, "banner", cost=[3, 1], points=4),
    )


def test_allies_act_in_any_order_and_end_together(at):
    at.play("Heavy Infantry", seat=1)
    at.play("Heavy Infantry", seat=0)
    at.do("defeat", "Cultist", seat=1)
    at.do("defeat", "Cultist", seat=0)
    assert at.refused("end", seat=2) == "godslayer/own-turn-only"
    at.do("end", seat=1)
    assert [len(player.hand) for player in at.players] == [5, 5, 0, 0]
    assert (at.state.active, scores(at.state)) == ((2, 3), [4, 0])


def test_allies_share_no_resources(at):
    for seat in (0, 1):
        at.play("Mystic", "Militia", seat=seat)
    assert at.refused("buy", "Mystic") == at.refused("defeat", "Cultist") == "alliances/no-shared-resources"
    assert at.refused("gift", "Heavy Infantry") == "alliances/no-shared-resources"


def test_corrosive_widow_reaches_each_opponent_but_no_ally(at):
    for player in at.players:
        player.constructs = at.cards("Shrine")
    at.take("defeat", "Corrosive Widow")
    at.do("destroy", "Shrine", seat=2)
    at.do("destroy", "Shrine", seat=3)
    assert [len(player.constructs) for player in at.players] == [1, 1, 0, 0]


def test_banners_are_not_destroyed_as_constructs(at):
    at.state.sides[1].banners = at.cards("Flag")
    at.players[2].constructs = at.cards("Shrine")
    at.take("defeat", "Corrosive Widow")
    assert at.refused("destroy", "Flag", seat=2) == "alliances/banner-not-construct"
    at.do("destroy", "Shrine", seat=2)
    assert (at.state.waiting, names(at.state.sides[1].banners)) == ([], ["Flag"])


@pytest.mark.parametrize("runes", [(12, 0), (8, 4), (5, 7)])
def test_each_ally_pays_one_whole_cost(at, runes):
    at.set_line("Sigil of the Eye")
    at.players[0].runes, at.players[1].runes = runes
    assert at.refused("buy", "Sigil of the Eye") == "alliances/banner-split-cost"


def test_the_allies_choose_who_pays_which_cost(at):
    at.set_line("Flag")
    at.players[0].runes, at.players[1].runes = 1, 3
    assert at.refused("buy", "Flag", seat=0) == "alliances/banner-split-cost"
    at.do("buy", "Flag", seat=1)
    assert (at.players[0].runes, at.players[1].runes) == (0, 0)


def test_banners_work_at_once_for_both_allies_add_up_and_score_once(at):
    at.take("buy", "Flag")
    at.take("buy", "Flag")
    assert ([player.strength for player in at.players], scores(at.state)) == ([2, 2, 0, 0], [8, 0])
    at.end_round()
    at.take("defeat", "Wind Tyrant", seat=0)
    at.take("defeat", "Wind Tyrant", seat=1)
    assert at.me.side.honour == 2 * (3 + 20)
    assert at.refused("play", "Flag") == "alliances/banner-enters-play"


def test_sigil_of_the_eye_offers_each_ally_a_card_from_the_turn_it_is_bought(at):
    at.take("buy", "Sigil of the Eye")
    at.do("end")
    at.do("draw", seat=1)
    at.do("skip", seat=0)
    at.do("end", seat=2)
    assert ([len(player.hand) for player in at.players], at.state.waiting) == ([5, 6, 5, 5], [])


@pytest.mark.parametrize(
    ("plays", "strength"),
    [
        ([(1, "Shade"), (0, "Spiteful Sentry")], [4, 0]),
        ([(0, "Spiteful Sentry"), (1, "Shade")], [4, 0]),
        ([(0, "Spiteful Sentry"), (1, "Shade"), (1, "Shade")], [4, 0]),
        ([(0, "Spiteful Sentry"), (1, "Spiteful Sentry")], [4, 4]),
        ([(0, "Spiteful Sentry"), (0, "Spiteful Sentry"), (1, "Shade")], [8, 0]),
        ([(0, "Shade"), (0, "Spiteful Sentry"), (0, "Shade")], [2, 0]),
        ([(1, "Shrine"), (0, "Spiteful Sentry"), (1, "Shrine"), (1, "Mystic")], [2, 0]),
    ],
)
def test_ally_unite(at, plays, strength):
    for seat, name in plays:
        at.play(name, seat=seat)
    assert [player.strength for player in at.players[:2]] == strength


def test_ally_unite_does_not_wait_past_the_turn(at):
    at.play("Spiteful Sentry")
    at.end_round()
    at.play("Shade", seat=1)
    assert at.me.strength == 0


def test_sigil_of_nairi_sends_a_card_to_either_discard_pile(at):
    at.take("buy", "Sigil of Nairi")
    at.me.runes = 5
    at.do("gift", "Mystic")
    at.do("buy", "Heavy Infantry")
    assert (names(at.me.discard), names(at.players[1].discard), at.me.runes) == (["Heavy Infantry"], ["Mystic"], 0)
    at.set_line("Flag")
    assert at.refused("gift", "Flag") == "alliances/banner-enters-play"


def test_ronin_templar_joins_the_allys_new_hand(at):
    at.set_line("Wind Tyrant")
    at.play("Ronin Templar")
    at.do("defeat", "Wind Tyrant")
    at.do("end")
    assert sorted(names(at.players[1].hand)) == ["Apprentice"] * 5 + ["Ronin Templar"]
    assert "Ronin Templar" not in names(at.me.cards())


def test_ronin_templar_stays_after_the_cultist_and_a_paid_fight(at):
    at.play("Ronin Templar")
    at.do("defeat", "Cultist")
    at.take("defeat", "Wind Tyrant")
    at.do("end")
    assert names(at.me.discard) == ["Ronin Templar"]


def test_tormented_blacksmith_copies_the_whole_reward_of_each_later_kill_in_the_line(at):
    at.take("defeat", "Wind Tyrant", seat=1)
    at.play("Tormented Blacksmith")
    at.play("Heavy Infantry", seat=1)
    at.do("defeat", "Cultist", seat=1)
    assert (at.me.side.honour, at.me.runes) == (4, 0)
    at.take("defeat", "Wind Tyrant", seat=1)
    assert (at.me.side.honour, at.me.runes, at.state.pool) == (10, 3, 110)
    at.take("defeat", "Mistake of Creation", seat=1)
    at.do("skip", seat=1)
    at.do("banish", "Avatar Golem", "line", seat=0)
    at.take("defeat", "Wind Tyrant", seat=0)
    assert at.me.side.honour == 10 + 8 + 3


def test_the_ally_draws(at):
    at.play("Friend", seat=1)
    assert [len(player.hand) for player in at.players] == [2, 0, 0, 0]


def test_runes_and_strength_for_the_ally_are_theirs_alone():
    at = Position("alliances", design("It", {"ally_runes": 3, "ally_strength": 2}))
    at.play("It", seat=1)
    assert [(player.runes, player.strength) for player in at.players] == [(3, 2), (0, 0), (0, 0), (0, 0)]


def test_only_the_allys_heroes_can_be_copied():
    at = Position("alliances", design("It", {"copy_ally": 1}))
    at.play("Mystic", seat=1)
    at.play("Militia", "It")
    assert at.options() == {("copy", "Mystic"), ("skip", None)}
    at.do("copy", "Mystic")
    assert [player.runes for player in at.players[:2]] == [2, 2]


def test_each_ally_keeps_their_own_truce_and_takes_their_own_extra_turn():
    at = Position(
        "alliances",
        design("Flag", {"truce": 10}, "banner"),
        design("It", {"extra_turn": "yes"}),
        design("Gift", {"ally_runes": 2}),
    )
    at.take("buy", "Flag")
    at.play("It", "Heavy Infantry")
    at.do("defeat", "Cultist")
    at.do("end")
    assert (at.me.side.honour, at.state.active) == (11, (0,))
    waiting_hand = [*at.players[1].hand]
    assert at.refused("play", "Apprentice", seat=1) == "godslayer/own-turn-only"
    at.play("Gift")
    at.do("end")
    assert (at.me.side.honour, at.state.active) == (21, (2, 3))
    assert (at.players[1].hand, at.players[1].runes, at.players[1].discard) == (waiting_hand, 0, [])


def test_allies_who_both_earn_an_extra_turn_take_it_together():
    at = Position("alliances", design("It", {"extra_turn": "yes"}))
    at.play("It", seat=1)
    at.play("It", "It")
    at.do("end")
    assert at.state.active == (0, 1)
    at.do("end")
    assert at.state.active == (2, 3)


def test_a_card_bought_for_the_ally_does_not_use_up_a_delivery():
    at = Position("alliances", design("It", {"runes": 6, "next_to_hand": "card"}))
    at.take("buy", "Sigil of Nairi")
    at.play("It")
    at.do("gift", "Mystic")
    at.do("buy", "Mystic")
    assert (names(at.players[1].discard), names(at.me.hand)) == (["Mystic"], ["Mystic"])
