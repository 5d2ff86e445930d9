"""Playing a match that is followed move by move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import listed
from referee.cards.parsing import find_card
from referee.edition import cited, rule_with_id
from referee.games.optional import CardCorrections, ScoreCorrections
from referee.games.protocol import AnyEngine
from referee.games.refusal import IllegalAction
from referee.service.changes import Change, change
from referee.service.engines import engine_of
from referee.table.match import Match
from referee.table.move_by_move.followed import Followed
from referee.table.move_by_move.follower import Follower, Hint
from referee.table.move_by_move.steps import unpack
from referee.table.storage.store import Store, open_store

E = TypeVar("E", bound=AnyEngine)


class ShownStep(NamedTuple):
    text: str
    match: Match
    """As it stood after the step, for a screen that everyone sees."""
    is_bots: bool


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


def adjust(who: str, amount: int, what: str) -> Change:
    """Carry out by hand what the engine does not follow."""
    return _follow(lambda follower: adjusting(follower, _seat(follower, who), amount, what))


def adjusting(follower: Follower, seat: int, amount: int, what: str) -> None:
    engine = follower.engine
    if not isinstance(engine, CardCorrections):
        advice = " 'score' corrects its score." if isinstance(engine, ScoreCorrections) else ""
        raise UserError(f"{follower.match.settings.title} has nothing to adjust.{advice}")
    key = match_name(what, [each.key for each in engine.adjustments], "adjustment")
    follower.correct(seat, engine.adjusted(follower.state, seat, key, amount, follower.names[seat]))


def try_card(card: str, who: str | None = None, on_offer: bool = False) -> Change:
    """Put a copy in a hand or, with `on_offer` or where no hand can hold it, among the cards on offer."""
    return _follow(lambda follower: trying(follower, _seat(follower, who), card, on_offer))


def trying(follower: Follower, seat: int, card: str, on_offer: bool) -> None:
    engine = follower.engine
    if not isinstance(engine, CardCorrections):
        raise UserError(f"{follower.match.settings.title} has no way to try out a card.")
    name = find_card([each for each in engine.edition["cards"] if each["copies"]], card)["name"]
    follower.correct(seat, engine.with_card(follower.state, seat, name, on_offer, follower.names[seat]))


def hint() -> Hint:
    return _follower().hint()


def warning(choice: str | None) -> str:
    """What `move(choice)` would waste or, with None, what passing the turn would."""
    return _follower().warning(choice)


def with_hand() -> Match:
    """The current match, with the hand of those who are to choose."""
    followed = current()
    return replace(followed.match, position=followed.shared_screen(is_asked=True))


def latest_steps() -> list[ShownStep]:
    """What the last command led to, one action at a time."""
    now, shown = current(), []
    for step in unpack(now.play["steps"]):
        then = Followed(now.engine, now.match, step.state)
        tally = replace(now.match.tally, points=then.points, pad=[{} for _ in now.teams], counts={}, over=False)
        if (turn := now.engine.whose_turn(then.state)) is not None:
            tally.turn, tally.round = turn, max(1, tally.round - (now.rounds - then.rounds))
        screen = then.shared_screen()
        scene = replace(screen.scene, situation=step.text, question=None)
        position = screen._replace(scene=scene, choices=(), side=step.side, is_masked=False)
        shown.append(ShownStep(step.text, replace(now.match, tally=tally, position=position), step.is_bots))
    return shown


def current() -> Followed:
    with open_store() as store:
        return Followed(engine_of(store, match := store.match()), match)


def take(store: Store, match: Match, step: Callable[[Follower], None]) -> str:
    """Inside a change. A refusal quotes its rule."""
    follower = Follower(engine_of(store, match), match)
    try:
        return follower.take(step)
    except IllegalAction as refusal:
        rule = rule_with_id(follower.engine.edition, refusal.rule)
        raise UserError(f"{refusal.reason}\n{cited(rule)}" if rule else refusal.reason) from None


def _follower() -> Follower:
    with open_store() as store:
        return Follower(engine_of(store, match := store.match()), match)


def _follow(step: Callable[[Follower], None], starts_clock: bool = False) -> Change:
    return change(lambda store, match: take(store, match, step), starts_clock)


def _seat(follower: Follower, who: str | None) -> int:
    if who is None:
        return (follower.people_to_act or follower.to_act)[0]
    _, name = follower.match.settings.find(who)
    if name not in follower.names:
        raise UserError(f"Name one of the allies: {listed(name.split('+'), 'or')}.")
    return follower.names.index(name)
