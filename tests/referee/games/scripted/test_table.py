"""What a script may use does what the manual says, however often the game is saved and replayed."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.games.scene import Viewer
from referee.games.scripted.imagining import ImaginedGame, likely_deals
from referee.games.scripted.playing import RealGame
from referee.games.scripted.state import snapshot
from tests.support.scripted import NAMES, engine_in, started, write_game

FRUIT = [
    {"name": "Pear", "copies": 3, "cost": 2, "Hit Points": 4, "ripe": "yes"},
    {"name": "Plum", "copies": 2, "ripe": "no"},
    {"name": "Fig", "points": 1.5},
]


@pytest.fixture
def game(tmp_path):
    return lambda script, **more: engine_in(write_game(tmp_path / "game", script, FRUIT, **more))


def said(game, body):
    """What a set-up of these lines says."""
    lines = "".join(f"    {line.strip()}\n" for line in body.strip().splitlines())
    engine = game(f"def set_up(table):\n{lines}    table.finish()\ndef turn(table, player): pass\n")
    return [event[1] for event in started(engine, 1)["events"] if event[0] == "say"]


def test_fields_are_found_as_a_layout_finds_them(game):
    assert said(
        game,
        """
        pear, plum, fig = table.cards()[0], table.cards("MAIN")[3], table.cards()[-1]
        table.say([len(table.cards()), pear.cost + 1, pear.hit_points, pear["hit points"], fig.points])
        table.say([plum.cost, plum.hit_points, plum.points, pear.ripe, plum.ripe, f"{fig:>4}"])
        """,
    ) == ["[6, 3, 4, 4, 1.5]", "[None, None, None, True, False, ' Fig']"]


@pytest.mark.parametrize("dash", "-–—")
def test_a_sheets_own_headings_find_their_fields_and_a_dash_is_absent(tmp_path, dash):
    script = """
        def set_up(table):
            for card in table.cards():
                table.say([card.name, card.vp, card.points, card.kind, card["Cost (shells)"], card.attack])
            table.finish()
        def turn(table, player): pass
    """
    folder = write_game(tmp_path / "game", script)
    rows = f"Name,Kind,Cost (shells),VP,Attack\nKelp,Weed,0,2,-1\nMoon,Tide,{dash},{dash},{dash}\n"
    (folder / "cards.csv").write_text(rows, "utf-8")
    deck = {
        "name": "main",
        "cards": "cards.csv",
        "columns": {"points": "VP", "faction": "Kind", "cost": "Cost (shells)"},
    }
    (folder / "game.yaml").write_text(json.dumps({"decks": [deck], "referee": {"script": "play.py"}}), "utf-8")
    assert [event[1] for event in started(engine_in(folder), 1)["events"] if event[0] == "say"] == [
        "['Kelp', 2, 2, 'Weed', 0, -1]",
        "['Moon', None, None, 'Tide', None, None]",
    ]


def test_piles_keep_the_order_in_which_cards_came(game):
    assert said(
        game,
        """
        deck, row = table.pile("deck", table.cards()), table.pile("row")
        table.say([row.top, deck.top, deck[0], len(deck)])
        deck.deal(row, 2); deck.deal(row, 0); table.say(list(row))
        deck.deal(row, 99); table.say([len(deck), row.top])
        for card in row: card.move(deck)
        table.say([len(row), len(table.deck), (deck + ["pass"])[-2:]])
        table.say(len(table.pile("deck", deck[:2])))
        """,
    ) == ["[None, Fig, Pear, 6]", "[Fig, Plum]", "[0, Pear]", "[0, 6, [Pear, 'pass']]", "2"]


def test_a_set_has_the_same_order_in_every_run(game):
    assert said(
        game,
        """
        table.say([list({"pear", "fig", "plum"}), list(set("cab") - {"b"}), list({c.name for c in table.cards()})])
        """,
    ) == ["[['fig', 'pear', 'plum'], ['a', 'c'], ['Fig', 'Pear', 'Plum']]"]


def test_values_last_between_turns_with_their_types(game):
    engine = game("""
        def set_up(table):
            ann, bob = table.players
            table.kept = {ann: [table.cards()[0], (1, "x")], table.pile("row"): {2.5, None}}
            ann.shared = bob.shared = []
            table.next_player = bob

        def turn(table, player):
            player.shared.append(player.choose("Pick", [table.row, player.next]))
            table.say([table.turns, player, table.kept, player.next.shared])
    """)
    state = started(engine, 1)
    for action in ((1, 0), (0, 1)):
        state = engine.apply(json.loads(json.dumps(state)), action)
    assert state["news"]["sentences"][-1] == "[1, Ann, {Ann: [Pear, (1, 'x')], row: {None, 2.5}}, [row, Bob]]."


def test_a_bare_except_stops_neither_a_question_nor_the_end(game):
    engine = game("""
        def set_up(table): pass
        def turn(table, player):
            try:
                player.choose("Pick", [1, 2])
                table.finish()
            except:
                table.say("caught")
    """)
    assert engine.to_act(state := started(engine, 1)) == [0]
    assert engine.to_act(engine.apply(state, (0, 0))) == []


def test_a_target_ends_the_game_with_the_round(game):
    engine = game("def set_up(table): pass\ndef turn(table, player): player.score += 2 - player.seat", target=5)
    assert [score.total for score in engine.scores(started(engine, 1))] == [6, 3]


def test_a_score_that_needs_a_hidden_card_is_shown_only_at_the_end(game):
    engine = game("""
        def set_up(table):
            table.players[0].pile("hand", table.cards()[:3], seen="owner")
            table.players[1].pile("hand", table.cards()[3:], seen="owner").shuffle()
        def turn(table, player):
            player.choose("Pick", [1, 2])
            table.finish()
        def score(table, player):
            return sum(len(card.name) for card in player.hand)
    """)
    state = started(engine, 1)
    assert [(score.total, score.shown) for score in engine.scores(state)] == [(12, 12), (11, 0)]
    assert [score.shown for score in engine.scores(engine.apply(state, (0, 0)))] == [12, 11]


def test_print_is_heard_once_and_never_from_a_bots_thoughts(game, capsys):
    engine = game("""
        def set_up(table): pass
        def turn(table, player):
            print("before", table.turns)
            player.choose("Pick", [1, 2])
            print("after", table.turns)
            if table.turns: table.finish()
    """)
    state = started(engine, 1)
    engine.apply(state, engine.bots["easy"].choose(engine.view(state, 0), 0, Random(1), None))
    assert capsys.readouterr() == ("", "before 0\nafter 0\nbefore 1\n")


ANYTHING = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    table.piles = [table.deck, table.pile("row"), table.pile("waste", seen="top")]
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"), 3)
        table.piles += [player.hand, player.pile("stack", seen="none")]

def turn(table, player):
    for _ in range(table.roll(3)):
        pile = player.choose("From", [each for each in table.piles if each])
        deed = player.choose("Do", ["move", "deal", "shuffle", "look", "bid"])
        if deed == "move":
            player.choose("Which", pile).move(player.choose("To", table.piles))
        elif deed == "deal":
            pile.deal(player.choose("To", table.piles), 2)
        elif deed == "shuffle":
            pile.shuffle()
        elif deed == "look":
            player.look(pile[-2:])
        else:
            bids = table.choose_together("Bid", {each: each.hand or [0, 1] for each in table.players})
            for each, card in bids.items():
                if each.hand:
                    card.move(each.stack)
    if table.turns == 5:
        table.finish()
"""


@pytest.fixture(scope="module")
def anything(tmp_path_factory):
    """A game in which the players may do whatever a script can."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFEREE_HOME", str(tmp_path_factory.mktemp("home")))
        cards = [
            {"name": name, "copies": copies} for name, copies in zip("ABCDEFG", (4, 3, 2, 2, 1, 1, 1), strict=True)
        ]
        engine = engine_in(write_game(tmp_path_factory.mktemp("game"), ANYTHING, cards))
        program = engine._program()
    engine._program = lambda: program
    return engine


def random_states(engine, seed, places=None):
    state, rng = started(engine, seed, 3), Random(seed)
    while seats := engine.to_act(state):
        yield state
        action = rng.choice(engine.legal(engine.view(state, seats[0]), seats[0]))
        if places is not None:
            places.append(action[1])
        state = json.loads(json.dumps(engine.apply(state, action)))
    yield state


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 3)
@given(seed=st.integers(0, 10**6))
def test_a_game_that_is_saved_after_each_answer_ends_as_one_played_in_one_go(anything, seed):
    places = []
    *_, last = random_states(anything, seed, places)
    given = iter(places)

    def answer(question, options, checksum):
        return [next(given) if len(each) > 1 else 0 for each in options.values()]

    direct = RealGame(anything._program(), NAMES[:3], str(seed), answer, is_watched=False)
    direct.play_turns()
    assert json.loads(json.dumps(snapshot(direct.table))) == last["now"]["table"]


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 3)
@given(seed=st.integers(0, 10**6))
def test_an_imagined_game_has_every_card_once_and_agrees_with_what_is_open(anything, seed):
    designs, program = anything._designs.of_card, anything._program()
    for state in list(random_states(anything, seed))[:-1:4]:
        seat = anything.to_act(state)[0]
        view = anything.view(state, seat)
        imagined = ImaginedGame(program, view)
        imagined.play(next(likely_deals(program, view, Random(1), 200)))
        assert sorted(card._number for pile in imagined.table._piles for card in pile) == list(range(len(designs)))
        for pile, (owner, _, seen, real) in zip(imagined.table._piles, state["now"]["table"]["piles"], strict=True):
            assert len(pile) == len(real)
            if seen == "all" or (seen == "owner" and owner == seat):
                assert Counter(card._design for card in pile) == Counter(designs[card] for card in real)


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 3)
@given(seed=st.integers(0, 10**6))
def test_each_option_can_be_tapped_once_and_has_words_of_its_own(anything, seed):
    for state in list(random_states(anything, seed))[:-1:2]:
        view = anything.view(state, seat := anything.to_act(state)[0])
        menu = [(action, anything.describe(view, action)) for action in anything.legal(view, seat)]
        scene = anything.scene(view, Viewer([[name] for name in NAMES[:3]], seat, menu))
        assert len({choice.text for _, choice in menu}) == len(menu)
        assert all(json.dumps(choice.text) in json.dumps(scene, default=vars) for _, choice in menu)
