"""The players' names: reading them as they are typed, and changing one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from generator.common.problems import UserError
from referee.table.match import Match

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
    match.settings = replace(match.settings, teams=tally.teams)
    return f"{old} is now called {new}"
