"""The changes that a table makes to a game. Each returns the line that the log keeps."""

import re

from generator.source.problems import UserError
from generator.source.wording import counted, listed
from referee.table.match import Count, Game

MOST = 9999


def parse_number(typed: str) -> int:
    digits = typed.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]+", digits):
        raise UserError(f"'{typed}' is not a whole number. Write it in digits, such as 3.")
    if len(digits) > 9 or abs(int(digits)) > MOST:
        raise UserError(f"{typed[:20]} is past the limit of {MOST:,} at a time.")
    return int(digits)


def require_open(game: Game) -> None:
    if game.tally.over:
        raise UserError("This game is over. 'undo' reopens it, and 'rematch' or 'new' starts another.")


def require_pool(game: Game) -> None:
    if game.pool is None:
        raise UserError(f"{game.terms.title} has points, not honour or stars. Use 'score WHO N'.")


def score(game: Game, who: str, points: int) -> str:
    if game.pool is not None:
        raise UserError(f"{game.terms.title} has no points. Use 'honour WHO N' for crystals, 'count WHO N' for stars.")
    level = game.terms.tie == "next-point-wins" and len(game.leaders) > 1
    if game.terms.stop_dead and game.time_up and points > 0 and not game.tally.over:
        if not level:
            raise UserError(
                f"Time is up, and this game stops dead{game.terms.cite('time')}. Type 'finish'. "
                "If this was scored in time, 'clock add 0:30' lets you enter it."
            )
        game.tally.sudden_death = True
    side = _award(game, who, points)
    if game.tally.sudden_death and points > 0 and len(game.leaders) == 1:
        end(game)
    return f"{side} {'scores' if points >= 0 else 'loses'} {counted(abs(points), 'point')}"


def honour(game: Game, who: str, amount: int) -> str:
    require_pool(game)
    return f"{_award(game, who, amount)} {'gains' if amount >= 0 else 'returns'} {abs(amount)} honour"


def _award(game: Game, who: str, amount: int) -> str:
    require_open(game)
    seat, _ = game.terms.find(who)
    side, held = game.terms.sides[seat], game.tally.points[seat]
    if held + amount < 0:
        raise UserError(f"{side} has only {held}, so cannot lose {-amount}.")
    game.tally.points[seat] += amount
    if game.pool != 0:
        game.tally.emptied_by = None
    elif game.tally.emptied_by is None:
        game.tally.emptied_by = seat
    return side


def count(game: Game, who: str, stars_held: Count) -> str:
    """Record stars in place of any that cover the same players. A finished game still takes counts, and corrections."""
    _, name = game.terms.find(who)
    players = set(name.split("+"))
    replaced = [other for other in game.tally.counts if players & set(other.split("+"))]
    for other in replaced:
        del game.tally.counts[other]
    game.tally.counts[name] = stars_held
    line = f"{name} counts {counted(stars_held['stars'], 'star')}"
    if stars_held["banners"]:
        line += f", and {sum(stars_held['banners'].values())} from Banners once for the Alliance"
    return f"{line}, in place of the count for {listed(replaced)}" if set(replaced) - {name} else line


def finish(game: Game) -> str:
    require_open(game)
    if game.terms.tie == "next-point-wins" and len(game.leaders) > 1 and not game.tally.sudden_death:
        game.tally.sudden_death = True
        return "The scores are level, so play goes on"
    end(game)
    return "The game is finished"


def end(game: Game) -> None:
    game.tally.over = True
    game.clock = game.clock._replace(state="stopped")
