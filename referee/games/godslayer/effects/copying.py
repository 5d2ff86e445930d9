"""Copying what a hero does when it is played. Its abilities, such as Truce, are not copied."""

from abc import abstractmethod
from functools import lru_cache
from typing import final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.effect_types import Choices, QuestionEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction


class Copy(QuestionEffect):
    verbs = ("copy",)
    is_optional = True
    urgency = Urgency.LAST

    @abstractmethod
    def models(self, state: State, player: Player) -> list[GameCard]:
        """The cards to pick a hero from."""

    def choices(self, state: State, player: Player) -> Choices:
        return (("copy", card, "") for card in self.models(state, player) if _can_be_copied(card))

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        gain(state, player, answer.target.effects.as_copy(isinstance(self, CopyPlayed)), answer.target)

    def worth(self, values: Rates) -> float:
        return 1.35 * values.draw * self.amount

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return card.effects.worth(values)

    def refusal(self, source: str, action: Action) -> IllegalAction:
        if action.verb == "copy":
            return IllegalAction("godslayer/copying", f"{source} can only {self.words()}, and none that itself copies.")
        return super().refusal(source, action)


@lru_cache(maxsize=1024)
def _can_be_copied(card: GameCard) -> bool:
    """Two heroes that copied each other would never finish."""
    return card.type == "hero" and not copies_a_hero(card)


def copies_a_hero(card: GameCard) -> bool:
    return any(isinstance(effect, Copy) for effect in card.effects.others)


@final
class CopyPlayed(Copy):
    key = "copy_played"
    repeats = True

    def words(self) -> str:
        return f"copy {'up to ' * (self.amount > 1)}{_heroes(self.amount)} played this turn"

    def models(self, state: State, player: Player) -> list[GameCard]:
        return player.played


@final
class CopyAlly(Copy):
    key = "copy_ally"
    repeats = True

    def words(self) -> str:
        return f"copy {'up to ' * (self.amount > 1)}{_heroes(self.amount)} that the ally has played this turn"

    def models(self, state: State, player: Player) -> list[GameCard]:
        return [] if player.ally is None else state.players[player.ally].played


@final
class CopyLine(Copy):
    """The amount is the most that the hero may cost."""

    key = "copy_line"

    def words(self) -> str:
        return f"copy a hero of {counted(self.amount, 'rune')} or less in the centre line"

    def models(self, state: State, player: Player) -> list[GameCard]:
        return [card for card in state.line if card.cost <= self.amount]

    def worth(self, values: Rates) -> float:
        return 0.3 * min(self.amount, 7)


def _heroes(amount: int) -> str:
    return "a hero" if amount == 1 else f"{amount} heroes"
