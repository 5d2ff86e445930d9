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
    best: float


def player_records(matches: list[Match]) -> list[PlayerRecord]:
    """Each player's results in each game. They are kept apart by title, since scores of two games do not compare."""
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
    scores = [match.total if wins == "together" else match.scores[side] for _, match, side in played]
    won = sum(match.settings.sides[side] in match.winners for _, match, side in played)
    return PlayerRecord(player, title, len(played), won, min(scores) if wins == "lowest" else max(scores))


def filtered(matches: list[Match], game: str | None, player: str | None) -> list[Match]:
    """Each name may be in any letter case, or only the start of one."""
    if game:
        names = [{match.settings.game.casefold(), match.settings.title.casefold()} for match in matches]
        matches = _having(matches, names, game)
    if player:
        matches = _having(matches, [set(map(str.casefold, match.settings.players)) for match in matches], player)
    return matches


def _having(matches: list[Match], names: list[set[str]], typed: str) -> list[Match]:
    typed, known = typed.strip().casefold(), set[str]().union(*names)
    meant = {typed} if typed in known else {name for name in known if name.startswith(typed)}
    return [match for match, own in zip(matches, names, strict=True) if own & meant]


def outcome(match: Match) -> str:
    if not match.has_result:
        return "not counted" if match.tally.over else "unfinished"
    if match.settings.scoring.wins == "together":
        return "won together" if match.winners else "lost together"
    return f"{listed(match.winners)} won" if match.winners else "draw"
