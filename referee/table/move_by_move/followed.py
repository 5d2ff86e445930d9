"""A match that is followed move by move, as it stands: who is to act, and what each may see and choose."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.common.problems import UserError
from referee.games.optional import Chance, FinalCounts, Menus, Saving, ScoreCorrections, Timed, TypedMoves
from referee.games.protocol import AnyEngine
from referee.games.scene import Choice, MenuEntry, TableScene, Viewer
from referee.games.steps import Die, Spotlight
from referee.table.match import Match
from referee.table.move_by_move.shared_screen import SharedScreen
from referee.table.turns import finish


class PlayedStep(NamedTuple):
    side: int
    is_bots: bool
    text: str
    spotlight: Spotlight
    state: dict[str, Any]
    """The state after the step, with every hidden card in it."""


def pack(steps: Sequence[PlayedStep]) -> str:
    """Compress steps for saving. Their states are much alike, so together they take little more room than one."""
    return b64encode(zlib.compress(json.dumps(steps).encode())).decode()


def unpack(packed: str) -> list[PlayedStep]:
    rows = json.loads(zlib.decompress(b64decode(packed))) if packed else []
    return [
        PlayedStep(side, is_bots, text, Spotlight(cards, [Die(*die) for die in dice]), state)
        for side, is_bots, text, (cards, dice), state in rows
    ]


class Followed:
    def __init__(self, engine: AnyEngine, match: Match, earlier: dict[str, Any] | None = None) -> None:
        """`earlier` is the saved state of an earlier step, to show in place of the present one."""
        assert match.tally.play
        self.engine, self.match, self.play, self.teams = engine, match, match.tally.play, match.settings.teams
        self.names = match.settings.players
        saved = earlier or self.play["state"]
        self.state = engine.from_json(saved) if isinstance(engine, Saving) else saved
        if earlier or match.tally.points == self.points:
            return
        # The score has been corrected in the tally, as in any game.
        if isinstance(engine, ScoreCorrections):
            self.state = engine.with_points(self.state, [int(each) for each in match.tally.points])
        elif match.tally.points != [score.total for score in engine.scores(self.state)] or not match.tally.over:
            raise UserError("This game's score cannot be corrected, so nothing was changed.")

    @property
    def points(self) -> list[float]:
        """The part of each side's score that everyone can see."""
        return [score.shown for score in self.engine.scores(self.state)]

    @property
    def rounds(self) -> int:
        """How many rounds are finished."""
        return self.engine.turns(self.state) // len(self.teams)

    @property
    def to_act(self) -> Sequence[int]:
        return () if self.match.tally.over else self.engine.to_act(self.state)

    @property
    def is_chance(self) -> bool:
        return bool(self.to_act and isinstance(self.engine, Chance) and self.engine.awaited_chance(self.state))

    @property
    def side(self) -> int:
        """The side that is to choose or to roll. If several are, it is the first that has a person."""
        seats = self.people_to_act or self.to_act
        return self.side_of(seats[0]) if seats else self.engine.whose_turn(self.state) or 0

    @property
    def people_to_act(self) -> list[int]:
        return [seat for seat in self.to_act if not self.bot_of(seat)]

    @property
    def sides_with_people(self) -> list[int]:
        return [side for side, team in enumerate(self.teams) if set(team) - set(self.play["bots"])]

    def side_of(self, seat: int) -> int:
        return seat // len(self.teams[0])

    def bot_of(self, seat: int) -> str | None:
        return self.play["bots"].get(self.names[seat])

    def view(self, seat: int | None) -> Any:
        return self.engine.view(self.state, seat)

    def seats_of(self, holders: Mapping[int, str], seat: int | None) -> list[int]:
        """The seats that a device moves for. Where nothing is hidden, those include any that no device holds."""
        free = [] if self.engine.hides_cards else [each for each in range(len(self.names)) if each not in holders]
        return [each for each in (seat, *free) if each is not None and not self.bot_of(each)]

    def latest_steps(self) -> list[tuple[PlayedStep, "Followed"]]:
        """Each step that the last command led to, with the match as it stood after it."""
        return [(step, Followed(self.engine, self.match, step.state)) for step in unpack(self.play["steps"])]

    def choosers(self, seats: Sequence[int] | None = None) -> list[int]:
        """The people among these seats who are to act. They share one menu, so they come one side at a time."""
        people = [seat for seat in self.people_to_act if seats is None or seat in seats]
        return [seat for seat in people if self.side_of(seat) == self.side_of(people[0])]

    def menu(self, seats: Sequence[int] | None = None) -> list[MenuEntry]:
        choosers = self.choosers(seats)
        return self._menu(self.view(choosers[0]), choosers) if choosers else []

    def scene(self, seat: int | None, moves_for: Sequence[int] = (), can_tap: bool = True) -> TableScene:
        """The scene for a device that sees what `seat` may, and can make the moves of the seats in `moves_for`."""
        viewer = Viewer(self.teams, seat, self.menu(moves_for), self.may_roll(moves_for), can_tap)
        # Where nothing is hidden, a device that is passed round shows the view of whoever is to choose.
        choosers = [] if self.engine.hides_cards else self.choosers(moves_for)
        return self.engine.scene(self.view(choosers[0] if choosers else seat), viewer)

    def may_roll(self, seats: Sequence[int]) -> bool:
        return self.is_chance and bool(self.choosers(seats))

    def shared_screen(self, is_asked: bool = False) -> SharedScreen:
        """Where people play each other with hidden cards, it shows an onlooker's view until a hand is asked for."""
        engine, people, choosers, seat = self.engine, self.sides_with_people, self.choosers(), None
        if choosers and (is_asked or len(people) == 1 or not engine.hides_cards):
            seat = choosers[0]
        elif len(people) == 1:
            seat = self.names.index(self.teams[people[0]][0])
        view = self.view(seat)
        # A bot's menu is never listed, but it shows which cards the bot can afford.
        menu = self._menu(view, choosers or self.to_act)
        scene = engine.scene(view, Viewer(self.teams, seat, menu, can_tap=False))
        choices, is_masked = [entry.choice for entry in menu if choosers], bool(choosers) and seat is None
        choices = _masked(choices) if is_masked else choices
        words = engine.move_words if isinstance(engine, TypedMoves) else ()
        cards = engine.edition["cards"]
        return SharedScreen(scene, cards, self.teams, self.side, choices, is_masked, self._rest_of_round(), words)

    def enter_final_scores(self) -> None:
        """The referee knows every card, so nobody has to count."""
        engine, tally = self.engine, self.match.tally
        if isinstance(engine, FinalCounts):
            tally.counts = dict(zip(self.names, engine.final_counts(self.state), strict=False))
        else:
            scores, categories = engine.scores(self.state), self.match.settings.scoring.categories
            self.play["reveals"] += any(score.total != score.shown for score in scores)
            tally.points = [score.total for score in scores]
            tally.pad = [{name: score.categories.get(name, 0) for name in categories} for score in scores]

    def finish(self, winner: str | None = None, is_won: bool | None = None) -> str:
        tally = self.match.tally
        before = tally.points, tally.pad, tally.counts
        self.enter_final_scores()
        line = finish(self.match, winner, is_won)
        if not tally.over:  # The next point wins, so the scores are not final after all.
            tally.points, tally.pad, tally.counts = before
        return line

    def _menu(self, view: Any, seats: Sequence[int]) -> list[MenuEntry]:
        engine = self.engine
        if self.is_chance or not seats:
            return []
        if not isinstance(engine, Menus):
            return [MenuEntry(action, engine.describe(view, action)) for action in engine.legal(view, seats[0])]
        entries = []
        for action in engine.menu(view, seats, is_shared=len(self.sides_with_people) > 1):
            choice = engine.describe(view, action)
            if (seat := engine.seat_of(action)) is not None and len(seats) > 1:
                choice = Choice(*(words and f"{self.names[seat]}: {words}" for words in choice))
            entries.append(MenuEntry(action, choice._replace(warning=engine.warning(view, action, self.people_to_act))))
        return entries

    def _rest_of_round(self) -> list[int]:
        engine, sides = self.engine, len(self.teams)
        if isinstance(engine, Timed) and engine.is_between_rounds(self.state):
            return []
        first = engine.whose_turn(self.state) or 0
        return [(first + later) % sides for later in range(sides - engine.turns(self.state) % sides)]


def _masked(choices: list[Choice]) -> list[Choice]:
    """Hide the secret choices. Those after the last open one are left out, since even their number is secret."""
    listed = max((place for place, choice in enumerate(choices, 1) if not choice.masked), default=len(choices))
    return [Choice(each.masked) if each.masked else each for each in choices[:listed]]
