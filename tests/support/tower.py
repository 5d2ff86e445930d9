"""Tower positions and editions for tests."""

import shutil
from functools import cache

from generator.source.files.locate import bundled_games
from referee.games.registry import engine_of
from referee.games.tower.play import apply, start
from referee.loading import load_edition

CRIMSON, SILVER = "The Cinderwrights", "The Storm Heralds"
NAMES = ["Red", "Blue"]


@cache
def edition(*house):
    return load_edition("tower", house)


def read_tower(edition):
    return engine_of(edition).tower


def winners(state):
    """As the game's last sentence announces them."""
    ending = state["events"][-1]
    return [side for side, name in enumerate(NAMES) if ending.startswith((f"{name} wins", "The game is a draw"))]


class Table:
    """A game in which Red (side 0, Crimson) is about to roll against Blue (side 1, Silver)."""

    def __init__(self, *house, red=(), blue=(), **facts):
        self.tower = read_tower(edition(*house))
        self.state = start(self.tower)
        self.do("guild", guild=SILVER).do("guild", guild=CRIMSON)
        self.state |= {"stacks": [[list(stack) for stack in side] for side in (red, blue)], **facts}

    def __getitem__(self, key):
        return self.state[key]

    def do(self, verb, **facts):
        self.state = apply(self.tower, self.state, {"do": verb, **facts}, NAMES)
        return self

    def roll(self, roll):
        return self.do("roll", roll=roll)

    def move(self, square, roll, **facts):
        return self.roll(roll).do("move", **{"from": square}, **facts)

    def spawn(self, square, roll=1):
        return self.roll(roll).do("spawn", to=square)

    def face(self, god, *rolls):
        """Move from the last blue square, draw this god, and roll."""
        self.move(19, 1).do("draw", god=god)
        for roll in rolls:
            self.do("god", roll=roll)
        return self


def copy_of(game, folder, /, **edits):
    """A designer's copy of a bundled game. Each keyword is a YAML file's stem, with the text to find and to put."""
    shutil.copytree(bundled_games()[game].parent, folder)
    for stem, (old, new) in edits.items():
        file = folder / f"{stem}.yaml"
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return str(folder)
