"""Taking cards back from the discard pile."""

from typing import final

from generator.common.wording import counted
from referee.games.godslayer import turn
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import BetterLater, Choices, QuestionEffect, WithoutAmount
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction


class _Retrieve(BetterLater, QuestionEffect):
    is_optional = True

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return values.in_hand[card]

    def gains_by_waiting(self, state: State, player: Player) -> bool:
        """A card that has just been bought is in the discard pile."""
        return all(card is None or card.deck == "starter" for _, card, _ in self.choices(state, player))

    def refusal(self, source: str, action: Action) -> IllegalAction:
        if action.verb in self.verbs:
            return IllegalAction("godslayer/from-the-discard-pile", f"{source} can only {self.words()}.")
        return super().refusal(source, action)


@final
class Recall(_Retrieve):
    """The amount is the most that the hero may cost."""

    key = "recall"
    verbs = ("recall",)

    def words(self) -> str:
        return f"return a hero of {counted(self.amount, 'rune')} or less from the discard pile to the hand"

    def choices(self, state: State, player: Player) -> Choices:
        return (("recall", card, "") for card in player.discard if card.type == "hero" and card.cost <= self.amount)

    def answer_words(self, answer: Action) -> str:
        return f"return {answer.target.name} to the hand"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        player.discard.remove(answer.target)
        player.hand.append(answer.target)

    def worth(self, values: Rates) -> float:
        return values.draw * (0.75 + 0.08 * min(self.amount, 7))


@final
class Rebuild(WithoutAmount, _Retrieve):
    key = "rebuild"
    verbs = ("rebuild",)

    def words(self) -> str:
        return "play a construct from the discard pile"

    def choices(self, state: State, player: Player) -> Choices:
        return (("rebuild", card, "") for card in player.discard if card.type == "construct")

    def answer_words(self, answer: Action) -> str:
        return f"play {answer.target.name} from the discard pile"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        player.discard.remove(answer.target)
        turn.put_into_play(state, player, answer.target)

    def worth(self, values: Rates) -> float:
        return 0.6 * values.draw
