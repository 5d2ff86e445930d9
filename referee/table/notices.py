"""What the whole table needs to hear: the alarms, the last round, the count and the result."""

from typing import NamedTuple

from generator.common.wording import counted, listed
from referee.table.match import Match


class Notice(NamedTuple):
    headline: str
    detail: str
    tapped: str = ""
    """What a page shows in place of a `detail` that names a command."""

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def notice(match: Match) -> Notice | None:
    settings = match.settings
    if match.has_result:
        return _verdict(match)
    if match.problem:
        return Notice("CANNOT BE PLAYED", match.problem)
    if match.is_counting:
        return Notice("THE COUNT", f"Still to count: {listed(match.uncounted)}.")
    if match.has_no_turns_left:
        headline, task = "NO TURNS LEFT", "Enter any last points"
        if match.tally.turn is None:
            headline, task = "THAT WAS THE LAST ROUND", "Check the sheet"
        return Notice(headline, f"{task}, then type 'finish'.", f"{task}, then tap Finish.")
    if match.tally.out and len(settings.still_in) == 1 and settings.scoring.wins != "together":
        left = f"Only {settings.sides[settings.still_in[0]]} is left."
        return Notice("LAST ONE STANDING", f"{left} Type 'finish'.", f"{left} Finish the game to name the winner.")
    if match.tally.sudden_death:
        return Notice("NEXT POINT WINS", f"The scores were level, so play on{settings.cite('tie')}.")
    if match.time_up and settings.stop_dead:
        return Notice("TIME", f"Stop at once{settings.cite('time')}.")
    if match.last_round:
        return Notice("LAST ROUND", _last_round(match))
    if match.playing is not None and match.side_clocks and match.side_clocks[match.playing].remaining == 0:
        return Notice("OUT OF TIME", f"{settings.sides[match.playing]}'s clock has run out.")
    if match.turn_clock and match.turn_clock.remaining == 0:
        return Notice("OUT OF TIME", f"{settings.sides[match.last_to_play]}'s turn has run out.")
    return None


def _last_round(match: Match) -> str:
    settings, tally, scoring = match.settings, match.tally, match.settings.scoring
    if match.scorer.pool_left == 0:
        reason, rule = "The pool is empty", settings.cite("pool")
    elif match.time_up:
        reason, rule = "Time is up", settings.cite("time")
    elif scoring.reaches_target(match.scores):
        reason, rule = f"The target of {scoring.target} is reached", ""
    else:
        reason, rule = f"This is round {tally.round} of {scoring.rounds}", ""
    if tally.turn is None and tally.emptied_by is None:
        if tally.round > 1:  # The table writes whole rounds, so the referee does not know the order of play.
            return f"{reason}{rule}."
        return f"{reason}. Finish the round: {settings.sides[settings.still_in[-1]]} plays last{rule}."
    waiting = f"Still to play: {', '.join(match.still_to_play)}" if match.still_to_play else "Nobody else gets a turn"
    return f"{reason}. {waiting}{rule}."


def _verdict(match: Match) -> Notice:
    settings, scoring, winners, scores = match.settings, match.settings.scoring, match.winners, match.scores
    if scoring.wins == "together":
        total = f"Final score: {match.total}." if any(scores) else ""
        return Notice("You all win" if winners else "You all lose", total)
    best, rule = scores[scoring.leaders(scores)[0]], settings.cite("tie")
    if match.tally.overrules_scores:
        return Notice(f"{winners[0]} wins", f"The table named the winner. The scores: {', '.join(match.named_scores)}.")
    if match.tally.out and len(settings.still_in) == 1:
        return Notice(f"{winners[0]} wins", "The last one standing.")
    if not winners:
        level = [settings.sides[side] for side in scoring.best(scores, match.tally.pad)]
        return Notice("A draw", f"{listed(level)} are level on {best}{rule}.")
    if len(winners) > 1:
        return Notice(f"{listed(winners)} share the win", f"They are level on {best}{rule}.")
    if len(match.leaders) > 1:
        return Notice(f"{winners[0]} wins", f"Level on {best}: {_tie_break(match)}.")
    order = sorted(settings.still_in, key=lambda side: scores[side], reverse=scoring.wins == "highest")
    ranked = ", ".join(match.named_scores[side] for side in order)
    lead = f"Score so far, with {match.scorer.counted} still to count" if match.uncounted else "Final score"
    return Notice(f"{winners[0]} wins", f"{lead}: {ranked}.")


def _tie_break(match: Match) -> str:
    settings, scoring = match.settings, match.settings.scoring
    if match.tally.declared == match.winning_sides:
        return "the table settled the tie"
    step = str(scoring.decider(match.scores, match.tally.pad))
    by_order = {"later": "the latest in turn order", "earlier": "the earliest in turn order"}
    return f"{by_order.get(step, f'the {scoring.wins} score for {step}')} wins{settings.cite('tie')}"


class Alarm(NamedTuple):
    seconds: int
    words: str


ALARMS = (Alarm(300, "FIVE MINUTES"), Alarm(60, "ONE MINUTE"), Alarm(0, "TIME"))
TURN_WARNING = 10
"""Seconds before the end of a turn. A short turn is warned halfway through."""


def passed(match: Match) -> list[Alarm]:
    """The alarms that the clock has reached, the most urgent last."""
    left = match.clock.remaining
    return [alarm for alarm in ALARMS if left is not None and left <= alarm.seconds and not match.tally.over]


def turn_alarms(match: Match) -> list[Alarm]:
    """As `passed`, for the countdown of the turn under way."""
    if not (clock := match.turn_clock):
        return []
    warning = min(TURN_WARNING, int(clock.limit or 0) // 2)
    alarms = Alarm(warning, f"{counted(warning, 'second')} left".upper()), Alarm(0, "OUT OF TIME")
    return [alarm for alarm in alarms if (clock.remaining or 0) <= alarm.seconds]


def should_ring(before: Match | None, match: Match | None) -> bool:
    if not (before and match) or before.number != match.number or before.tally.over:
        return False
    is_later = len(passed(match)) > len(passed(before)) or _out_of_time(match) > _out_of_time(before)
    is_later |= len(turn_alarms(match)) > len(turn_alarms(before))
    # The last of a set number of rounds surprises nobody, so it needs no alarm.
    is_expected = match.tally.round == match.settings.scoring.rounds
    return is_later or (match.last_round and not before.last_round and not is_expected)


def _out_of_time(match: Match) -> int:
    return sum(clock.remaining == 0 for clock in match.side_clocks)
