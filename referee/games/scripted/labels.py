"""What a script's piles, values and options are called on a screen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from generator.common.wording import as_text, counted, listed
from referee.games.scripted.snapshots import SavedPile

_MOST_NAMED = 3


def title(name: str) -> str:
    """'draw_pile' is 'Draw pile'."""
    words = name.replace("_", " ").strip()
    return words[:1].upper() + words[1:]


class Labels:
    def __init__(
        self, players: Sequence[str], piles: Sequence[Any], names: Sequence[str], designs: Sequence[int]
    ) -> None:
        """`names` has each design's name, and `designs` each card's design."""
        self.players, self.names, self.designs = players, names, designs
        self.piles = [SavedPile(*pile) for pile in piles]

    def pile(self, number: int, speaking_of: int | None = None) -> str:
        """Its owner is named, unless the sentence is already about that seat."""
        owner, name, _, _ = self.piles[number]
        return title(name) if owner in (None, speaking_of) else f"{self.players[owner or 0]}'s {title(name)}"

    def is_in_middle(self, number: int | None) -> bool:
        """Whether it is an open pile of the table's."""
        return number is not None and self.piles[number].owner is None and self.piles[number].seen == "all"

    def cards(self, designs: Iterable[int | None]) -> str:
        """None stands for a card that is not seen."""
        copies = Counter(designs)
        if len(copies) > _MOST_NAMED:
            return counted(copies.total(), "card")
        unseen = copies.pop(None, 0)
        named = [f"{self.names[design or 0]}{f' ×{count}' * (count > 1)}" for design, count in copies.items()]
        return listed([*named, *(["a card" if unseen == 1 else counted(unseen, "card")] if unseen else [])])

    def value(self, saved: Any) -> str:
        """A value or an option, from the form in which it is saved."""
        match saved:
            case bool():
                return "yes" if saved else "no"
            case None:
                return "none"
            case ["card", int(number)]:
                return self.names[self.designs[number]]
            case ["pile", number]:
                return self.pile(number)
            case ["player", int(seat)]:
                return self.players[seat]
            case ["same", number]:  # A second name for a list. The first list of all is table.players.
                return "…" if number else ", ".join(self.players)
            case ["dict", pairs]:
                return ", ".join(f"{self.value(key)}: {self._item(item)}" for key, item in pairs) or "none"
            case ["tuple", [int(row), int(column)]]:  # Without a space, a square can be typed as one word.
                return f"{row},{column}"
            case [_, items]:
                return ", ".join(map(self._item, items)) or "none"
        return " ".join(as_text(saved).split())

    def _item(self, saved: Any) -> str:
        is_nested = isinstance(saved, list) and saved[0] in ("list", "tuple", "set", "dict")
        return f"({self.value(saved)})" if is_nested else self.value(saved)
