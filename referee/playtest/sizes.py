"""How much to play when a command does not say. It goes by counted work, so a seed gives the same on any computer.

The unit is a *step*: one choice or turn in a game that a script's bot imagines.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from referee.games.optional import PlaysWhole
from referee.playtest.simulation import player_names
from referee.playtest.variant import Variant

Work = Mapping[str, float]
"""The steps that each bot takes to play one side of one game."""
USUAL_GAMES, USUAL_LEAGUE_GAMES = 1000, 400
FEWEST_LEAGUE_GAMES = 20
_USUAL_WORK = 10_000_000
"""About a minute on one core."""
_WORK_OF_A_BUNDLED_BOT = 500
_FEWEST_GAMES = {"best": 200, "normal": 200, "easy": 30}
_FEWEST_SKILL_GAMES, _MOST_SKILL_GAMES = 6, 100


def work_of(variant: Variant, sides: int) -> Work:
    if isinstance(engine := variant.engine(), PlaysWhole):
        return engine.work_of_bots(player_names(sides))
    return dict.fromkeys(engine.bots, _WORK_OF_A_BUNDLED_BOT)


def games_afforded(work: Work, bots: Sequence[str]) -> int:
    """How many games fit in the usual work. It is rounded down to two figures, and is at least 2."""
    games = int(_USUAL_WORK / sum(work[bot] for bot in bots))
    return max(2, games - games % int(10 ** max(0, len(str(games)) - 2)))


def strongest_afforded(work: Work, sides: int) -> str:
    """The best bot that can play enough games for their figures to mean something."""
    return next((bot for bot, games in _FEWEST_GAMES.items() if games_afforded(work, [bot] * sides) >= games), "random")


def skill_games(work: Work, bots: Sequence[str], games: int, checked: Sequence[str], is_sized_by_user: bool) -> int:
    """0, or enough games to give the `checked` bots every seat as often. They never double a run that a user sized."""
    allowed = 0.8 * games * sum(work[bot] for bot in bots) if is_sized_by_user else 1.2 * _USUAL_WORK
    afforded = allowed / sum(work[bot] for bot in checked)
    count = int(min(_MOST_SKILL_GAMES, games / 5, afforded)) // len(checked) * len(checked)
    return count if count >= _FEWEST_SKILL_GAMES else 0


def games_for_skill(work: Work, bots: Sequence[str], checked: Sequence[str]) -> int:
    """The fewest games that a user must ask for, if skill is to be checked too."""
    return bisect_left(range(10**9), 1, key=lambda games: skill_games(work, bots, games, checked, True))
