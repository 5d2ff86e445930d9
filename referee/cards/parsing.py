"""From the cards that people type, such as '2 Mystics and a Militia', to the cards meant."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.cards import CardFields

T = TypeVar("T")
MOST_COPIES = 9999
_LONGEST_ITEM = 200
_SHORTEST_START = 3
_NUMBERS = {word: number for number, word in enumerate(("one", "two", "three", "four", "five", "six", "seven"), 1)}
_NUMBERS |= {"eight": 8, "nine": 9, "ten": 10, "a": 1, "an": 1, "the": 1, "another": 1}
_COUNTED = re.compile(r"([0-9]+) ?(?:[x×*] |[×*])? ?(.+)|(.+) [x×*] ?([0-9]+)", re.IGNORECASE)
_PLURALS = (("s$", ""), ("es$", ""), ("ies$", "y"))


def find_card(among: Iterable[CardFields], typed: str, kind: str = "card") -> CardFields:
    """The card meant: by its name, its plural, its start, or any of its words that fit no other card."""
    cards = {str(card["name"]).replace("’", "'"): card for card in among}
    typed = typed.replace("’", "'")
    try:
        return cards[match_name(typed, cards, kind)]
    except UserError:
        singular = {re.sub(ending, stem, typed.casefold()) for ending, stem in _PLURALS}
        for name, card in cards.items():
            if singular & {name.casefold(), name.casefold().removeprefix("the ")}:
                return card
        fitting = names_with_words(cards, typed)
        if len(fitting) > 1:
            raise UserError(f"'{typed}' could be {' or '.join(fitting[:8])}. Type more of the {kind}'s name.") from None
        if not fitting:
            raise
        return cards[fitting[0]]


def names_with_words(names: Iterable[str], typed: str) -> list[str]:
    """The names that hold every word typed, whole or begun. If some hold them all whole, only those are given."""
    wanted = [word for word in _words(typed[:_LONGEST_ITEM]) if word != "the"]
    forms = [{word, *(re.sub(ending, stem, word) for ending, stem in _PLURALS)} for word in wanted]
    held = {name: set(_words(name)) for name in names if wanted and _has_a_word_for_each(name, wanted)}
    whole = [name for name, words in held.items() if all(words & each for each in forms)]
    return whole or [
        name
        for name, words in held.items()
        if all(
            words & each or (len(word) >= _SHORTEST_START and any(other.startswith(word) for other in words))
            for word, each in zip(wanted, forms, strict=True)
        )
    ]


def _has_a_word_for_each(name: str, wanted: list[str]) -> bool:
    """Whether each word that is typed twice is in the name twice, so that 'tyrant, tyrant' is not one card."""
    starts = Counter(word[:_SHORTEST_START] for word in wanted)
    held = Counter(word[:_SHORTEST_START] for word in _words(name))
    return all(times == 1 or times <= held[start] for start, times in starts.items())


def _words(text: str) -> list[str]:
    """The words of a text, without accents or apostrophes, and with -our spelt as -or."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return re.findall(r"\w+", re.sub("['’]", "", plain).replace("our", "or"))


def read_cards(text: str, find: Callable[[str], T]) -> list[tuple[T, int]]:
    """Each card listed, and how many. A whole name comes first, since it may hold a number, a comma or 'and'."""
    items = [item.strip() for item in re.split(r",(?: and )?| and ", text, flags=re.IGNORECASE) if item.strip()]
    try:
        return [read_copies(text, find)]
    except UserError:
        if items in ([], [text]):
            raise
    return [read_copies(item, find) for item in items]


def read_copies(text: str, find: Callable[[str], T]) -> tuple[T, int]:
    """One card, and how many: 'Mystic', '3 Mystics', 'Mystic x3' or 'three Mystics'."""
    word, _, rest = text.partition(" ")
    if found := _COUNTED.fullmatch(text[:_LONGEST_ITEM]):
        digits, name = found[1] or found[4], found[2] or found[3]
    elif rest and word.lower() in _NUMBERS:
        digits, name = str(_NUMBERS[word.lower()]), rest
    else:
        return find(text), 1
    with suppress(UserError):
        return find(text), 1
    if int(digits) > MOST_COPIES:
        raise UserError(f"{digits[:20]} is past the limit of {MOST_COPIES:,} at a time.")
    return find(name), int(digits)
