"""The chances of a draw from a shuffled deck, in exact fractions."""

from fractions import Fraction
from math import comb


def chances(cards: int, wanted: int, drawn: int) -> list[Fraction]:
    """Of exactly 0, 1, ... `drawn` of the `wanted` cards."""
    hands = comb(cards, drawn)
    return [Fraction(comb(wanted, hits) * comb(cards - wanted, drawn - hits), hands) for hits in range(drawn + 1)]


def chance_of_any(cards: int, wanted: int, drawn: int) -> Fraction:
    return 1 - Fraction(comb(cards - wanted, drawn), comb(cards, drawn))


def percent(share: Fraction, places: int = 0) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    least = 10.0**-places
    if share and share * 100 < least:
        return f"<{least:.{places}f}%"
    if share != 1 and share * 100 > 100 - least:
        return f">{100 - least:.{places}f}%"
    return f"{float(share * 100):.{places}f}%"
