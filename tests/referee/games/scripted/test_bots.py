"""Bots play any script well, and from what their seat knows alone."""

import json
from collections import Counter
from random import Random

import pytest

from referee.games.scripted.imagining import ImaginedGame, likely_deals
from tests.support.scripted import NOUGHTS_AND_CROSSES, bots_move, copy_example, engine_in, started, wins, write_game

COLOURS = [{"name": name} for name in ("Red", "Blue", "Green", "Gold")]


@pytest.fixture
def game(tmp_path):
    return lambda *script, **more: engine_in(write_game(tmp_path / "game", *script, **more))


@pytest.mark.slow
def test_random_noughts_and_crosses_gives_the_known_figures(game):
    first, second = wins(game(NOUGHTS_AND_CROSSES), ["random", "random"], 6000)
    assert [first / 6000, second / 6000, 1 - (first + second) / 6000] == pytest.approx([0.585, 0.288, 0.127], abs=0.015)


@pytest.mark.slow
def test_hard_never_loses_noughts_and_crosses(game):
    assert wins(game(NOUGHTS_AND_CROSSES), ["normal", "hard"], 3)[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("heaps", "most"), [([21], 3), ([3, 4, 5], 5)])
def test_hard_wins_nim_from_a_winning_start(game, heaps, most):
    nim = game(f"""
        def set_up(table):
            table.heaps = {heaps}

        def turn(table, player):
            heap = player.choose("Which heap?", [at for at, size in enumerate(table.heaps) if size])
            table.heaps[heap] -= player.choose("How many?", range(1, min({most}, table.heaps[heap]) + 1))
            if not any(table.heaps):
                player.score = 1
                table.finish()
    """)
    assert wins(nim, ["hard", "hard"], 2) == [2, 0]


def test_the_lowest_score_and_worth_are_played_for(game):
    script = """
        def set_up(table): pass
        def turn(table, player):
            player.score += player.choose("Take", [1, 5, 9])
            if table.turns == {turns}: table.finish()
    """
    lowest = game(script.format(turns=3), wins="lowest")
    assert bots_move(lowest, started(lowest, 1), "normal") == (0, 0)
    long = game(script.format(turns=900) + "    def worth(table, player): return -player.score")
    assert bots_move(long, started(long, 1), "normal") == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), [("hearts", 4), ("orchard", 2)])
def test_easy_beats_random(tmp_path, name, players):
    easy, *others = wins(engine_in(copy_example(name, tmp_path)), ["easy", *["random"] * (players - 1)], 60)
    assert easy > 1.5 * max(others)


GUESS = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    table.pile("shown")
    table.pile("aside", seen="none")
    for each in table.players:
        each.pile("hand", seen="owner")

def turn(table, guesser):
    other = guesser.next
    {secret}
    right = guesser.choose("Which is it?", [card.name for card in table.cards()]) == secret.name
    (guesser if right else other).score = 1
    table.finish()
"""
BLIND = {
    "a card that the script has already read": "secret = table.deck.top",
    "a card that was shuffled again": "guesser.look(table.deck); table.deck.shuffle(); secret = table.deck.top",
    "a card that another has looked at": "secret = table.deck.top; other.look(secret)",
    "a card picked from a known hand": """
        table.deck.deal(table.shown, 4); table.shown.deal(other.hand, 4)
        secret = other.choose("Hide one", other.hand); secret.move(table.aside)""",
    "a card picked and left in the hand": """
        table.deck.deal(table.shown, 4); table.shown.deal(other.hand, 4)
        secret = other.choose("Think of one", other.hand)""",
    "a card whose hand was shown after it was picked": """
        table.deck.deal(other.hand, 4); secret = other.choose("Think of one", other.hand); guesser.look(other.hand)""",
    "a card that was picked, shuffled in with others and then shown": """
        table.deck.deal(other.hand, 4); secret = other.choose("Think of one", other.hand)
        other.hand.shuffle(); other.hand.deal(table.shown, 4)""",
    "a card that was mixed with others and then shown": """
        table.deck.deal(other.hand, 1); secret = other.hand.top; secret.move(table.deck)
        table.deck.shuffle(); table.deck.deal(table.shown, 4)""",
}
KNOWN = {
    "a card that it looked at": "secret = table.deck.top; guesser.look(secret)",
    "a card that it saw go into a hand": """
        table.deck.deal(table.shown); secret = table.shown.top; secret.move(other.hand)""",
    "the only card that it has not seen": "table.deck.deal(table.shown, 3); secret = table.deck.top",
    "a card that the log names": "secret = table.deck.top; table.say(secret.name)",
    "a known card shuffled by itself": """
        table.deck.deal(table.shown); secret = table.shown.top; secret.move(table.aside); table.aside.shuffle()""",
}


def guessing(game, secret):
    lines = "\n    ".join(line.strip() for line in secret.strip().splitlines())
    return game(GUESS.format(secret=lines), COLOURS)


@pytest.mark.slow
@pytest.mark.parametrize("secret", BLIND)
def test_a_bot_cannot_guess(game, secret):
    assert 8 <= wins(guessing(game, BLIND[secret]), ["normal", "random"], 80)[0] <= 32


@pytest.mark.slow
@pytest.mark.parametrize("secret", KNOWN)
def test_a_bot_knows(game, secret):
    assert wins(guessing(game, KNOWN[secret]), ["normal", "random"], 15)[0] == 15


def test_a_bot_that_chooses_last_does_not_see_the_others_choice(game):
    pennies = game("""
        def set_up(table): pass
        def turn(table, player):
            shown = table.choose_together("Show", {each: ["heads", "tails"] for each in table.players})
            table.players[shown[player] == shown[player.next]].score = 1
            table.finish()
    """)
    views = [pennies.view(pennies.apply(started(pennies, 1), (0, place)), 1) for place in (0, 1)]
    assert views[0] == views[1]
    assert 25 <= wins(pennies, ["random", "normal"], 80)[1] <= 55


def test_a_view_is_the_same_whatever_others_were_dealt(tmp_path):
    hearts = engine_in(copy_example("hearts", tmp_path))
    states = [started(hearts, seed, 4) for seed in (1, 2)]
    assert json.dumps(hearts.view(states[0], None)) == json.dumps(hearts.view(states[1], None))
    assert hearts.view(states[0], 1) != hearts.view(states[1], 1)


def imagined_piles(engine, state, seat, deals=20):
    """The names in each pile, in several games that the seat imagines."""
    program, view = engine._program(), engine.view(state, seat)
    imagined = ImaginedGame(program, view)
    for deal, _ in zip(likely_deals(program, view, Random(1), 400), range(deals), strict=False):
        imagined.play(deal)
        yield {(pile._owner, pile._name): [card.name for card in pile] for pile in imagined.table._piles}


def test_decks_that_were_shuffled_apart_are_imagined_apart(game):
    engine = game(
        """
        def set_up(table):
            for name in ("events", "loot"):
                table.pile(name, table.cards(name), seen="none").shuffle()
        def turn(table, player):
            player.choose("Go on?", ["yes", "no"])
        """,
        decks={"events": COLOURS, "loot": [{"name": "Coin"}, {"name": "Gem"}]},
    )
    deals = list(imagined_piles(engine, started(engine, 1), 0))
    assert {tuple(piles[None, "loot"]) for piles in deals} == {("Coin", "Gem"), ("Gem", "Coin")}


def test_a_player_who_did_not_follow_suit_is_imagined_without_it(tmp_path):
    hearts, rng, checked = engine_in(copy_example("hearts", tmp_path)), Random(1), Counter()
    state = started(hearts, 3, 4)
    while hearts.to_act(state):
        seat, leader = hearts.to_act(state)[0], hearts.whose_turn(state)
        if (seat - leader) % 4 == 2 and hearts.turns(state) > 4:
            for piles in imagined_piles(hearts, state, seat, 5):
                led, second = (name.split()[-1] for name in piles[None, "trick"])
                checked[led == second] += 1
                assert led == second or not any(name.endswith(led) for name in piles[(leader + 1) % 4, "hand"])
        state = hearts.apply(state, rng.choice(hearts.legal(hearts.view(state, seat), seat)))
    assert checked[False]
