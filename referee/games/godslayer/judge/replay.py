"""Replaying steps in one order. They are legal if any interpretation of them is."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import NamedTuple

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects.choosing import copies_a_hero
from referee.games.godslayer.judge.interpretation import Assumed, Interpretation
from referee.games.godslayer.judge.seats import TurnSeats
from referee.games.godslayer.judge.steps import UNSEEN, Step
from referee.games.godslayer.judge.unseen import Unlikely, Unseen, largest_hand
from referee.games.godslayer.play import empty_state
from referee.games.godslayer.state import Action, Pending
from referee.games.godslayer.turn import BEGIN_TURN, pay_last_honour
from referee.games.refusal import IllegalAction

MOST_UNTOLD = 3
"""Before any one step."""


class Circumstances(NamedTuple):
    """What a turn may depend on that nobody told."""

    deficit: int = 0
    """How far the side's crystals trail the leader's."""
    is_generous: bool = False


class Replayed(NamedTuple):
    steps: Sequence[Step]
    done: int
    """How many of the steps are legal."""
    refusal: IllegalAction | None
    interpretations: list[Interpretation]
    """Those that get furthest."""

    @property
    def honour(self) -> int:
        return self.interpretations[0].history[-1].honour


class Replay:
    def __init__(
        self, config: Config, standing: Sequence[Step], seats: TurnSeats, given: Circumstances, forks: Iterator[int]
    ) -> None:
        self._seats = seats
        state, unseen = empty_state(config, sides=2), Unseen(given.is_generous)
        state.sides[1].honour = given.deficit
        self._too_many: IllegalAction | None = None
        for entry in standing:
            for card in entry.cards:
                for seat in seats.owners(entry.who, card):
                    try:
                        unseen.count(state, seat, card)
                    except IllegalAction as refusal:
                        self._too_many = refusal
                    if seat in state.active:
                        player = state.players[seat]
                        (player.side.banners if card.type == "banner" else player.constructs).append(card)
        unseen.deal(state)
        state.waiting.append(Pending(BEGIN_TURN, 0))
        self._start = _with_totals(_distinct(Interpretation(state, unseen, forks=forks).go_on(0)))

    def of(self, steps: Sequence[Step]) -> Replayed:
        interpretations = self._start
        told: Counter[tuple[str, int, GameCard]] = Counter()
        for number, step in enumerate(steps, 1):
            try:
                if self._too_many:
                    raise self._too_many
                interpretations = _with_totals(self._after(step, number, interpretations, told))
            except IllegalAction as refusal:
                return Replayed(steps, number - 1, refusal, interpretations)
        return Replayed(steps, len(steps), None, _at_their_best(interpretations))

    def _after(
        self, step: Step, number: int, before: list[Interpretation], told: Counter[tuple[str, int, GameCard]]
    ) -> list[Interpretation]:
        """`told` counts the draws and uses of the steps so far."""
        who = self._seats.of(step.who)
        seat, following = who[0], before
        if max(who) >= self._seats.team_size:
            if step.verb in ("destroy", "discard", "end"):  # which a card may make an opponent do
                return [each.fork() for each in before]
            raise IllegalAction("godslayer/own-turn-only", f"It is the turn of {'+'.join(self._seats.names)}.")
        if step.verb in ("gain", "end"):
            return _each(before, partial(_gain if step.verb == "gain" else _end, step, seat))
        if step.verb == "choose" and not step.cards:
            return _each(before, partial(_confirm, step, number, seat, UNSEEN))
        for card in sorted(step.cards, key=copies_a_hero):  # A list has no order, and a copy needs its model first.
            if step.verb in ("choose", "discard", "destroy"):
                following = _each(following, partial(_confirm, step, number, seat, card))
            elif step.verb == "use":
                told["use", seat, card] += 1
                use = partial(_use, step, number, seat, card, told["use", seat, card])
                following = _supplying(following, partial(_each, take=use), number)
            else:
                following = _distinct(other for each in following for other in each.with_any_uses(number))
                if step.verb == "draw":
                    told["draw", seat, card] += 1
                    draw = partial(_draw, seat, told["draw", seat, card])
                    following = _supplying(following, partial(_each, take=draw), number)
                else:
                    follow = partial(_follow, actions=self._actions(step, card, who), step=step, number=number)
                    following = _supplying(following, follow, number)
        return following

    def _actions(self, step: Step, card: GameCard, who: tuple[int, ...]) -> list[Action]:
        """What the step may mean."""
        if step.verb == "buy" and card.type == "banner":
            if step.is_alone:
                raise IllegalAction("alliances/banner-split-cost", f"One player cannot pay both costs of {card.name}.")
            return [Action("buy", seat, card) for seat in dict.fromkeys((*who, *range(self._seats.team_size)))]
        if len(who) > 1:
            if step.who == ("we",):  # either of them
                return [action for seat in who for action in self._actions(step, card, (seat,))]
            raise IllegalAction("alliances/no-shared-resources", f"Allies cannot {step.verb} {card.name} together.")
        if step.verb == "buy":
            is_gift = step.detail and not self._seats.is_own(step.detail, who[0])
            return [Action("gift" if is_gift else "buy", who[0], card)]
        if step.verb == "defeat" and step.detail:
            return [Action("hunt", who[0], card)]
        return [Action(step.verb, who[0], card, step.detail)]


def _supplying(
    interpretations: list[Interpretation], take: Callable[[list[Interpretation]], list[Interpretation]], number: int
) -> list[Interpretation]:
    """Take a step. If it is illegal as told, try it after the fewest things that went untold."""
    try:
        return take(interpretations)
    except IllegalAction:
        for _ in range(MOST_UNTOLD):
            interpretations = _distinct(other for each in interpretations for other in each.with_one_untold(number))
            if interpretations:
                with suppress(IllegalAction):
                    return take(interpretations)
        raise


def _each(
    interpretations: list[Interpretation], take: Callable[[Interpretation], list[Interpretation]]
) -> list[Interpretation]:
    following, refusals = [], []
    for interpretation in interpretations:
        try:
            following += take(interpretation.fork())
        except IllegalAction as refusal:
            refusals.append(refusal)
    if not following:
        raise refusals[-1]
    return _distinct(following)


def _gain(step: Step, seat: int, interpretation: Interpretation) -> list[Interpretation]:
    player = interpretation.state.players[seat]
    setattr(player, step.detail, max(step.amount, getattr(player, step.detail)))
    return [interpretation]


def _end(step: Step, seat: int, interpretation: Interpretation) -> list[Interpretation]:
    if step.amount > (most := largest_hand(interpretation.state, seat)):
        reason = f"The new hand is {counted(most, 'card')}, not {step.amount}."
        raise Unlikely("godslayer/draw-five", reason, "a card that was not told allows more")
    return [interpretation]


def _draw(seat: int, told: int, interpretation: Interpretation) -> list[Interpretation]:
    if told > (allowed := interpretation.unseen.draws[seat]):
        reason = f"The cards so far draw only {allowed}." if allowed else "No card so far lets this player draw."
        raise Unlikely("godslayer/turn-steps", reason, "that draw was part of the new hand, at the end of the turn")
    return [interpretation]


def _use(
    step: Step, number: int, seat: int, card: GameCard, told: int, interpretation: Interpretation
) -> list[Interpretation]:
    """Most abilities have gone off by themselves, so this only counts."""
    state = interpretation.state
    player = state.players[seat]
    if (use := Action("use", seat, card)) in interpretation.waiting_uses():
        return interpretation.after_using(use, number)
    events = [ability.event for ability in card.abilities]
    only_option = next((event for event in ("trade", "overload") if event in events and "use" not in events), "")
    if option := step.detail or only_option:
        return interpretation.after_using(Action(option, seat, card), number)
    copies = [*player.constructs, *player.side.banners].count(card)
    if not copies and not any(each.answer.card is card or each.source == card.name for each in interpretation.assumed):
        raise Unlikely("godslayer/constructs-stay", f"{card.name} is not in play for this player.", "it was theirs")
    if told > max(copies, 1) * max(len(card.abilities), 1):
        raise IllegalAction("godslayer/construct-timing", f"{card.name} has nothing left to use this turn.")
    return [interpretation]


def _confirm(
    step: Step, number: int, seat: int, card: GameCard, interpretation: Interpretation
) -> list[Interpretation]:
    """Keep the interpretation if it assumed what the step says."""

    def fits(assumed: Assumed) -> bool:
        answer = assumed.answer
        is_card = card is UNSEEN or answer.card is card or bool(answer.card and not answer.card.copies)
        if step.verb == "choose":
            return bool(assumed.words) and (is_card if step.cards else answer.detail == step.detail)
        return answer.seat == seat and answer.verb == step.verb and is_card

    if found := next(filter(fits, interpretation.assumed), None):
        interpretation.assumed.remove(found)
        return [interpretation]
    if step.verb == "destroy" and (overload := Action("overload", seat, card)) in interpretation.options():
        return interpretation.after_using(overload, number)
    if step.verb == "destroy":  # an opponent's construct, most likely
        return [interpretation]
    if step.verb == "choose":
        raise NoSuchChoice("godslayer/turn-steps", "No card so far has that choice to make.")
    reason = f"No card so far makes this player {step.verb} a card."
    raise Unlikely("godslayer/turn-steps", reason, "that was only a way of speaking, or the end of the turn")


class NoSuchChoice(IllegalAction):
    """The step was probably misread, so the turn gets no ruling."""


def _follow(
    interpretations: list[Interpretation], actions: list[Action], step: Step, number: int
) -> list[Interpretation]:
    following, refusals = [], []
    for interpretation, action in product(interpretations, actions):
        try:
            following += interpretation.follow(action, step, number)
        except IllegalAction as refusal:
            player = interpretation.state.players[action.seat]
            refusals.append((player.strength if action.verb == "defeat" else player.runes, refusal))
    if not following:
        raise max(refusals, key=lambda entry: entry[0])[1]  # from the interpretation that came closest
    return _distinct(following)


def _at_their_best(interpretations: list[Interpretation]) -> list[Interpretation]:
    """Use whatever still waits, if it earns honour. For each set of choices, the timing that earns most stands."""
    best: dict[object, Interpretation] = {}
    for interpretation in interpretations:
        for timed in interpretation.with_any_uses(len(interpretation.history)):
            other = timed.fork()
            pay_last_honour(other.state)
            honour = other.state.sides[0].honour
            if other.choices() not in best or honour > best[other.choices()].history[-1].honour:
                other.history = (*other.history[:-1], other.history[-1]._replace(honour=honour))
                best[other.choices()] = other
    return list(best.values())


def _distinct(interpretations: Iterable[Interpretation]) -> list[Interpretation]:
    first: dict[object, Interpretation] = {}
    for interpretation in interpretations:
        first.setdefault(interpretation.signature(), interpretation)
    return list(first.values())


def _with_totals(interpretations: list[Interpretation]) -> list[Interpretation]:
    for interpretation in interpretations:
        interpretation.history += (interpretation.totals(),)
    return interpretations
