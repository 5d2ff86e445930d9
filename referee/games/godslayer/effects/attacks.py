"""Effects on opponents."""

from typing import Any, final

from generator.common.wording import counted
from referee.edition import Edition
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import AutomaticEffect, Choices, Internal, QuestionEffect
from referee.games.godslayer.effects.banishing import BanishLine
from referee.games.godslayer.effects.discarding import Discard
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Pending, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction


@final
class OpponentsDestroy(AutomaticEffect):
    key = "opponents_destroy"

    def words(self) -> str:
        return f"make each opponent destroy {counted(self.amount, 'construct')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        state.waiting += [Pending(Destroy(self.amount), each.seat, source) for each in _opponents(state, player)]

    def worth(self, values: Rates) -> float:
        return 0.1 * values.rounds * self.amount

    def judge_note(self, verb: str, card: GameCard) -> str | None:
        return f"{card.name} also reaches each opponent's constructs: see its reward." if verb == "defeat" else None


@final
class OpponentsDiscardTo(AutomaticEffect):
    """The amount is the cards that each may keep, so that two attacks do not empty a hand."""

    key = "opponents_discard_to"

    def words(self) -> str:
        return f"make each opponent discard down to {counted(self.amount, 'card')}"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        for opponent in _opponents(state, player):
            if (excess := len(opponent.hand) - self.amount) > 0:
                state.waiting.append(Pending(Discard(excess), opponent.seat, source))

    def worth(self, values: Rates) -> float:
        return 0.45 * values.draw * max(0, values.hand_size - self.amount) * values.team_size


@final
class Destroy(Internal, QuestionEffect):
    key = "destroy"
    verbs = ("destroy",)
    repeats = True

    def words(self) -> str:
        return f"destroy {counted(self.amount, 'construct')}"

    def choices(self, state: State, player: Player) -> Choices:
        return (("destroy", card, "") for card in player.constructs)

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        player.constructs.remove(answer.target)
        player.discard.append(answer.target)

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return -values.in_hand[card]

    def refusal(self, source: str, action: Action) -> IllegalAction:
        return IllegalAction("godslayer/controller-picks", f"{source} makes a player pick a construct of their own.")


def without_attacks(edition: Edition) -> Edition:
    """For playing alone. The rival has nothing to lose, so each attack lets a player banish a card from the line."""

    def changed(effects: Any) -> Any:
        if not isinstance(effects, dict):
            return effects
        attacks = effects.keys() & {OpponentsDestroy.key, OpponentsDiscardTo.key}
        kept = {key: changed(value) for key, value in effects.items() if key not in attacks}
        if attacks:
            kept[BanishLine.key] = kept.get(BanishLine.key, 0) + len(attacks)
        return kept

    return {**edition, "cards": [card | {"effects": changed(card.get("effects"))} for card in edition["cards"]]}


def _opponents(state: State, player: Player) -> list[Player]:
    """In the order to stack their questions, so that they answer clockwise."""
    clockwise = state.players[player.seat :] + state.players[: player.seat]
    return [other for other in reversed(clockwise) if other.side is not player.side]
