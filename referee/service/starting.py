"""Starting a match."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from generator.common.problems import ContentError, UserError
from generator.common.wording import listed
from generator.source.files.locate import find_game
from referee.advice import AdvisedError
from referee.edition import Edition, changed_parts, file_of
from referee.games.protocol import Engine
from referee.games.registry import engine_of, ruleset_of
from referee.games.rival import RIVAL
from referee.loading import load_edition
from referee.match_settings import MatchSettings, read_sides
from referee.numbers import as_time, parse_time
from referee.service.engines import with_position
from referee.table.match import Match, Tally
from referee.table.move_by_move.follower import begin
from referee.table.starting import agree_settings, check_sides, checked_teams, read_bots, set_up_steps
from referee.table.storage.store import Store, open_store

LONGEST_TITLE = 60
_USUAL_NAMES = {1: ("Red", "Blue", "Green", "Yellow", "Purple", "Orange"), 2: ("North+South", "East+West")}


class Opening(NamedTuple):
    match: Match
    set_up: list[str]
    set_aside: Match | None = None
    """The unfinished match that this one has taken the place of."""
    news: str = ""
    """What has changed since the last match of this game."""


class GameOffer(NamedTuple):
    game: str
    title: str
    has_engine: bool
    usual_sides: list[str]


def offer_of(edition: Edition) -> GameOffer:
    ruleset = ruleset_of(edition)
    fewest, most = ruleset.settings.players
    usual = _USUAL_NAMES.get(ruleset.settings.team_size, ())[: min(most, max(2, fewest))]
    return GameOffer(edition["name"], edition["title"], isinstance(ruleset, Engine), list(usual))


def seat(
    game: str, names: Sequence[str], house: Sequence[str] = (), plain: Mapping[str, object] | None = None
) -> tuple[Edition, list[str]]:
    """Read a game, and the sides that the names typed make. With `plain` settings, `game` is only a title."""
    if plain is None:
        edition = game_edition(game, house)
        sides = read_sides(names, has_teams=ruleset_of(edition).settings.team_size > 1)
    else:
        sides = read_sides(names)
        edition = plain_edition(game, sides, plain)
    return edition, ["+".join(team) for team in checked_teams(edition, sides)]


def plain_edition(title: str, sides: Sequence[str], settings: Mapping[str, object]) -> Edition:
    """Make an edition for a game that has no file. `settings` has the keys of a `referee:` block."""
    title, teams = " ".join(title.split()), [side.split("+") for side in sides]
    if not (title.isprintable() and 0 < len(title) <= LONGEST_TITLE):
        raise UserError(f"Give the game a title of 1 to {LONGEST_TITLE} printable characters.")
    given = {key: value for key, value in settings.items() if value} | {"team_size": max(map(len, teams), default=1)}
    name = title.casefold()
    edition = Edition(
        name=name,
        title=title,
        source="",
        lineage=[f"{name} (plain)"],
        settings=given,
        house={},
        cards=[],
        board=None,
        rules=[],
        glossary=[],
    )
    try:
        ruleset_of(edition)
    except ContentError as error:
        said, key = "\n".join(each.message for each in error.problems), re.compile(r"(?m)^'(\w+)'")
        as_options = key.sub(lambda found: f"--{found[1].replace('_', '-')}", said)
        as_labels = key.sub(lambda found: found[1].replace("_", " ").capitalize(), said)
        raise AdvisedError("", as_options, as_labels) from None
    return edition


def game_edition(game: str, house: Sequence[str] = ()) -> Edition:
    try:
        find_game(game)
    except UserError as error:
        raise UserError(f"{error} To score a game that has no file, add --plain.") from None
    return load_edition(game, house)


def start(
    edition: Edition,
    sides: Sequence[str],
    first: str | None = None,
    toss: bool = False,
    moves: bool = False,
    bots: Sequence[str] = (),
    seed: str | None = None,
    player_time: str = "",
    turn_time: str = "",
    device: str | None = None,
) -> Opening:
    """Each of `sides` is one name, or allies' names joined by '+'.

    `bots` are WHO or WHO=LEVEL. `player_time` and `turn_time` are as typed, and suit any game.
    `device` takes the seat of the first person named, unless both have kept seats from the last match.
    """
    if seed is not None and not (moves or bots):
        raise UserError("A seed is for a game that the referee deals. Add --moves or --bot.")
    per_side, per_turn = (parse_time(each) if each.strip() else None for each in (player_time, turn_time))
    edition = _with_clocks(edition, player_time=per_side, turn_time=per_turn)
    settings, _ = agree_settings(edition, checked_teams(edition, sides))
    if first and toss:
        raise UserError("Choose who starts with --first or with --toss, not both.")
    teams = settings.teams_of_people
    starter = Random(seed).randrange(len(teams)) if toss else settings.find(first)[0] if first else 0
    if starter >= len(teams):
        raise UserError("When you play alone, the first turn is yours. Leave out --first.")
    return _begin(edition, settings, starter, read_bots(settings, bots) if moves or bots else None, seed, device)


def rematch() -> Opening:
    """The same players and house rules, with the game as its files now have it. The next side starts."""
    with open_store() as store:
        match = store.match()
        edition = played = store.edition(match)
    news, seated = "", match.settings
    if len(seated.teams_of_people) > ruleset_of(played).settings.players[1]:  # Some took the places of others.
        seated = replace(seated, teams=[seated.teams[side] for side in seated.still_in])
    if file := file_of(played["source"]):
        edition = load_edition(str(file), like=played)
        edition = _with_clocks(edition, player_time=seated.player_time, turn_time=seated.turn_time)
        check_sides(edition, seated.teams_of_people)
        if changed := changed_parts(played, edition):
            news = f"The game's files have changed, so this game has the new {listed(changed)}."
    elif played["source"]:
        news = "The game's files cannot be found, so this game has the same cards and rules as the last."
    opening = _begin(edition, seated, 1, match.bots if match.tally.play else None)
    return opening._replace(news=f"{news} {opening.news}".strip())


def set_up(on_a_page: bool = False) -> Opening:
    with open_store() as store:
        match = store.match()
        return Opening(match, set_up_steps(store.edition(match), match, on_a_page))


def _with_clocks(edition: Edition, **seconds: int | None) -> Edition:
    timed = edition.copy()
    timed["settings"] = edition["settings"] | {key: as_time(each) for key, each in seconds.items() if each}
    return timed


def _version_news(store: Store, edition: Edition) -> str:
    """Warn if the files have changed but the version has not, because a report would mix the two up."""
    if not ((version := edition.get("version")) and edition.get("fingerprint")):
        return ""
    for match in reversed(store.matches()):
        if match.settings.version == version and store.edition(match)["source"] == edition["source"]:
            if match.settings.fingerprint == edition["fingerprint"]:
                break
            return f"The files have changed since game {match.number}, but the version is still {version}."
    return ""


def _begin(
    edition: Edition,
    seated: MatchSettings,
    starter: int,
    bots: dict[str, str] | None,
    seed: str | None = None,
    device: str | None = None,
) -> Opening:
    """`bots` is None for a match that is only tallied."""
    teams = seated.teams_of_people
    settings, clock = agree_settings(edition, teams[starter:] + teams[:starter])
    if settings.rival and seated.rival:  # it may have been renamed, and its usual name taken
        settings = replace(settings, teams=seated.teams)
    unsaved = Match(0, settings, Tally.blank(len(settings.teams)), clock, 0, 0)
    if bots is None:
        unsaved.scorer.begin()
    else:
        rival = {settings.sides[-1]: RIVAL} if settings.rival else {}
        engine = engine_of(edition, is_alone=bool(rival))
        begin(engine, unsaved, bots | rival, secrets.token_hex(16) if seed is None else seed)
    steps = set_up_steps(edition, unsaved)
    with open_store("create") as store:
        left, news = store.latest(), _version_news(store, edition)
        match = with_position(store, store.add(edition, settings, unsaved.tally, clock))
        if device and (people := [name for team in teams for name in team if name not in (bots or ())]):
            first = settings.players.index(people[0])
            if first not in store.seats.holders(match) or store.seats.player_of(match, device) is None:
                store.seats.give(match, first, device)
    return Opening(match, steps, left if left and not left.has_result else None, news)
