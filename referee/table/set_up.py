"""What to lay out for this many players, from the edition's own cards and settings."""

from collections.abc import Iterator

from generator.common.wording import counted, listed
from referee.edition import Edition
from referee.games.protocol import Engine
from referee.games.registry import ruleset_of
from referee.scoring import Scoring
from referee.table.crystals import as_crystals
from referee.table.match import Match
from referee.times import as_time


def set_up_steps(edition: Edition, match: Match) -> list[str]:
    settings = match.settings
    ruleset = ruleset_of(edition)
    unfollowed = ruleset.unfollowed_cards() if match.tally.play and isinstance(ruleset, Engine) else []
    notes = [f"The referee does not follow all the text of {listed(unfollowed)}."] if unfollowed else []
    if match.tally.play and isinstance(ruleset, Engine) and not ruleset.players_roll:
        house = [f"House rules: {', '.join(settings.house)}."] if settings.house else []
        dealing = f"The referee deals, and counts the stars at the end. The pool holds {settings.pool} honour."
        return [dealing, *notes, *_scoring_steps(settings.scoring), *house, f"{settings.sides[0]} starts."]
    steps = [*ruleset.set_up(settings.teams_of_people), *notes]
    if pool := settings.pool:
        red, white = as_crystals(pool, len(settings.players))
        steps.append(f"Put {pool} honour in the pool: {red} red crystals and {white} white will do.")
    if rival := settings.rival:
        steps += [
            f"You play alone, at level {rival.level}. Slide the line away from its deck as it refills.",
            f"After each turn, type 'rival' and the {counted(rival.takes, 'card')} farthest from the deck.",
        ]
    steps += _scoring_steps(settings.scoring)
    if settings.player_time:
        steps.append(f"Each side has {as_time(settings.player_time)} on its own clock, which 'next' passes on.")
    if settings.house:
        steps.append(f"House rules: {', '.join(settings.house)}.")
    clock = f"The clock counts {'up' if match.clock.limit is None else 'down'} from {match.clock.shown}"
    return [*steps, f"{settings.sides[0]} starts. {clock}, at the first score or 'clock start'."]


def _scoring_steps(scoring: Scoring) -> Iterator[str]:
    if scoring.wins != "highest":
        yield "The lowest score wins." if scoring.wins == "lowest" else "You win or lose together."
    if scoring.categories:
        yield f"Points are for {listed(scoring.categories)}."
    if scoring.target:
        yield f"A {'total' if scoring.wins == 'together' else 'score'} of {scoring.target} starts the last round."
    if scoring.rounds:
        yield f"The game lasts {counted(scoring.rounds, 'round')}. 'next' passes the turn."
