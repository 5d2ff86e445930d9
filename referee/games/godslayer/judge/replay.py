"""Was that turn legal? It was if any interpretation of it is."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from generator.common.problems import UserError
from referee.cards.parsing import find_card
from referee.edition import Edition
from referee.games.godslayer.abilities import Defiance
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config, read_config
from referee.games.godslayer.judge.interpretation import UNSEEN, Interpretation, Totals
from referee.games.godslayer.judge.notes import doubts_about, remarks
from referee.games.godslayer.judge.seats import TurnSeats
from referee.games.godslayer.judge.steps import MOST_CARDS, TypedStep, read_in_play, read_turn
from referee.games.godslayer.play import empty_state
from referee.games.godslayer.state import Action, Pending
from referee.games.godslayer.turn import BEGIN_TURN
from referee.games.refusal import IllegalAction

_FAR_BEHIND = 10**9


class Judgement(NamedTuple):
    players: list[str]
    steps: list[str]
    """As typed, up to and including an illegal one."""
    totals: tuple[Totals, ...]
    """At the start, then after each legal step."""
    refusal: IllegalAction | None
    notes: list[str]
    is_sure: bool


def judge(edition: Edition, turn: str, in_play: Sequence[str] = (), behind: int | None = None) -> Judgement:
    """`behind` is how far the side's crystals trailed the leader's when the turn began, if the table has said."""
    if edition["settings"].get("engine") != "godslayer":
        raise UserError(f"Only turns of Godslayer and Alliances can be judged. For {edition['title']}, try 'ask'.")
    config = read_config(edition)
    by_name = {card.name: card for card in config.cards}
    known = [fields for fields in edition["cards"] if fields["name"] in by_name]

    def find(typed: str) -> GameCard:
        return by_name[find_card(known, typed)["name"]]

    steps, standing = read_turn(turn, find), [read_in_play(typed, find) for typed in in_play]
    seats = TurnSeats([*steps, *standing], config.team_size)

    def rule_on(deficit: int) -> Judgement:
        interpretations, refusal, done = _replay(_set_up(config, standing, seats, deficit), steps, seats)
        judged = steps[: done + bool(refusal)]
        doubts = doubts_about(interpretations, [*standing, *judged])
        notes = [*doubts, *seats.notes, *remarks(interpretations[0], steps[:done])]
        return Judgement(
            seats.names, [step.text for step in judged], interpretations[0].history, refusal, notes, not doubts
        )

    level = rule_on(behind or 0)
    may_defy = any(isinstance(each, Defiance) for step in steps for card in step.cards for each in card.abilities)
    return _fairer(level, rule_on(_FAR_BEHIND)) if behind is None and may_defy else level


def _fairer(level: Judgement, trailing: Judgement) -> Judgement:
    """Not knowing the crystals, give the player the benefit of the doubt, and say so where it matters."""
    if (len(level.totals), level.totals[-1].honour) == (len(trailing.totals), trailing.totals[-1].honour):
        return level
    judgement, assumed = (trailing, "was") if len(trailing.totals) > len(level.totals) else (level, "was not")
    note = f"Defiance depends on the crystals, and this assumes that the side {assumed} behind. Say with --behind N."
    return judgement._replace(notes=[note, *judgement.notes], is_sure=False)


def _set_up(config: Config, standing: list[TypedStep], seats: TurnSeats, deficit: int) -> Interpretation:
    if sum(len(entry.cards) for entry in standing) > MOST_CARDS:
        raise UserError(f"The cards in play are over the limit of {MOST_CARDS}.")
    state = empty_state(config, sides=2)
    state.sides[1].honour = deficit
    for player in state.players:
        player.hand = [UNSEEN] * config.hand_size
    for entry in standing:
        owners = seats.of(entry.who) or tuple(range(len(seats.names))) or (0,)
        for card in entry.cards if owners[0] in state.active else ():
            if card.type == "banner":
                state.sides[0].banners.append(card)
            elif len(owners) == 1:
                state.players[owners[0]].constructs.append(card)
            else:
                raise UserError(f'Whose is {card.name}? Say so, as in --in-play "{seats.names[0]}: {card.name}".')
    state.waiting.append(Pending(BEGIN_TURN, 0))
    interpretation = Interpretation(state)
    interpretation.stock()
    return interpretation


def _replay(
    start: Interpretation, steps: list[TypedStep], seats: TurnSeats
) -> tuple[list[Interpretation], IllegalAction | None, int]:
    """The interpretations that get furthest, what stops them, and how many steps they get through."""
    interpretations = _with_totals(_distinct(start.go_on(0)))
    who: tuple[int, ...] = (0,)
    for number, step in enumerate(steps, 1):
        who = seats.of(step.who) or who
        try:
            if max(who) not in start.state.active:
                raise IllegalAction("godslayer/own-turn-only", f"It is the turn of {'+'.join(seats.names)}.")
            following = _chosen(interpretations, step, number) if step.verb == "choose" else interpretations
            for card in step.cards:
                following = _follow(following, _actions(step, card, who, seats), number)
        except IllegalAction as refusal:
            return interpretations, refusal, number - 1
        interpretations = _with_totals(following)
    return interpretations, None, len(steps)


def _actions(step: TypedStep, card: GameCard, who: tuple[int, ...], seats: TurnSeats) -> list[Action]:
    """What the step may mean."""
    if step.verb == "buy" and card.type == "banner":
        if len(who) == 1:
            reason = f"One player cannot buy {card.name}. If both paid, start the step with both names: 'A+B: buy'."
            raise IllegalAction("alliances/banner-split-cost", reason)
        return [Action("buy", seat, card) for seat in who]
    if len(who) > 1:
        raise IllegalAction("alliances/no-shared-resources", f"Allies cannot {step.verb} {card.name} together.")
    if step.verb == "buy":
        return [Action("gift" if step.detail and not seats.is_own(step.detail, who[0]) else "buy", who[0], card)]
    return [Action(step.verb, who[0], card, step.detail)]


def _follow(interpretations: list[Interpretation], actions: list[Action], number: int) -> list[Interpretation]:
    following, refusals = [], []
    for interpretation, action in product(interpretations, actions):
        try:
            following += interpretation.fork().follow(action, number)
        except IllegalAction as refusal:
            player = interpretation.state.players[action.seat]
            refusals.append((player.strength if action.verb == "defeat" else player.runes, refusal))
    if not following:
        raise max(refusals, key=lambda entry: entry[0])[1]  # from the interpretation that came closest
    return _distinct(following)


def _distinct(interpretations: Iterable[Interpretation]) -> list[Interpretation]:
    first: dict[object, Interpretation] = {}
    for interpretation in interpretations:
        first.setdefault(interpretation.signature(), interpretation)
    return list(first.values())


def _with_totals(interpretations: list[Interpretation]) -> list[Interpretation]:
    for interpretation in interpretations:
        interpretation.history += (interpretation.totals(),)
    return interpretations


def _chosen(interpretations: list[Interpretation], step: TypedStep, number: int) -> list[Interpretation]:
    """The interpretations in which that option was taken."""
    kept = []
    for interpretation in interpretations:
        if choice := next((choice for choice in interpretation.chosen if choice[1] == step.detail), None):
            interpretation.chosen.remove(choice)
            kept.append(interpretation)
    if not kept:
        raise UserError(f"Step {number}, '{step.text[:80]}': No card so far has that choice to make.")
    return kept
