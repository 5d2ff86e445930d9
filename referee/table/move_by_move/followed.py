"""A match that is followed move by move, as it stands: who is to act, and what each may see and choose."""

from collections.abc import Sequence
from typing import Any

from referee.edition import Edition
from referee.games.position import Choice, Position
from referee.games.protocol import Engine
from referee.games.registry import engine_of
from referee.games.scene import MenuEntry
from referee.table import ending
from referee.table.match import Match


def engine_for(edition: Edition, is_alone: bool) -> Engine[Any, Any]:
    return engine_of(edition).alone() if is_alone else engine_of(edition)


class Followed:
    def __init__(self, engine: Engine[Any, Any], match: Match, saved: dict[str, Any] | None = None) -> None:
        """`saved` is the state at an earlier step."""
        assert match.tally.play
        self.engine, self.match, self.play, self.teams = engine, match, match.tally.play, match.settings.teams
        self.names = match.settings.players
        self.state = engine.from_json(saved or self.play["state"])
        if not saved:  # the tally has the last word on the score, so that it is corrected as in any game
            self.state = engine.with_points(self.state, match.tally.points)

    @property
    def is_over(self) -> bool:
        return self.match.tally.over or self.engine.is_over(self.state)

    @property
    def is_chance(self) -> bool:
        return not self.is_over and self.engine.to_act(self.state) is None

    @property
    def side(self) -> int:
        """Who is to choose, or else whose roll it is."""
        side = self.engine.to_act(self.state)
        return self.engine.whose_turn(self.state) or 0 if side is None else side

    @property
    def people_to_act(self) -> list[int]:
        return [] if self.is_over else [seat for seat in self.engine.seats_to_act(self.state) if not self.bot_of(seat)]

    @property
    def sides_with_people(self) -> list[int]:
        return [side for side, team in enumerate(self.teams) if set(team) - set(self.play["bots"])]

    def bot_of(self, seat: int) -> str | None:
        return self.play["bots"].get(self.names[seat])

    def count_stars(self) -> None:
        """The referee knows every deck, so nobody has to count."""
        self.match.tally.counts = dict(zip(self.names, self.engine.stars(self.state), strict=False))

    def finish(self, winner: str | None = None, is_won: bool | None = None) -> str:
        self.count_stars()
        line = ending.finish(self.match, winner, is_won)
        if not self.match.tally.over:  # the next point wins, so the stars may yet change
            self.match.tally.counts = {}
        return line

    def menu(self, seats: Sequence[int] | None = None) -> list[MenuEntry]:
        """The choices of the people who are to act, or of some of them."""
        engine, people = self.engine, self.people_to_act
        seats = people if seats is None else [seat for seat in seats if seat in people]
        if self.is_chance or not seats:
            return []
        entries = []
        for action in engine.menu(self.state, is_shared=len(self.sides_with_people) > 1):
            if (seat := engine.seat_of(action)) is None or seat in seats:
                choice = engine.describe(self.state, action)
                if seat is not None and len(seats) > 1:
                    choice = _for_player(choice, self.names[seat])
                entries.append(MenuEntry(action, choice._replace(warning=engine.warning(self.state, action, people))))
        return entries

    def position(self, is_asked: bool = False) -> Position:
        """For a screen that everyone sees. Where people play each other, a hand shows only if it is asked for."""
        people = self.sides_with_people
        shown = people[0] if len(people) == 1 else self.side if is_asked and self.side in people else None
        position, choices = self.engine.position(self.state, self.teams, shown), [each.choice for each in self.menu()]
        if shown is not None or not self.engine.hides_cards:
            return position._replace(choices=choices)
        # Any secret choice that follows the last open one goes unlisted, since even its number would tell.
        listed = max((place for place, choice in enumerate(choices, 1) if not choice.masked), default=len(choices))
        masked = [Choice(each.masked, each.masked) if each.masked else each for each in choices[:listed]]
        return position._replace(choices=masked, is_masked=bool(people))


def _for_player(choice: Choice, name: str) -> Choice:
    text, brief, masked, warning = choice
    return Choice(f"{name}: {text}", f"{name}: {brief}", masked and f"{name}: {masked}", warning)
