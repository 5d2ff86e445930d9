"""What is settled when a match starts: who plays, and the few rules that the tally follows."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import listed
from referee.games.rival import Rival
from referee.scoring import Scoring

_SPARE_COLOURS = ("teal", "purple", "green", "pink", "blue", "orange")
_COLOURS = (*_SPARE_COLOURS, "red", "yellow", "white")
LONGEST_NAME = 40
_AND = r"(?i:and|&)"
_AGAINST = r"(?:v\.?|(?i:vs\.?|versus|against))"


@dataclass(frozen=True)
class MatchSettings:
    game: str
    title: str
    teams: list[list[str]]
    """The players of each side, in turn order."""
    pool: int | None
    """The honour that the pool starts with. None in a game of plain points."""
    scoring: Scoring
    player_time: int | None
    """Seconds on each side's own clock."""
    stop_dead: bool
    house: list[str]
    rules: dict[str, str]
    """The booklet's numbers for the rules on a 'tie', on 'time' and on the 'pool' running out."""
    rival: Rival | None = None
    """The opponent in a match that is played alone. It is the last side."""
    turn_time: int | None = None
    """Seconds for each turn."""
    has_engine: bool = False
    version: str = ""
    fingerprint: str = ""
    """The edition's fingerprint, which changes when the game's files do."""
    latecomers: int = 0
    """How many of the last sides joined after the start."""

    @classmethod
    def from_json(cls, scoring: dict[str, Any], rival: dict[str, Any] | None = None, **fields: Any) -> "MatchSettings":
        return cls(scoring=Scoring(**scoring), rival=Rival(**rival) if rival else None, **fields)

    @property
    def sides(self) -> list[str]:
        return ["+".join(team) for team in self.teams]

    @property
    def players(self) -> list[str]:
        return [player for team in self.teams for player in team]

    @property
    def is_free(self) -> bool:
        """With no engine or pool, scores may have decimals, people may join, and the table may name any winner."""
        return not (self.has_engine or self.pool)

    @property
    def still_in(self) -> list[int]:
        return [side for side in range(len(self.teams)) if side not in self.scoring.out]

    @property
    def teams_of_people(self) -> list[list[str]]:
        return self.teams[:-1] if self.rival else self.teams

    @property
    def colours(self) -> list[str]:
        """A player named after a colour gets it. The rest go in order of name, so that they last through a rematch."""
        sides, at_start = self.sides, len(self.teams) - self.latecomers
        named = {side: side.casefold() for side in sides if side.casefold() in _COLOURS}
        spare = [colour for colour in _SPARE_COLOURS if colour not in named.values()] or _COLOURS
        others = [side for side in (*sorted(sides[:at_start]), *sides[at_start:]) if side not in named]
        return [named.get(side) or spare[others.index(side) % len(spare)] for side in sides]

    def require_rival(self) -> Rival:
        if not self.rival:
            raise UserError("This game has no rival. To play a game alone, give 'new' only your own name.")
        return self.rival

    def find(self, typed: str) -> tuple[int, str]:
        """The number of the side that a name credits, and the full name of the player, or of allies joined by +."""
        parts = unicodedata.normalize("NFC", typed).split("+")
        named = {match_name(part.strip(), self.players, "player") for part in parts}
        for side, team in enumerate(self.teams):
            if named <= set(team):
                return side, named.pop() if len(named) == 1 else self.sides[side]
        raise UserError(f"'{typed}' is not one side. The sides are {listed(self.sides)}.")

    def seat_of(self, typed: str) -> int:
        """One player's place in `players`."""
        _, name = self.find(typed)
        if name not in self.players:
            raise UserError(f"Name one of the allies: {listed(name.split('+'), 'or')}.")
        return self.players.index(name)

    def find_several(self, typed: str) -> list[str]:
        """The sides meant by one name, by names between commas, or by 'all', unless a player is called that."""
        try:
            return [self.sides[self.find(typed)[0]]]
        except UserError:
            if typed.casefold() == "all":
                return [self.sides[side] for side in self.still_in]
            if not (names := [name for name in typed.split(",") if name.strip()]):
                raise
        return list(dict.fromkeys(self.sides[self.find(name)[0]] for name in names))

    def cite(self, topic: str) -> str:
        return f" (rule {self.rules[topic]})" if topic in self.rules else ""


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
