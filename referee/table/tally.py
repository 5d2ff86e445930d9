"""Entering points, honour and counts. Each function changes a match, and returns the line that its log keeps."""

from collections.abc import Sequence

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards.rewards import StarCount
from referee.table.ending import end, require_open
from referee.table.match import Match


def require_pool(match: Match) -> None:
    if match.pool is None:
        raise UserError(f"{match.settings.title} has points, not honour or stars. Use 'score WHO N'.")


def score(match: Match, who: str, points: int, category: str | None = None) -> str:
    settings, tally = match.settings, match.tally
    if match.pool is not None:
        raise UserError(f"{settings.title} has no points. Use 'honour WHO N' for crystals, 'count WHO N' for stars.")
    row = _category(match, category)
    if settings.stop_dead and match.time_up and points > 0 and not tally.over:
        if not settings.scoring.plays_on(match.scores, tally.pad):
            raise UserError(
                f"Time is up, and this game stops dead{settings.cite('time')}. Type 'finish'. "
                "If this was scored in time, 'clock add 0:30' lets you enter it."
            )
        tally.sudden_death = True
    seat = _award(match, who, points)
    if row:
        tally.pad[seat][row] = tally.pad[seat].get(row, 0) + points
    if tally.sudden_death and points > 0 and not settings.scoring.plays_on(match.scores, tally.pad):
        end(match)
    line = f"{settings.sides[seat]} {'scores' if points >= 0 else 'loses'} {counted(abs(points), 'point')}"
    return f"{line} for {row}" if row else line


def _category(match: Match, typed: str | None) -> str | None:
    categories = match.settings.scoring.categories
    if typed and not categories:
        raise UserError(f"{match.settings.title} has no categories, so leave out '{typed}'.")
    if typed:
        return match_name(typed, categories, "category")
    if len(categories) > 1:
        raise UserError(f"Add what the points are for: {listed(categories, 'or')}.")
    return categories[0] if categories else None


def honour(match: Match, who: str, amount: int) -> str:
    require_pool(match)
    side = match.settings.sides[_award(match, who, amount)]
    return f"{side} {'gains' if amount >= 0 else 'returns'} {abs(amount)} honour"


def _award(match: Match, who: str, amount: int) -> int:
    """Returns the seat. While the count goes on, a late entry is still taken."""
    if not match.awaits_count:
        require_open(match)
    seat, _ = match.settings.find(who)
    side, held = match.settings.sides[seat], match.tally.points[seat]
    if held + amount < 0 and not match.settings.scoring.below_zero:
        raise UserError(f"{side} has only {held}, so cannot lose {-amount}.")
    match.tally.points[seat] += amount
    if match.pool != 0:
        match.tally.emptied_by = None
    elif match.tally.emptied_by is None:
        match.tally.emptied_by = seat
    return seat


def count(match: Match, who: str, stars_held: StarCount) -> str:
    """Record stars in place of any that cover the same players. A finished match still takes counts."""
    _, name = match.settings.find(who)
    players, counts = set(name.split("+")), match.tally.counts
    replaced = {other: counts.pop(other) for other in list(counts) if players & set(other.split("+"))}
    counts[name] = stars_held
    line = f"{name} counts {counted(stars_held['stars'], 'star')}"
    if stars_held["banners"]:
        line += f", and {sum(stars_held['banners'].values())} from Banners once for the Alliance"
    earlier = [
        f"{old['stars'] + sum(old['banners'].values())}{'' if other == name else f' for {other}'}"
        for other, old in replaced.items()
    ]
    return f"{line}, in place of {listed(earlier)}" if earlier else line


def fill_in_pad(match: Match, who: str, points: Sequence[int]) -> str:
    """Set a side's whole column of the score pad. A finished match still takes that."""
    tally, scoring, (seat, _) = match.tally, match.settings.scoring, match.settings.find(who)
    points = [0] * len(scoring.categories) if list(points) == [0] else points
    if len(points) != len(scoring.categories):
        raise UserError(f"Give {counted(len(scoring.categories), 'number')}, for {listed(scoring.categories)}.")
    if sum(points) < 0 and not scoring.below_zero:
        raise UserError(f"A score in {match.settings.title} cannot be below 0.")
    earlier = f", in place of {tally.points[seat]}" if tally.pad[seat] else ""
    tally.pad[seat], tally.points[seat] = dict(zip(scoring.categories, points, strict=True)), sum(points)
    cells = listed([f"{number} for {category}" for category, number in tally.pad[seat].items()])
    return f"{match.settings.sides[seat]} counts {cells}: {sum(points)} in all{earlier}"
