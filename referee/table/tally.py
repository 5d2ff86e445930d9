"""Entering points, honour and counts. Each function changes a match, and returns the line that its log keeps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.advice import AdvisedError
from referee.cards.rewards import StarCount, total_stars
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
            raise AdvisedError(
                f"Time is up, and this game stops dead{settings.cite('time')}.",
                "Type 'finish'. If this was scored in time, 'clock add 0:30' lets you enter it.",
                "Tap Finish. If this was scored in time, add time to the clock to enter it.",
            )
        tally.sudden_death = True
    seat = _award(match, who, points)
    if row:
        tally.pad[seat][row] = tally.pad[seat].get(row, 0) + points
    _end_if_decided(match, points)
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
    _end_if_decided(match, amount)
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


def _end_if_decided(match: Match, gain: int) -> None:
    """Where the next point wins. A match that is followed has stars that only its engine knows."""
    tally = match.tally
    has_hidden_stars = tally.play and match.pool is not None
    if (
        tally.sudden_death
        and gain > 0
        and not has_hidden_stars
        and not match.settings.scoring.plays_on(match.scores, tally.pad)
    ):
        end(match)


@contextmanager
def _recounting(match: Match) -> Iterator[None]:
    """The table's word on a tie holds only for the sides that were level."""
    leaders = match.leaders
    yield
    if match.leaders != leaders:
        match.tally.declared = None


def count(match: Match, who: str, stars_held: StarCount) -> str:
    """Record stars in place of any that cover the same players. A finished match still takes counts."""
    if match.tally.play and not match.tally.over:
        raise UserError("The referee deals this game, and counts the stars when it ends.")
    _, name = match.settings.find(who)
    players, counts = set(name.split("+")), match.tally.counts
    with _recounting(match):
        replaced = {other: counts.pop(other) for other in list(counts) if players & set(other.split("+"))}
        counts[name] = stars_held
    line = f"{name} counts {counted(stars_held['stars'], 'star')}"
    if stars_held["banners"]:
        line += f", and {sum(stars_held['banners'].values())} from Banners once for the Alliance"
    earlier = [f"{total_stars(old)}{'' if other == name else f' for {other}'}" for other, old in replaced.items()]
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
    with _recounting(match):
        tally.pad[seat], tally.points[seat] = dict(zip(scoring.categories, points, strict=True)), sum(points)
    cells = listed([f"{number} for {category}" for category, number in tally.pad[seat].items()])
    return f"{match.settings.sides[seat]} counts {cells}: {sum(points)} in all{earlier}"
