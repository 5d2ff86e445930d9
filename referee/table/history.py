"""Past games: the list, each player's record, and exports."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from generator.source.wording import listed
from referee.alignment import columns
from referee.table.match import Game
from referee.table.report import status_json
from referee.table.store import Entry

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="


def history_lines(games: list[Game]) -> list[str]:
    rows = [
        [game.number, f"{datetime.fromtimestamp(game.started):%Y-%m-%d}", game.terms.title, _scores(game), _end(game)]
        for game in games
    ]
    lines = columns([["#", "Date", "Game", "Scores", "Result"], *rows], indent=2)
    records = [list(record.values()) for record in player_records(games)]
    if records:
        lines += ["", *columns([["Player", "Game", "Played", "Won", "Best"], *records], indent=2)]
    return lines


def _scores(game: Game) -> str:
    return ", ".join(f"{side} {score}" for side, score in zip(game.terms.sides, game.scores, strict=True))


def _end(game: Game) -> str:
    return "unfinished" if not game.tally.over else f"{listed(game.winners)} won" if game.winners else "draw"


def player_records(games: list[Game]) -> list[dict[str, Any]]:
    """Each player's finished games, by title, since a Tower score says nothing beside a Godslayer one."""
    results: dict[tuple[str, str], list[tuple[str, bool, int]]] = defaultdict(list)
    for game in games:
        for team, side, score in zip(game.terms.teams, game.terms.sides, game.scores, strict=True):
            for player in team if game.tally.over else ():
                results[player.casefold(), game.terms.title].append((player, side in game.winners, score))
    return [
        {
            "player": played[-1][0],
            "game": title,
            "played": len(played),
            "won": sum(won for _, won, _ in played),
            "best": max(score for _, _, score in played),
        }
        for (_, title), played in sorted(results.items())
    ]


def log_json(log: list[Entry]) -> list[dict[str, Any]]:
    return [
        {"step": entry.step, "at": _utc(entry.at).isoformat(), "clock": entry.clock.shown, "text": entry.line}
        for entry in log
    ]


def game_json(game: Game) -> dict[str, Any]:
    return status_json(game) | {"started": _utc(game.started).isoformat(), "played": _utc(game.played).isoformat()}


def bg_stats_link(game: Game) -> str:
    terms = game.terms
    # A tie-break puts its winner ahead of those on the same score.
    merit = [(score, side in game.winners) for side, score in zip(terms.sides, game.scores, strict=True)]
    play = {
        "sourceName": "ascension-pnp",
        "sourcePlayId": f"{terms.game}-{game.number}-{int(game.started * 1000)}",
        "playDate": f"{_utc(game.played):%Y-%m-%d %H:%M:%S}",
        "durationMin": round(game.clock.elapsed / 60),
        "game": {"name": terms.title, "sourceGameId": terms.game, "highestWins": True, "noPoints": False},
        "players": [
            {
                "name": player,
                "sourcePlayerId": player.casefold(),
                "startPlayer": seat == 0,
                "winner": merit[seat][1],
                "score": merit[seat][0],
                "rank": 1 + sum(other > merit[seat] for other in merit),
            }
            | ({"team": terms.sides[seat]} if len(team) > 1 else {})
            for seat, team in enumerate(terms.teams)
            for player in team
        ],
    }
    return BG_STATS + quote(json.dumps(play, separators=(",", ":")), safe="")


def _utc(timestamp: float) -> datetime:
    return datetime.fromtimestamp(int(timestamp), UTC)
