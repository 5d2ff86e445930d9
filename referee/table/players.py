"""The players: reading their names as they are typed, changing one, and people who come and go."""

import re
import unicodedata
from collections.abc import Sequence

from generator.common.problems import UserError
from referee.table.match import Match
from referee.table.turns import find_still_in, pass_turn, require_open, stop_side_clock

LONGEST_NAME = 40
_AND = r"(?i:and|&)"
_AGAINST = r"(?:v\.?|(?i:vs\.?|versus|against))"


def read_sides(typed: Sequence[str], has_teams: bool = False) -> list[str]:
    """Sides from 'Ann Bob', 'Ann, Bob and Cat' or 'Ann+Bob Cat+Dan'. Where there are teams, 'and' may join them."""
    text = unicodedata.normalize("NFC", "\0".join(typed))
    # Quotes keep a name such as "Tom and Jerry" whole, unless all the names were given as one list.
    gap = r"[\s\0]+" if len(typed) == 1 or any("," in each.strip(", ") for each in typed) else r"\0+"
    text = re.sub(f"{gap}{_AGAINST}{gap}", ",", text)
    text = re.sub(f",[\\s\0]*{_AND}{gap}", ",", text)
    text = re.sub(f"{gap}{_AND}{gap}", "+" if has_teams and "+" not in text else ",", text)
    return [side for side in re.split(r"[\0,]", re.sub(r"[\s\0]*\+[\s\0]*", "+", text)) if side.strip()]


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def check_names(teams: list[list[str]]) -> None:
    players = [player for team in teams for player in team]
    for player in players:
        if not (player.isprintable() and 0 < len(player) <= LONGEST_NAME) or player.startswith("-"):
            raise UserError(f"'{player[:60]}' will not do as a name. Use 1 to {LONGEST_NAME} printable characters.")
        if player != "v" and re.fullmatch(f"{_AND}|{_AGAINST}", player):
            raise UserError(f"'{player}' needs a name on each side of it.")
        if [other.casefold() for other in players].count(player.casefold()) > 1:
            raise UserError(f"Two players are called '{player}'. Give each a different name.")


def rename(match: Match, old: str, new: str) -> str:
    tally, (_, old) = match.tally, match.settings.find(old)
    new = tidy_name(new)
    if "+" in old + new:
        raise UserError("Rename one player at a time. A name cannot hold '+'.")

    def renamed(side: str) -> str:
        return "+".join(new if player == old else player for player in side.split("+"))

    tally.teams = [[renamed(player) for player in team] for team in match.settings.teams]
    check_names(tally.teams)
    tally.counts = {renamed(who): count for who, count in tally.counts.items()}
    if tally.play:
        tally.play["bots"] = {renamed(player): bot for player, bot in tally.play["bots"].items()}
    match.update_players()
    return f"{old} is now called {new}"


def join(match: Match, team: list[str], points: float) -> str:
    """A new side takes the last place in the turn order. Any points that it starts on go in the round before."""
    tally = match.tally
    tally.teams = [*match.settings.teams, team]
    check_names(tally.teams)
    tally.points.append(0)
    tally.pad.append({})
    tally.by_round.append({})
    tally.time_used.append(0)
    match.update_players()
    line = f"{'+'.join(team)} joins in round {tally.round}"
    if not points:
        return line
    match.scorer.write({len(tally.points) - 1: points}, max(1, tally.round - 1))
    return f"{line}, and starts on {points}"


def leave(match: Match, who: str) -> str:
    require_open(match)
    tally, side = match.tally, find_still_in(match, who)
    name, was_playing = match.settings.sides[side], match.playing == side
    if tally.play or match.settings.rival:
        raise UserError("Nobody can leave a game that the referee deals, or that is played alone. Finish it instead.")
    if len(match.settings.still_in) == 1:
        raise UserError(f"{name} is the last one in the game. Finish it instead.")
    if was_playing:
        stop_side_clock(match)
    tally.out.append(side)
    match.update_players()
    if was_playing and tally.turn is not None:
        tally.extra_turn = None
        return f"{name} is out. {pass_turn(match)}"
    return f"{name} is out"
