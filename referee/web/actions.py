"""All that a tap can change. Each makes one call that writes, and returns a line for the page that tapped.

Sides and players are given by number, so a tap that waited out a rename still finds its own.
"""

from collections.abc import Sequence
from typing import Literal

from generator.common.problems import UserError
from referee.edition import Edition
from referee.numbers import parse_points
from referee.scorers.pad import Pad
from referee.scorers.pool import Pool
from referee.scorers.rival import take_picked
from referee.service import changes, clock, matches, playing, records, scoring, seats, starting, turns
from referee.times import parse_time
from referee.web.requests import Amount, Caller, Copies, Functions, Index, Points, Rating, Round, Text, one_of

ACTIONS = Functions()
action = ACTIONS.add
PlainKey = Literal["wins", "target", "rounds", "categories", "time_limit"]


def _side(place: int) -> str:
    return one_of(matches.current().settings.sides, place)


def _player(place: int) -> str:
    return one_of(matches.current().settings.players, place)


@action
def score(_: Caller, /, side: Index, points: Points, category: Text | None = None, also: Sequence[Index] = ()) -> str:
    return scoring.score([_side(each) for each in sorted({side, *also})], points, category).line


@action
def write_cells(_: Caller, /, round: Round, cells: dict[Index, Points | None], seen: list[float | None]) -> str:
    """`cells` has a figure, or None for a blank, by side. `seen` is the row as the form first showed it."""
    return scoring.write_cells(round, cells, seen).line


@action
def honour(_: Caller, /, side: Index, points: Amount) -> str:
    name = _side(side)
    return scoring.award(Pool, lambda pool, _: pool.honour(name, points)).line


@action
def defeat(_: Caller, /, side: Index, monster: Text) -> str:
    name = _side(side)
    return scoring.award(Pool, lambda pool, edition: pool.defeat(name, monster, edition)).line


@action
def earn(_: Caller, /, side: Index, bonus: Text) -> str:
    name = _side(side)
    return scoring.award(Pool, lambda pool, edition: pool.earn(name, bonus, edition)).line


@action
def rival_takes(_: Caller, /, cards: list[Index], round: Index) -> str:
    return scoring.rivals_turn(Pool, lambda pool, edition: take_picked(pool, cards, edition), round).line


@action
def count(_: Caller, /, player: Index, cards: dict[Index, Copies], stars: Copies) -> str:
    name = _player(player)
    return scoring.count(
        Pool, lambda pool, edition: pool.count_picked(name, cards, stars, edition), may_finish=True
    ).line


@action
def fill_in_pad(_: Caller, /, side: Index, column: list[Text | None], seen: Sequence[float | None] = ()) -> str:
    """A cell that is None was not touched. `seen` is the column as the form first showed it."""
    name, cells = _side(side), [None if cell is None else parse_points(cell.strip() or "0") for cell in column]
    return scoring.count(Pad, lambda pad, _: pad.fill_in(name, cells, seen), may_finish=True).line


@action
def finish(_: Caller, /, winner: Index | None = None, is_won: bool | None = None, as_draw: bool = False) -> str:
    """Only `as_draw` ends a tie that is being played on, since two people may confirm one finish."""
    return scoring.finish(None if winner is None else _side(winner), is_won, as_draw).line


@action
def pass_turn(_: Caller, /, round: Index, side: Index, is_extra: bool = False, again: bool = False) -> str:
    return turns.pass_turn(again=again, only=(round, side, is_extra)).line


@action
def give_turn(_: Caller, /, side: Index) -> str:
    return turns.correct_turn(_side(side)).line


@action
def rename(_: Caller, /, player: Index, name: Text) -> str:
    return turns.rename(_player(player), name).line


@action
def join(_: Caller, /, name: Text, points: Points = 0) -> str:
    return turns.join(name, points).line


@action
def leave(_: Caller, /, side: Index) -> str:
    return turns.leave(_side(side)).line


@action
def note(caller: Caller, /, number: Index, text: Text, rating: Rating | None = None) -> str:
    return records.add_note(text, rating, caller.device, number).line


@action
def delete(_: Caller, /, number: Index) -> str:
    return matches.delete(number)


@action
def restore(_: Caller, /, number: Index) -> str:
    return matches.restore(number)


@action
def undo(_: Caller, /) -> str:
    return changes.undo().line


@action
def redo(_: Caller, /) -> str:
    return changes.redo().line


@action
def run_clock(_: Caller, /, step: Literal["start", "pause", "resume"]) -> str:
    return {"start": clock.start, "pause": clock.pause, "resume": clock.resume}[step]().line


@action
def set_clock(_: Caller, /, time: Text, is_added: bool) -> str:
    return (clock.add if is_added else clock.set_to)(parse_time(time)).line


@action
def move(caller: Caller, /, choice: Text, turn: Index, is_confirmed: bool = False) -> str:
    return playing.move(caller.device, choice, turn, is_confirmed).line


@action
def adjust(caller: Caller, /, player: Index, what: Text, amount: Amount) -> str:
    return playing.adjust(caller.device, player, what, amount).line


@action
def try_card(caller: Caller, /, card: Text, on_offer: bool) -> str:
    return playing.try_card(caller.device, card, on_offer).line


@action
def take_seat(caller: Caller, /, player: Index) -> str:
    return seats.take(_player(player), caller.device)


@action
def leave_seat(caller: Caller, /) -> str:
    return seats.leave(caller.device)


@action
def free_seat(caller: Caller, /, player: Index) -> str:
    if not caller.is_host:
        raise UserError("Another player's seat can be freed only on the computer that runs the referee.")
    return seats.free(_player(player))


@action
def start(
    caller: Caller,
    /,
    game: Text,
    sides: list[Text],
    house: dict[Text, Text],
    toss: bool,
    player_time: Text,
    turn_time: Text = "",
) -> str:
    edition = caller.offers.edition(game, house)
    return _start_tally(edition, sides, toss, player_time, turn_time)


@action
def start_playing(
    caller: Caller, /, game: Text, sides: list[Text], bots: list[Text], house: dict[Text, Text], toss: bool
) -> str:
    edition = caller.offers.edition(game, house)
    return _begun(starting.start(edition, sides, toss=toss, moves=True, bots=bots, device=caller.device))


@action
def start_plain(
    _: Caller,
    /,
    title: Text,
    sides: list[Text],
    settings: dict[PlainKey, Text],
    toss: bool,
    player_time: Text,
    turn_time: Text = "",
) -> str:
    edition = starting.plain_edition(title, sides, {key: value.strip() for key, value in settings.items()})
    return _start_tally(edition, sides, toss, player_time, turn_time)


@action
def rematch(_: Caller, /) -> str:
    return _begun(starting.rematch())


@action
def resume(_: Caller, /, number: Index) -> str:
    return matches.resume(number).line


def _start_tally(edition: Edition, sides: list[str], toss: bool, player_time: str, turn_time: str) -> str:
    per_side, per_turn = (parse_time(each) if each.strip() else None for each in (player_time, turn_time))
    return _begun(starting.start(edition, sides, toss=toss, player_time=per_side, turn_time=per_turn))


def _begun(opening: starting.Opening) -> str:
    return f"{opening.news} {opening.match.settings.sides[0]} starts".lstrip()
