"""Each player's record over past matches."""

from collections import defaultdict
from typing import NamedTuple

from referee.table.match import Match


class PlayerRecord(NamedTuple):
    player: str
    game: str
    played: int
    won: int
    best: int


def player_records(matches: list[Match]) -> list[PlayerRecord]:
    """Finished matches, by title, since a score in one game says nothing beside a score in another."""
    results: dict[tuple[str, str], list[tuple[str, bool, int]]] = defaultdict(list)
    for match in matches:
        for team, side, score in zip(match.settings.teams, match.settings.sides, match.scores, strict=True):
            for player in team if match.tally.over else ():
                results[player.casefold(), match.settings.title].append((player, side in match.winners, score))
    return [
        PlayerRecord(
            played[-1][0], title, len(played), sum(won for _, won, _ in played), max(score for _, _, score in played)
        )
        for (_, title), played in sorted(results.items())
    ]
