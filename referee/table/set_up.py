"""What to lay out for this many players, from the edition's own cards and settings."""

from referee.edition import Edition
from referee.games.registry import ruleset_of
from referee.table.crystals import RED_CRYSTAL
from referee.table.match import Match


def set_up_steps(edition: Edition, match: Match) -> list[str]:
    settings = match.settings
    steps = list(ruleset_of(edition).set_up(settings.teams))
    if pool := settings.pool:
        # A red crystal's worth of white for each player keeps change to hand.
        red = max(0, pool // RED_CRYSTAL - len(settings.players))
        steps.append(f"Put {pool} honour in the pool: {red} red crystals and {pool - red * RED_CRYSTAL} white will do.")
    if settings.house:
        steps.append(f"House rules: {', '.join(settings.house)}.")
    clock = f"The clock counts {'up' if match.clock.limit is None else 'down'} from {match.clock.shown}"
    return [*steps, f"{settings.sides[0]} starts. {clock}, at the first score or 'clock start'."]
