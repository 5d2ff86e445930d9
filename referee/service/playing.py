"""Playing a followed match from a device, which sees and moves only for its own seats."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.common.problems import UserError
from referee.games.scene import ROLL, TableScene
from referee.service import moves
from referee.service.changes import Change, change
from referee.service.engines import engine_of
from referee.table.match import Match
from referee.table.move_by_move.followed import Followed
from referee.table.move_by_move.follower import Follower, Hint
from referee.table.move_by_move.steps import PlayedStep, unpack
from referee.table.storage.store import Store, open_store

Holders = Mapping[int, str]
"""The device that holds each player's seat."""


class SeenStep(NamedTuple):
    step: PlayedStep
    """Without its state."""
    scene: TableScene
    points: list[float]


class SeenTable(NamedTuple):
    followed: Followed
    seats: list[int]
    """Those that the device moves for."""
    scene: TableScene
    steps: list[SeenStep]


def look(match: Match, holders: Holders, seat: int | None) -> SeenTable:
    with open_store() as store:
        now = Followed(engine_of(store, match), match)
    seats, steps = _seats(now, holders, seat), []
    for step in unpack(now.play["steps"]):
        then = Followed(now.engine, match, step.state)
        steps.append(SeenStep(step._replace(state={}), then.scene(seat, can_tap=False), then.points))
    return SeenTable(now, seats, now.scene(seat, seats), steps)


def move(device: str, choice: str, turn: int, is_confirmed: bool) -> Change:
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

    return _change(device, step, starts_clock=choice == ROLL)


def adjust(device: str, player: int, what: str, amount: int) -> Change:
    def step(follower: Follower, seats: list[int]) -> None:
        _require_seat(seats)
        if player >= len(follower.names):
            raise UserError("There is nobody in that seat.")
        moves.adjusting(follower, player, amount, what)

    return _change(device, step)


def try_card(device: str, card: str, on_offer: bool) -> Change:
    return _change(device, lambda follower, seats: moves.trying(follower, _require_seat(seats), card, on_offer))


def hint(device: str) -> Hint:
    with open_store() as store:
        follower = Follower(engine_of(store, match := store.match()), match)
        seats = _seats_of(store, follower, device)
    return follower.hint(seats)


def _change(device: str, step: Callable[[Follower, list[int]], None], starts_clock: bool = False) -> Change:
    def make(store: Store, match: Match) -> str:
        return moves.take(store, match, lambda follower: step(follower, _seats_of(store, follower, device)))

    return change(make, starts_clock)


def _seats_of(store: Store, followed: Followed, device: str) -> list[int]:
    return _seats(followed, store.seats.holders(followed.match), store.seats.player_of(followed.match, device))


def _seats(followed: Followed, holders: Holders, seat: int | None) -> list[int]:
    """Where nothing is hidden, a device can be passed round, so it also moves for anyone who has none."""
    free = [] if followed.engine.hides_cards else [each for each in range(len(followed.names)) if each not in holders]
    return [each for each in [*([] if seat is None else [seat]), *free] if not followed.bot_of(each)]


def _require_seat(seats: list[int]) -> int:
    if not seats:
        raise UserError("Take a seat first.")
    return seats[0]
