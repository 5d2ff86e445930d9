"""One way to read a typed turn, replayed through the engine.

Players seldom say which option they chose or which effect paid for a card, so a step can have several interpretations.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from generator.common.problems import UserError
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.effects.banishing import Banish
from referee.games.godslayer.play import apply
from referee.games.godslayer.questions import answers, asked, settle
from referee.games.godslayer.state import Action, Pending, State
from referee.games.refusal import IllegalAction

MOST_INTERPRETATIONS = 3_000
UNSEEN, _UNSEEN_MONSTER = GameCard("An unseen card", "hero"), GameCard("An unseen monster", "monster")


class OpenQuestion(NamedTuple):
    step: Pending
    asked_at: int
    """The typed step's number. 0 is a construct's, which may be answered at any time in the turn."""

    @property
    def effect(self) -> QuestionEffect:
        assert isinstance(self.step.effect, QuestionEffect)
        return self.step.effect


class Totals(NamedTuple):
    """Each sequence is by seat."""

    runes: list[int]
    restricted: list[dict[str, int]]
    strength: list[int]
    honour: int


@dataclass
class Interpretation:
    state: State
    open: list[OpenQuestion] = field(default_factory=list)
    passed_over: list[OpenQuestion] = field(default_factory=list)
    chosen: list[tuple[str, str]] = field(default_factory=list)
    """The card and the option for each choice that the typed turn does not spell out."""
    beyond_hand: bool = False
    history: tuple[Totals, ...] = ()
    forks: Iterator[int] = field(default_factory=count)
    """Shared by every interpretation of a turn."""

    def fork(self) -> "Interpretation":
        if next(self.forks) > MOST_INTERPRETATIONS:
            raise UserError("This turn can be read in too many ways. Follow each choice with a 'choose' step.")
        state = deepcopy(self.state)
        return replace(self, state=state, open=[*self.open], passed_over=[*self.passed_over], chosen=[*self.chosen])

    def totals(self) -> Totals:
        players = [self.state.players[seat] for seat in self.state.active]
        restricted = [{kind: left for kind, left in player.restricted.items() if left} for player in players]
        runes, strength = [player.runes for player in players], [player.strength for player in players]
        return Totals(runes, restricted, strength, self.state.sides[0].honour)

    def signature(self) -> Hashable:
        """Readings that share this can go on in the same ways."""
        return repr(self.totals()), frozenset(Counter(self.open).items()), tuple(sorted(self.chosen))

    def stock(self) -> None:
        """Fill the places that the judge cannot see, so that no effect fails for want of a card."""
        state = self.state
        state.line, state.centre = [UNSEEN, _UNSEEN_MONSTER], [UNSEEN] * state.config.line_size
        state.void = []
        for player in state.players:
            player.discard, player.deck = [UNSEEN], [UNSEEN] * 20

    def go_on(self, number: int) -> Iterator["Interpretation"]:
        """Finish the effects under way. Choices branch; other questions stay open for later steps."""
        state = self.state
        settle(state)
        while state.waiting:
            step = state.waiting[-1]
            if isinstance(step.effect, Shuffle):
                state.waiting.pop()
                self.stock()
            elif asked(state).judge_takes == "each answer":
                for answer in answers(state):
                    other = self.fork()
                    other.chosen.append((step.source.name if step.source else "", answer.detail))
                    apply(other.state, answer)
                    yield from other.go_on(number)
                return
            elif asked(state).judge_takes == "first answer":
                apply(state, answers(state)[0])
            else:
                self.open.append(OpenQuestion(state.waiting.pop(), number))
            settle(state)
        for player in state.players:
            for ability, card in player.ready:
                if ability.event == "use":
                    apply(state, Action("use", player.seat, card))
                    yield from self.go_on(0)
                    return
        yield self

    def follow(self, action: Action, number: int) -> list["Interpretation"]:
        """Every way to take the action. Raises IllegalAction when there is none."""
        assert action.card
        if action.verb == "banish" and action.seat in self.state.active:
            return self._banish(action, action.card, number)
        interpretations = [
            interpretation
            for question in dict.fromkeys(self.open)
            if action.verb in question.effect.verbs
            for interpretation in self._answer(question, action, number)
        ]
        try:
            return interpretations + self._act(action, action.card, number)
        except IllegalAction:
            if interpretations:
                return interpretations
            raise

    def _act(self, action: Action, card: GameCard, number: int) -> list["Interpretation"]:
        self._lay_out(action, card)
        apply(self.state, action)
        if action.verb != "play":  # people list their plays first, but a purchase or a fight moves the turn on
            late = [each for each in self.open if each.step.seat == action.seat and 0 < each.asked_at < number]
            self.passed_over += late
            self.open = [each for each in self.open if each not in late]
        return list(self.go_on(number))

    def _answer(self, question: OpenQuestion, action: Action, number: int) -> list["Interpretation"]:
        assert action.card
        other = self.fork()
        other.open.remove(question)
        other._lay_out(action, action.card)
        other.state.waiting.append(question.step)
        try:
            apply(other.state, action)
        except IllegalAction:
            return []
        return list(other.go_on(number))

    def _lay_out(self, action: Action, card: GameCard) -> None:
        """Take the table's word that the card was there, if such a card ever can be."""
        self.stock()
        place = "hand" if action.verb == "play" else action.detail or "line"
        if action.seat in self.state.active and _can_be_in(card, place):
            cards = self.state.pile(self.state.players[action.seat], place)
            if place == "hand":
                self.beyond_hand |= not cards
                del cards[-1:]
            cards.append(card)

    def _banish(self, action: Action, card: GameCard, number: int) -> list["Interpretation"]:
        if action.detail == "play":
            raise IllegalAction("godslayer/no-banishing-played", f"{card.name} is in play.")

        def places(question: OpenQuestion) -> list[str]:
            effect, seat, _ = question.step
            allowed = effect.places if isinstance(effect, Banish) and seat == action.seat else ()
            return [place for place in reversed(allowed) if action.detail in ("", place) and _can_be_in(card, place)]

        if interpretations := [
            interpretation
            for question in dict.fromkeys(self.open)
            for place in places(question)[:1]
            for interpretation in self._answer(question, action._replace(detail=place), number)
        ]:
            return interpretations
        rule, reason = "godslayer/banish-needs-effect", "No effect is left that allows this player to banish a card."
        for step, _ in self.open:
            if isinstance(step.effect, Banish) and step.seat == action.seat and step.source:
                reason = f"What is left of {step.source.name} banishes only from {step.effect.place_words()}"
                reason += "." if action.detail else f", where {card.name} cannot be."
        for step, asked_at in filter(places, self.passed_over):
            source = step.source.name if step.source else "An effect"
            rule = "godslayer/finish-effect-first"
            reason = f"{source} allowed a banish at step {asked_at}, but the player has since bought or fought."
        raise IllegalAction(rule, reason)


def _can_be_in(card: GameCard, place: str) -> bool:
    return card.deck == "centre" if place == "line" else card.type in ("hero", "construct")
