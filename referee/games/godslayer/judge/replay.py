"""Replaying a turn's steps. They are legal if any interpretation of them is."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects.choosing import copies_a_hero
from referee.games.godslayer.judge.interpretation import Interpretation, TooManyInterpretations
from referee.games.godslayer.judge.seats import TurnSeats
from referee.games.godslayer.judge.steps import UNSEEN, Step
from referee.games.godslayer.judge.unseen import Unlikely, Unseen, largest_hand
from referee.games.godslayer.play import empty_state
from referee.games.godslayer.state import Action, Pending
from referee.games.godslayer.turn import BEGIN_TURN, pay_last_honour
from referee.games.refusal import IllegalAction

MOST_UNTOLD = 3
"""How many things that nobody told may be assumed before any one step."""
MOST_ORDERS = 60
_ACTED_OUT = ("play", "buy", "defeat", "banish", "answer")
"""The engine takes these steps. The rest are mostly checked against what it has done by itself."""


class NoSuchChoice(IllegalAction):
    """The step was probably misread, so the turn gets no ruling."""


class Replayed(NamedTuple):
    steps: Sequence[Step]
    done: int
    """How many of the steps are legal."""
    refusal: IllegalAction | None
    interpretations: list[Interpretation]
    """Those that get as far as that."""

    @property
    def honour(self) -> int:
        return self.interpretations[0].history[-1].honour


class Replay:
    def __init__(self, config: Config, standing: Sequence[Step], seats: TurnSeats, behind: int) -> None:
        self._seats = seats
        state, unseen = empty_state(config, sides=2), Unseen()
        state.sides[1].honour = behind
        self._too_many: IllegalAction | None = None
        """The refusal of the first step, if more cards are said to be in play than the box holds."""
        for seat, card in [(seats.owner(entry.who, card), card) for entry in standing for card in entry.cards]:
            try:
                unseen.count(state, seat, card)
            except IllegalAction as refusal:
                self._too_many = refusal
            if seat in state.active:
                (state.sides[0].banners if card.type == "banner" else state.players[seat].constructs).append(card)
        unseen.deal(state)
        state.waiting.append(Pending(BEGIN_TURN, 0))
        self._start = _with_totals(_distinct(Interpretation(state, unseen).go_on(0)))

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

    def legal_order(self, told: Replayed) -> Replayed | None:
        """Look for a legal order of illegal steps. It moves one at a time, and keeps any move that gets further."""
        best, orders = told, _other_orders(told)
        with suppress(TooManyInterpretations, StopIteration):
            for _ in range(MOST_ORDERS):
                if best.refusal and (outcome := self.of(next(orders))).done > best.done:
                    best, orders = outcome, _other_orders(outcome)
        return None if best.refusal else best

    def _after(
        self, step: Step, number: int, before: list[Interpretation], told: Counter[tuple[str, int, GameCard]]
    ) -> list[Interpretation]:
        """`told` counts how often the steps so far have told each thing."""
        who, following = self._seats.of(step.who), before
        if max(who) >= self._seats.team_size:
            if step.verb in ("destroy", "discard", "end"):  # A card may make an opponent do these.
                return [each.fork() for each in before]
            raise IllegalAction("godslayer/own-turn-only", f"It is the turn of {'+'.join(self._seats.names)}.")
        # A list has no order, and a card that copies needs its model first.
        for card in sorted(step.cards, key=copies_a_hero) or [UNSEEN]:
            if step.verb in (*_ACTED_OUT, "draw"):
                following = _distinct(other for each in following for other in each.with_any_uses(number))
            told[step.verb, who[0], card] += 1
            take = partial(_take, self._actions(step, card, who), step, number, told[step.verb, who[0], card])
            following = _with_fewest_untold(following, take, number)
        return following

    def _actions(self, step: Step, card: GameCard, who: tuple[int, ...]) -> list[Action]:
        """What the step may mean, for one of its cards."""
        if step.verb == "buy" and card.type == "banner":
            if step.is_alone:
                raise IllegalAction("alliances/banner-split-cost", f"One player cannot pay both costs of {card.name}.")
            return [Action("buy", seat, card) for seat in dict.fromkeys((*who, *range(self._seats.team_size)))]
        if len(who) > 1 and step.verb in _ACTED_OUT:
            if step.who == ("we",):  # either of them
                return [action for seat in who for action in self._actions(step, card, (seat,))]
            raise IllegalAction("alliances/no-shared-resources", f"Allies cannot {step.verb} {card.name} together.")
        if step.verb == "buy":
            is_gift = step.detail and not self._seats.is_own(step.detail, who[0])
            return [Action("gift" if is_gift else "buy", who[0], card)]
        if step.verb == "defeat" and step.detail:
            return [Action("hunt", who[0], card)]
        return [Action(step.verb, who[0], card, step.detail)]


def _other_orders(illegal: Replayed) -> Iterator[list[Step]]:
    """Each later step moves before the illegal one, plays first. Then the illegal one moves to each earlier place."""
    steps, stuck = illegal.steps, illegal.done
    later = [at for at in range(stuck + 1, len(steps)) if steps[at].verb in ("play", "use", "defeat", "buy")]
    later.sort(key=lambda at: (steps[at].verb != "play", steps[at].verb == "buy"))
    for source, target in [*product(later, [stuck]), *product([stuck], reversed(range(stuck)))]:
        order = [*steps]
        order.insert(target, order.pop(source))
        yield order


def _with_fewest_untold(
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


def _take(
    actions: list[Action], step: Step, number: int, times: int, interpretations: list[Interpretation]
) -> list[Interpretation]:
    """Every way for any of the interpretations to take any of the actions, which have now been told that many times."""
    following, refusals = [], []
    for each, action in product(interpretations, actions):
        try:
            if step.verb in _ACTED_OUT:
                following += each.follow(action, step, number)
            else:
                following += _check(each.fork(), action, step, number, times)
        except IllegalAction as refusal:
            player = each.state.players[action.seat]
            refusals.append((player.strength if action.verb == "defeat" else player.runes, refusal))
    if not following:
        raise max(refusals, key=lambda entry: entry[0])[1]  # It comes from the interpretation that came closest.
    return _distinct(following)


def _check(interpretation: Interpretation, action: Action, step: Step, number: int, times: int) -> list[Interpretation]:
    """Take a step that is not acted out."""
    state, player = interpretation.state, interpretation.state.players[action.seat]
    match step.verb:
        case "use":
            return _use(interpretation, action, number, times)
        case "choose" | "discard" | "destroy":
            return _confirm(interpretation, action, number)
        case "gain":
            setattr(player, step.detail, max(step.amount, getattr(player, step.detail)))
        case "end" if step.amount > (most := largest_hand(state, player.seat)):
            reason = f"The new hand is {counted(most, 'card')}, not {step.amount}."
            raise Unlikely("godslayer/draw-five", reason, "a card that was not told allows more")
        case "draw" if times > (allowed := interpretation.unseen.draws[player.seat]):
            reason = f"The cards so far draw only {allowed}." if allowed else "No card so far lets this player draw."
            raise Unlikely("godslayer/turn-steps", reason, "that draw was part of the new hand, at the end of the turn")
    return [interpretation]


def _use(interpretation: Interpretation, use: Action, number: int, times: int) -> list[Interpretation]:
    """Most abilities have gone off by themselves, and then this only checks that none is told too often."""
    card, player = use.target, interpretation.state.players[use.seat]
    if (plain := replace(use, detail="")) in interpretation.waiting_uses():
        return interpretation.after_using(plain, number)
    events = [ability.event for ability in card.abilities]
    only_option = next((event for event in ("trade", "overload") if event in events and "use" not in events), "")
    if option := use.detail or only_option:
        return interpretation.after_using(replace(plain, verb=option), number)
    copies = [*player.constructs, *player.side.banners].count(card)
    if not copies and not any(each.answer.card is card or each.source == card.name for each in interpretation.assumed):
        raise Unlikely("godslayer/constructs-stay", f"{card.name} is not in play for this player.", "it was theirs")
    if times > max(copies, 1) * max(len(card.abilities), 1):
        raise IllegalAction("godslayer/construct-timing", f"{card.name} has nothing left to use this turn.")
    return [interpretation]


def _confirm(interpretation: Interpretation, told: Action, number: int) -> list[Interpretation]:
    """Keep the interpretation if it assumed the choice, discard or destruction that is now told."""
    for assumed in interpretation.assumed:
        answer = assumed.answer
        if told.verb == "choose":
            fits = answer.detail == told.detail
        else:
            is_card = told.card is UNSEEN or answer.card in (told.card, UNSEEN)
            fits = is_card and (answer.verb, answer.seat) == (told.verb, told.seat)
        if fits:
            interpretation.assumed.remove(assumed)
            return [interpretation]
    if told.verb == "destroy":  # Unless it is an Overload, the construct was most likely an opponent's.
        overload = Action("overload", told.seat, told.card)
        is_overload = overload in interpretation.options()
        return interpretation.after_using(overload, number) if is_overload else [interpretation]
    if told.verb == "choose":
        raise NoSuchChoice("godslayer/turn-steps", "No card so far has that choice to make.")
    reason = "No card so far makes this player discard a card."
    raise Unlikely("godslayer/turn-steps", reason, "that was only a way of speaking, or the end of the turn")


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
