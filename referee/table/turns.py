"""Passing the turn, and putting it right."""

from referee.advice import AdvisedError
from referee.table.ending import require_open, stop_side_clock
from referee.table.match import Match


def pass_turn(match: Match, whole_round: bool = False) -> str:
    require_open(match)
    tally, sides = match.tally, match.settings.sides
    if match.playing is None:
        raise AdvisedError(
            "The last round is over.", "Type 'finish', or 'turn WHO' if someone has still to play.", "Tap Finish."
        )
    following = 0 if whole_round else (match.playing + 1) % len(sides)
    if following == 0 and match.last_round and not tally.sudden_death:
        give_turn(match, len(sides) - 1, tally.round)
        tally.passed_last_turn = True
        return "The last round is over"
    give_turn(match, following, tally.round + (following == 0))
    return f"{sides[following]}'s turn" if following else f"Round {tally.round}: {sides[0]}'s turn"


def correct_turn(match: Match, who: str, round_number: int | None = None) -> str:
    require_open(match)
    seat, _ = match.settings.find(who)
    give_turn(match, seat, round_number or match.tally.round)
    return f"It is {match.settings.sides[seat]}'s turn, in round {match.tally.round}"


def give_turn(match: Match, seat: int, round_number: int) -> None:
    stop_side_clock(match)
    match.tally.turn, match.tally.round, match.tally.passed_last_turn = seat, round_number, False
