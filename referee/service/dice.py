"""Rolling dice for a table that has none. A roll changes no match, so none keeps it."""

from random import Random

from referee.dice import Throw, throw

_dice = Random()


def roll_dice(typed: str) -> Throw:
    return throw(typed, _dice)
