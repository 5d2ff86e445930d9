"""A match as JSON, and as a link for the BG Stats app."""

import json
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from referee.table.match import LogEntry, Match

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="


def status_json(match: Match) -> dict[str, Any]:
    settings = match.settings
    return {
        "number": match.number,
        "game": settings.game,
        "title": settings.title,
        "house": settings.house,
        "sides": [
            {"name": side, "score": score, "players": settings.teams[seat]}
            | ({} if match.pool is None else {"honour": match.tally.points[seat], "stars": match.stars(seat)})
            for seat, (side, score) in enumerate(zip(settings.sides, match.scores, strict=True))
        ],
        "pool": match.pool,
        "last_round": match.last_round,
        "still_to_play": match.still_to_play,
        "uncounted": match.uncounted,
        "over": match.tally.over,
        "winners": match.winners,
        "clock": {
            "state": match.clock.state,
            "elapsed": round(match.clock.elapsed, 3),
            "remaining": match.clock.remaining,
        },
    }


def log_json(log: list[LogEntry]) -> list[dict[str, Any]]:
    return [
        {"step": entry.step, "at": _utc(entry.at).isoformat(), "clock": entry.clock.shown, "text": entry.line}
        for entry in log
    ]


def match_json(match: Match) -> dict[str, Any]:
    return status_json(match) | {"started": _utc(match.started).isoformat(), "played": _utc(match.played).isoformat()}


def bg_stats_link(match: Match) -> str:
    settings = match.settings
    # A tie-break puts its winner ahead of those on the same score.
    merit = [(score, side in match.winners) for side, score in zip(settings.sides, match.scores, strict=True)]
    play = {
        "sourceName": "ascension-pnp",
        "sourcePlayId": f"{settings.game}-{match.number}-{int(match.started * 1000)}",
        "playDate": f"{_utc(match.played):%Y-%m-%d %H:%M:%S}",
        "durationMin": round(match.clock.elapsed / 60),
        "game": {"name": settings.title, "sourceGameId": settings.game, "highestWins": True, "noPoints": False},
        "players": [
            {
                "name": player,
                "sourcePlayerId": player.casefold(),
                "startPlayer": seat == 0,
                "winner": merit[seat][1],
                "score": merit[seat][0],
                "rank": 1 + sum(other > merit[seat] for other in merit),
            }
            | ({"team": settings.sides[seat]} if len(team) > 1 else {})
            for seat, team in enumerate(settings.teams)
            for player in team
        ],
    }
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe="")


def _utc(timestamp: float) -> datetime:
    return datetime.fromtimestamp(int(timestamp), UTC)
