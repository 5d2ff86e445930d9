"""The changes that a table makes to a game. Each returns the line that the log keeps."""

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards.rewards import StarCount
from referee.table.match import Match


def require_open(match: Match) -> None:
    if match.tally.over:
        raise UserError("This game is over. 'undo' reopens it, and 'rematch' or 'new' starts another.")


def require_pool(match: Match) -> None:
    if match.pool is None:
        raise UserError(f"{match.settings.title} has points, not honour or stars. Use 'score WHO N'.")


def score(match: Match, who: str, points: int) -> str:
    if match.pool is not None:
        title = match.settings.title
        raise UserError(f"{title} has no points. Use 'honour WHO N' for crystals, 'count WHO N' for stars.")
    level = match.settings.scoring.plays_on(match.scores)
    if match.settings.stop_dead and match.time_up and points > 0 and not match.tally.over:
        if not level:
            raise UserError(
                f"Time is up, and this game stops dead{match.settings.cite('time')}. Type 'finish'. "
                "If this was scored in time, 'clock add 0:30' lets you enter it."
            )
        match.tally.sudden_death = True
    side = _award(match, who, points)
    if match.tally.sudden_death and points > 0 and len(match.leaders) == 1:
        end(match)
    return f"{side} {'scores' if points >= 0 else 'loses'} {counted(abs(points), 'point')}"


def honour(match: Match, who: str, amount: int) -> str:
    require_pool(match)
    return f"{_award(match, who, amount)} {'gains' if amount >= 0 else 'returns'} {abs(amount)} honour"


def _award(match: Match, who: str, amount: int) -> str:
    require_open(match)
    seat, _ = match.settings.find(who)
    side, held = match.settings.sides[seat], match.tally.points[seat]
    if held + amount < 0:
        raise UserError(f"{side} has only {held}, so cannot lose {-amount}.")
    match.tally.points[seat] += amount
    if match.pool != 0:
        match.tally.emptied_by = None
    elif match.tally.emptied_by is None:
        match.tally.emptied_by = seat
    return side


def count(match: Match, who: str, stars_held: StarCount) -> str:
    """Record stars in place of any that cover the same players. A finished game still takes counts, and corrections."""
    _, name = match.settings.find(who)
    players = set(name.split("+"))
    replaced = [other for other in match.tally.counts if players & set(other.split("+"))]
    for other in replaced:
        del match.tally.counts[other]
    match.tally.counts[name] = stars_held
    line = f"{name} counts {counted(stars_held['stars'], 'star')}"
    if stars_held["banners"]:
        line += f", and {sum(stars_held['banners'].values())} from Banners once for the Alliance"
    return f"{line}, in place of the count for {listed(replaced)}" if set(replaced) - {name} else line


def finish(match: Match) -> str:
    require_open(match)
    if match.settings.scoring.plays_on(match.scores) and not match.tally.sudden_death:
        match.tally.sudden_death = True
        return "The scores are level, so play goes on"
    end(match)
    return "The game is finished"


def end(match: Match) -> None:
    match.tally.over = True
    match.clock = match.clock._replace(state="stopped")
