"""Telling a slip of the fingers from another word."""

from itertools import product

from rapidfuzz.distance import OSA

from generator.common.names import is_one_slip


def test_one_slip_is_an_edit_distance_of_one():
    words = ["".join(letters) for length in range(5) for letters in product("abc", repeat=length)]
    assert [pair for pair in product(words, words) if is_one_slip(*pair) != (OSA.distance(*pair) == 1)] == []
