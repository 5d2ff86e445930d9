"""Whatever a designer writes gives a game, or a message with the script's line."""

import json
import re
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.scene import Viewer
from tests.support.scripted import NAMES, bots_move, engine_in, started, write_game

CARDS = [{"name": "Pear", "copies": 5, "cost": 2}, {"name": "Fig", "copies": 3, "points": 1.5}]
SCRIPT = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    table.pile("row"), table.pile("waste", seen="top")
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"), 2)
    {}

def turn(table, player):
    {}
    player.choose("Go on?", ["Yes", "No"])
    {}
    if table.turns >= 2:
        table.finish()
{}
"""
THINGS = st.sampled_from(
    """
    0; -1; 2.5; 10**30; float("nan"); True; None; ""; "card"; "two\\nlines"; player; player.next; table.players;
    table.deck; table.row; player.hand; player.next.hand; table.deck.top; table.row.top; player.hand[0];
    table.cards(); table.cards()[0].cost; table.roll(); range(3); table; len
    """.strip().split(";")
).map(str.strip)
SAVED_THINGS = st.sampled_from(["0", "2.5", "None", "'card'", "player", "table.row", "table.cards()[0]"])


def nested(things):
    def wrappers(inner):
        forms = st.sampled_from(["[{}, {}]", "({}, {})", "{{'a': {}, player: {}}}", "[[{}], [{}]]", "[[{}, {}]] * 2"])
        return st.builds(str.format, forms, inner, inner) | st.sampled_from(["[]", "{}", "set()", "{1, player}"])

    return st.recursive(things, wrappers, max_leaves=4)


DEEDS = [
    *("table.kept = {}", "player.kept = {}", "player.score = {}", "table.next_player = {}", "table.say({})"),
    *("player.choose('Pick', {})", "player.choose('Pick', [{}, {}])", "player.choose({}, [1, 2])", "player.look({})"),
    *("table.choose_together('Pick', {{each: [{}, {}] for each in table.players}})", "table.choose_together('', {{}})"),
    *("table.pile('row', {})", "player.pile('new', {}, seen='top')", "table.deck.deal({})", "player.hand[0].move({})"),
    *("table.deck.deal(table.row, 3)", "player.hand.deal(table.waste)", "player.hand.shuffle()", "table.roll({})"),
    *("player.choose('Play', player.hand).move(table.row)", "player.choose('Take', table.cards()).move(player.hand)"),
    *("table.players.remove(player)", "table.players.reverse()", "del table.row", "del player.score", "return {}"),
    *("del table.next_player", "table.pile('deck', seen='all')", "table.finish()"),
]
LINES = st.builds(str.format, st.sampled_from(DEEDS), nested(THINGS), THINGS)
SCORES = st.just("") | st.builds("def {}(table, player): return {}".format, st.sampled_from(["score", "worth"]), THINGS)
each_with_a_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def play_and_show(engine):
    teams, state = [[name] for name in NAMES[:2]], started(engine, 1)
    while True:
        assert json.loads(json.dumps(engine.scores(state), allow_nan=False))
        for seat in (0, 1, None):
            view = engine.view(state, seat)
            menu = [(action, engine.describe(view, action)) for action in engine.legal(view, seat)]
            assert bool(menu) == (seat in engine.to_act(state))
            assert engine.scene(view, Viewer(teams, seat, menu)).holdings
        if not engine.to_act(state):
            return
        before = deepcopy(state)
        try:
            after = engine.narrated(state, bots_move(engine, state, "easy"), teams).state
        finally:
            assert state == before
        state = json.loads(json.dumps(after, allow_nan=False))


@pytest.mark.slow
@each_with_a_folder
@given(st.just("pass") | LINES, LINES, st.just("pass") | LINES, SCORES)
def test_an_odd_script_gives_a_game_or_a_message_with_its_line(tmp_path, set_up, first, second, score):
    engine = engine_in(write_game(tmp_path / "game", SCRIPT.format(set_up, first, second, score), CARDS, rounds=2))
    for play in (play_and_show, lambda engine: engine.play_whole(NAMES[:2], ["easy", "random"], "1")):
        try:
            play(engine)
        except UserError as error:
            assert re.search(r"play\.py:\d+: ", str(error))


@pytest.mark.slow
@each_with_a_folder
@given(nested(SAVED_THINGS))
def test_any_value_that_is_kept_is_the_same_after_saving(tmp_path, value):
    script = SCRIPT.format(f"table.kept = {value}; table.before = repr(table.kept)", "pass", "pass", "")
    engine = engine_in(write_game(tmp_path / "game", f"{script}    assert repr(table.kept) == table.before", CARDS))
    state = started(engine, 1)
    while engine.to_act(state):
        state = engine.apply(json.loads(json.dumps(state)), (engine.to_act(state)[0], 0))
    assert engine.turns(state) == 3


def test_changing_the_players_before_a_question_is_explained(tmp_path):
    engine = engine_in(write_game(tmp_path / "game", SCRIPT.format("pass", "table.players.pop()", "pass", ""), CARDS))
    with pytest.raises(UserError, match=r"table\.players must stay as it is"):
        started(engine, 1)


def test_print_is_silent_in_a_playtest(tmp_path, capsys):
    engine = engine_in(write_game(tmp_path / "game", SCRIPT.format("print(1)", "print(2)", "print(3)", ""), CARDS))
    assert engine.play_whole(NAMES[:2], ["easy", "random"], "1").is_finished
    assert capsys.readouterr() == ("", "")
