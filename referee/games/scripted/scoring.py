"""Scores in mid-game. One that depends on a hidden card would give that card away, so it is not shown."""

from collections.abc import Sequence
from typing import Any, NoReturn

from referee.games.scripted.program import Program, Score
from referee.games.scripted.snapshots import Snapshot, restore
from referee.script import Card, Table


class _NotKnown(BaseException):
    """It is no `Exception`, so that a script's own `except` cannot swallow it."""


def _refuse(*_: object) -> NoReturn:
    raise _NotKnown


class _FaceDown(Card):
    __slots__ = ()
    __getattr__ = __getitem__ = _refuse


class _NoPlay:
    """Stands in for the game, in which nothing may happen while it is being scored."""

    is_watched = False
    choose = choose_together = roll = shuffle = moved = said = looked = _refuse


def scores_from(program: Program, names: Sequence[str], taken: Snapshot) -> list[Score | None]:
    """Each seat's score, or None if it needs a card that the snapshot hides, or cannot be worked out before the end."""
    cards, scores = program.designs.new_cards(), list[Score | None]()
    for seat in range(len(names)):
        table = Table(_NoPlay(), names, cards, program.designs.decks)
        piles: list[Any] = [[_FaceDown(-1) if card < 0 else cards[card] for card in pile[3]] for pile in taken["piles"]]
        restore(table, taken, piles)
        program.allow_steps()
        try:
            scores.append(program.score(table, table.players[seat]))
        except (_NotKnown, Exception):
            scores.append(None)
    return scores
