"""Cards as the engine knows them: figures, effects and abilities."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from generator.common.wording import counted, listed

if TYPE_CHECKING:
    from referee.games.godslayer.abilities import Ability
    from referee.games.godslayer.effect_types import Effect

TYPES = ("hero", "construct", "monster", "banner")
GAINS = ("runes", "strength", "honour")
_PLURALS = {"heroes": "hero", "constructs": "construct", "banners": "banner"}


@dataclass(frozen=True, slots=True)
class Effects:
    """Plain gains stand apart from the rest, because their order cannot matter."""

    runes: int = 0
    strength: int = 0
    honour: int = 0
    others: "tuple[Effect, ...]" = ()

    def amounts(self) -> str:
        """The plain gains: '2 runes and 1 honour'."""
        amounts = (counted(self.runes, "rune"), f"{self.strength} strength", f"{self.honour} honour")
        return listed([words for words, name in zip(amounts, GAINS, strict=True) if getattr(self, name)])

    def words(self) -> str:
        parts = [f"gain {self.amounts()}"] if self.amounts() else []
        return listed([*parts, *(effect.words() for effect in self.others)]) or "do nothing"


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
    abilities: "tuple[Ability, ...]" = ()
    is_understood: bool = True
    """False when some of its text is beyond the engine, which plays the rest."""

    is_basic: bool = field(init=False)
    """A hero of no faction that only gains. It makes no difference which of these is played first."""
    can_be_banished: bool = field(init=False)

    def __post_init__(self) -> None:
        is_basic = self.type == "hero" and not (self.faction or self.abilities or self.effects.others)
        object.__setattr__(self, "is_basic", is_basic)
        object.__setattr__(self, "can_be_banished", not any(each.stops_banishing for each in self.abilities))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def is_of(self, kind: str) -> bool:
        """Whether words such as 'Mechana constructs' describe this card."""
        return _describes(kind, self.type, self.faction)


@lru_cache(maxsize=1024)
def _describes(kind: str, card_type: str, faction: str) -> bool:
    return all(_PLURALS.get(word, word) in ("card", "cards", card_type, faction) for word in kind.lower().split())
