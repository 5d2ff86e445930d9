"""Reading a card out."""

import re
from collections.abc import Iterable, Sequence

from generator.common.translated import id_of
from generator.common.wording import counted, listed
from referee.cards import CardFields
from referee.edition import Edition

_COUNTABLE = {"rune", "star", "card"}
_NOT_READ_OUT = {"name", "copies", "type", "faction", "cost", "points", "text", "effects", "flavour", "deck", "where"}
_NOT_READ_OUT |= {"art", "back", "colour", "layout", "emblem", "set_symbol", "free_text", "first_game", "note"}


def is_monster(card: CardFields) -> bool:
    return str(id_of(card.get("type", ""))).casefold() == "monster"


def copies_listed(cards: Iterable[tuple[str, int]]) -> str:
    return listed([f"{copies} x {name}" if copies > 1 else name for name, copies in cards])


def plain_text(card: CardFields) -> str:
    """A card's text with its icons as words: 'Gain 2[rune]' reads 'Gain 2 runes'."""

    def word(found: re.Match[str]) -> str:
        number, icon = found.groups()
        if number is None:
            return f"{icon}s" if icon in _COUNTABLE else icon
        return counted(int(number), icon) if icon in _COUNTABLE else f"{number} {icon}"

    text = re.sub(r"(\*\*?)(?=\S)(.+?)(?<=\S)\1", r"\2", str(card.get("text") or ""))
    text = re.sub(r"\[([a-z][a-z-]*)\] (?=(?i:\1)\b)", "", text)  # an icon beside its own name
    return re.sub(r"(?:([0-9]{1,6}) ?)?\[([a-z][a-z-]*)\]", word, text)


def card_lines(card: CardFields, among: Sequence[Edition]) -> list[str]:
    cost, points = card.get("cost"), card.get("points")
    costs = " and ".join(map(str, cost)) if isinstance(cost, list) else cost
    edition = next(edition for edition in among if card in edition["cards"])
    unit = "star" if edition["settings"].get("pool_per_player") else "point"
    facts = [
        " ".join(str(card[key]) for key in ("faction", "type") if card.get(key)),
        f"{'strength' if is_monster(card) else 'cost'} {costs}" if cost is not None else "",
        counted(points, unit) if isinstance(points, int) else "",
        f"{card.get('copies', 1)} in the box",
    ]
    own = [f"{field}: {value}" for field, value in card.items() if field not in _NOT_READ_OUT and value is not None]
    own += [f"Note: {card['note']}"] if card.get("note") else []
    return [f"{card['name']}: {', '.join(filter(None, facts))}", *plain_text(card).splitlines(), *own]
