"""From an edition and the names typed to a new match's settings, and the steps that set it up."""

from collections.abc import Iterator, Sequence

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.edition import Edition, own_id
from referee.games.optional import PartlyFollowed, RealDice
from referee.games.protocol import LEVELS, Engine
from referee.games.registry import rival_in, ruleset_of
from referee.games.rival import RIVAL
from referee.match_settings import MatchSettings, check_names, tidy_name
from referee.numbers import as_time
from referee.scoring import Scoring
from referee.table.clock import Clock
from referee.table.match import USUAL_BOT, Match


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


def set_up_steps(edition: Edition, match: Match, on_a_page: bool = False) -> list[str]:
    settings, ruleset = match.settings, ruleset_of(edition)
    engine = ruleset if match.tally.play and isinstance(ruleset, Engine) else None
    is_dealt = engine is not None and not isinstance(engine, RealDice)
    steps = [*(() if is_dealt else ruleset.set_up(settings.teams_of_people)), *match.scorer.set_up(is_dealt)]
    if isinstance(engine, PartlyFollowed) and (unfollowed := engine.unfollowed_cards()):
        steps.append(f"The referee does not follow all the text of {listed(unfollowed)}.")
    if (rival := settings.rival) and not is_dealt:
        enter = "tap" if on_a_page else "type 'rival' and"
        steps += [
            f"You play alone, at level {rival.level}. Slide the line away from its deck as it refills.",
            f"After each turn, {enter} the {counted(rival.takes, 'card')} farthest from the deck.",
        ]
    steps += _scoring_steps(settings.scoring)
    next_turn, start_clock = ("End turn", "a tap on the clock") if on_a_page else ("'next'", "'clock start'")
    passing = "" if engine else f" {next_turn} passes the turn."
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
    return [*steps, f"{settings.sides[0]} starts. {clock}, at the first score or {start_clock}."]


def _scoring_steps(scoring: Scoring) -> Iterator[str]:
    if scoring.wins != "highest":
        yield "The lowest score wins." if scoring.wins == "lowest" else "You win or lose together."
    if scoring.categories:
        yield f"Points are for {listed(scoring.categories)}."
    if scoring.target:
        yield f"A {'total' if scoring.wins == 'together' else 'score'} of {scoring.target} starts the last round."


def read_bots(settings: MatchSettings, typed: Sequence[str]) -> dict[str, str]:
    """Each player's bot, from WHO or WHO=LEVEL. A whole side may be named."""
    bots: dict[str, str] = {}
    for each in typed:
        is_a_name = "=" not in each or each.casefold() in map(str.casefold, settings.players)
        who, _, level = (each, "", USUAL_BOT) if is_a_name else each.rpartition("=")
        level = level if level == USUAL_BOT else match_name(level.strip(), (*LEVELS, "random"), "level")
        bots |= dict.fromkeys(settings.find(who)[1].split("+"), level)
    return bots
