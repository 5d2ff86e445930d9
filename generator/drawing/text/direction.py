"""Right-to-left text, by Unicode's bidirectional algorithm. An odd level runs right to left."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = ("ar", "fa", "he", "ps", "ur", "yi")


def levels(text: str, language: str) -> tuple[int, list[int]] | None:
    """The paragraph's level and each character's, unless it all runs left to right.

    The first letter decides the paragraph's direction, except in a language that is written right to left.
    """
    if not _RIGHT_TO_LEFT.search(text):
        return None
    from bidi import get_display

    # The library gives levels only in this description: one for each byte, and then the paragraph's.
    described = get_display(text, base_dir="R" if language.partition("-")[0] in _LANGUAGES else None, debug=True)
    *of_bytes, base = map(int, re.findall(r"Level\(\s*(\d+)", str(described).rpartition("levels: [")[2]))
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return base, [of_bytes[start] for start in starts]


def isolated(text: str) -> str:
    """A name whose direction will not turn the sentence that it is put into."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """The indexes of a line's runs, in the order that they stand on the page."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        stretches = groupby(order, [each >= level for each in run_levels].__getitem__)
        order = [index for is_turned, stretch in stretches for index in list(stretch)[:: -1 if is_turned else 1]]
    return order
