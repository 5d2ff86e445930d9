"""Cards as data: their figures, effects and abilities. Subclasses elsewhere say what those do to a game."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Any, ClassVar, Literal, Self

from generator.common.wording import counted, listed
from referee.games.godslayer.rates import Rates

TYPES = ("hero", "construct", "monster", "banner")
GAINS = ("runes", "strength", "honour")
_PLURALS = {"heroes": "hero", "constructs": "construct", "banners": "banner"}
Event = Literal[
    "use", "trade", "overload", "hunt",
    "hero", "another hero", "ally's hero", "construct", "linkage", "trance", "defeat", "truce", "last stand",
    "end of turn",
]  # fmt: skip
"""The first four are a player's actions, and turn.py announces the rest.

A hero is announced to the cards that stay in play, and then to the heroes before it.
"""


@dataclass(frozen=True, slots=True)
class Effects:
    """What a card does. Its plain gains are kept apart from its other effects, because their order cannot matter."""

    runes: int = 0
    strength: int = 0
    honour: int = 0
    others: "tuple[Effect, ...]" = ()

    @staticmethod
    @lru_cache(maxsize=256)
    def of(gain: str, amount: int) -> "Effects":
        """An amount of one of the GAINS."""
        runes, strength, honour = (amount * (gain == each) for each in GAINS)
        return Effects(runes, strength, honour)

    def amounts(self) -> str:
        """The plain gains: '2 runes and 1 honour'."""
        amounts = (counted(self.runes, "rune"), f"{self.strength} strength", f"{self.honour} honour")
        return listed([words for words, name in zip(amounts, GAINS, strict=True) if getattr(self, name)])

    def words(self) -> str:
        parts = [f"gain {self.amounts()}"] if self.amounts() else []
        return listed([*parts, *(effect.words() for effect in self.others)]) or "do nothing"

    def as_copy(self, is_played: bool) -> "Effects":
        others = [effect.as_copy(is_played) for effect in self.others]
        return Effects(self.runes, self.strength, self.honour, tuple(others))

    @property
    def urgency(self) -> "Urgency":
        """One early effect makes them all early. Otherwise they wait for the latest."""
        urgencies = {effect.urgency for effect in self.others}
        return Urgency.EARLY if Urgency.EARLY in urgencies else min(urgencies, default=Urgency.PLAIN)

    def worth(self, values: Rates) -> float:
        """What they are worth to a bot, in honour."""
        others = 0.0
        for effect in self.others:
            others += effect.worth(values)
        return self.runes * values.rune + self.strength * values.strength + self.honour + others


ReadEffects = Callable[[Any], Effects]
"""Reads the effects that stand inside another."""


class Urgency(IntEnum):
    """How soon in its turn a bot plays a card."""

    LAST = 0
    """After the rest, when the bot knows what it needs."""
    PLAIN = 1
    """Late, so that the card can be discarded or banished instead."""
    USUAL = 2
    EARLY = 3
    CONSTRUCT = 4
    """Before the heroes that count constructs."""
    BEFORE_CONSTRUCTS = 5
    FIRST = 6


# Not an ABC, which would slow every isinstance. mypy and a test check that each final class is complete.
@dataclass(frozen=True)
class Effect:
    """Subclass AutomaticEffect or QuestionEffect, and mark the class as final."""

    amount: int = 1

    key: ClassVar[str]
    """Its name in a card's YAML, in phrases.yaml and in saved games."""
    card_types: ClassVar[tuple[str, ...]] = TYPES
    urgency: ClassVar[Urgency] = Urgency.USUAL
    uses_hand: ClassVar[bool] = False
    """Whether it is better while the hand still holds weak cards."""
    depends_on_plays: ClassVar[bool] = False
    """Whether it depends on the cards in play, so that the judge must try a once-a-turn use at each moment."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> "list[Self] | None":
        """What a card gives under the key, or None if that makes no sense. Usually it is a number."""
        if not is_amount(value):
            return None
        return [cls(value)] if value else []

    @abstractmethod
    def words(self) -> str:
        """What the player does, to follow 'must' or 'may': 'draw 2 cards'."""

    @abstractmethod
    def worth(self, values: Rates) -> float:
        """What it is worth to a bot, in honour."""

    def worth_beside(self, owned: "list[GameCard]") -> float:
        """How much more than `worth` it gives to a bot that owns these cards."""
        return 0

    def as_copy(self, is_played: bool) -> "Effect":
        """What it becomes when its card is copied, or banished for its effect, by a player who played it or not."""
        return self

    def judge_note(self, verb: str, card: "GameCard") -> str | None:
        """What the judge cannot see of this effect, when a typed step does that with its card."""
        return None


@dataclass(frozen=True, eq=False)
class Ability:
    """Effects that wait for an event. Those of one card are stacked in the order of their classes in abilities.py."""

    effects: Effects
    price: Effects = Effects()
    """The runes or strength that the player pays for them."""
    least_constructs: int = 0
    """It can be used only while the player has this many in play."""

    key: ClassVar[str]
    """Its name in a card's YAML and in phrases.yaml."""
    card_types: ClassVar[tuple[str, ...]]
    urgency: ClassVar[Urgency] = Urgency.LAST
    """A bot plays the card at least this soon."""
    allows_gifts: ClassVar[bool] = False
    stops_banishing: ClassVar[bool] = False

    @property
    @abstractmethod
    def event(self) -> Event | None:
        """What it waits for, once a turn, if it does not go off at once."""

    @property
    @abstractmethod
    def chance(self) -> float:
        """How often a bot expects it to go off."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> "list[Self] | None":
        """What a card gives under the key, or None if that makes no sense. Usually it is effects."""
        return [cls(read_effects(value))]

    def effects_for(self, opponents: int, plays_again: bool) -> Effects:
        """What it gives when its event comes, to a player with that many opponents and perhaps an extra turn."""
        return self.effects

    def worth(self, values: Rates) -> float:
        """What it is worth to a bot, for each turn in which its card is in play."""
        return self.chance * self.effects.worth(values)


@dataclass(frozen=True, eq=False, slots=True)
class GameCard:
    """One design. Its copies are the same object."""

    name: str
    type: str
    deck: str = "centre"
    copies: int = 1
    faction: str = ""
    cost: int = 0
    ally_cost: int = 0
    """A Banner's second cost."""
    points: int = 0
    effects: Effects = Effects()
    abilities: tuple[Ability, ...] = ()
    is_understood: bool = True
    """False when some of its text is beyond the engine, which plays the rest."""

    is_basic: bool = field(init=False)
    """A hero of no faction that only gains. It makes no difference which of these is played first."""
    can_be_banished: bool = field(init=False)
    urgency: int = field(init=False)
    """An Urgency, as a plain number, which is quicker to compare."""

    def __post_init__(self) -> None:
        is_basic = self.type == "hero" and not (self.faction or self.abilities or self.effects.others)
        object.__setattr__(self, "is_basic", is_basic)
        object.__setattr__(self, "can_be_banished", not any(each.stops_banishing for each in self.abilities))
        usual = Urgency.CONSTRUCT if self.type == "construct" else self.effects.urgency
        object.__setattr__(self, "urgency", int(max([usual, *(ability.urgency for ability in self.abilities)])))

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def can_be_in(self, place: str) -> bool:
        """Whether it can ever lie in that place, which is the line or one of a player's own piles."""
        return self.deck == "centre" if place == "line" else self.type in ("hero", "construct")

    def is_of(self, kind: str) -> bool:
        """Whether words such as 'Mechana constructs' describe this card."""
        return _describes(kind, self.type, self.faction)


@lru_cache(maxsize=1024)
def _describes(kind: str, card_type: str, faction: str) -> bool:
    return all(_PLURALS.get(word, word) in ("card", "cards", card_type, faction) for word in kind.lower().split())


def is_amount(value: Any) -> bool:
    return isinstance(value, int) and value >= 0
