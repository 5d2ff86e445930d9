"""Effects that need an ally."""

from typing import final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.dealing import draw
from referee.games.godslayer.effect_types import AutomaticEffect, WithoutAmount
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Player, State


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
class AllyRunes(AutomaticEffect):
    key = "ally_runes"

    def words(self) -> str:
        return f"give the ally {counted(self.amount, 'rune')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if player.ally is not None:
            state.players[player.ally].runes += self.amount

    def worth(self, values: Rates) -> float:
        return values.rune * self.amount


@final
class AllyStrength(AutomaticEffect):
    key = "ally_strength"

    def words(self) -> str:
        return f"give the ally {self.amount} strength"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if player.ally is not None:
            state.players[player.ally].strength += self.amount

    def worth(self, values: Rates) -> float:
        return values.strength * self.amount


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
