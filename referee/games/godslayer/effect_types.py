"""The kinds of effect, by how each acts on a game. docs/architecture.md says how to add one."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Literal, Self

from referee.games.godslayer.cards import Effect, Effects, GameCard, ReadEffects
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Action, Pending, Player, State
from referee.games.godslayer.valuation import Valuation
from referee.games.refusal import IllegalAction

Choices = Iterator[tuple[str, Any, str]]
"""Each answer's verb, card and detail. The card is None in a question that is not about cards."""
Assumption = Literal["typed step", "each answer", "first answer"]


class WithoutAmount(Effect):
    """A card writes 'yes' under its key."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls()] if is_yes(value) else None


class BetterLater(Effect):
    @abstractmethod
    def gains_by_waiting(self, state: State, player: Player) -> bool:
        """Whether a bot would get more from it after buying or fighting."""


class AutomaticEffect(Effect):
    @abstractmethod
    def happen(self, state: State, player: Player, source: GameCard | None) -> None: ...


class QuestionEffect(Effect):
    """Waits for a player's answer. With no choices it is passed over."""

    is_optional: ClassVar[bool] = False
    repeats: ClassVar[bool] = False
    """Whether it is asked once for each of its amount."""
    judge_takes: ClassVar[Assumption] = "typed step"
    """The judge waits for a typed step to answer, tries each answer, or takes the first because none can matter."""

    @property
    @abstractmethod
    def verbs(self) -> tuple[str, ...]:
        """The verbs that its choices use."""

    @abstractmethod
    def choices(self, state: State, player: Player) -> Choices:
        """The same one may come more than once. Most callers need only the first few, so yield them."""

    @abstractmethod
    def resolve(self, state: State, player: Player, answer: Action, source: GameCard | None) -> None:
        """Carry out one of the choices."""

    @abstractmethod
    def answer_worth(self, state: State, player: Player, card: GameCard, detail: str, values: Valuation) -> float:
        """A bot gives the answer that is worth most. Skipping is worth 0."""

    def answer_words(self, answer: Action) -> str:
        """An answer in words that start with a verb. Every player hears it, so it names no card that stays hidden."""
        return f"{answer.verb} {answer.target.name}"

    def unanswered_note(self, source: GameCard) -> str | None:
        """What the judge says when no typed step answers."""
        return None

    def refusal(self, source: str, action: Action) -> IllegalAction:
        """Why an action that is none of the choices is refused."""
        if action.verb == "banish" and action.card:
            reason = f"{source} cannot banish {action.card.name} from there."
            return IllegalAction("godslayer/banish-needs-effect", reason)
        rule = "godslayer/may-is-optional" if action.verb in ("skip", "end") else "godslayer/finish-effect-first"
        return IllegalAction(rule, f"First finish the effect of {source}, as its text allows.")


class Internal(Effect):
    """Stacked by the rules or by another effect. No card names it, so it has no phrase."""

    card_types = ()

    def words(self) -> str:
        return self.key.replace("_", " ")

    def worth(self, values: Rates) -> float:
        return 0


def gain(state: State, player: Player, effects: Effects, source: GameCard | None) -> None:
    """Give the plain gains now, and stack the rest so that it happens in the order written."""
    player.runes += effects.runes
    player.strength += effects.strength
    if honour := effects.honour:
        player.side.honour += honour
        state.pool -= honour
    if effects.others:
        for effect in effects.others[::-1]:
            state.waiting.append(Pending(effect, player.seat, source))


def is_yes(value: Any) -> bool:
    return str(value).lower() in ("yes", "true")
