"""All that a tap can change. Each makes one call that writes, and returns a line for the page that tapped.

Sides and players are given by number, so a tap that waited out a rename still finds its own.
"""

from collections.abc import Sequence
from typing import Any, Literal

from generator.common.problems import UserError
from referee.cards.rewards import add_up_picked
from referee.numbers import parse_points, parse_time
from referee.scorers.pad import Pad
from referee.scorers.pool import Pool
from referee.service import changes, matches, moves, scoring, seats, starting, turns
from referee.web.requests import Amount, Caller, Copies, Index, Points, Rating, Round, Text

OPEN_TO_ALL = frozenset({"take_seat", "leave_seat", "start", "start_playing", "start_plain", "rematch", "resume"})
"""These leave the game's record as it is. Any action that is not listed needs a seat."""
CHECKED_BY_THE_GAME = frozenset({"move", "free_seat"})
"""These actions check for themselves who may use them."""
PlainKey = Literal["wins", "target", "rounds", "categories", "time_limit"]


class Actions(Caller):
    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        """In a game that the referee deals, a page with no seat only watches."""
        if not (self.is_host or name in OPEN_TO_ALL | CHECKED_BY_THE_GAME):
            seats.require_one(self.device)
        return super().call(name, arguments)

    def score(self, side: Index, points: Points, category: Text | None = None, also: Sequence[Index] = ()) -> str:
        return scoring.score([_side(each) for each in sorted({side, *also})], points, category).line

    def write_cells(self, round: Round, cells: dict[Index, Points | None], seen: list[float | None]) -> str:
        """`cells` has a figure, or None for a blank, by side. `seen` is the row as the form first showed it."""
        return scoring.write_cells(round, cells, seen).line

    def honour(self, side: Index, points: Amount) -> str:
        name = _side(side)
        return scoring.award(Pool, lambda pool, _: pool.honour(name, points)).line

    def defeat(self, side: Index, monster: Text) -> str:
        name = _side(side)
        return scoring.award(Pool, lambda pool, edition: pool.defeat(name, monster, edition)).line

    def earn(self, side: Index, bonus: Text) -> str:
        name = _side(side)
        return scoring.award(Pool, lambda pool, edition: pool.earn(name, bonus, edition)).line

    def rival_takes(self, cards: list[Index], round: Index) -> str:
        return scoring.rivals_turn(Pool, lambda pool, edition: pool.rival_takes_picked(cards, edition), round).line

    def count(self, player: Index, cards: dict[Index, Copies], stars: Copies) -> str:
        name, (held, _) = _player(player), add_up_picked(matches.edition_played(), cards, stars)
        return scoring.count(Pool, lambda pool, _: pool.replace_count(name, held), may_finish=True).line

    def fill_in_pad(self, side: Index, column: list[Text | None], seen: Sequence[float | None] = ()) -> str:
        """A cell that is None was not touched. `seen` is the column as the form first showed it."""
        name, cells = _side(side), [None if cell is None else parse_points(cell.strip() or "0") for cell in column]
        return scoring.count(Pad, lambda pad, _: pad.fill_in(name, cells, seen), may_finish=True).line

    def finish(self, winner: Index | None = None, is_won: bool | None = None, as_draw: bool = False) -> str:
        """Only `as_draw` ends a tie that is being played on, so that a second tap on Finish does not."""
        return scoring.finish(None if winner is None else _side(winner), is_won, as_draw).line

    def pass_turn(self, round: Index, side: Index, is_extra: bool = False, again: bool = False) -> str:
        return turns.pass_turn(again=again, only=(round, side, is_extra)).line

    def give_turn(self, side: Index) -> str:
        return turns.correct_turn(_side(side)).line

    def rename(self, player: Index, name: Text) -> str:
        return turns.rename(_player(player), name).line

    def join(self, name: Text, points: Points = 0) -> str:
        return turns.join(name, points).line

    def leave(self, side: Index) -> str:
        return turns.leave(_side(side)).line

    def note(self, number: Index, text: Text, rating: Rating | None = None) -> str:
        return matches.add_note(text, rating, self.device, number).line

    def delete(self, number: Index) -> str:
        return matches.delete(number)

    def restore(self, number: Index) -> str:
        return matches.restore(number)

    def undo(self) -> str:
        return changes.undo().line

    def redo(self) -> str:
        return changes.redo().line

    def run_clock(self, step: Literal["start", "pause", "resume"]) -> str:
        return turns.run_clock(step).line

    def set_clock(self, time: Text, is_added: bool) -> str:
        return turns.set_clock(parse_time(time), is_added).line

    def move(self, choice: Text, turn: Index, is_confirmed: bool = False) -> str:
        return moves.move_on_device(self.device, choice, turn, is_confirmed).line

    def adjust(self, player: Index, what: Text, amount: Amount) -> str:
        return moves.adjust(_player(player), amount, what).line

    def try_card(self, card: Text, on_offer: bool) -> str:
        return moves.try_card(card, seats.require_one(self.device), on_offer).line

    def take_seat(self, player: Index) -> str:
        return seats.take(_player(player), self.device)

    def leave_seat(self) -> str:
        return seats.leave(self.device)

    def free_seat(self, player: Index) -> str:
        if not self.is_host:
            raise UserError("Another player's seat can be freed only on the computer that runs the referee.")
        return seats.free(_player(player))

    def start(
        self,
        game: Text,
        sides: list[Text],
        house: dict[Text, Text],
        toss: bool,
        player_time: Text,
        turn_time: Text = "",
    ) -> str:
        edition = self.games.edition(game, house)
        return _begun(starting.start(edition, sides, toss=toss, player_time=player_time, turn_time=turn_time))

    def start_playing(
        self, game: Text, sides: list[Text], bots: list[Text], house: dict[Text, Text], toss: bool
    ) -> str:
        edition = self.games.edition(game, house)
        return _begun(starting.start(edition, sides, toss=toss, moves=True, bots=bots, device=self.device))

    def start_plain(
        self,
        title: Text,
        sides: list[Text],
        settings: dict[PlainKey, Text],
        toss: bool,
        player_time: Text,
        turn_time: Text = "",
    ) -> str:
        edition = starting.plain_edition(title, sides, {key: value.strip() for key, value in settings.items()})
        return _begun(starting.start(edition, sides, toss=toss, player_time=player_time, turn_time=turn_time))

    def rematch(self) -> str:
        return _begun(starting.rematch())

    def resume(self, number: Index) -> str:
        return matches.resume(number).line


def _side(place: int) -> str:
    return _one_of(matches.current().settings.sides, place)


def _player(place: int) -> str:
    return _one_of(matches.current().settings.players, place)


def _one_of(names: list[str], place: int) -> str:
    if place >= len(names):
        raise UserError("There is nobody in that seat.")
    return names[place]


def _begun(opening: starting.Opening) -> str:
    return f"{opening.news} {opening.match.settings.sides[0]} starts".lstrip()
