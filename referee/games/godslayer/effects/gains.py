"""Gains that are restricted, that depend on the cards in play, or that involve the ally."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, final

from generator.common.wording import counted
from referee.games.godslayer.cards import Effects, GameCard, ReadEffects, Urgency, is_amount
from referee.games.godslayer.dealing import draw
from referee.games.godslayer.effect_types import AutomaticEffect, WithoutAmount, gain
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


class _Gain(AutomaticEffect):
    resource: ClassVar[str]
    """One of GAINS."""
    rate: ClassVar[float] = 1
    """How many times over a bot expects to get the amount."""

    def gains(self, times: int = 1) -> Effects:
        return Effects.of(self.resource, self.amount * times)

    def worth(self, values: Rates) -> float:
        return self.rate * Effects.of(self.resource, 1).worth(values) * self.amount


class _PerConstruct(_Gain):
    depends_on_plays = True
    counts: ClassVar[str] = "construct"

    def count(self, constructs: list[GameCard]) -> int:
        return len(constructs)

    def words(self) -> str:
        return f"gain {self.gains().amounts()} for each {self.counts}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        gain(state, player, self.gains(self.count(player.constructs)), source)

    def judge_note(self, verb: str, card: GameCard) -> str | None:
        note = f"{card.name} counts only the constructs played here or given with --in-play."
        return note if verb == "play" else None


@final
class RunesPerConstruct(_PerConstruct):
    key = "runes_per_construct"
    resource, rate = "runes", 1.5


@final
class StrengthPerConstruct(_PerConstruct):
    key = "strength_per_construct"
    resource, rate = "strength", 2


@final
class HonourPerFaction(_PerConstruct):
    key = "honour_per_faction"
    resource, rate = "honour", 0.9
    counts = "faction of construct"

    def count(self, constructs: list[GameCard]) -> int:
        return len({card.faction for card in constructs if card.faction})

    def worth_beside(self, owned: list[GameCard]) -> float:
        """It is worth buying with constructs of two factions, and seldom with none."""
        return 2 * self.amount * (self.count([card for card in owned if card.type == "construct"]) - 1.5)


@dataclass(frozen=True)
class _PerKin(_Gain):
    """Counts the heroes of the card's own faction that have been played so far, itself included."""

    card_types = ("hero",)
    urgency = Urgency.LAST
    is_played: bool = True
    """A card that is not among the played heroes still counts itself."""

    def as_copy(self, is_played: bool) -> Self:
        return replace(self, is_played=is_played)

    def words(self) -> str:
        return f"gain {self.gains().amounts()} for each hero of this faction played"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        kin = sum(source is not None and source.faction in ("", hero.faction) for hero in player.played)
        gain(state, player, self.gains(kin + (not self.is_played)), source)


@final
class RunesPerKin(_PerKin):
    key = "runes_per_kin"
    resource, rate = "runes", 1.5


@final
class HonourPerKin(_PerKin):
    key = "honour_per_kin"
    resource, rate = "honour", 1.6


class _ForAlly(_Gain):
    def words(self) -> str:
        return f"give the ally {self.gains().amounts()}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if player.ally is not None:
            gain(state, state.players[player.ally], self.gains(), source)


@final
class AllyRunes(_ForAlly):
    key = "ally_runes"
    resource = "runes"


@final
class AllyStrength(_ForAlly):
    key = "ally_strength"
    resource = "strength"


@final
class AllyDraws(AutomaticEffect):
    key = "ally_draws"

    def words(self) -> str:
        return f"let the ally draw {counted(self.amount, 'card')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if player.ally is not None:
            draw(state, state.players[player.ally], self.amount)

    def worth(self, values: Rates) -> float:
        return values.draw * self.amount


@final
class ShareRewards(WithoutAmount, AutomaticEffect):
    key = "share_rewards"
    card_types = ("hero",)  # on a monster it would copy itself without end
    urgency = Urgency.EARLY

    def words(self) -> str:
        return "share the ally's rewards this turn"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.shared_rewards = 1  # A copy adds nothing: each reward is shared once.

    def worth(self, values: Rates) -> float:
        return 2
