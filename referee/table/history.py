"""Each player's record over past matches."""

from collections import defaultdict
from typing import NamedTuple

from generator.common.wording import listed
from referee.table.match import Match


class PlayerRecord(NamedTuple):
    player: str
    game: str
    played: int
    won: int
    best: int


def player_records(matches: list[Match]) -> list[PlayerRecord]:
    """Finished matches, by title, since a score in one game says nothing beside a score in another."""
    results: dict[tuple[str, str], list[tuple[str, Match, int]]] = defaultdict(list)
    for match in matches:
        rival = match.settings.rival
        title = f"{match.settings.title} alone, level {rival.level}" if rival else match.settings.title
        for side, team in enumerate(match.settings.teams_of_people if match.has_result else ()):
            for player in team:
                results[player.casefold(), title].append((player, match, side))
    return [_record(title, played) for (_, title), played in sorted(results.items())]


def _record(title: str, played: list[tuple[str, Match, int]]) -> PlayerRecord:
    player, latest, _ = played[-1]
    wins = latest.settings.scoring.wins
    scores = [sum(match.scores) if wins == "together" else match.scores[side] for _, match, side in played]
    won = sum(match.settings.sides[side] in match.winners for _, match, side in played)
    return PlayerRecord(player, title, len(played), won, min(scores) if wins == "lowest" else max(scores))


def outcome(match: Match) -> str:
    if not match.has_result:
        return "not counted" if match.tally.over else "unfinished"
    if match.settings.scoring.wins == "together":
        return "won together" if match.winners else "lost together"
    return f"{listed(match.winners)} won" if match.winners else "draw"
