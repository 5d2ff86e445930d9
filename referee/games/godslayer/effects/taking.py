"""Taking cards without paying, taking them back from the discard pile, and changing where a new one goes."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self, final

from generator.common.wording import counted
from referee.games.godslayer import turn
from referee.games.godslayer.abilities import truce_honour
from referee.games.godslayer.cards import GameCard, ReadEffects
from referee.games.godslayer.effect_types import AutomaticEffect, BetterLater, Choices, QuestionEffect, WithoutAmount
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import PLACES, Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction


class _TakeFree(QuestionEffect):
    """The amount is the most that the card may cost."""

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
        for card in state.on_offer():
            if card.cost <= self.amount and card.type in ("hero", "construct"):
                yield "buy", card, ""
                if player.side.banners and turn.may_gift(player):
                    yield "gift", card, ""

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        turn.buy(state, player, answer.target, for_ally=answer.verb == "gift", free=True)

    def worth(self, values: Rates) -> float:
        return 0.9 * values.rune * self.amount


class _Defeat(_TakeFree):
    verbs = ("defeat",)

    def words(self) -> str:
        return f"defeat a monster of {self.amount} strength or less for free"

    def choices(self, state: State, player: Player) -> Choices:
        for card in state.on_offer():
            if card.cost <= self.amount and card.type == "monster":
                yield "defeat", card, ""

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


class _Retrieve(BetterLater, QuestionEffect):
    is_optional = True

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return values.in_hand[card]

    def gains_by_waiting(self, state: State, player: Player) -> bool:
        """It is worth waiting while only starters lie in the discard pile, since a bought card will go there."""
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


@dataclass(frozen=True)
class _Delivery(AutomaticEffect):
    """Sends the next card that the player acquires somewhere better than the discard pile."""

    kind: str = "card"
    """The cards that it is for, as written: 'hero', 'Mechana construct'."""
    place: ClassVar[str]
    """One of state.PLACES."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(kind=value)] if isinstance(value, str) else None

    def words(self) -> str:
        return f"put the next {self.kind} acquired {PLACES[self.place]}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        player.deliveries.append((self.place, self.kind))


@final
class NextToDeck(_Delivery):
    key = "next_to_deck"
    place = "deck"

    def worth(self, values: Rates) -> float:
        return 0.5 * min(values.rounds / 4, 1)


@final
class NextToHand(_Delivery):
    key = "next_to_hand"
    place = "hand"

    def worth(self, values: Rates) -> float:
        return 0.9 * values.draw


@final
class NextIntoPlay(_Delivery):
    key = "next_into_play"
    place = "play"

    def worth(self, values: Rates) -> float:
        return 0.5 * values.draw
