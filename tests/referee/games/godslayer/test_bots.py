from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.games.godslayer.play import apply, legal, scores, shuffle_name
from referee.games.godslayer.state import Action
from referee.games.protocol import LEVELS
from referee.games.refusal import IllegalAction
from referee.games.registry import engine_of
from referee.playtest.simulation import not_simulated, opening, play_out
from tests.support.engines import Simulator
from tests.support.godslayer import Position, design, edition, with_cards

GAMES = ["godslayer", "alliances"]
seeds = st.integers(0, 2**32)


def every_card(state):
    cards = Counter([*state.line, *state.centre, *state.void, *state.out_of_game])
    cards.update(card for player in state.players for card in player.cards())
    cards.update(banner for side in state.sides for banner in side.banners)
    return cards + Counter(state.piles)


def play_and_check(played, bots, seed):
    """No card or honour is ever created or lost, and nobody holds less than nothing."""
    engine = engine_of(played)
    state, config = opening(engine, len(bots), seed), engine.config
    cards, pool = every_card(state), state.pool
    for action, _ in play_out(engine, state, bots, seed):
        assert state.pool + sum(side.honour for side in state.sides) == pool
        assert min(min(each.runes, each.strength, *each.restricted.values()) for each in state.players) >= 0
        if action.verb == "end":
            assert every_card(state) == cards
        if not state.waiting:
            assert len(state.line) == config.line_size or not (state.centre or state.void)
    assert every_card(state) == cards
    return state


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=20)
@given(seed=seeds, bots=st.lists(st.sampled_from(["random", *LEVELS]), min_size=2, max_size=4))
def test_games_end_by_the_rules_with_nothing_created_or_lost(game, seed, bots):
    state = play_and_check(edition(game), bots, seed)
    assert state.over
    assert state.pool <= 0
    assert state.turns % len(bots) == 0


amounts = st.integers(1, 9)
PLAIN = "runes strength honour draw discard banish_own banish_line banish_discard acquire_free defeat_free"
PLAIN += " defeat_and_pass opponents_destroy ally_draws runes_per_construct honour_per_faction unheard_of"
PLAIN += " devour recall copy_played copy_line copy_ally opponents_discard_to honour_per_kin ally_runes truce"
plain = st.dictionaries(st.sampled_from(PLAIN.split()), amounts, max_size=3)
EVENTS = ["choose", "kinship", "defiance", "ally_unite", "each_turn", "on_hero", "on_construct", "on_defeat"]
EVENTS += ["trance", "linkage", "overload", "trade"]
RARE = [
    {"share_rewards": "yes"},
    {"runes_for": {"Banners": 2}},
    {"extra_draw": 3},
    {"extra_turn": "yes"},
    {"hunt": "yes"},
]
RARE += [
    {"rebuild": "yes"},
    {"next_into_play": "card"},
    {"next_to_hand": "card"},
    {"trade": {"strength": 1, "draw": 2}},
]
odd_cards = st.builds(
    lambda type, effects, nested, cost, deck, rest: design(
        "Odd", effects | nested | rest, type, cost=[cost, 0] if type == "banner" else cost, deck=deck, copies=30
    ),
    st.sampled_from(["hero", "construct", "monster", "banner"]),
    plain,
    st.dictionaries(st.sampled_from(EVENTS), plain, max_size=2),
    st.integers(0, 3),
    st.sampled_from(["centre", "supply"]),
    st.sampled_from([{}, *RARE]),
)


@pytest.mark.slow
@settings(max_examples=50)
@given(game=st.sampled_from(GAMES), cards=st.lists(odd_cards, min_size=1, max_size=3), seed=seeds)
def test_games_with_a_designers_odd_cards_end_with_nothing_lost(game, cards, seed):
    assert play_and_check(with_cards(game, *cards), ["hard", ["random", "easy", "normal"][seed % 3]], seed).turns <= 200


def test_a_game_without_honour_is_stopped():
    cards = [card for card in edition("godslayer")["cards"] if card["deck"] == "starter"]
    assert Simulator(edition("godslayer") | {"cards": cards}).play(["best", "random"], 1).turns == 200


def test_a_turn_without_end_is_stopped():
    loop = design("Loop", {"defeat_free": 1, "honour": 9}, "monster", cost=0, deck="supply")
    assert Simulator(with_cards("godslayer", loop)).play(["best", "best"], 1).turns == 0


@pytest.mark.parametrize("game", GAMES)
def test_apply_accepts_just_what_legal_lists(game):
    chance = Random(5)
    verbs = [
        "play",
        "use",
        "buy",
        "gift",
        "defeat",
        "banish",
        "discard",
        "destroy",
        "trade",
        "overload",
        "hunt",
        "copy",
    ]
    for count, state in enumerate(Simulator(edition(game)).states(["random"] * 2, 1)):
        listed = legal(state)
        if count % 10 == 0 and listed:
            apply(deepcopy(state), chance.choice(listed))
        nearby = [*state.line, *state.piles, *state.void[-2:], *chance.choice(state.players).cards()]
        for verb in verbs:
            place = chance.choice(["hand", "discard", "line"]) if verb == "banish" else ""
            action = Action(verb, chance.randrange(len(state.players)), chance.choice(nearby), place)
            if action not in listed:
                with pytest.raises(IllegalAction):
                    apply(state, action)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("better", "worse", "games"), [("easy", "random", 10), ("normal", "easy", 15), ("hard", "normal", 75)]
)
def test_each_level_beats_the_one_below(game, better, worse, games):
    simulator = Simulator(edition(game))
    wins = sum(simulator.play([better, worse], seed).winners == [0] for seed in range(games))
    wins += sum(simulator.play([worse, better], seed).winners == [1] for seed in range(games, 2 * games))
    assert wins >= 0.58 * 2 * games


def test_best_is_hard():
    simulator = Simulator(edition("godslayer"))
    assert simulator.play(["best", "normal"], 1)._replace(bots=()) == simulator.play(["hard", "normal"], 1)._replace(
        bots=()
    )


@pytest.mark.slow
def test_best_buys_every_card():
    simulator = Simulator(edition("alliances"))
    taken = {name for seed in range(80) for side in simulator.play(["best", "best"], seed).taken for name in side}
    assert taken == {card["name"] for card in edition("alliances")["cards"] if card["deck"] != "starter"}


def test_each_plan_favours_its_faction():
    simulator = Simulator(edition("godslayer"))
    faction = {card["name"]: card.get("faction") for card in edition("godslayer")["cards"]}
    assert list(simulator.engine.bots) == ["random", *LEVELS, "best", "enlightened", "lifebound", "mechana", "void"]
    for plan in list(simulator.engine.bots)[5:]:
        games = (simulator.play([plan, "best"], seed).taken[0] for seed in range(20))
        bought = Counter(faction[name] for taken in games for name in taken if faction[name])
        assert bought.most_common(1)[0][0].lower() == plan


def test_the_same_seed_gives_the_same_game_whatever_the_cards_are_called():
    renamed = [card | {"name": f"Card {index}"} for index, card in enumerate(edition("alliances")["cards"])]
    usual, disguised = (Simulator(edition("alliances") | change) for change in ({}, {"cards": renamed}))
    assert usual.play(["best", "void"], 7) == usual.play(["best", "void"], 7) != usual.play(["best", "void"], 8)
    assert usual.play(["best", "void"], 7)[:3] == disguised.play(["best", "void"], 7)[:3]


@pytest.mark.parametrize(("lead", "verb"), [(20, "end"), (0, "defeat")])
@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_the_last_seat_does_not_end_a_game_that_it_would_lose(bot, lead, verb):
    at = Position()
    at.do("end")
    at.me.side.honour, at.state.pool, at.players[1].strength = lead, 1, 2
    assert turn_of(at, bot)[0].split()[0] == verb


def turn_of(at, bot="hard"):
    """What the bot does in the rest of the turn. The engine is given the position's own cards."""
    engine, done = engine_of(at.edition), []
    engine.config = at.state.config
    choose = engine.bots[bot].choose
    while done[-1:] != ["end"]:
        action = legal(at.state)[0] if shuffle_name(at.state) else choose(at.state, 0, Random(1), None)
        done.append(f"{action.verb} {action.card.name}" if action.card else action.verb)
        apply(at.state, action)
    return done


STRONG = design("Strong", {"honour": 9}, cost=2, faction="Void")


@pytest.mark.parametrize("effects", [{"next_to_deck": "card", "draw": 1}, {"recall": 3}], ids=["draw", "recall"])
def test_hard_buys_in_mid_hand_to_play_the_new_card_at_once(effects):
    results = {}
    for bot in ("normal", "hard"):
        at = Position("godslayer", STRONG, design("Fetch", effects))
        at.set_line("Strong")
        at.me.hand = at.cards("Fetch", "Mystic")
        at.me.deliveries = [("deck", "card")] * ("draw" in effects)
        results[bot] = "play Strong" in turn_of(at, bot)
    assert results == {"normal": False, "hard": True}


def test_hard_fights_before_it_copies_what_the_line_turns_up():
    at = Position("godslayer", STRONG, design("Mimic", {"copy_line": 3}))
    at.set_line("Corrosive Widow")
    at.state.centre.append(at.card["Strong"])
    at.me.hand = at.cards("Mimic", "Heavy Infantry", "Heavy Infantry")
    assert turn_of(at)[1:4] == ["defeat Corrosive Widow", "play Mimic", "copy Strong"]


def test_hard_leaves_the_cultist_until_it_has_seen_what_a_purchase_turns_up():
    at = Position("godslayer", STRONG)
    at.set_line("Strong")
    at.state.centre.append(at.card["Corrosive Widow"])
    at.me.runes, at.me.strength = 2, 4
    assert turn_of(at) == ["buy Strong", "defeat Corrosive Widow", "end"]


@pytest.mark.parametrize(("line", "honour"), [((), 2), (("Wind Tyrant",), 3)])
def test_hard_breaks_a_truce_only_for_more(line, honour):
    at = Position("godslayer", design("Dove", {"truce": 2, "strength": 3 + 2 * len(line)}))
    at.set_line(*line)
    at.me.hand = at.cards("Dove")
    turn_of(at)
    assert at.me.side.honour == honour


@pytest.mark.parametrize("line", [(), ("Wind Tyrant",)])
def test_hard_trades_runes_for_strength_only_when_there_is_a_use_for_it(line):
    at = Position("godslayer", design("Smith", {"runes": 3, "strength": 2, "trade": {"runes": 3, "strength": 3}}))
    at.set_line(*line)
    at.me.hand = at.cards("Smith")
    assert ("trade Smith" in turn_of(at)) == bool(line)


def test_hard_waits_for_the_allys_heroes_and_gives_a_card_to_the_ally_that_it_suits():
    at = Position("alliances", STRONG, design("Echo", {"copy_ally": 1}))
    at.state.sides[0].banners = at.cards("Sigil of Nairi")
    at.set_line("Strong")
    at.me.hand, at.players[1].hand = at.cards("Echo", "Mystic"), at.cards("Spiteful Sentry", "Strong")
    assert {"copy Strong", "gift Strong"} <= set(turn_of(at))


def test_free_text_and_other_decks_are_listed_as_not_simulated():
    cards = design("Wordy", None, text="Sing."), design("Aid", None, "summary", deck="reference")
    assert not_simulated(engine_of(with_cards("godslayer", *cards))) == ["Wordy", "Aid"]


@pytest.mark.parametrize("sides", [2, 3])
def test_the_early_leader_is_whoever_led_after_half_of_the_rounds(sides):
    simulator, bots = Simulator(edition("godslayer")), ["normal"] * sides
    for seed in range(0, 50, 5):
        played = simulator.play(bots, seed)
        half = played.turns // sides // 2 * sides
        totals = scores(next(state for state in simulator.states(bots, seed) if state.turns == half))
        assert played.early_leader == (totals.index(max(totals)) if totals.count(max(totals)) == 1 else None)
