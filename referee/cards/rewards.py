"""What cards are worth to the tally: a monster's honour, and a deck's stars."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.cards import CardFields
from referee.cards.parsing import find_card, names_with_words, read_cards
from referee.cards.text import is_monster, plain_text
from referee.edition import Edition
from referee.numbers import parse_number

_BETWEEN_ITEMS = re.compile(r",\s+and\s|[,;\n]|\+(?=\s*[0-9])|(?<=[0-9])\s+(?=[0-9])")
_LAST_STAND = ("last_turn", "last_stand")
_KEYWORDS = {key: key.replace("_", " ").title() for key in ("truce", "trade", "trance", "defiance", "ally_unite")}


class Bonus(NamedTuple):
    card: str
    keyword: str
    honour: int
    is_per_opponent: bool

    @property
    def label(self) -> str:
        return " on ".join(filter(None, (self.keyword, self.card)))


class StarCount(TypedDict):
    stars: int
    """The stars on everything but Banners."""
    banners: dict[str, int]
    """The stars of the Banners listed, by name."""


def read_monsters(edition: Edition, typed: str) -> list[tuple[CardFields, int]]:
    """Each monster listed, and how many were defeated."""
    monsters = list(filter(is_monster, edition["cards"]))
    try:
        listed = read_cards(" ".join(typed.split()), lambda name: find_card(monsters, name, "monster"))
    except UserError as error:
        raise UserError(f"{error} For any other card, use 'honour WHO N'.") from None
    for card, times in listed:
        if not times:
            raise UserError("The number of monsters must be 1 or more.")
        _require_one_meaning(edition, card)
    return listed


def total_stars(count: StarCount) -> int:
    return count["stars"] + sum(count["banners"].values())


def monster_honour(card: CardFields) -> int:
    """The honour that a monster always pays. Any that depends on the table is left to the players."""
    effects = card.get("effects")
    honour = effects.get("honour", 0) if isinstance(effects, dict) else 0
    return honour if isinstance(honour, int) else 0


def own_honour(card: CardFields) -> list[Bonus]:
    """Each fixed amount of honour that a hero, construct or Banner can pay."""
    effects, bonuses = card.get("effects"), []
    for key, value in effects.items() if isinstance(effects, dict) and not is_monster(card) else ():
        is_honour = key in ("honour", "truce") or key.startswith(_LAST_STAND)
        honour = value.get("honour") if isinstance(value, dict) else value if is_honour else None
        if isinstance(honour, int) and honour > 0:
            keyword = "Last Stand" if key.startswith(_LAST_STAND) else _KEYWORDS.get(key, "")
            bonuses.append(Bonus(card["name"], keyword, honour, is_per_opponent=key.endswith("per_opponent")))
    return bonuses


def read_bonus(edition: Edition, typed: str, is_pool_empty: bool) -> Bonus | None:
    """The bonus meant by words of a card's name, of its keyword, or of both. None if the words fit no bonus."""
    bonuses = {each.label: each for card in edition["cards"] if card.get("copies", 1) for each in own_honour(card)}
    fitting = [bonuses[label] for label in ([typed] if typed in bonuses else names_with_words(bonuses, typed))]
    due = [each for each in fitting if is_pool_empty or each.keyword != "Last Stand"]
    if fitting and not due:
        raise UserError("Last Stand pays only when the pool is empty.")
    if len({(each.honour, each.is_per_opponent) for each in due}) > 1:
        raise UserError(f"That could be {listed([each.label for each in due[:8]], 'or')}. Add a word to say which.")
    return due[0]._replace(card=due[0].card * (len(due) == 1 or not due[0].keyword)) if due else None


def gives_extra_turn(card: CardFields) -> bool:
    return isinstance(effects := card.get("effects"), dict) and "extra_turn" in effects


def rest_of_reward(card: CardFields, is_alone: bool = False) -> str:
    """A monster's text, without the honour that has been paid. In solo play, attacks are reworded as banishing."""
    text = re.sub(r"^Reward: ?", "", plain_text(card).replace("\n", " "))
    if is_alone:
        text = re.sub(r"Each opponent [^.]*\.", _instead_of_attacks, text)
    paid = rf"{monster_honour(card)} honour"
    return re.sub(rf"Gain {paid}\. ?|(?<=Gain ){paid}(?: and|,) | and {paid}(?=\.)", "", text, count=1).strip()


def _instead_of_attacks(sentence: re.Match[str]) -> str:
    attacks = len(re.findall(r"\b(?:destroys|discards)\b", sentence[0]))
    cards = f"up to {attacks} cards" if attacks > 1 else "a card"
    return f"You may banish {cards} from the centre line." if attacks else sentence[0]


def add_up(edition: Edition, typed: str) -> tuple[StarCount, list[str]]:
    """Count the stars in a list such as '3 mystic, avatar golem, 4', where a bare number is stars. Adds warnings."""
    bare, cards = 0, []
    items = [" ".join(item.split()) for item in re.split(_BETWEEN_ITEMS, typed) if item.strip()]
    if not items:
        raise UserError("Give the stars as a total, or card by card with commas between them.")
    for item in items:
        if found := re.fullmatch(r"([-+−]?[0-9.]+)(?: stars?| points?)?", item, re.IGNORECASE):
            if (stars := parse_number(found[1])) < 0:
                raise UserError("Stars cannot be negative. To correct a count, count again: it replaces the last.")
            bare += stars
        else:
            cards += _held(edition, item)
    return stars_on(edition, cards, bare)


def add_up_picked(edition: Edition, copies: Mapping[int, int], bare: int) -> tuple[StarCount, list[str]]:
    """As `add_up`, from the copies held of cards at these places in the edition, and `bare` stars more."""
    cards = edition["cards"]
    if not all(0 <= place < len(cards) and has_stars(cards[place]) for place in copies):
        raise UserError(f"One of those is not a card with stars in {edition['title']}.")
    return stars_on(edition, [(cards[place], number) for place, number in copies.items() if number], bare)


def has_stars(card: CardFields) -> bool:
    return not is_monster(card) and isinstance(stars := card.get("points"), int) and stars != 0


def stars_on(edition: Edition, cards: Iterable[tuple[CardFields, int]], bare: int) -> tuple[StarCount, list[str]]:
    """Count the stars on these copies of cards, plus `bare` more. Warns of more copies than the box holds."""
    stars_held = StarCount(stars=bare, banners={})
    held: Counter[str] = Counter()
    for card, copies in cards:
        held[card["name"]] += copies
        stars = copies * _stars(card)
        if str(card.get("type", "")).casefold() == "banner":
            stars_held["banners"][card["name"]] = stars_held["banners"].get(card["name"], 0) + stars
        else:
            stars_held["stars"] += stars
    boxed: Counter[str] = Counter()
    for card in edition["cards"]:
        boxed[card["name"]] += card.get("copies", 1)
    return stars_held, [f"Counted {held[name]} of {name}, but the box holds {boxed[name]}." for name in held - boxed]


def _held(edition: Edition, typed: str) -> list[tuple[CardFields, int]]:
    try:
        cards = read_cards(typed, lambda name: find_card(edition["cards"], name))
    except UserError as error:
        raise UserError(f"{error} Put commas between cards: 2 mystic, 3 heavy infantry.") from None
    for card, _ in cards:
        if is_monster(card):
            raise UserError(f"{card['name']} is a monster: it paid its honour in crystals, and has no stars.")
        _require_one_meaning(edition, card)
    return cards


def _stars(card: CardFields) -> int:
    if not isinstance(stars := card.get("points", 0), int):
        raise UserError(f"{card['name']} has {stars} stars, which is no whole number. Give your total instead.")
    return stars


def differ_at_the_table(card: CardFields, other: CardFields) -> bool:
    """Whether two designs play differently. Those that do not may share a name, as alternative art does."""
    return any(card.get(key) != other.get(key) for key in ("type", "cost", "points", "effects"))


def _require_one_meaning(edition: Edition, card: CardFields) -> None:
    namesakes = [other for other in edition["cards"] if other["name"].casefold() == card["name"].casefold()]
    if any(differ_at_the_table(card, other) for other in namesakes):
        places = " and ".join(other["where"] for other in namesakes)
        raise UserError(f"Different cards are called {card['name']}, at {places}. Give the number instead.")
