"""An extra turn."""

from typing import final

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import AutomaticEffect, WithoutAmount
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Player, State


@final
class ExtraTurn(WithoutAmount, AutomaticEffect):
    """Never two in a row, so that the others always get to play. The player's ally sits it out."""

    key = "extra_turn"

    def words(self) -> str:
        return "take an extra turn"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if not state.is_extra_turn and player.seat not in state.extra_seats:
            state.extra_seats.append(player.seat)

    def worth(self, values: Rates) -> float:
        return 0.8 * values.draw * values.hand_size
