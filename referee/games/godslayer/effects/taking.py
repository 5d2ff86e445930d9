"""Acquiring and defeating without paying. The amount is the most that the card may cost."""

from typing import final

from generator.common.wording import counted
from referee.games.godslayer import turn
from referee.games.godslayer.abilities import truce_honour
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import Choices, QuestionEffect
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation


class _TakeFree(QuestionEffect):
    def answer_words(self, answer: Action) -> str:
        verb = "defeat" if answer.verb == "defeat" else "acquire"
        return f"{verb} {answer.target.name} for free{', for the ally' if answer.verb == 'gift' else ''}"

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return values.to_own[card]


@final
class AcquireFree(_TakeFree):
    key = "acquire_free"
    verbs = ("buy", "gift")
    is_optional = True

    def words(self) -> str:
        return f"acquire a hero or construct of {counted(self.amount, 'rune')} or less for free"

    def choices(self, state: State, player: Player) -> Choices:
        cards = [card for card in state.on_offer() if card.type in ("hero", "construct") and card.cost <= self.amount]
        verbs = self.verbs if turn.may_gift(player) else ("buy",)
        return ((verb, card, "") for card in cards for verb in verbs)

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        turn.buy(state, player, answer.target, for_ally=answer.verb == "gift", free=True)

    def worth(self, values: Rates) -> float:
        return 0.9 * values.rune * self.amount


class _Defeat(_TakeFree):
    verbs = ("defeat",)

    def words(self) -> str:
        return f"defeat a monster of {self.amount} strength or less for free"

    def choices(self, state: State, player: Player) -> Choices:
        return (
            ("defeat", card, "") for card in state.on_offer() if card.type == "monster" and card.cost <= self.amount
        )

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        turn.defeat(state, player, answer.target, free=True)

    def worth(self, values: Rates) -> float:
        return 0.8 * values.strength * self.amount

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return values.to_own[card] - truce_honour(player)

    def unanswered_note(self, source: GameCard) -> str | None:
        if self.is_optional:
            return None
        return f"{source.name} must defeat a monster for free. No step did, so none is counted."


@final
class DefeatFree(_Defeat):
    key = "defeat_free"


@final
class MayDefeatFree(_Defeat):
    key = "may_defeat_free"
    is_optional = True


class _DefeatAndPass(_Defeat):
    """After a monster from the line, the hero joins the ally's next hand."""

    def as_copy(self, is_played: bool) -> _Defeat:
        """A copy never moves a card."""
        return (MayDefeatFree if self.is_optional else DefeatFree)(self.amount)

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        passes = answer.target.deck == "centre" and player.ally is not None
        if passes and source and player.passing.count(source) < player.played.count(source):
            player.passing.append(source)
        super().resolve(state, player, answer, source)

    def worth(self, values: Rates) -> float:
        return 0.9 * values.strength * self.amount


@final
class DefeatAndPass(_DefeatAndPass):
    key = "defeat_and_pass"


@final
class MayDefeatAndPass(_DefeatAndPass):
    key = "may_defeat_and_pass"
    is_optional = True
