"""One way to read a told turn, replayed through the engine.

Players seldom say which option they chose, which effect paid for a card or when they used a construct, so a step can
have several interpretations.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count, product
from typing import NamedTuple

from generator.common.problems import UserError
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.judge.steps import UNSEEN, Step
from referee.games.godslayer.judge.timing import WhenWanted
from referee.games.godslayer.judge.unseen import Unlikely, Unseen, seen
from referee.games.godslayer.play import answers, apply, asked, settle
from referee.games.godslayer.state import Action, Pending, State
from referee.games.godslayer.turn import open_options
from referee.games.refusal import IllegalAction

MOST_INTERPRETATIONS = 3_000
_TOLD_VERBS = frozenset(("buy", "gift", "defeat", "banish"))
"""These have steps of their own. Any other question about a card is met by an 'answer' step, or left untold."""


class TooManyInterpretations(UserError):
    pass


class OpenQuestion(NamedTuple):
    step: Pending
    asked_at: int
    """The told step's number. 0 is a construct's, which may be answered at any time in the turn."""

    @property
    def effect(self) -> QuestionEffect:
        assert isinstance(self.step.effect, QuestionEffect)
        return self.step.effect


class Assumed(NamedTuple):
    """An answer that the judge gave for the player, and that a later step may confirm."""

    source: str
    answer: Action
    words: str
    """Empty where the answer cannot matter."""


class Totals(NamedTuple):
    """Each sequence is by seat."""

    runes: list[int]
    restricted: list[dict[str, int]]
    strength: list[int]
    honour: int


@dataclass
class Interpretation:
    state: State
    unseen: Unseen
    open: list[OpenQuestion] = field(default_factory=list)
    passed_over: list[OpenQuestion] = field(default_factory=list)
    assumed: list[Assumed] = field(default_factory=list)
    timed: list[tuple[str, int]] = field(default_factory=list)
    """Each card whose moment the judge picked, and the step that it came before."""
    supplied: tuple[str, ...] = ()
    """What nobody told, but the turn needs in order to be legal."""
    put_in_play: tuple[GameCard, ...] = ()
    """Cards that an effect has put into play, which a step may still say were played."""
    history: tuple[Totals, ...] = ()
    forks: Iterator[int] = field(default_factory=count)
    """Shared by every interpretation of a turn."""

    def fork(self) -> "Interpretation":
        if next(self.forks) > MOST_INTERPRETATIONS:
            raise TooManyInterpretations("This turn can be read in too many ways. Say what was chosen for each card.")
        return replace(
            self,
            state=deepcopy(self.state),
            unseen=self.unseen.copy(),
            open=[*self.open],
            passed_over=[*self.passed_over],
            assumed=[*self.assumed],
            timed=[*self.timed],
        )

    def totals(self) -> Totals:
        players = [self.state.players[seat] for seat in self.state.active]
        restricted = [{kind: left for kind, left in player.restricted.items() if left} for player in players]
        runes, strength = [player.runes for player in players], [player.strength for player in players]
        return Totals(runes, restricted, strength, self.state.sides[0].honour)

    def choices(self) -> Hashable:
        return tuple(sorted((each.source, each.words) for each in self.assumed))

    def signature(self) -> Hashable:
        """Interpretations that share this can go on in the same ways."""
        cards = [(len(each.hand), seen(each.hand), each.ready, each.constructs) for each in self.state.players]
        return (
            repr((self.totals(), cards, self.put_in_play)),
            len(self.untold_questions()),
            frozenset(Counter(self.open).items()),
            self.choices(),
        )

    def go_on(self, number: int) -> Iterator["Interpretation"]:
        """Finish the effects under way. Choices branch; other questions stay open for later steps."""
        state = self.state
        settle(state)
        while state.waiting:
            step = state.waiting[-1]
            if isinstance(step.effect, Shuffle) or step.seat not in state.active:
                state.waiting.pop()
                self.unseen.stock(state)
            elif asked(state).judge_takes == "first answer" and not seen(state.players[step.seat].hand):
                self._assume(answers(state)[0], "")
            elif asked(state).judge_takes == "typed step" and any(answer.card for answer in answers(state)):
                self.open.append(OpenQuestion(state.waiting.pop(), number))
            else:
                # Declining comes first, so that nothing untold is assumed without need.
                for answer in sorted(answers(state), key=lambda answer: answer.verb != "skip"):
                    other = self.fork()
                    is_silent = answer.verb == "skip" or asked(state).judge_takes == "first answer"
                    other._assume(answer, "" if is_silent else asked(state).answer_words(answer))
                    yield from other.go_on(number)
                return
            settle(state)
        self.unseen.stock(state)
        for player in state.players:
            for ability, card in player.ready:
                if ability.event == "use" and not isinstance(ability, WhenWanted):
                    apply(state, Action("use", player.seat, card))
                    yield from self.go_on(0)
                    return
        yield self

    def _assume(self, answer: Action, words: str) -> None:
        source = self.state.waiting[-1].source
        self.assumed.append(Assumed(source.name if source else "", answer, words))
        apply(self.state, answer)

    def waiting_uses(self) -> list[Action]:
        return [
            Action("use", player.seat, card)
            for player in self.state.players
            for ability, card in player.usable()
            if isinstance(ability, WhenWanted)
        ]

    def after_using(self, use: Action, number: int) -> list["Interpretation"]:
        other = self.fork()
        other._pass_over(use.seat, number)
        apply(other.state, use)
        return list(other.go_on(number))

    def _pass_over(self, seat: int, number: int) -> None:
        """The player has gone on to something else, so what earlier steps asked is lost."""
        late = [each for each in self.open if each.step.seat == seat and 0 < each.asked_at < number]
        self.passed_over += late
        self.open = [each for each in self.open if each not in late]

    def with_any_uses(self, number: int, start: int = 0) -> Iterator["Interpretation"]:
        """As it stands, and after each set of the abilities that wait for their moment."""
        yield self
        uses = self.waiting_uses()
        for index, use in enumerate(uses[start:], start):
            if use not in uses[start:index]:
                for other in self.after_using(use, number):
                    other.timed.append((use.target.name, number))
                    yield from other.with_any_uses(number, index)

    def options(self) -> list[Action]:
        """What the side may pay for now, apart from fights."""
        players = [self.state.players[seat] for seat in self.state.active]
        return [action for player in players for action in open_options(self.state, player) if action.verb != "hunt"]

    def untold_questions(self) -> list[OpenQuestion]:
        return [each for each in (*self.passed_over, *self.open) if _TOLD_VERBS.isdisjoint(each.effect.verbs)]

    def with_one_untold(self, number: int) -> Iterator["Interpretation"]:
        """After each thing that the player could have done, and that no step tells."""
        for action in self.options():
            for other in self.after_using(action, number):
                other.supplied += (f"{action.verb} {action.target.name}",)
                yield other
        for question in dict.fromkeys(self.untold_questions()):
            player = self.state.players[question.step.seat]
            choices = {
                card and (card.name, card.effects): (verb, card, detail)
                for verb, card, detail in question.effect.choices(self.state, player)
            }
            for verb, card, detail in choices.values():
                other, answer = self.fork(), Action(verb, player.seat, card, detail)
                (other.open if question in other.open else other.passed_over).remove(question)
                other.state.waiting.append(question.step)
                apply(other.state, answer)
                other.supplied += (question.effect.answer_words(answer),)
                yield from other.go_on(number)

    def _pick(self, action: Action, number: int) -> list["Interpretation"]:
        """Answer any question about a card that has no step of its own, whatever the teller's verb."""
        interpretations = []
        questions = [each for each in self.untold_questions() if each.step.seat == action.seat]
        for question in dict.fromkeys(each for each in questions if each in self.open):
            for verb, place in product(question.effect.verbs, ("", "discard", "line")):
                if found := self._answer(question, replace(action, verb=verb), place, number):
                    interpretations += found
                    break
        if interpretations:
            return interpretations
        if questions and (source := questions[-1].step.source) and questions[-1] in self.open:
            raise questions[-1].effect.refusal(source.name, replace(action, verb=questions[-1].effect.verbs[0]))
        reason = f"No effect is left that lets this player do that with {action.target.name}."
        effects = [each for card in self.state.players[action.seat].played for each in card.effects.others]
        if questions or any(isinstance(each, QuestionEffect) for each in effects):
            raise IllegalAction("godslayer/finish-effect-first", reason)
        raise Unlikely("godslayer/turn-steps", reason, "the words meant something else")

    def follow(self, action: Action, step: Step, number: int) -> list["Interpretation"]:
        """Every way to take the action. Raises IllegalAction when there is none."""
        card = action.target
        if action.verb == "banish":
            return self._banish(action, step, number)
        if action.verb == "answer":
            return self._pick(action, number)
        interpretations = []
        if action.verb == "play" and card in self.put_in_play:
            interpretations.append(self.fork())
            interpretations[0].put_in_play = ()
        refusal = IllegalAction("godslayer/pay-full-cost", f"No effect is left that gives {card.name} for free.")
        for question in dict.fromkeys(self.open):
            if action.verb in question.effect.verbs:
                try:
                    interpretations += self._answer(question, action, "line", number)
                except IllegalAction as error:
                    refusal = error
        try:
            if step.is_free:
                raise refusal
            return interpretations + self.fork()._act(action, step, number)
        except IllegalAction:
            if interpretations:
                return interpretations
            if too_late := self._too_late(action, ["line"]):
                raise too_late from None
            raise

    def _too_late(self, action: Action, places: list[str]) -> IllegalAction | None:
        """The refusal of an action that an effect would have allowed, had it not been passed over."""
        for question in self.passed_over:
            if question.step.seat == action.seat and any(self._offers(question, action, place) for place in places):
                source = question.step.source.name if question.step.source else "An effect"
                reason = f"{source} allowed that at step {question.asked_at}, but the player has since moved on."
                return IllegalAction("godslayer/finish-effect-first", reason)
        return None

    def _act(self, action: Action, step: Step, number: int) -> list["Interpretation"]:
        place = "hand" if action.verb == "play" else "line"
        if action.verb == "hunt":
            self.unseen.lay_in_void(self.state, action.seat, action.target)
        else:
            self.unseen.lay_out(self.state, action.seat, action.target, place, step.is_same_copy)
        self._apply(action)
        # Plays that are only listed may have come in any order, and so may what two allies did.
        for seat in self.state.active if step.is_ordered else [action.seat] * (action.verb != "play"):
            self._pass_over(seat, number)
        return list(self.go_on(number))

    def _apply(self, action: Action) -> None:
        constructs = self.state.players[action.seat].constructs
        before = len(constructs)
        apply(self.state, action)
        if action.verb != "play" and len(constructs) > before:
            self.put_in_play += (action.target,)

    def _answer(self, question: OpenQuestion, action: Action, place: str, number: int) -> list["Interpretation"]:
        """None if the question has no such answer. Raises IllegalAction if the card cannot have been there."""
        if question.step.seat != action.seat or not self._offers(question, action, place):
            return []
        other = self.fork()
        other.open.remove(question)
        for earlier in self.open[: self.open.index(question)]:  # A card's effects come in the order written.
            is_same_card = earlier.step.source is question.step.source and earlier.asked_at == question.asked_at
            if is_same_card and earlier.effect.verbs != question.effect.verbs:
                other.open.remove(earlier)
                other.passed_over.append(earlier)
        if place:
            other.unseen.lay_out(other.state, action.seat, action.target, place)
        other.state.waiting.append(question.step)
        other._apply(self._offers(question, action, place) or action)
        if place == "line" and action.target in other.state.line:  # it was only looked at, and may still be taken
            other.unseen.copies = self.unseen.copies.copy()
        return list(other.go_on(number))

    def _offers(self, question: OpenQuestion, action: Action, place: str) -> Action | None:
        """The question's answer for that verb and card, supposing that the card is in that place."""
        card, player = action.target, self.state.players[action.seat]
        pile = self.state.pile(player, place)
        size = len(pile)
        pile += [card] if place and card.can_be_in(place) else []
        choices = dict.fromkeys(question.effect.choices(self.state, player))
        del pile[size:]
        details = [detail for verb, each, detail in choices if verb == action.verb and each is card]
        details = [detail for detail in details if action.verb != "banish" or detail in (place, "")]
        return replace(action, detail=details[0]) if details else None

    def _banish(self, action: Action, step: Step, number: int) -> list["Interpretation"]:
        card = action.target
        if action.detail == "play" or step.is_same_copy:
            rule = "godslayer/no-banishing-constructs" if card.type == "construct" else "godslayer/no-banishing-played"
            raise IllegalAction(rule, f"{card.name} is in play.")
        places = [place for place in ("discard", "line", "hand") if action.detail in ("", place)]
        interpretations, refusal = [], None
        for question in dict.fromkeys(self.open):
            for place in places:
                try:
                    if found := self._answer(question, action, place, number):
                        interpretations += found
                        break
                except IllegalAction as error:
                    refusal = refusal or error
        if interpretations:
            return interpretations
        raise refusal or self._cannot_banish(action, places)

    def _cannot_banish(self, action: Action, places: list[str]) -> IllegalAction:
        rule, reason = "godslayer/banish-needs-effect", "No effect is left that allows this player to banish a card."
        for question in self.open:
            if "banish" in question.effect.verbs and question.step.seat == action.seat and question.step.source:
                if (own := question.effect.refusal(question.step.source.name, action)).rule != rule:
                    return own
                reason = f"What is left of {question.step.source.name} is only to {question.effect.words()}"
                reason += "." if action.detail or action.card is UNSEEN else f", where {action.target.name} cannot be."
        return self._too_late(action, places) or IllegalAction(rule, reason)
