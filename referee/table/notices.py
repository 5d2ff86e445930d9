"""What the whole table needs to hear: the last round, and the result."""

from typing import NamedTuple

from generator.common.wording import listed
from referee.table.match import Match


class Notice(NamedTuple):
    headline: str
    detail: str

    def __str__(self) -> str:
        return f"{self.headline}. {self.detail}".strip()


def notice(match: Match) -> Notice | None:
    settings = match.settings
    if match.tally.over:
        return _verdict(match)
    if match.tally.sudden_death:
        return Notice("NEXT POINT WINS", f"The scores were level, so play on{settings.cite('tie')}.")
    waiting = f"Still to play: {', '.join(match.still_to_play)}" if match.still_to_play else "Nobody else gets a turn"
    if match.pool == 0:
        return Notice("LAST ROUND", f"The pool is empty. {waiting}{settings.cite('pool')}.")
    if match.time_up and settings.stop_dead:
        return Notice("TIME", f"Stop at once{settings.cite('time')}.")
    if match.time_up and match.tally.play:
        return Notice("LAST ROUND", f"Time is up. {waiting}{settings.cite('time')}.")
    if match.time_up:
        return Notice(
            "LAST ROUND", f"Time is up. Finish the round: {settings.sides[-1]} plays last{settings.cite('time')}."
        )
    return None


def _verdict(match: Match) -> Notice:
    settings, winners, leaders, best = match.settings, match.winners, match.leaders, max(match.scores)
    if not winners:
        return Notice("A draw", f"{listed(leaders)} are level on {best}{settings.cite('tie')}.")
    if len(winners) > 1:
        return Notice(f"{listed(winners)} share the win", f"They are level on {best}{settings.cite('tie')}.")
    if len(leaders) > 1:
        return Notice(f"{winners[0]} wins", f"Level on {best}: the latest in turn order wins{settings.cite('tie')}.")
    scores = " to ".join(map(str, sorted(match.scores, reverse=True)))
    detail = f"Score so far, with stars still to count: {scores}." if match.uncounted else f"Final score: {scores}."
    return Notice(f"{winners[0]} wins", detail)
