"""From an edition and the names typed to the settings of a new match."""

from collections.abc import Sequence

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.edition import Edition, own_id
from referee.games.registry import rival_in, ruleset_of
from referee.games.rival import RIVAL
from referee.match_settings import MatchSettings
from referee.table.clock import Clock
from referee.table.players import check_names, tidy_name
from referee.times import as_time


def checked_teams(edition: Edition, sides: Sequence[str]) -> list[list[str]]:
    """The players of each side, if the game takes them. Only '+' parts one name from the next."""
    teams = [[tidy_name(name) for name in side.split("+")] for side in sides if side.strip()]
    check_sides(edition, teams)
    if len(teams) == 1 and rival_in(edition) and teams[0][0].casefold() == RIVAL.casefold():
        raise UserError(f"You play against {RIVAL}. Choose another name for yourself.")
    check_names(teams)
    return teams


def check_sides(edition: Edition, teams: list[list[str]], is_joining: bool = False) -> None:
    settings, title = ruleset_of(edition).settings, edition["title"]
    size = settings.team_size
    if any(len(team) != size for team in teams):
        if size == 1:
            raise UserError(f"{title} has no teams. Name each player apart, without '+'.")
        wanted = "two" if size == 2 else size
        raise UserError(f"{title} is played in teams of {wanted}. Join allies with '+': North+South East+West.")
    fewest, most = settings.players
    may_be_few = is_joining or (len(teams) == 1 and rival_in(edition))
    if len(teams) > most or (len(teams) < fewest and not may_be_few):
        wanted = counted(most, "player" if size == 1 else "team")
        raise UserError(f"{title} takes {'' if fewest == most else f'{fewest} to '}{wanted}, not {len(teams)}.")


def agree_settings(edition: Edition, teams: list[list[str]]) -> tuple[MatchSettings, Clock]:
    ruleset, house = ruleset_of(edition), edition["house"]
    rival = rival_in(edition) if len(teams) == 1 else None
    numbers = {own_id(rule["id"]): rule["number"] for rule in edition["rules"]}
    settings = MatchSettings(
        game=edition["name"],
        title=edition["title"],
        teams=[*teams, [RIVAL]] if rival else teams,
        pool=rival.pool if rival else ruleset.pool(sum(map(len, teams))),
        scoring=ruleset.scoring,
        player_time=ruleset.settings.player_time,
        stop_dead="stop-dead" in house,
        house=[_as_typed(name, value) for name, value in house.items()],
        rules={
            topic: numbers[name]
            for topic, names in ruleset.cited_rules.items()
            for name in names[::-1]
            if name in numbers
        },
        rival=rival,
        turn_time=ruleset.settings.turn_time,
        has_engine=bool(ruleset.settings.engine),
        version=edition.get("version", ""),
        fingerprint=edition.get("fingerprint", ""),
    )
    return settings, Clock(limit=ruleset.time_limit)


def _as_typed(name: str, value: bool | int | str) -> str:
    return name if value is True else f"{name}={as_time(int(value)) if name == 'time-limit' else value}"
