"""A game in progress, and the actions that move it on, as plain data."""

from collections.abc import Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from referee.games.godslayer.cards import Ability, Effect, GameCard
from referee.games.godslayer.config import Config

PLACES = {"play": "straight into play", "hand": "into the hand", "deck": "on top of the deck"}
"""Where an effect may send a card that is acquired, and the words for it. Of several effects, the first here wins."""


@dataclass(slots=True, unsafe_hash=True)
class Action:
    """In a turn: play, play basics, use, trade, overload, buy, gift (buy for the ally), defeat, hunt or end.

    In answer to a question: one of its effect's verbs, skip or shuffle. Like Pending, it never changes.
    """

    verb: str
    seat: int
    card: GameCard | None = None
    """For a Banner, `seat` pays its first cost and the ally its second."""
    detail: str = ""
    """Where a card is banished from (hand, discard or line), or the name of the option chosen."""
    order: Sequence[int] = ()
    """For a shuffle, the old position of each card, from the bottom of the new deck to its top."""

    @property
    def target(self) -> GameCard:
        """The card, of an action that must have one."""
        assert self.card
        return self.card


shared_action = lru_cache(maxsize=4096)(Action)
"""The same few actions come up all through a playtest, and one is quicker to find than to make."""


@dataclass(slots=True, unsafe_hash=True)
class Pending:
    """Part of an effect that has yet to happen. It never changes, but a frozen one would be slow to make."""

    effect: Effect
    seat: int
    source: GameCard | None = None


@dataclass(slots=True)
class SideState:
    """A player on their own, or an Alliance."""

    seats: tuple[int, ...]
    honour: int = 0
    banners: list[GameCard] = field(default_factory=list)


@dataclass(slots=True)
class Player:
    seat: int
    side: SideState
    ally: int | None
    opponents: int
    deck: list[GameCard] = field(default_factory=list)
    """Its top card is last."""
    hand: list[GameCard] = field(default_factory=list)
    discard: list[GameCard] = field(default_factory=list)
    constructs: list[GameCard] = field(default_factory=list)

    # The rest lasts for one turn.
    played: list[GameCard] = field(default_factory=list)
    runes: int = 0
    strength: int = 0
    restricted: dict[str, int] = field(default_factory=dict)
    """Runes, by the kind of card that they may buy."""
    ready: list[tuple[Ability, GameCard]] = field(default_factory=list)
    """Abilities that have not yet gone off."""
    spent: list[tuple[Ability, GameCard]] = field(default_factory=list)
    """Abilities that went off before their construct was overloaded. Playing it again does not renew them."""
    shared_rewards: int = 0
    passing: list[GameCard] = field(default_factory=list)
    """Those of the played heroes that will go to the ally."""
    plays: int = 0
    """How many cards, of any type, have been played."""
    has_fought: bool = False
    deliveries: list[tuple[str, str]] = field(default_factory=list)
    """Where the next cards acquired go instead of the discard pile: a place in PLACES, and the kind of card."""

    def cards(self) -> list[GameCard]:
        return [*self.deck, *self.hand, *self.discard, *self.played, *self.constructs]

    def basics(self) -> list[GameCard]:
        basics = []
        for card in self.hand:
            if card.is_basic:
                basics.append(card)
        return basics

    def usable(self) -> list[tuple[Ability, GameCard]]:
        """The once-a-turn abilities that the player may use now."""
        usable = []
        for ability, card in self.ready:
            if ability.event == "use" and ability.least_constructs <= len(self.constructs):
                usable.append((ability, card))
        return usable

    def runes_for(self, card: GameCard) -> int:
        if not self.restricted:
            return self.runes
        return self.runes + sum(amount for kind, amount in self.restricted.items() if card.is_of(kind))


@dataclass(slots=True)
class State:
    config: Config
    sides: list[SideState]
    players: list[Player]
    pool: int
    """It falls below 0 when honour is paid after the crystals have run out."""
    piles: dict[GameCard, int]
    """The side piles."""
    line: list[GameCard] = field(default_factory=list)
    centre: list[GameCard] = field(default_factory=list)
    """Its top card is last."""
    void: list[GameCard] = field(default_factory=list)
    out_of_game: list[GameCard] = field(default_factory=list)
    revealed: list[GameCard] = field(default_factory=list)
    """A record of each card that has come into the line."""
    taken: list[tuple[int, GameCard]] = field(default_factory=list)
    """A record of each card bought or defeated, with the side that took it."""
    turns: int = 0
    """How many are finished. An extra turn counts as part of the turn that earned it."""
    is_extra_turn: bool = False
    extra_seats: list[int] = field(default_factory=list)
    """The players who have earned an extra turn in this one."""
    active: tuple[int, ...] = ()
    """The seats whose turn it is: a whole side, except in an extra turn."""
    waiting: list[Pending] = field(default_factory=list)
    """A stack. Between actions its last step, if there is one, is a question that must be answered."""
    over: bool = False

    def __deepcopy__(self, memo: object) -> "State":
        """Cards and effects never change, and are told apart by identity, so a copy shares them."""
        made = with_own_lists(self)
        made.sides = [with_own_lists(side) for side in self.sides]
        made.players = [with_own_lists(player) for player in self.players]
        for player in made.players:
            player.side = made.sides[player.seat // self.config.team_size]
        return made

    def seen_by(self, seat: int | None) -> "State":
        """A copy in which all that this seat cannot see lies in the order of the box. Allies see each other's hands.

        Every card gained or lost is shown, so anyone may know which cards a hand and a deck hold between them.
        """
        seen, places = deepcopy(self), {card: place for place, card in enumerate(self.config.cards)}
        seen.centre.sort(key=places.__getitem__)
        for player in seen.players:
            if seat in player.side.seats:
                player.deck.sort(key=places.__getitem__)
            else:
                cards, held = sorted(player.hand + player.deck, key=places.__getitem__), len(player.hand)
                player.hand, player.deck = cards[:held], cards[held:]
        return seen

    def face_down(self) -> int:
        return len(self.centre) + sum(len(player.deck) for player in self.players)

    def on_offer(self) -> list[GameCard]:
        """Each design in the line or on a side pile, once."""
        return [*dict.fromkeys(self.line), *filter(self.piles.get, self.piles)]

    def pile(self, player: Player, place: str) -> list[GameCard]:
        """The line, or the player's hand or discard pile."""
        return self.line if place == "line" else player.hand if place == "hand" else player.discard


_Holder = TypeVar("_Holder", bound=Any)


def with_own_lists(holder: _Holder) -> _Holder:
    """A copy of a dataclass, with copies of its lists, dicts and sets. What they hold is shared."""
    values = [getattr(holder, name) for name in holder.__dataclass_fields__]
    made: _Holder = type(holder)(*[copy(each) if isinstance(each, (list, dict, set)) else each for each in values])
    return made
