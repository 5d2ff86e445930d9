"""Discarding from the hand."""

from typing import final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import Choices, QuestionEffect
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation


@final
class Discard(QuestionEffect):
    key = "discard"
    verbs = ("discard",)
    repeats = True
    uses_hand = True
    judge_takes = "first answer"

    def words(self) -> str:
        return f"discard {counted(self.amount, 'card')}"

    def choices(self, state: State, player: Player) -> Choices:
        return (("discard", card, "") for card in player.hand)

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        player.hand.remove(answer.target)
        player.discard.append(answer.target)

    def worth(self, values: Rates) -> float:
        return -0.5 * values.draw * self.amount

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return -values.in_hand[card]
