"""What to lay out for this many players, from the edition's own cards and settings."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.common.wording import counted, listed
from referee.edition import Edition
from referee.games.optional import PartlyFollowed, RealDice
from referee.games.protocol import Engine
from referee.games.registry import ruleset_of
from referee.scoring import Scoring
from referee.table.match import Match
from referee.times import as_time


class Controls(NamedTuple):
    """How a set-up names the ways to work the referee."""

    next_turn: str
    start_clock: str
    enter_rival: str


TYPED = Controls("'next'", "'clock start'", "type 'rival' and")
TAPPED = Controls("End turn", "a tap on the clock", "tap")


def set_up_steps(edition: Edition, match: Match, controls: Controls = TYPED) -> list[str]:
    settings, ruleset = match.settings, ruleset_of(edition)
    engine = ruleset if match.tally.play and isinstance(ruleset, Engine) else None
    is_dealt = engine is not None and not isinstance(engine, RealDice)
    steps = [*(() if is_dealt else ruleset.set_up(settings.teams_of_people)), *match.scorer.set_up(is_dealt)]
    if isinstance(engine, PartlyFollowed) and (unfollowed := engine.unfollowed_cards()):
        steps.append(f"The referee does not follow all the text of {listed(unfollowed)}.")
    if (rival := settings.rival) and not is_dealt:
        steps += [
            f"You play alone, at level {rival.level}. Slide the line away from its deck as it refills.",
            f"After each turn, {controls.enter_rival} the {counted(rival.takes, 'card')} farthest from the deck.",
        ]
    steps += _scoring_steps(settings.scoring)
    passing = "" if engine else f" {controls.next_turn} passes the turn."
    if rounds := settings.scoring.rounds:
        steps.append(f"The game lasts {counted(rounds, 'round')}.{passing}")
    if settings.player_time:
        steps.append(f"Each side has {as_time(settings.player_time)} on its own clock.{'' if rounds else passing}")
    if settings.turn_time:
        steps.append(f"Each turn has {as_time(settings.turn_time)}.{'' if rounds or settings.player_time else passing}")
    if settings.house:
        steps.append(f"House rules: {', '.join(settings.house)}.")
    if is_dealt or match.clock.state != "ready":
        return [*steps, f"{settings.sides[0]} starts."]
    clock = f"The clock counts {'up' if match.clock.limit is None else 'down'} from {match.clock.shown}"
    return [*steps, f"{settings.sides[0]} starts. {clock}, at the first score or {controls.start_clock}."]


def _scoring_steps(scoring: Scoring) -> Iterator[str]:
    if scoring.wins != "highest":
        yield "The lowest score wins." if scoring.wins == "lowest" else "You win or lose together."
    if scoring.categories:
        yield f"Points are for {listed(scoring.categories)}."
    if scoring.target:
        yield f"A {'total' if scoring.wins == 'together' else 'score'} of {scoring.target} starts the last round."
