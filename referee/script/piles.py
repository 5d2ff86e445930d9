"""Cards, and the piles that hold them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from referee.script.mistakes import Mistake, described

Seen = Literal["all", "top", "owner", "none"]


class Dealer(Protocol):
    """Whatever is running the script: a real game, or one that a bot is imagining."""

    is_watched: bool
    """Whether it wants to hear of moves. Imagined games leave that out, for speed."""

    def shuffle(self, pile: "Pile") -> None: ...

    def moved(self, cards: Sequence["Card"], source: "Pile | None", to: "Pile | None", is_from_top: bool) -> None: ...


class Card:
    """One printed copy. `card.cost` and `card["hit points"]` read its fields, and an absent one is None."""

    __slots__ = ("_number", "_pile")
    _design: int
    """Its place in the edition's cards. Each design is a subclass, which holds this and the fields."""
    name: str

    def __init__(self, number: int) -> None:
        self._number = number
        self._pile: Pile | None = None

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Any: ...

        def __getitem__(self, field: str) -> Any: ...

    def __repr__(self) -> str:
        return self.name

    def __format__(self, form: str) -> str:
        return format(self.name, form)

    def move(self, to: "Pile") -> None:
        """Put this card on top of a pile."""
        if type(to) is not Pile:
            raise Mistake(f"a card moves to a pile, such as player.hand, and not to {described(to)}.")
        source, is_from_top = self._pile, True
        if source is not None:
            is_from_top = source._cards[-1] is self and source._seen != "owner"
            source._cards.remove(self)
        self._pile = to
        to._cards.append(self)
        if to._dealer.is_watched:
            to._dealer.moved([self], source, to, is_from_top)


class Pile:
    """Cards in the order that they came, so the top one is last."""

    __slots__ = ("_cards", "_dealer", "_name", "_number", "_owner", "_seen")

    def __init__(self, dealer: Dealer, number: int, owner: int | None, name: str, seen: Seen) -> None:
        self._dealer, self._number, self._owner, self._name, self._seen = dealer, number, owner, name, seen
        self._cards: list[Card] = []

    def __repr__(self) -> str:
        return self._name

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards[:])  # This is a copy, so that a loop may move the cards.

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    @overload
    def __getitem__(self, place: int) -> Card: ...

    @overload
    def __getitem__(self, place: slice) -> list[Card]: ...

    def __getitem__(self, place: int | slice) -> Card | list[Card]:
        try:
            return self._cards[place]
        except IndexError:
            raise Mistake(f"'{self._name}' has no card [{place}], since it holds {len(self._cards)}.") from None

    def __add__(self, others: Iterable[Any]) -> list[Any]:
        return [*self._cards, *others]

    def __radd__(self, others: Iterable[Any]) -> list[Any]:
        return [*others, *self._cards]

    @property
    def top(self) -> Card | None:
        """The card that came last, or None if there are none."""
        return self._cards[-1] if self._cards else None

    def shuffle(self) -> None:
        """Put the cards in a random order, which nobody knows unless they can see the pile."""
        self._dealer.shuffle(self)

    def deal(self, to: "Pile", n: int = 1) -> None:
        """Move cards from the top to another pile, one by one: as many as there are, up to `n`."""
        if type(to) is not Pile:
            raise Mistake(f"cards are dealt to a pile, such as player.hand, and not to {described(to)}.")
        if not isinstance(n, int):
            raise Mistake(f"'deal' needs a whole number of cards, and not {described(n)}.")
        if n > 0 and (dealt := self._cards[: -n - 1 : -1]):
            del self._cards[-n:]
            to._cards += dealt
            for card in dealt:
                card._pile = to
            if self._dealer.is_watched:
                self._dealer.moved(dealt, self, to, True)

    def _is_open_to(self, seat: int) -> bool:
        return self._seen == "all" or (self._seen == "owner" and self._owner == seat)


def only_cards(given: object, use: str) -> list[Card]:
    """One card or several, as a list."""
    cards: list[Any] = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for card in cards:
        if not isinstance(card, Card):
            raise Mistake(f"'{use}' takes cards, and not {described(card)}.")
    return cards
