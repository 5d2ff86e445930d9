"""What a designer's play.py works with. A script needs no import, but these types let an editor complete its words:

from referee.script import Player, Table

def turn(table: Table, player: Player): ...
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Never, NoReturn, Protocol, TypeVar, get_args, overload

from generator.common.names import suggestion

Option = TypeVar("Option")
Seen = Literal["all", "top", "owner", "none"]
_WAYS_OF_SEEING = get_args(Seen)


class Mistake(Exception):
    """The script asked for something that cannot be done. The text says why, and its line is added later."""


class Finished(BaseException):
    """The game is over. It is no `Exception`, so that a script's own `except` cannot swallow it."""


def described(value: object) -> str:
    """A short account of a value that was given in the wrong place."""
    if isinstance(value, str):
        return f"the text {value[:40]!r}"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a {'function' if callable(value) else type(value).__name__.lower()}"


class Host(Protocol):
    """Whatever is running the script: a real game, or one that a bot is imagining."""

    is_watched: bool
    """Whether to call `moved`, `shuffled`, `looked` and `note`. Most imagined games go without them, for speed."""

    def choose(self, seat: int, question: str, options: list[Any]) -> Any: ...
    def choose_together(self, question: str, options: dict[int, list[Any]]) -> list[Any]: ...
    def roll(self, sides: int) -> int: ...
    def shuffle(self, pile: "Pile") -> None: ...
    def moved(self, cards: Sequence["Card"], source: "Pile | None", to: "Pile | None", is_from_top: bool) -> None: ...
    def shuffled(self, pile: "Pile") -> None: ...
    def looked(self, seat: int, cards: Sequence["Card"]) -> None: ...
    def note(self, *event: Any) -> None: ...


class Card:
    """One printed copy. `card.cost` and `card["hit points"]` read its fields, and one that it lacks is None."""

    __slots__ = ("_number", "_pile")
    _design: int
    """The design's place among the edition's cards. Each design is a subclass, which holds this and the fields."""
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
        if to._host.is_watched:
            to._host.moved([self], source, to, is_from_top)


class Pile:
    """Cards in the order that they came, so the top one is last."""

    __slots__ = ("_cards", "_host", "_name", "_number", "_owner", "_seen")

    def __init__(self, host: Host, number: int, owner: int | None, name: str, seen: Seen) -> None:
        self._host, self._number, self._owner, self._name, self._seen = host, number, owner, name, seen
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
        self._host.shuffle(self)
        if self._host.is_watched:
            self._host.shuffled(self)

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
            if self._host.is_watched:
                self._host.moved(dealt, self, to, True)

    def _is_open_to(self, seat: int) -> bool:
        return self._seen == "all" or (self._seen == "owner" and self._owner == seat)


def _only_cards(given: object, use: str) -> list[Card]:
    """One card or several, as a list."""
    cards: list[Any] = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for card in cards:
        if not isinstance(card, Card):
            raise Mistake(f"'{use}' takes cards, and not {described(card)}.")
    return cards


class Holder:
    """What the table and a player have in common: piles, and any values that the script keeps on them."""

    __slots__ = ("__dict__", "_seat", "_table")
    _seat: int | None
    _table: "Table"

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def __setattr__(self, name: str, value: Any) -> None:
        values = self.__dict__
        if name in values:
            if type(old := values[name]) is Pile and old._name == name and old._owner == self._seat:
                raise Mistake(f"'{name}' is a pile, which stays where it was made. Use 'deal' or 'move' on its cards.")
        elif hasattr(type(self), name):
            raise Mistake(f"'{name}' already means something here, and cannot be changed. Choose another name.")
        values[name] = value

    def pile(self, name: str, cards: Iterable[Card] = (), seen: Seen = "all") -> Pile:
        """Make a pile, or start it afresh. `seen` says who sees its cards: all, top, owner or none."""
        table, seat = self._table, self._seat
        if not (isinstance(name, str) and name.isidentifier()):
            raise Mistake(f"a pile's name is one word, such as 'draw_pile', and not {described(name)}.")
        if seen not in _WAYS_OF_SEEING:
            raise Mistake(f"'seen' cannot be {described(seen)}. {suggestion(str(seen), _WAYS_OF_SEEING)}")
        if seen == "owner" and seat is None:
            raise Mistake("a pile of the table's has no owner. Write seen='none', or make it with player.pile.")
        taken = _only_cards(cards, "pile")
        sources = (card._pile for card in taken if card._pile)
        if table._turns < 0 and any(source._name == name and source._owner != seat for source in sources):
            raise Mistake(
                f"these cards are already in another '{name}'. There is one card for each printed copy, "
                "so give the card file enough copies for everyone, and share them out."
            )
        pile = next((each for each in table._piles if each._name == name and each._owner == seat), None)
        if pile is None:
            setattr(self, name, pile := Pile(table._host, len(table._piles), seat, name, seen))
            table._piles.append(pile)
        else:
            left, pile._cards, pile._seen = pile._cards, [], seen
            for card in left:
                card._pile = None
            if left and table._host.is_watched:
                table._host.moved(left, pile, None, True)
        for card in taken:
            card.move(pile)
        return pile


class Player(Holder):
    """One seat. Anything that the script keeps on it, as in `player.coins = 3`, lasts between turns and is public."""

    __slots__ = ("name", "next", "seat")
    name: str
    seat: int
    """From 0, in turn order."""
    next: "Player"
    """The player in the next seat."""
    score: Any
    """It starts at 0, and decides the game unless the script defines `score`."""

    def __repr__(self) -> str:
        return self.name

    def __format__(self, form: str) -> str:
        return format(self.name, form)

    def choose(self, question: str, options: Iterable[Option]) -> Option:
        """Ask for one of some cards, piles, players, words or numbers. A single option is taken without asking."""
        chosen: Option = self._table._host.choose(self.seat, question, _listed(self, question, options))
        return chosen

    def look(self, cards: Card | Iterable[Card]) -> None:
        """Show these cards to this player alone."""
        if (host := self._table._host).is_watched:
            host.looked(self.seat, _only_cards(cards, "look"))


class Table(Holder):
    """The game. Anything that the script keeps on it, as in `table.pot = 0`, lasts between turns and is public."""

    __slots__ = ("_cards", "_decks", "_host", "_piles", "_turns", "players")
    _cards: Sequence[Card]
    _decks: Mapping[str, list[int]]
    _host: Host
    _piles: list[Pile]
    _turns: int
    """It is -1 while the game is being set up."""
    players: list[Player]
    next_player: Player | None
    """Set it to say who plays next, if that is not the next seat."""

    def __init__(self, host: Host, names: Sequence[str], cards: list[Card], decks: Mapping[str, list[int]]) -> None:
        fix, players = object.__setattr__, [Player() for _ in names]
        for seat, player in enumerate(players):
            fix(player, "name", names[seat])
            fix(player, "seat", seat)
            fix(player, "next", players[seat + 1 - len(players)])
            fix(player, "_seat", seat)
            fix(player, "_table", self)
            player.__dict__["score"] = 0
        own = {"players": players, "_seat": None, "_table": self, "_host": host, "_piles": [], "_turns": -1}
        for name, value in (own | {"_cards": cards, "_decks": decks}).items():
            fix(self, name, value)
        self.__dict__["next_player"] = None

    @property
    def turns(self) -> int:
        """How many turns are finished."""
        return max(self._turns, 0)

    def cards(self, deck: str | None = None) -> list[Card]:
        """One card for each printed copy, of one deck or of all."""
        if deck is None:
            return list(self._cards)
        if (numbers := self._decks.get(str(deck).casefold())) is None:
            raise Mistake(f"there is no deck called '{deck}'. {suggestion(str(deck), self._decks)}")
        return [self._cards[number] for number in numbers]

    def choose_together(self, question: str, options: Mapping[Player, Iterable[Option]]) -> dict[Player, Option]:
        """Ask several players at once. Nobody learns another's choice until all have chosen."""
        if not isinstance(options, Mapping) or not all(type(player) is Player for player in options):
            raise Mistake("'choose_together' needs each player's options, as in {each: each.hand for each in players}.")
        asked = {player.seat: _listed(player, question, options[player]) for player in options}
        return dict(zip(options, self._host.choose_together(question, asked), strict=True))

    def roll(self, sides: int = 6) -> int:
        """Roll a die, for everyone to see."""
        if type(sides) is not int or sides < 1:
            raise Mistake(f"a die needs a whole number of sides, and not {described(sides)}.")
        number = self._host.roll(sides)
        if self._host.is_watched:
            self._host.note("roll", sides, number)
        return number

    def say(self, text: object) -> None:
        """Add a line to the log, which everyone reads."""
        if self._host.is_watched:
            self._host.note("say", " ".join(str(text).split())[:500])

    def finish(self, *given: Never, **named: Never) -> NoReturn:
        """End the game at once. The scores decide who wins."""
        if given or named:
            raise Mistake("the scores decide who wins. Set the winner's player.score, and then call table.finish().")
        raise Finished


def _listed(player: Player, question: str, options: Iterable[Any]) -> list[Any]:
    if type(options) is Pile:
        listed = options._cards[:]
    elif type(options) is list or (isinstance(options, Iterable) and not isinstance(options, str)):
        listed = list(options)
    else:
        raise Mistake(f"a choice needs a question and then a list or pile of options, and not {described(options)}.")
    if not listed:
        raise Mistake(f"{player.name} has no options for {str(question)[:60]!r}. Check with 'if' before you ask.")
    return listed
