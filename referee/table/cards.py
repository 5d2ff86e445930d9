"""An edition's cards at the terminal: finding them, reading them out and adding up their stars."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from generator.source.names import match_name
from generator.source.problems import UserError
from generator.source.wording import counted
from referee.edition import Edition
from referee.table.game import Count
from referee.table.tally import parse_number

Card = dict[str, Any]
_COUNTABLE = {"rune", "star", "card"}
_NOT_READ_OUT = {"name", "copies", "type", "faction", "cost", "points", "text", "effects", "flavour", "deck", "where"}
_NOT_READ_OUT |= {"art", "back", "colour", "layout", "emblem", "set_symbol", "free_text"}
_ITEM = re.compile(r"(?:([0-9]+)\s*(?:[x×*]\s+|[×*])?\s*)?(.*?)(?:\s+[x×*]\s*([0-9]+))?", re.IGNORECASE)


def find_card(among: Iterable[Card], typed: str, kind: str = "card") -> Card:
    """The card meant, in the singular or the plural and with either kind of apostrophe."""
    cards = {str(card["name"]).replace("’", "'"): card for card in among}
    try:
        return cards[match_name(typed.replace("’", "'"), cards, kind)]
    except UserError:
        singular = {re.sub(ending, stem, typed.casefold()) for ending, stem in (("s$", ""), ("es$", ""), ("ies$", "y"))}
        for name, card in cards.items():
            if name.casefold() in singular:
                return card
        raise


def find_monster(edition: Edition, typed: str) -> Card:
    try:
        return find_card(filter(is_monster, edition["cards"]), typed, "monster")
    except UserError as error:
        raise UserError(f"{error} For any other card, use 'honour WHO N'.") from None


def is_monster(card: Card) -> bool:
    return str(card.get("type", "")).casefold() == "monster"


def monster_honour(card: Card) -> int:
    """The honour that a monster always pays. Any that depends on the table is left to the players."""
    effects = card.get("effects")
    honour = effects.get("honour", 0) if isinstance(effects, dict) else 0
    return honour if isinstance(honour, int) else 0


def rest_of_reward(card: Card) -> str:
    """A monster's text, without the honour that has been paid."""
    text = re.sub(r"^Reward: ?", "", plain_text(card).replace("\n", " "))
    paid = rf"{monster_honour(card)} honour"
    return re.sub(rf"Gain {paid}\. ?|(?<=Gain ){paid}(?: and|,) | and {paid}(?=\.)", "", text, count=1).strip()


def plain_text(card: Card) -> str:
    """A card's text with its icons as words: 'Gain 2[rune]' reads 'Gain 2 runes'."""

    def word(found: re.Match[str]) -> str:
        number, icon = found.groups()
        if number is None:
            return f"{icon}s" if icon in _COUNTABLE else icon
        return counted(int(number), icon) if icon in _COUNTABLE else f"{number} {icon}"

    text = re.sub(r"(\*\*?)(?=\S)(.+?)(?<=\S)\1", r"\2", str(card.get("text") or ""))
    text = re.sub(r"\[([a-z][a-z-]*)\] (?=(?i:\1)\b)", "", text)  # an icon beside its own name
    return re.sub(r"(?:([0-9]{1,6}) ?)?\[([a-z][a-z-]*)\]", word, text)


def card_lines(card: Card) -> list[str]:
    cost, points = card.get("cost"), card.get("points")
    costs = " and ".join(map(str, cost)) if isinstance(cost, list) else cost
    facts = [
        " ".join(str(card[key]) for key in ("faction", "type") if card.get(key)),
        f"{'strength' if is_monster(card) else 'cost'} {costs}" if cost is not None else "",
        counted(points, "star" if "effects" in card else "point") if isinstance(points, int) else "",
        f"{card.get('copies', 1)} in the box",
    ]
    own = [f"{field}: {value}" for field, value in card.items() if field not in _NOT_READ_OUT and value is not None]
    return [f"{card['name']}: {', '.join(filter(None, facts))}", *plain_text(card).splitlines(), *own]


def add_up(edition: Edition, typed: str) -> tuple[Count, list[str]]:
    """The stars in a list such as '3 mystic, avatar golem, 4', where a bare number is stars; and any doubts."""
    stars_held = Count(stars=0, banners={})
    held: Counter[str] = Counter()
    items = [" ".join(item.split()) for item in re.split(r"[,;\n]|\+(?=\s*[0-9])", typed) if item.strip()]
    if not items:
        raise UserError("Give the stars as a total, or card by card with commas between them.")
    for item in items:
        if re.fullmatch(r"[-+−]?[0-9.]+", item):
            if (stars := parse_number(item)) < 0:
                raise UserError("Stars cannot be negative. To correct a count, count again: it replaces the last.")
            stars_held["stars"] += stars
            continue
        before, name, after = found.groups() if (found := _ITEM.fullmatch(item[:200])) else (None, item, None)
        try:
            card = find_card(edition["cards"], name)
        except UserError as error:
            raise UserError(f"{error} Put commas between cards: 2 mystic, 3 heavy infantry.") from None
        copies = parse_number(before or after or "1")
        if is_monster(card):
            raise UserError(f"{card['name']} is a monster: it paid its honour in crystals, and has no stars.")
        held[card["name"]] += copies
        stars = copies * card["points"] if isinstance(card.get("points"), int) else 0
        if str(card.get("type", "")).casefold() == "banner":
            stars_held["banners"][card["name"]] = stars_held["banners"].get(card["name"], 0) + stars
        else:
            stars_held["stars"] += stars
    boxed: Counter[str] = Counter()
    for card in edition["cards"]:
        boxed[card["name"]] += card.get("copies", 1)
    return stars_held, [f"Counted {held[name]} of {name}, but the box holds {boxed[name]}." for name in held - boxed]
