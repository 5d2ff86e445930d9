import pytest

from referee.games.godslayer.play import apply, legal, scores, start
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action
from referee.games.refusal import IllegalAction
from referee.games.registry import engine_of
from referee.loading import load_edition
from tests.support.godslayer import Position, edition, names
from tests.support.referee import referee


def dealt(game, sides, *house):
    state = start(read_config(edition(game, *house)), sides)
    while state.waiting:
        apply(state, legal(state)[0])
    return state


@pytest.mark.parametrize(
    ("game", "sides", "pool", "centre"),
    [("godslayer", 2, 60, 94), ("godslayer", 3, 90, 94), ("godslayer", 4, 120, 94), ("alliances", 2, 120, 122)],
)
def test_set_up(game, sides, pool, centre):
    state = dealt(game, sides)
    assert (state.pool, len(state.line), len(state.centre), state.void) == (pool, 6, centre, [])
    assert {card.name: left for card, left in state.piles.items()} == {"Mystic": 30, "Heavy Infantry": 29, "Cultist": 1}
    for player in state.players:
        assert len(player.hand) == 5
        assert sorted(names(player.cards())) == ["Apprentice"] * 8 + ["Militia"] * 2


def test_house_rule_for_the_pool():
    assert dealt("godslayer", 3, "pool=45").pool == 45


def test_too_few_or_too_many_sides():
    assert "2 to 4" in referee("new", "godslayer", *"ABCDE").err
    assert "2 to 4" in referee("simulate", "godslayer", "--bots", ",".join(["easy"] * 5)).err
    assert "2 to 4" in referee("simulate", "alliances", "--bots", "easy").err


def test_the_worked_turn():
    at = Position()
    at.players[1].constructs = at.cards("The Grand Design")
    at.do("end")
    player = at.players[1]
    player.hand = at.cards("Avatar Golem", "Heavy Infantry", "Apprentice", "Apprentice", "Mystic")
    player.discard = at.cards("Apprentice")
    at.set_line("Mistake of Creation", "Wind Tyrant")

    at.do("play", "Avatar Golem", seat=1)
    assert (player.strength, player.side.honour) == (2, 1)
    at.do("play", "Heavy Infantry", seat=1)
    at.do("defeat", "Mistake of Creation", seat=1)
    at.do("banish", "Wind Tyrant", "line", seat=1)
    at.do("banish", "Apprentice", "discard", seat=1)
    for name in ("Apprentice", "Apprentice", "Mystic"):
        at.do("play", name, seat=1)
    at.do("buy", "Heavy Infantry", seat=1)
    at.do("buy", "Heavy Infantry", seat=1)

    assert (player.side.honour, at.state.pool, player.runes, player.strength) == (5, 55, 0, 0)
    assert names(player.discard) == ["Heavy Infantry"] * 2
    assert names(at.state.void) == ["Mistake of Creation", "Wind Tyrant"]
    assert names(at.state.out_of_game) == ["Apprentice"]
    assert at.refused("buy", "Heavy Infantry", seat=1) == "godslayer/restricted-runes"


def test_refusals_name_their_rule():
    at = Position()
    at.set_line("Wind Tyrant")
    assert at.refused("play", "Mystic") == "godslayer/play-cards-free"
    assert at.refused("play", "Cultist") == "godslayer/monsters-to-void"
    assert at.refused("buy", "Mystic") == "godslayer/pay-full-cost"
    assert at.refused("defeat", "Cultist") == "godslayer/pay-full-cost"
    assert at.refused("end", seat=1) == "godslayer/own-turn-only"
    assert at.refused("banish", "Wind Tyrant", "line") == "godslayer/banish-needs-effect"
    assert at.refused("discard", "Mystic") == "godslayer/turn-steps"
    assert at.refused("use", "The Grand Design") == "godslayer/construct-timing"
    at.me.runes, at.me.strength = 3, 3
    assert at.refused("defeat", "Wind Tyrant") == "godslayer/runes-vs-strength"
    assert at.refused("buy", "Avatar Golem") == "godslayer/runes-vs-strength"
    assert at.refused("buy", "Cultist") == "godslayer/runes-vs-strength"
    assert at.refused("defeat", "Mystic") == "godslayer/runes-vs-strength"
    assert at.refused("buy", "Apprentice") == "godslayer/always-available"
    assert at.refused("gift", "Mystic") == "godslayer/bought-to-discard"
    at.state.piles[at.card["Mystic"]] = 0
    assert at.refused("buy", "Mystic") == "godslayer/side-pile-empty"


def test_the_cultist_stays_and_can_be_fought_again():
    at = Position()
    at.play("Heavy Infantry", "Heavy Infantry")
    at.do("defeat", "Cultist")
    at.do("defeat", "Cultist")
    assert (at.me.side.honour, at.state.void, at.state.piles[at.card["Cultist"]]) == (2, [], 1)


def test_the_end_of_a_turn_keeps_only_constructs():
    at = Position()
    at.play("Mystic", "Militia", "The Grand Design")
    at.me.hand = at.cards("Heavy Infantry")
    at.do("end")
    assert sorted(names(at.me.discard)) == ["Heavy Infantry", "Militia", "Mystic"]
    assert (at.me.runes, at.me.strength, at.me.restricted, len(at.me.hand)) == (0, 0, {}, 5)
    assert names(at.me.constructs) == ["The Grand Design"]


def test_the_line_is_refilled_before_the_reward():
    at = Position()
    at.state.centre.append(at.card["Wind Tyrant"])
    at.take("defeat", "Mistake of Creation")
    assert len(at.state.line) == 6
    assert ("banish", "Wind Tyrant") in at.options()


def test_the_void_is_shuffled_into_a_new_centre_deck_before_the_reward():
    at = Position()
    at.state.centre, at.state.void = [], at.cards("Wind Tyrant")
    at.take("defeat", "Mistake of Creation")
    assert at.refused("skip") == "godslayer/centre-deck-empty"
    apply(at.state, Action("shuffle", 0, order=[1, 0]))
    assert (at.state.line[-1].name, names(at.state.centre)) == ("Wind Tyrant", ["Mistake of Creation"])
    assert ("banish", "Wind Tyrant") in at.options()


def test_a_short_line():
    at = Position()
    at.state.centre = []
    at.take("buy", "The Grand Design")
    assert (len(at.state.line), at.state.waiting) == (5, [])


def test_a_deck_is_shuffled_only_when_a_card_is_needed():
    at = Position()
    at.me.deck, at.me.discard = at.me.deck[:5], at.cards("Mystic")
    at.do("end")
    assert (at.me.deck, names(at.me.discard), at.state.waiting) == ([], ["Mystic"], [])


def test_a_shuffle_must_keep_every_card():
    at = Position()
    at.me.deck, at.me.discard = [], at.cards("Mystic", "Militia")
    at.do("end")
    with pytest.raises(IllegalAction, match="reshuffle-own-deck"):
        apply(at.state, Action("shuffle", 0, order=[0, 0]))
    at.shuffle()
    assert sorted(names(at.me.hand)) == ["Militia", "Mystic"]


def test_the_round_is_finished_and_honour_paid_in_full():
    at = Position(sides=3)
    at.do("end")
    at.state.pool = 1
    at.take("defeat", "Wind Tyrant", seat=1)
    at.do("end", seat=1)
    assert not at.state.over
    at.take("defeat", "Wind Tyrant", seat=2)
    at.do("end", seat=2)
    assert (at.state.over, legal(at.state), scores(at.state)) == (True, [], [0, 3, 3])
    assert at.refused("end") == "godslayer/game-end-trigger"


def test_stars_count_wherever_a_players_card_is():
    at = Position()
    at.me.deck, at.me.hand, at.me.discard = at.cards("Mystic"), at.cards("Avatar Golem"), at.cards("Heavy Infantry")
    at.me.constructs, at.me.side.honour = at.cards("The Grand Design"), 7
    assert scores(at.state) == [17, 0]


@pytest.mark.parametrize("game", ["godslayer", "alliances"])
def test_a_tie_goes_to_the_latest_unless_the_house_shares_it(game):
    assert engine_of(edition(game)).scoring.winners([5, 5, 5]) == [2]
    assert engine_of(load_edition(game, ["shared-win"])).scoring.winners([5, 5, 5]) == [0, 1, 2]


@pytest.mark.parametrize(("pool", "is_over"), [(3, True), (4, False)])
def test_a_pool_that_is_emptied_exactly_ends_the_game(pool, is_over):
    at = Position()
    at.state.pool = pool
    at.take("defeat", "Wind Tyrant")
    at.end_round()
    assert at.state.over == is_over


def test_each_card_bought_or_defeated_is_recorded_for_its_side():
    at = Position("alliances")
    at.take("buy", "Sigil of Nairi")
    at.me.runes = 3
    at.do("gift", "Mystic")
    at.refused("buy", "Mystic")
    at.do("end")
    at.play("Ronin Templar", seat=3)
    at.do("defeat", "Cultist", seat=3)
    assert [(side, card.name) for side, card in at.state.taken] == [
        (0, "Sigil of Nairi"),
        (0, "Mystic"),
        (1, "Cultist"),
    ]
