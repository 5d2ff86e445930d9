"""Playing a match that is followed move by move."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from generator.common.problems import UserError
from referee.games.protocol import Engine
from referee.service.changes import Change, change
from referee.table.match import Match
from referee.table.move_by_move import Follower
from referee.table.store import open_store

E = TypeVar("E", bound=Engine[Any, Any])


class Hint(NamedTuple):
    number: int
    text: str


def roll(rolls: Sequence[int]) -> Change:
    """Enter real dice or, given none, roll."""
    return _follow(lambda follower: follower.roll(rolls), starts_clock=True)


def move(choice: str) -> Change:
    """`choice` is a number from the list, a name, or 'best'."""
    return _follow(lambda follower: follower.choose(choice), starts_clock=False)


def act(kind: type[E], action: Callable[[E, Match], object], starts_clock: bool) -> Change:
    """Take an action that only one game has."""

    def step(follower: Follower) -> None:
        if not isinstance(follower.engine, kind):
            raise UserError(f"{follower.match.settings.title} has no such move.")
        follower.apply(action(follower.engine, follower.match))

    return _follow(step, starts_clock)


def hint() -> Hint:
    with open_store() as store:
        match = store.match()
        edition = store.edition(match)
    return Hint(*Follower(edition, match).hint())


def _follow(step: Callable[[Follower], None], starts_clock: bool) -> Change:
    return change(lambda store, match: Follower(store.edition(match), match).take(step), starts_clock)
