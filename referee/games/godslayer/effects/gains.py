"""Gains that are restricted, or that depend on the cards in play."""

from dataclasses import dataclass, replace
from typing import Any, Self, final

from generator.common.wording import counted
from referee.games.godslayer.cards import Effects, GameCard, ReadEffects, Urgency, is_amount
from referee.games.godslayer.effect_types import AutomaticEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Player, State


@final
@dataclass(frozen=True)
class RunesFor(AutomaticEffect):
    key = "runes_for"
    kind: str = "cards"
    """What the runes may buy, as written: 'Mechana constructs'."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        if not isinstance(value, dict) or not all(map(is_amount, value.values())):
            return None
        return [cls(amount, kind) for kind, amount in value.items()]

    def words(self) -> str:
        return f"gain {counted(self.amount, 'rune')} for {self.kind}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.restricted[self.kind] = player.restricted.get(self.kind, 0) + self.amount

    def worth(self, values: Rates) -> float:
        return 0.6 * values.rune * self.amount


class _CountsConstructs(AutomaticEffect):
    def judge_note(self, verb: str, card: GameCard) -> str | None:
        return (
            f"{card.name} counts only the constructs played here or given with --in-play." if verb == "play" else None
        )


@final
class RunesPerConstruct(_CountsConstructs):
    key = "runes_per_construct"

    def words(self) -> str:
        return f"gain {counted(self.amount, 'rune')} for each construct"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.runes += self.amount * len(player.constructs)

    def worth(self, values: Rates) -> float:
        return 1.5 * values.rune * self.amount


@final
class StrengthPerConstruct(_CountsConstructs):
    key = "strength_per_construct"

    def words(self) -> str:
        return f"gain {self.amount} strength for each construct"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.strength += self.amount * len(player.constructs)

    def worth(self, values: Rates) -> float:
        return 2 * values.strength * self.amount


@final
class HonourPerFaction(_CountsConstructs):
    key = "honour_per_faction"

    def words(self) -> str:
        return f"gain {self.amount} honour for each faction of construct"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        factions = {card.faction for card in player.constructs if card.faction}
        gain(state, player, Effects(honour=self.amount * len(factions)), source)

    def worth(self, values: Rates) -> float:
        return 0.9 * self.amount

    def worth_beside(self, owned: list[GameCard]) -> float:
        """It is worth buying with constructs of two factions, and seldom with none."""
        factions = {card.faction for card in owned if card.type == "construct" and card.faction}
        return 2 * self.amount * (len(factions) - 1.5)


@dataclass(frozen=True)
class _CountsKin(AutomaticEffect):
    """Counts the heroes of the card's own faction that have been played so far, itself included."""

    card_types = ("hero",)
    urgency = Urgency.LAST
    is_played: bool = True
    """A card that is not among the played heroes still counts itself."""

    def as_copy(self, is_played: bool) -> Self:
        return replace(self, is_played=is_played)

    def total(self, player: Player, source: GameCard | None) -> int:
        kin = sum(source is not None and source.faction in ("", hero.faction) for hero in player.played)
        return self.amount * (kin + (not self.is_played))


@final
class RunesPerKin(_CountsKin):
    key = "runes_per_kin"

    def words(self) -> str:
        return f"gain {counted(self.amount, 'rune')} for each hero of this faction played"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.runes += self.total(player, source)

    def worth(self, values: Rates) -> float:
        return 1.5 * values.rune * self.amount


@final
class HonourPerKin(_CountsKin):
    key = "honour_per_kin"

    def words(self) -> str:
        return f"gain {self.amount} honour for each hero of this faction played"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        gain(state, player, Effects(honour=self.total(player, source)), source)

    def worth(self, values: Rates) -> float:
        return 1.6 * self.amount
