"""Passing the turn, and putting it right."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.table.ending import find_still_in, require_open, stop_side_clock
from referee.table.match import Match
from referee.table.tally import awarding


def pass_turn(match: Match, whole_round: bool = False, again: bool = False) -> str:
    """`again` gives the same side an extra turn that the referee could not know of, even after the last turn."""
    require_open(match)
    tally, sides = match.tally, match.settings.sides
    if again or (match.has_extra_turn and not whole_round):
        give_turn(match, side := match.last_to_play, tally.round)
        tally.is_extra_turn = True
        return f"{sides[side]} takes an extra turn"
    if match.playing is None:
        raise AdvisedError(
            "The last round is over.", "Type 'finish', or 'turn WHO' if someone has still to play.", "Tap Finish."
        )
    still_in = match.settings.still_in
    if not whole_round and (later := [side for side in still_in if side > match.playing]):
        give_turn(match, later[0], tally.round)
        return f"{sides[later[0]]}'s turn"
    if match.last_round and not tally.sudden_death:
        give_turn(match, still_in[-1], tally.round)
        tally.passed_last_turn = True
        return "The last round is over"
    give_turn(match, still_in[0], tally.round + 1)
    return f"Round {tally.round}: {sides[still_in[0]]}'s turn"


def correct_turn(match: Match, who: str, round_number: int | None = None) -> str:
    require_open(match)
    side = find_still_in(match, who)
    give_turn(match, side, round_number or match.tally.round)
    return f"It is {match.settings.sides[side]}'s turn, in round {match.tally.round}"


@contextmanager
def rivals_turn(match: Match, only_round: int | None) -> Iterator[None]:
    """Give the rival the turn for as long as the block enters its gains."""
    match.settings.require_rival()
    if match.tally.play:
        raise UserError("In a game that the referee deals, the rival takes its own cards.")
    if only_round not in (None, match.tally.round):
        raise UserError("The rival's cards for that round are already entered.")
    require_open(match)
    sides = match.settings.sides
    if match.has_no_turns_left:
        advice = f"Count your {match.scorer.counted}, or undo that turn to correct it."
        raise UserError(f"{sides[-1]} has had its last turn. {advice}")
    give_turn(match, len(sides) - 1, match.tally.round)
    with awarding(match):
        yield
    pass_turn(match)


def give_turn(match: Match, side: int, round_number: int) -> None:
    stop_side_clock(match)
    match.tally.balance_rounds()
    match.tally.turn, match.tally.round, match.tally.passed_last_turn = side, round_number, False
    match.tally.extra_turn, match.tally.is_extra_turn = None, False
