"""Cards are flagged for what they do, and not for who can afford them."""

from random import Random

from referee.games.registry import engine_of
from referee.playtest.card_figures import card_figures
from referee.playtest.estimates import rate
from referee.playtest.results import Played, Results

COSTS = {f"{letter}{cost}": cost for cost in range(1, 8) for letter in "abcd"}
CARDS = [{"name": name, "cost": cost, "deck": "centre", "type": "hero"} for name, cost in COSTS.items()]
EDITION = {"settings": {"engine": "godslayer"}, "cards": CARDS}


def verdicts(lean, games=3000, first_wins=0.5):
    """`lean` gives the chance that a card goes to the first seat, from its name and whether that seat wins."""
    rng, results = Random(1), Results()
    for _ in range(games):
        winner, taken = int(rng.random() > first_wins), [{}, {}]
        for name in COSTS:
            if (chance := lean(name, winner == 0)) is not None:
                taken[rng.random() > chance][name] = 1
        results.record(Played(["x", "y"], [0, 0], [winner], 1, taken=taken, offered=dict.fromkeys(COSTS, 1)))
    return {card["name"]: card["verdict"] for card in card_figures(engine_of(EDITION), results, []) if card["verdict"]}


def winners_afford_more(name, first_wins, bonus=0):
    share = 0.45 + 0.04 * COSTS[name] + bonus
    return share if first_wins else 1 - share


def test_dear_cards_are_not_strong_just_because_winners_buy_them():
    assert verdicts(winners_afford_more) == {}


def test_outliers_are_found_at_any_cost_and_their_neighbours_are_left_alone():
    bonuses = {"a1": 0.35, "b7": -0.12}
    found = verdicts(lambda name, won: winners_afford_more(name, won, bonuses.get(name, 0)))
    assert found == {"a1": "strong", "b7": "weak"}


def test_a_better_bots_favourite_is_not_strong_for_that():
    assert verdicts(lambda name, _: 0.95 if name == "a3" else 0.5, first_wins=0.8) == {}


def test_a_few_games_prove_nothing():
    assert verdicts(lambda name, won: winners_afford_more(name, won, 0.1 * (name == "a1")), games=60) == {}


def test_a_card_that_nobody_takes_is_named():
    assert verdicts(lambda name, _: None if name == "c2" else 0.5, games=200) == {"c2": "ignored"}


def test_intervals_match_wilsons_known_values():
    assert rate(81, 263) == {"value": 0.308, "low": 0.2553, "high": 0.3662}
    assert rate(0, 20) == {"value": 0, "low": 0, "high": 0.1611}
