"""From an edition and the names typed to the settings of a new match."""

import re
import unicodedata
from collections.abc import Sequence

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.edition import Edition, own_id
from referee.games.registry import ruleset_of
from referee.table.clock import Clock
from referee.table.match_settings import MatchSettings
from referee.times import as_time

LONGEST_NAME = 40
# The rules that the referee quotes, by the end of their ids. The first that the game has is the one.
QUOTED = {
    "tie": ("tied-alliances", "tied-score"),
    "time": ("no-time-limit", "last-round"),
    "pool": ("game-end-trigger",),
}


def seat(edition: Edition, typed: Sequence[str]) -> list[list[str]]:
    """The sides that these names make, if the game takes them."""
    settings, title = ruleset_of(edition).settings, edition["title"]
    joined = re.sub(r"[\s\0]*\+[\s\0]*", "+", "\0".join(typed))
    sides = [side for side in re.split(r"[\0,]", unicodedata.normalize("NFC", joined)) if side.strip()]
    teams = [[" ".join(name.split()) for name in side.split("+")] for side in sides]
    if any(len(team) != settings.team_size for team in teams):
        if settings.team_size == 1:
            raise UserError(f"{title} has no teams. Name each player apart, without '+'.")
        raise UserError(f"{title} is played in teams of two. Join allies with '+': North+South East+West.")
    fewest, most = settings.players
    if not fewest <= len(teams) <= most:
        wanted = counted(most, "player" if settings.team_size == 1 else "team")
        raise UserError(f"{title} takes {'' if fewest == most else f'{fewest} to '}{wanted}, not {len(teams)}.")
    players = [player for team in teams for player in team]
    for player in players:
        if not (player.isprintable() and 0 < len(player) <= LONGEST_NAME) or player.startswith("-"):
            raise UserError(f"'{player[:60]}' will not do as a name. Use 1 to {LONGEST_NAME} printable characters.")
        if [other.casefold() for other in players].count(player.casefold()) > 1:
            raise UserError(f"Two players are called '{player}'. Give each a different name.")
    return teams


def agree_settings(edition: Edition, teams: list[list[str]]) -> tuple[MatchSettings, Clock]:
    ruleset, house = ruleset_of(edition), edition["house"]
    numbers = {own_id(rule["id"]): rule["number"] for rule in edition["rules"]}
    settings = MatchSettings(
        game=edition["name"],
        title=edition["title"],
        teams=teams,
        pool=ruleset.pool(sum(map(len, teams))),
        tie=ruleset.scoring.tie,
        stop_dead="stop-dead" in house,
        house=[_as_typed(name, value) for name, value in house.items()],
        rules={topic: numbers[name] for topic, names in QUOTED.items() for name in names[::-1] if name in numbers},
    )
    return settings, Clock(limit=ruleset.time_limit)


def _as_typed(name: str, value: bool | int | str) -> str:
    return name if value is True else f"{name}={as_time(int(value)) if name == 'time-limit' else value}"
