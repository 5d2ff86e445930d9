"""Effects that need an ally."""

from typing import TYPE_CHECKING, Any, Self, final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import draw
from referee.games.godslayer.effect_types import (
    AutomaticEffect,
    ReadEffects,
    Urgency,
    is_yes,
)
from referee.games.godslayer.state import Player, State

if TYPE_CHECKING:
    from referee.games.godslayer.bots.valuation import Valuation


@final
class AllyDraws(AutomaticEffect):
    key = "ally_draws"

    def words(self) -> str:
        return f"let the ally draw {counted(self.amount, 'card')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if player.ally is not None:
            draw(state, state.players[player.ally], self.amount)

    def worth(self, values: "Valuation") -> float:
        return values.draw * self.amount


@final
class ShareRewards(AutomaticEffect):
    key = "share_rewards"
    card_types = ("hero",)  # on a monster it would copy itself without end
    urgency = Urgency.EARLY

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls()] if is_yes(value) else None

    def words(self) -> str:
        return "share the ally's rewards this turn"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.shared_rewards += 1

    def worth(self, values: "Valuation") -> float:
        return 2
