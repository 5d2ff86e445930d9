"""Choosing what a card does: one of its own options, or what another hero does."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self, final

from generator.common.wording import counted, listed
from referee.games.godslayer.cards import Effects, GameCard, ReadEffects, Urgency
from referee.games.godslayer.effect_types import Choices, QuestionEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction


@final
@dataclass(frozen=True)
class Choose(QuestionEffect):
    key = "choose"
    verbs = ("choose",)
    urgency = Urgency.LAST
    judge_takes = "each answer"
    options: tuple[tuple[str, Effects], ...] = ()
    """Each option is named by its effect's key."""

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
        return f"choose to {dict(self.options)[answer.detail].words()}"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        gain(state, player, dict(self.options)[answer.detail], source)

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


class Copy(QuestionEffect):
    """Copies what a hero does when it is played. Its abilities, such as Truce, are not copied."""

    verbs = ("copy",)
    is_optional = True
    urgency = Urgency.LAST

    @abstractmethod
    def models(self, state: State, player: Player) -> list[GameCard]:
        """The cards to pick a hero from."""

    def choices(self, state: State, player: Player) -> Choices:
        for card in self.models(state, player):
            if card.type == "hero" and not copies_a_hero(card):
                yield "copy", card, ""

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
def copies_a_hero(card: GameCard) -> bool:
    """Such a hero cannot itself be copied, because two that copied each other would never finish."""
    return any(isinstance(effect, Copy) for effect in card.effects.others)


@final
class CopyPlayed(Copy):
    key = "copy_played"
    repeats = depends_on_plays = True

    def words(self) -> str:
        return f"copy {_heroes(self.amount)} played this turn"

    def models(self, state: State, player: Player) -> list[GameCard]:
        return player.played


@final
class CopyAlly(Copy):
    key = "copy_ally"
    repeats = depends_on_plays = True

    def words(self) -> str:
        return f"copy {_heroes(self.amount)} that the ally has played this turn"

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
    return "a hero" if amount == 1 else f"up to {amount} heroes"
