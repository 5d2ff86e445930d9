"""Banishing, discarding and destroying cards, and the attacks that make opponents do so."""

from abc import abstractmethod
from typing import Any, final

from generator.common.wording import counted
from referee.edition import Edition
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import refill
from referee.games.godslayer.effect_types import AutomaticEffect, Choices, Internal, QuestionEffect, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Pending, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction

PLACE_NAMES = {"hand": "the hand", "discard": "the discard pile", "line": "the centre line"}


class Banish(QuestionEffect):
    verbs = ("banish",)
    is_optional = True
    repeats = True

    @property
    @abstractmethod
    def places(self) -> tuple[str, ...]:
        """The places that it may banish from, as State.pile names them."""

    def words(self) -> str:
        places = " or ".join(PLACE_NAMES[place] for place in self.places)
        return f"banish {'up to ' if self.amount > 1 else ''}{counted(self.amount, 'card')} from {places}"

    def choices(self, state: State, player: Player) -> Choices:
        for place in self.places:
            for card in dict.fromkeys(state.pile(player, place)):
                if card.can_be_banished:
                    yield "banish", card, place

    def refusal(self, source: str, action: Action) -> IllegalAction:
        if action.verb == "banish" and action.card and not action.card.can_be_banished:
            return IllegalAction("godslayer/unbanishable", f"{action.card.name} cannot be banished.")
        return super().refusal(source, action)

    def answer_words(self, answer: Action) -> str:
        return f"banish {answer.target.name} from {PLACE_NAMES[answer.detail]}"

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


class _GiveUp(QuestionEffect):
    """The player puts cards of their own in the discard pile."""

    repeats = True

    @abstractmethod
    def held(self, player: Player) -> list[GameCard]: ...

    def choices(self, state: State, player: Player) -> Choices:
        return ((self.key, card, "") for card in self.held(player))

    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        self.held(player).remove(answer.target)
        player.discard.append(answer.target)

    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        return -values.in_hand[card]


@final
class Discard(_GiveUp):
    key = "discard"
    verbs = ("discard",)
    uses_hand = True
    judge_takes = "first answer"

    def held(self, player: Player) -> list[GameCard]:
        return player.hand

    def words(self) -> str:
        return f"discard {counted(self.amount, 'card')}"

    def worth(self, values: Rates) -> float:
        return -0.5 * values.draw * self.amount


@final
class Destroy(Internal, _GiveUp):
    key = "destroy"
    verbs = ("destroy",)

    def held(self, player: Player) -> list[GameCard]:
        return player.constructs

    def words(self) -> str:
        return f"destroy {counted(self.amount, 'construct')}"

    def refusal(self, source: str, action: Action) -> IllegalAction:
        return IllegalAction("godslayer/controller-picks", f"{source} makes a player pick a construct of their own.")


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


def without_attacks(edition: Edition) -> Edition:
    """The edition for playing alone. The rival has nothing to lose, so an attack banishes a card from the line."""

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
    """The opponents, in the order in which to stack their questions so that they answer clockwise."""
    clockwise = state.players[player.seat :] + state.players[: player.seat]
    return [other for other in reversed(clockwise) if other.side is not player.side]
