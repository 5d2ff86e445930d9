"""A choice between effects."""

from dataclasses import dataclass
from typing import Any, Self, final

from generator.common.wording import listed
from referee.games.godslayer.cards import Effects, GameCard, ReadEffects, Urgency
from referee.games.godslayer.effect_types import Choices, QuestionEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation


@final
@dataclass(frozen=True)
class Choose(QuestionEffect):
    key = "choose"
    verbs = ("choose",)
    urgency = Urgency.LAST
    judge_takes = "each answer"
    options: tuple[tuple[str, Effects], ...] = ()
    """Each under its effect's key."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        if not isinstance(value, dict) or not value:
            return None
        return [cls(options=tuple((key, read_effects({key: value[key]})) for key in value))]

    def as_copy(self, is_played: bool) -> "Choose":
        return Choose(options=tuple((key, option.as_copy(is_played)) for key, option in self.options))

    def words(self) -> str:
        return listed([option.words() for _, option in self.options], "or")

    def choices(self, state: State, player: Player) -> Choices:
        return (("choose", None, key) for key, _ in self.options)

    def answer_words(self, answer: Action) -> str:
        return f"choose to {self._option(answer).words()}"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        gain(state, player, self._option(answer), source)

    def worth(self, values: Rates) -> float:
        return 1.15 * max(option.worth(values) for _, option in self.options)

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        """Strength counts for what it would let the player defeat."""
        option = dict(self.options)[detail]
        if not option.strength:
            return option.worth(values)
        monsters = [card for card in state.on_offer() if card.type == "monster"]

        def prize(strength: int) -> float:
            prizes = [values.to_own[card] + (strength - card.cost) / 2 for card in monsters if card.cost <= strength]
            return max(prizes or [0])

        return prize(player.strength + option.strength) - prize(player.strength)

    def _option(self, answer: Action) -> Effects:
        return dict(self.options)[answer.detail]
