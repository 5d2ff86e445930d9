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
from referee.games.godslayer.cards import Ability, GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.judge.steps import UNSEEN, Step
from referee.games.godslayer.judge.unseen import Unlikely, Unseen, seen
from referee.games.godslayer.play import answers, apply, asked, settle
from referee.games.godslayer.state import Action, Pending, State, with_own_lists
from referee.games.godslayer.turn import open_options
from referee.games.refusal import IllegalAction

MOST_INTERPRETATIONS = 3_000


class TooManyInterpretations(UserError):
    pass


class _WhenWanted(Ability):
    """A once-a-turn ability that gives more at some moments than at others, so that it waits for the player."""

    key = "when_wanted"
    card_types = ()
    event = "use"
    chance = 1


def with_free_timing(config: Config) -> Config:
    """The same cards, with a _WhenWanted in place of each ability whose moment matters."""

    def freed(ability: Ability) -> Ability:
        varies = ability.least_constructs or any(effect.depends_on_plays for effect in ability.effects.others)
        waiting = _WhenWanted(ability.effects, least_constructs=ability.least_constructs)
        return waiting if ability.event == "use" and varies else ability

    cards = [replace(card, abilities=tuple(map(freed, card.abilities))) for card in config.cards]
    return replace(config, cards=tuple(cards))


class OpenQuestion(NamedTuple):
    step: Pending
    asked_at: int
    """The told step's number. It is 0 for a construct's question, which may be answered at any time in the turn."""

    @property
    def effect(self) -> QuestionEffect:
        assert isinstance(self.step.effect, QuestionEffect)
        return self.step.effect

    @property
    def source(self) -> str:
        return self.step.source.name if self.step.source else "An effect"

    @property
    def may_go_untold(self) -> bool:
        """Buying, fighting and banishing have steps of their own. An 'answer' step meets any other question."""
        return {"buy", "gift", "defeat", "banish"}.isdisjoint(self.effect.verbs)


class Assumed(NamedTuple):
    """An answer that the judge gave for the player, and that a later step may confirm."""

    source: str
    answer: Action
    words: str
    """Empty where the answer cannot matter."""


class Totals(NamedTuple):
    """What the side has after a step. Each list is by seat."""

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
    """Counts the interpretations of a turn, all of which share it."""

    def fork(self) -> "Interpretation":
        if next(self.forks) > MOST_INTERPRETATIONS:
            raise TooManyInterpretations("This turn can be read in too many ways. Say what was chosen for each card.")
        return replace(with_own_lists(self), state=deepcopy(self.state), unseen=with_own_lists(self.unseen))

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
        questions = frozenset(Counter(self.open).items()), len(self.untold_questions())
        return repr((self.totals(), cards, self.put_in_play)), questions, self.choices()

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
                if ability.event == "use" and not isinstance(ability, _WhenWanted):
                    apply(state, Action("use", player.seat, card))
                    yield from self.go_on(0)
                    return
        yield self

    def _assume(self, answer: Action, words: str) -> None:
        source = self.state.waiting[-1].source
        self.assumed.append(Assumed(source.name if source else "", answer, words))
        apply(self.state, answer)

    def waiting_uses(self) -> list[Action]:
        usable = [(player.seat, *each) for player in self.state.players for each in player.usable()]
        return [Action("use", seat, card) for seat, ability, card in usable if isinstance(ability, _WhenWanted)]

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
        """This interpretation as it stands, and after each set of the abilities that wait for their moment."""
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
        return [each for each in (*self.passed_over, *self.open) if each.may_go_untold]

    def with_one_untold(self, number: int) -> Iterator["Interpretation"]:
        """This interpretation after each thing that the player could have done, and that no step tells."""
        for action in self.options():
            for other in self.after_using(action, number):
                other.supplied += (f"{action.verb} {action.target.name}",)
                yield other
        for question in dict.fromkeys(self.untold_questions()):
            player = self.state.players[question.step.seat]
            for verb, card, detail in dict.fromkeys(question.effect.choices(self.state, player)):
                other, answer = self.fork(), Action(verb, player.seat, card, detail)
                (other.open if question in other.open else other.passed_over).remove(question)
                other.state.waiting.append(question.step)
                apply(other.state, answer)
                other.supplied += (question.effect.answer_words(answer),)
                yield from other.go_on(number)

    def follow(self, action: Action, step: Step, number: int) -> list["Interpretation"]:
        """Every way to take the action. Raises IllegalAction when there is none."""
        card, places = action.target, ["", "discard", "line"] if action.verb == "answer" else ["line"]
        if action.verb == "banish":
            if action.detail == "play" or step.is_same_copy:
                which = "constructs" if card.type == "construct" else "played"
                raise IllegalAction(f"godslayer/no-banishing-{which}", f"{card.name} is in play.")
            places = [action.detail] if action.detail else ["discard", "line", "hand"]
        found, refusal = self._as_answer(action, places, number)
        if action.verb in ("banish", "answer") or step.is_free:
            if not found:
                raise refusal or self._no_effect_allows(action, places)
            return found
        if action.verb == "play" and card in self.put_in_play:
            found.append(replace(self.fork(), put_in_play=()))
        try:
            return found + self.fork()._act(action, step, number)
        except IllegalAction as error:
            if not found:
                raise self._too_late(action, places) or error from None
            return found

    def _as_answer(
        self, action: Action, places: list[str], number: int
    ) -> tuple[list["Interpretation"], IllegalAction | None]:
        """The action as the answer to each open question that it fits, and the first refusal met on the way."""
        found, refusal = [], None
        for question in dict.fromkeys(self.open):
            verbs = question.effect.verbs if action.verb == "answer" and question.may_go_untold else [action.verb]
            for verb, place in product(verbs, places):
                try:
                    if answered := self._answer(question, replace(action, verb=verb), place, number):
                        found += answered
                        break
                except IllegalAction as error:
                    refusal = refusal or error
        return found, refusal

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
        """It gives none if the question has no such answer. Raises IllegalAction if the card cannot have been there."""
        if not (answer := self._offers(question, action, place)):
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
        other._apply(answer)
        if place == "line" and action.target in other.state.line:  # It was only looked at, and may still be taken.
            other.unseen.copies = self.unseen.copies.copy()
        return list(other.go_on(number))

    def _offers(self, question: OpenQuestion, action: Action, place: str) -> Action | None:
        """The question's answer for that verb and card, supposing that the card is in that place."""
        if question.step.seat != action.seat or action.verb not in question.effect.verbs:
            return None
        card, player = action.target, self.state.players[action.seat]
        pile = self.state.pile(player, place)
        size = len(pile)
        pile += [card] if place and card.can_be_in(place) else []
        choices = dict.fromkeys(question.effect.choices(self.state, player))
        del pile[size:]
        details = [detail for verb, each, detail in choices if verb == action.verb and each is card]
        details = [detail for detail in details if action.verb != "banish" or detail in (place, "")]
        return replace(action, detail=details[0]) if details else None

    def _too_late(self, action: Action, places: list[str]) -> IllegalAction | None:
        """The refusal of an action that an effect would have allowed, had it not been passed over."""
        for question, place in product(self.passed_over, places):
            if self._offers(question, action, place):
                reason = f"allowed that at step {question.asked_at}, but the player has since moved on."
                return IllegalAction("godslayer/finish-effect-first", f"{question.source} {reason}")
        return None

    def _no_effect_allows(self, action: Action, places: list[str]) -> IllegalAction:
        """The refusal of a banish, a pick or a free card that answers no open question."""
        name, own = action.target.name, [each for each in self.open if each.step.seat == action.seat]
        if action.verb == "answer":
            if untold := [each for each in own if each.may_go_untold]:
                return untold[-1].effect.refusal(untold[-1].source, replace(action, verb=untold[-1].effect.verbs[0]))
            reason = f"No effect is left that lets this player do that with {name}."
            effects = [each for card in self.state.players[action.seat].played for each in card.effects.others]
            effects += [each.effect for each in self.untold_questions() if each.step.seat == action.seat]
            if any(isinstance(each, QuestionEffect) for each in effects):
                return IllegalAction("godslayer/finish-effect-first", reason)
            return Unlikely("godslayer/turn-steps", reason, "the words meant something else")
        rule, reason = "godslayer/pay-full-cost", f"No effect is left that gives {name} for free."
        if action.verb == "banish":
            rule, reason = "godslayer/banish-needs-effect", "No effect is left that lets this player banish a card."
            for question in (each for each in own if "banish" in each.effect.verbs):
                if (refusal := question.effect.refusal(question.source, action)).rule != rule:
                    return refusal
                reason = f"What is left of {question.source} is only to {question.effect.words()}"
                reason += "." if action.detail or action.card is UNSEEN else f", where {name} cannot be."
        return self._too_late(action, places) or IllegalAction(rule, reason)
