"""A match as JSON, and as a link for the BG Stats app."""

import json
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from referee.scorers.pool import Pool
from referee.table import sheet
from referee.table.match import LogEntry, Match

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="


def status_json(match: Match) -> dict[str, Any]:
    settings = match.settings
    choices = match.position.menu if match.position and not match.tally.over else {}
    return {
        "number": match.number,
        "game": settings.game,
        "title": settings.title,
        "house": settings.house,
        "sides": [_side_json(match, side) for side in range(len(settings.sides))],
        "wins": settings.scoring.wins,
        "pool": match.scorer.pool_left,
        "level": settings.rival.level if settings.rival else None,
        "turn": None if match.tally.turn is None else settings.sides[match.tally.turn],
        "round": match.tally.round,
        "turn_remaining": match.turn_clock.remaining if match.turn_clock else None,
        "out": [settings.sides[side] for side in match.tally.out],
        "choices": [{"number": number, "text": choice.text} for number, choice in choices.items()],
        "bots": match.bots,
        "peeks": match.tally.play["peeks"] if match.tally.play else 0,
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


def _side_json(match: Match, side: int) -> dict[str, Any]:
    settings, clocks = match.settings, match.side_clocks
    return {
        "name": settings.sides[side],
        "score": match.scores[side],
        "players": settings.teams[side],
        **match.scorer.side_json(side),
        **({"remaining": clocks[side].remaining} if clocks else {}),
    }


def sheet_json(match: Match) -> dict[str, Any]:
    sides, pool = match.settings.sides, match.scorer
    stars = {"stars": [pool.stars(side) for side in range(len(sides))]} if isinstance(pool, Pool) else {}
    return {"sides": sides, "rounds": sheet.rows(match), **stars, "totals": match.scores}


def log_json(log: list[LogEntry]) -> list[dict[str, Any]]:
    return [
        {"step": entry.step, "at": _utc(entry.at).isoformat(), "clock": entry.clock.shown, "text": entry.line}
        for entry in log
    ]


def match_json(match: Match) -> dict[str, Any]:
    return status_json(match) | {
        "started": _utc(match.started).isoformat(),
        "played": _utc(match.played).isoformat(),
        "version": match.settings.version or None,
        "notes": match.notes,
        "ratings": match.ratings,
    }


def bg_stats_link(match: Match) -> str:
    settings = match.settings
    scoring, scores, is_together = settings.scoring, match.scores, settings.scoring.wins == "together"
    # A tie that the table settled puts its winner ahead of those on the same score.
    merits = scoring.merits(scores, match.tally.pad)
    merit = [(name in match.winners, figures) for name, figures in zip(settings.sides, merits, strict=True)]
    play = {
        "sourceName": "ascension-pnp",
        "sourcePlayId": f"{settings.game}-{match.key}",
        "playDate": f"{_utc(match.played):%Y-%m-%d %H:%M:%S}",
        "durationMin": round(match.clock.elapsed / 60),
        "game": {
            "name": settings.title,
            "sourceGameId": settings.game,
            "highestWins": scoring.wins != "lowest",
            "noPoints": is_together and not any(scores),
        },
        "players": [
            {
                "name": player,
                "sourcePlayerId": player.casefold(),
                "startPlayer": side == 0,
                "winner": merit[side][0],
                "score": match.total if is_together else scores[side],
                "rank": 1 + sum(other > merit[side] for other in merit),
            }
            | ({"team": settings.sides[side]} if len(team) > 1 else {})
            for side, team in enumerate(settings.teams_of_people)
            for player in team
        ],
    }
    if settings.rival:
        play["comments"] = f"Played alone, at level {settings.rival.level}. The rival scored {scores[-1]}."
    # A query may hold : and , as they are, and a shorter link makes a smaller QR code.
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe=":,")


def _utc(timestamp: float) -> datetime:
    return datetime.fromtimestamp(int(timestamp), UTC)
