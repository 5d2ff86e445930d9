"""Playing a match that is followed move by move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.cards.parsing import find_card
from referee.edition import cited, rule_with_id
from referee.games.optional import CardCorrections, ScoreCorrections
from referee.games.protocol import AnyEngine
from referee.games.refusal import IllegalAction
from referee.games.scene import ROLL
from referee.service.changes import Change, change
from referee.service.engines import engine_of
from referee.table.match import Match
from referee.table.move_by_move.followed import Followed, PlayedStep
from referee.table.move_by_move.follower import Follower, Hint
from referee.table.storage.store import Store, open_store

E = TypeVar("E", bound=AnyEngine)


def roll(rolls: Sequence[int]) -> Change:
    """Enter real dice or, given none, roll."""
    return _follow(lambda follower: follower.roll(rolls), starts_clock=True)


def move(choice: str) -> Change:
    """`choice` is a number from the list, words that the game knows, or 'best'. Whoever chose still sees their hand."""
    chooser: list[int] = []

    def choose(follower: Follower) -> None:
        chooser.append(follower.side)
        follower.choose(choice)

    made = _follow(choose)
    position = made.match.position
    return made._replace(match=with_hand()) if position and position.is_masked and [position.side] == chooser else made


def act(kind: type[E], action: Callable[[E, Match], object], starts_clock: bool) -> Change:
    """Take an action that only one game has."""

    def step(follower: Follower) -> None:
        if not isinstance(follower.engine, kind):
            raise UserError(f"{follower.match.settings.title} has no such move.")
        follower.apply(action(follower.engine, follower.match))

    return _follow(step, starts_clock)


def move_on_device(device: str, choice: str, turn: int, is_confirmed: bool) -> Change:
    """`turn` is the one that the device was showing, so that a second tap does not end the next."""

    def step(follower: Follower, seats: list[int]) -> None:
        if turn != follower.engine.turns(follower.state):
            raise UserError("That turn is over.")
        if choice != ROLL:
            follower.choose_for(seats, choice, is_confirmed)
        elif follower.may_roll(seats) or not follower.sides_with_people:
            follower.roll([])
        else:
            raise UserError("There is nothing for you to roll.")

    def make(store: Store, match: Match) -> str:
        return take(store, match, lambda follower: step(follower, _seats_of(store, follower, device)))

    return change(make, starts_clock=choice == ROLL)


def adjust(who: str, amount: int, what: str) -> Change:
    """Carry out by hand what the engine does not follow."""

    def step(follower: Follower) -> None:
        engine, seat = follower.engine, follower.match.settings.seat_of(who)
        if not isinstance(engine, CardCorrections):
            advice = " 'score' corrects its score." if isinstance(engine, ScoreCorrections) else ""
            raise UserError(f"{follower.match.settings.title} has nothing to adjust.{advice}")
        key = match_name(what, [each.key for each in engine.adjustments], "adjustment")
        follower.correct(seat, engine.adjusted(follower.state, seat, key, amount, follower.names[seat]))

    return _follow(step)


def try_card(card: str, who: str | None = None, on_offer: bool = False) -> Change:
    """Put a copy in a hand or, with `on_offer` or where no hand can hold it, among the cards on offer."""

    def step(follower: Follower) -> None:
        engine, settings = follower.engine, follower.match.settings
        seat = (follower.people_to_act or follower.to_act)[0] if who is None else settings.seat_of(who)
        if not isinstance(engine, CardCorrections):
            raise UserError(f"{settings.title} has no way to try out a card.")
        name = find_card([each for each in engine.edition["cards"] if each["copies"]], card)["name"]
        follower.correct(seat, engine.with_card(follower.state, seat, name, on_offer, follower.names[seat]))

    return _follow(step)


def hint(device: str | None = None) -> Hint:
    """Advise whoever is to choose or, given a device, only the seats that it moves for."""
    with open_store() as store:
        follower = Follower(engine_of(store, match := store.match()), match)
        seats = None if device is None else _seats_of(store, follower, device)
    return follower.hint(seats)


def warning(choice: str | None) -> str:
    """What `move(choice)` would waste or, with None, what passing the turn would."""
    now = followed()
    return Follower(now.engine, now.match).warning(choice)


def with_hand() -> Match:
    """The current match, with the hand of those who are to choose."""
    now = followed()
    return replace(now.match, position=now.shared_screen(is_asked=True))


def latest_steps() -> list[tuple[PlayedStep, Match]]:
    """Each step that the last command led to, with the match as a shared screen would have shown it then."""
    now, shown = followed(), []
    for step, then in now.latest_steps():
        tally = replace(now.match.tally, points=then.points, pad=[{} for _ in now.teams], counts={}, over=False)
        if (turn := now.engine.whose_turn(then.state)) is not None:
            tally.turn, tally.round = turn, max(1, tally.round - (now.rounds - then.rounds))
        screen = then.shared_screen()
        scene = replace(screen.scene, situation=step.text, question=None)
        position = screen._replace(scene=scene, choices=(), side=step.side, is_masked=False)
        shown.append((step, replace(now.match, tally=tally, position=position)))
    return shown


def followed(match: Match | None = None) -> Followed:
    """That match, or the current one, with its engine."""
    with open_store() as store:
        match = match or store.match()
        return Followed(engine_of(store, match), match)


def take(store: Store, match: Match, step: Callable[[Follower], None]) -> str:
    """Take a step as part of a change that is already open. If the step is illegal, the refusal quotes its rule."""
    follower = Follower(engine_of(store, match), match)
    try:
        return follower.take(step)
    except IllegalAction as refusal:
        rule = rule_with_id(follower.engine.edition, refusal.rule)
        raise UserError(f"{refusal.reason}\n{cited(rule)}" if rule else refusal.reason) from None


def _follow(step: Callable[[Follower], None], starts_clock: bool = False) -> Change:
    return change(lambda store, match: take(store, match, step), starts_clock)


def _seats_of(store: Store, follower: Follower, device: str) -> list[int]:
    return follower.seats_of(store.seats.holders(follower.match), store.seats.player_of(follower.match, device))
