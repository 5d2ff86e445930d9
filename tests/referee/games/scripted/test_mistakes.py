"""A mistake in a script is told in plain words, at its line, and loses nothing."""

import pytest

from referee.service.moves import latest_steps
from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.scripted import write_game
from tests.support.table import play, refused, scores, status

SET_UP = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"), 2)

def turn(table, player):
"""
CARDS = [{"name": "Pear", "copies": 6, "strength": 1}]
MISTAKES = {
    "table.dekc.shuffle()": "the table has no 'dekc'. Did you mean 'deck'?",
    "table.hand.shuffle()": "Write player.hand.",
    "player.coins += 1": "a player has no 'coins'. Make it in set_up first.",
    "table.deck.top.strenght": "Did you mean 'strength'?",
    "table.deck.top['Pionts']": "Did you mean 'points'?",
    "table.deck.top.bonus + 1": "a value here is None.",
    "table.deck.top.points + 1": "a value here is None.",
    "card = table.deck.deal(player.hand); card.cost": "'card' is None. That is an absent field",
    "table.finish(winner=player)": "the scores decide who wins.",
    "table.deck.top.tapped = True": "cannot change",
    "table.deck.top.move(player)": "a card moves to a pile, such as player.hand, and not to a player.",
    "table.deck.append(1)": "a pile has no 'append'. It has top,",
    "table.deck[9]": "'deck' has no card [9], since it holds 2.",
    "player.hand = []": "'hand' is a pile, which stays where it was made.",
    "table.turns = 3": "'turns' already means something here",
    "table.cards('mian')": "Did you mean 'main'?",
    "table.pile('row', seen='nobody')": "'seen' cannot be the text 'nobody'.",
    "player.choose('Pick', [])": "Ann has no options for 'Pick'.",
    "player.choose('Pick', 'ab')": "a list or pile of options",
    "player.choose('Pick', [list(player.hand), 1])": "ask for one at a time",
    "player.choose(player.hand)": "choose() missing 1 required positional argument: 'options'",
    "tabel.finish()": "nothing is called 'tabel' here. Did you mean 'table'?",
    "while True: pass": "this loop never ends.",
    "while table.deck: [card for card in table.deck]": "this loop never ends.",
    "while True: table.deck.shuffle()": "this loop never ends.",
    "while True: player.choose('Pick', [1])": "looks as if it will never end",
    "turn(table, player)": "this function calls itself without end.",
    "if table.turns = 3: pass": "Python cannot read this line",
    "import random": "Use table.roll() or pile.shuffle() for chance.",
    "global SEEN": "Keep it on the table, as table.seen",
    "input('Which?')": "Use player.choose.",
    "exit()": "Use table.finish()",
    "max([])": "there is nothing here to pick from.",
}


@pytest.fixture
def game(tmp_path, monkeypatch, time):
    monkeypatch.chdir(tmp_path)
    return lambda script, **more: write_game(tmp_path / "mine", script, CARDS, **more)


@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_is_told_at_its_line(game, line):
    game(f"{SET_UP}    {line}\n")
    message = refused("new mine Ann Bob --moves --seed 7")
    assert "play.py:7: " in message and MISTAKES[line] in message
    assert line in message and "--seed 7" in message
    assert "referee/" not in message and "Traceback" not in message


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("def setup(table): pass\ndef turn(table, player): pass", "Is 'setup' meant to be it?"),
        ("def set_up(table): pass\ndef turn(table): pass", "play.py:2: 'turn' must be a plain function"),
        (SET_UP + "    table.finish()\ndef score(table, player): pass", "play.py:8: a player's score must be a number"),
        (SET_UP + "    table.next_player = 1", "must be a player, and not 1."),
        (SET_UP + "    table.players.pop()", "table.players must stay as it is."),
        (SET_UP + "    table.rule = len", "'rule' holds a function, which cannot be saved."),
        (SET_UP + "    pass", "still going after 2,000 turns"),
        (SET_UP + "    SEEN.append(1)\nSEEN = []", "play.py:8: 'SEEN' has changed"),
        (
            SET_UP.replace('table.deck.deal(player.pile("hand",', "(player.pile('hand', table.cards(),") + "    pass",
            "already in another 'hand'",
        ),
    ],
)
def test_a_mistake_in_a_script_as_a_whole_is_told(game, script, words):
    game(script)
    assert words in refused("new mine Ann Bob --moves")


def test_a_script_that_goes_another_way_when_replayed_is_told_so(game):
    game(SET_UP + "    import os\n    player.choose('Pick', [1, os.urandom(8).hex()])")
    play("new mine Ann Bob --moves")
    assert "play.py:8: this turn went another way when it was replayed." in refused("move 1")


def test_a_failure_in_mid_game_loses_no_move(game):
    game(SET_UP + "    player.score += 6 // player.choose('Divide by', [2, 0])")
    play("new mine Ann Bob --moves", "move 2", "move 2")
    assert "this divides by 0" in refused("move 0")
    play("move 2")
    assert scores() == [6, 3]


def test_a_playtest_says_which_game_failed_and_that_brings_it_back(game):
    game(SET_UP + "    1 / (table.roll(200) - 1)\n    table.finish()")
    message = refused("simulate mine --bots random,random --games 2000 --seed 3 --jobs 1")
    again = message.rpartition("referee ")[2].strip()
    assert "play.py:7: this divides by 0." in message and "play.py:7" in refused(again)
    fewer = int(again.split("--games ")[1].split()[0]) - 1
    assert referee(*again.split(), "--games", fewer).code == 0


def test_a_playtest_of_a_game_that_never_ends_stops_before_any_bot_thinks(game):
    game(SET_UP + "    player.choose('Pick', [1, 2])")
    assert "Is table.finish() ever reached?" in refused("simulate mine --bots hard,hard")


def test_check_finds_what_can_be_seen_without_running_the_script(game):
    game("import random\n", is_trusted=False)
    assert "play.py:1: 'random' gives another result" in pnp("check", "mine").err
    game(SET_UP + "    pass", engine="tower")
    assert "'script' cannot go with 'engine'" in pnp("check", "mine").err


def test_a_match_keeps_the_script_and_cards_that_it_began_with(game):
    script = SET_UP + "    player.score += player.choose('Pick', [1, 2]) * table.deck.top.strength"
    folder = game(script)
    play("new mine Ann Bob --moves")
    write_game(folder, script + " * 10", [CARDS[0] | {"strength": 3}])
    play("move 2")
    assert scores() == [2, 0]
    assert "new cards and script" in play("rematch")
    play("move 2")
    assert (status()["sides"][0]["name"], scores()) == ("Bob", [60, 0])


def test_a_playtest_in_which_nobody_scores_says_so(game):
    game(SET_UP + "    table.winner = player\n    table.finish()")
    assert "No game had one winner." in " ".join(play("simulate mine --bots random,random --games 6").split())


def test_a_score_that_becomes_secret_stays_on_the_sheet_as_it_was(game):
    turn = """
        if player.choose("Go on?", ["draw", "stop"]) == "stop":
            table.finish()
        table.deck.deal(player.won if table.turns == 0 else player.hand)
    """
    script = SET_UP.replace(
        'table.deck.deal(player.pile("hand", seen="owner"), 2)', 'player.pile("hand", seen="owner"), player.pile("won")'
    )
    folder = game(
        script
        + turn.replace("\n    ", "\n")
        + "\ndef score(table, player): return sum(c.strength for c in player.won + player.hand)"
    )
    write_game(folder, (folder / "play.py").read_text(encoding="utf-8"), [*CARDS, {"name": "Fig", "strength": 1}])
    play("new mine Ann Bob --moves", "move draw", "move draw", "move draw")
    assert referee("sheet", "--json").json()["rounds"] == [[1, None], [None, None]]
    play("move stop")
    assert scores() == [2, 1]


def test_what_follows_a_move_is_shown_a_turn_at_a_time(game):
    game(SET_UP + "    table.say(f'{player} begins')\n    player.score += player.choose('Pick', [1, 2][player.seat:])")
    play("new mine Ann Bob --moves", "move 1")
    assert [(step.text, match.scores, step.is_bots) for step, match in latest_steps()] == [
        ("Ann chooses 1. Ann scores 1 point.", [1, 0], False),
        ("Bob begins. Bob chooses 2. Bob scores 2 points.", [1, 2], True),
        ("Ann begins.", [1, 2], True),
    ]
