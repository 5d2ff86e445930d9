"""A game in progress, and the actions that move it on, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.games.godslayer.cards import Ability, Card, Effect
from referee.games.godslayer.config import Box


class Action(NamedTuple):
    """In a turn: play, use, buy, gift (buy for the ally), defeat or end.

    In answer to a Step: buy, gift, defeat, banish, discard, destroy, choose, draw, skip or shuffle.
    """

    verb: str
    seat: int
    card: Card | None = None
    """For a Banner, `seat` pays its first cost and the ally its second."""
    detail: str = ""
    """Where a card is banished from (hand, discard or line), or the name of the option chosen."""
    order: Sequence[int] = ()
    """For a shuffle, the old position of each card, from the bottom of the new deck to its top."""


class Step(NamedTuple):
    """Part of an effect that has yet to happen."""

    effect: Effect
    seat: int
    source: Card | None = None


@dataclass(slots=True)
class Side:
    """A player on their own, or an Alliance."""

    seats: tuple[int, ...]
    honour: int = 0
    banners: list[Card] = field(default_factory=list)


@dataclass(slots=True)
class Player:
    seat: int
    side: Side
    ally: int | None
    deck: list[Card] = field(default_factory=list)
    """Its top card is last."""
    hand: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)
    constructs: list[Card] = field(default_factory=list)

    # The rest lasts for one turn.
    played: list[Card] = field(default_factory=list)
    runes: int = 0
    strength: int = 0
    restricted: dict[str, int] = field(default_factory=dict)
    """Runes, by the kind of card that they may buy."""
    ready: list[tuple[Ability, Card]] = field(default_factory=list)
    """Abilities that have not yet gone off."""
    shared_rewards: int = 0
    passing: list[Card] = field(default_factory=list)
    """Those of the played heroes that will go to the ally."""

    def cards(self) -> list[Card]:
        return [*self.deck, *self.hand, *self.discard, *self.played, *self.constructs]

    def runes_for(self, card: Card) -> int:
        return self.runes + sum(amount for kind, amount in self.restricted.items() if card.is_of(kind))


@dataclass(slots=True)
class State:
    box: Box
    sides: list[Side]
    players: list[Player]
    pool: int
    """Falls below 0 by as much as the spare crystals have paid."""
    piles: dict[Card, int]
    """The side piles."""
    line: list[Card] = field(default_factory=list)
    centre: list[Card] = field(default_factory=list)
    """Its top card is last."""
    void: list[Card] = field(default_factory=list)
    out_of_game: list[Card] = field(default_factory=list)
    revealed: list[Card] = field(default_factory=list)
    """A record of each card that has come into the line."""
    turns: int = 0
    """How many are finished."""
    active: tuple[int, ...] = ()
    """The seats whose turn it is."""
    waiting: list[Step] = field(default_factory=list)
    """A stack. Between actions its last step, if there is one, is a question that must be answered."""
    over: bool = False

    def on_offer(self) -> list[Card]:
        """Each design in the line or on a side pile, once."""
        return [*dict.fromkeys(self.line), *[card for card, left in self.piles.items() if left]]
