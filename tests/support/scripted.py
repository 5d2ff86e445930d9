"""Designers' games with scripts of their own."""

import json
import shutil
from pathlib import Path
from random import Random
from textwrap import dedent

from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.trust import set_trust

EXAMPLES = Path(__file__).parent / "scripts"
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]

NOUGHTS_AND_CROSSES = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def set_up(table):
    table.board = [None] * 9

def turn(table, player):
    board = table.board
    board[player.choose("Which square?", [square for square in range(9) if board[square] is None])] = player
    if any(board[a] == board[b] == board[c] == player for a, b, c in LINES):
        player.score = 1
        table.finish()
    if None not in board:
        table.finish()
"""


def write_game(folder, script, cards=({"name": "Aid"},), is_trusted=True, decks=None, **settings):
    folder.mkdir(exist_ok=True)
    decks = [{"name": name, "cards": list(each)} for name, each in (decks or {"main": cards}).items()]
    written = {"decks": decks, "referee": {"script": "play.py", "players": [2, 6], **settings}}
    (folder / "game.yaml").write_text(json.dumps(written), encoding="utf-8")
    (folder / "play.py").write_text(dedent(script).lstrip("\n"), encoding="utf-8")
    if is_trusted:
        set_trust(str(folder.resolve()), True)
    return folder


def copy_example(name, parent):
    folder = shutil.copytree(EXAMPLES / name, parent / name)
    set_trust(str(folder.resolve()), True)
    return folder


def engine_in(folder):
    return engine_of(load_edition(str(folder)))


def started(engine, seed, players=2):
    return engine.start([[name] for name in NAMES[:players]], str(seed))


def bots_move(engine, state, bot, seed=0):
    seat = engine.to_act(state)[0]
    return engine.bots[bot].choose(engine.view(state, seat), seat, Random(seed), None)


def wins(engine, bots, games):
    """How many games each seat won outright."""
    played = [engine.play_whole(NAMES[: len(bots)], bots, str(seed)) for seed in range(games)]
    best = [
        engine.scoring.best([total for total, _ in game.scores], [parts for _, parts in game.scores]) for game in played
    ]
    return [best.count([seat]) for seat in range(len(bots))]
