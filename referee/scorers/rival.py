"""The cards that the rival takes, in a match played alone. Its stars are a count that grows with them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards import CardFields
from referee.cards.parsing import find_card, read_cards
from referee.cards.rewards import StarCount, monster_honour, stars_on, total_stars
from referee.cards.text import copies_listed, is_monster
from referee.edition import Edition
from referee.games.rival import Rival
from referee.scorers.pool import Pool

_MOST_WORDS = 12


def open_to(rival: Rival, edition: Edition) -> list[CardFields]:
    return [card for card in edition["cards"] if card["deck"] == rival.deck and card["copies"]]


def read_taken(rival: Rival, edition: Edition, typed: str) -> list[CardFields]:
    """Each copy. Two cards need no comma between them, where their names part in only one way."""
    cards, words = open_to(rival, edition), typed.split()

    def read(part: list[str]) -> list[CardFields]:
        listed = read_cards(" ".join(part), lambda name: find_card(cards, name, f"{rival.deck} card"))
        return [card for card, copies in listed for _ in range(copies)]

    if not any(character.isalpha() for character in typed):
        raise UserError(f"Name the {counted(rival.takes, 'card')} that the rival takes. For crystals, use 'honour'.")
    try:
        return read(words)
    except UserError:
        readings = {}
        for place in range(1, min(len(words), _MOST_WORDS)):
            with suppress(UserError):
                pair = read(words[:place]) + read(words[place:])
                readings[tuple(card["name"] for card in pair)] = pair
        if len(readings) != 1:
            raise
        return readings.popitem()[1]


def take_named(pool: Pool, typed: str, edition: Edition) -> str:
    return _take(pool, read_taken(pool.settings.require_rival(), edition, typed), edition)


def take_picked(pool: Pool, places: Sequence[int], edition: Edition) -> str:
    """`places` are in the edition's cards."""
    rival, cards = pool.settings.require_rival(), edition["cards"]
    if not all(0 <= place < len(cards) and cards[place] in open_to(rival, edition) for place in places):
        raise UserError(f"The rival takes only cards of the {rival.deck} deck.")
    return _take(pool, [cards[place] for place in places], edition)


def _take(pool: Pool, cards: Sequence[CardFields], edition: Edition) -> str:
    takes, name = pool.settings.require_rival().takes, pool.settings.sides[-1]
    if not cards:
        raise UserError(f"Give the {counted(takes, 'card')} that the rival takes.")
    if len(cards) > takes:
        raise UserError(f"{name} takes {counted(takes, 'card')} a turn, not {len(cards)}.")
    if len(cards) < takes:  # That is right when the line is short.
        pool.doubts.append(f"That is {len(cards)} of its {takes} cards. If there were more, 'undo' and name them all.")
    stars = total_stars(stars_on(edition, [(card, 1) for card in cards if not is_monster(card)], 0)[0])
    honour = sum(map(monster_honour, filter(is_monster, cards)))
    pool.honour(name, honour)
    pool.entries.counts[name] = StarCount(stars=pool.stars(pool.settings.find(name)[0]) + stars, banners={})
    gains = [f"{honour} honour"] * bool(honour) + [counted(stars, "star")] * bool(stars or not honour)
    return f"{name} gains {listed(gains)} for {copies_listed(Counter(card['name'] for card in cards).items())}"
