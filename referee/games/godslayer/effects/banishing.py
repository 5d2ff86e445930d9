"""Banishing cards from the hand, the discard pile or the line."""

from abc import abstractmethod
from typing import final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import refill
from referee.games.godslayer.effect_types import Choices, QuestionEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction

_PLACE_NAMES = {"hand": "the hand", "discard": "the discard pile", "line": "the centre line"}


class Banish(QuestionEffect):
    verbs = ("banish",)
    is_optional = True
    repeats = True

    @property
    @abstractmethod
    def places(self) -> tuple[str, ...]:
        """As State.pile names them."""

    def place_words(self) -> str:
        return " or ".join(_PLACE_NAMES[place] for place in self.places)

    def words(self) -> str:
        return f"banish {'up to ' if self.amount > 1 else ''}{counted(self.amount, 'card')} from {self.place_words()}"

    def choices(self, state: State, player: Player) -> Choices:
        for place in self.places:
            for card in state.pile(player, place):
                if card.can_be_banished:
                    yield "banish", card, place

    def refusal(self, source: str, action: Action) -> IllegalAction:
        if action.verb == "banish" and action.card and not action.card.can_be_banished:
            return IllegalAction("godslayer/unbanishable", f"{action.card.name} cannot be banished.")
        return super().refusal(source, action)

    def answer_words(self, answer: Action) -> str:
        return f"banish {answer.target.name} from {_PLACE_NAMES[answer.detail]}"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        card = answer.target
        state.pile(player, answer.detail).remove(card)
        if card.deck == "supply":
            state.piles[card] += 1
        elif card.deck == "starter":
            state.out_of_game.append(card)
        else:
            state.void.append(card)
            refill(state)

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        if detail == "line":
            # Keep what this side can take now, and take the best of the rest from the others.
            reach = (player.strength if card.type == "monster" else player.runes) + len(player.hand)
            return (-1 if card.cost <= reach else 1) * (values.to_own[card] - values.weights.line_card)
        return -values.to_own[card] - (values.in_hand[card] if detail == "hand" else 0)


@final
class BanishOwn(Banish):
    key = "banish_own"
    places = ("hand", "discard")
    uses_hand = True

    def worth(self, values: Rates) -> float:
        return values.weights.thinning * values.rounds * self.amount


@final
class BanishDiscard(Banish):
    key = "banish_discard"
    places = ("discard",)

    def worth(self, values: Rates) -> float:
        return 0.8 * values.weights.thinning * values.rounds * self.amount


@final
class Devour(Banish):
    """Each card that it banishes gives its effect one last time."""

    key = "devour"
    places = ("discard",)

    def words(self) -> str:
        return f"{super().words()}, and gain {'their effects' if self.amount > 1 else 'its effect'}"

    def answer_words(self, answer: Action) -> str:
        return f"{super().answer_words(answer)}, to {answer.target.effects.words()}"

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        gain(state, player, answer.target.effects.as_copy(is_played=False), answer.target)
        super().resolve(state, player, answer, source)

    def worth(self, values: Rates) -> float:
        return 0.8 * (values.weights.thinning * values.rounds + values.rune) * self.amount

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return card.effects.worth(values) - values.to_own[card]


@final
class BanishLine(Banish):
    key = "banish_line"
    places = ("line",)

    def worth(self, values: Rates) -> float:
        return 0.15 * self.amount
