"""Drawing cards and refilling the line, and the shuffles that they may need."""

from abc import abstractmethod
from typing import ClassVar, final

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.effect_types import AutomaticEffect, BetterLater, Choices, Internal, QuestionEffect
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Pending, Player, State
from referee.games.godslayer.valuation import Valuation


def draw(state: State, player: Player, count: int) -> None:
    drawn = player.deck[: -count - 1 : -1]
    del player.deck[-count:]
    player.hand += drawn
    if len(drawn) < count and player.discard:
        state.waiting += [Pending(Draw(count - len(drawn)), player.seat), Pending(_SHUFFLE_OWN, player.seat)]


def refill(state: State) -> None:
    line, centre, size = state.line, state.centre, state.config.line_size
    while centre and len(line) < size:
        line.append(centre.pop())
        state.revealed.append(line[-1])
    if len(line) < size and state.void:
        state.waiting += [Pending(Refill(), 0), Pending(ShuffleVoid(), 0)]


@final
class Draw(BetterLater, AutomaticEffect):
    key = "draw"
    urgency = Urgency.EARLY

    def words(self) -> str:
        return f"draw {counted(self.amount, 'card')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        draw(state, player, self.amount)

    def worth(self, values: Rates) -> float:
        return values.draw * self.amount

    def gains_by_waiting(self, state: State, player: Player) -> bool:
        """A card that is bought first may be drawn: from the top of the deck, or after the shuffle."""
        return len(player.deck) < self.amount or any(place == "deck" for place, _ in player.deliveries)


@final
class MayDraw(Internal, QuestionEffect):
    key = "may_draw"
    verbs = ("draw",)
    is_optional = True

    def words(self) -> str:
        return f"draw {counted(self.amount, 'extra card')}"

    def choices(self, state: State, player: Player) -> Choices:
        yield "draw", None, ""

    def answer_words(self, answer: Action) -> str:
        return self.words()

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        draw(state, player, self.amount)

    def worth(self, values: Rates) -> float:
        return values.draw * self.amount

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return 1


@final
class Refill(Internal, AutomaticEffect):
    key = "refill"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        refill(state)


class Shuffle(Internal):
    """Waits for whoever deals to give an order."""

    rule: ClassVar[str]

    @abstractmethod
    def piles(self, state: State, player: Player) -> tuple[list[GameCard], list[GameCard]]:
        """The cards to shuffle, and the deck that they become."""


@final
class ShuffleOwn(Shuffle):
    key = "shuffle_own"
    rule = "godslayer/reshuffle-own-deck"

    def piles(self, state: State, player: Player) -> tuple[list[GameCard], list[GameCard]]:
        return player.discard, player.deck


@final
class ShuffleVoid(Shuffle):
    key = "shuffle_void"
    rule = "godslayer/centre-deck-empty"

    def piles(self, state: State, player: Player) -> tuple[list[GameCard], list[GameCard]]:
        return state.void, state.centre


_SHUFFLE_OWN = ShuffleOwn()
