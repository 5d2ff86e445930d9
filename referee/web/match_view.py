"""The current match as every page may see it. templates/table/types.d.ts has the same shapes."""

from referee.cards.rewards import total_stars
from referee.scorers.pool import Pool, as_crystals
from referee.service.matches import Glance
from referee.table import sheet
from referee.table.clock import Clock
from referee.table.exports import bg_stats_link
from referee.table.match import LogEntry, Match
from referee.table.notices import ALARMS, Alarm, notice, passed, turn_alarms
from referee.web.wording import Json


def match_view(glance: Glance) -> Json:
    match, recent, undone, holders = glance
    settings, tally, scoring, news = match.settings, match.tally, match.settings.scoring, notice(match)
    rival, scorer, pool = settings.rival, match.scorer, match.scorer.pool_left
    return {
        "key": match.key,
        "number": match.number,
        "title": settings.title,
        "phase": "result" if match.has_result else "count" if match.is_counting else "play",
        "is_over": tally.over,
        "plays_on": tally.sudden_death and not tally.over,
        "wins": scoring.wins,
        "kind": scorer.kind,
        "categories": list(scoring.categories),
        "target": scoring.target,
        "together": match.total if scoring.wins == "together" else None,
        "sides": [_side(match, side, colour) for side, colour in enumerate(settings.colours)],
        "players": [_player(match, name, place in holders) for place, name in enumerate(settings.players)],
        "rival": None if tally.play or not rival else {"side": 1, "takes": rival.takes, "deck": rival.deck},
        "guards_seats": bool(tally.play),
        "pool": None if pool is None else _crystals(pool, len(settings.players)) | {"of": settings.pool},
        "round": tally.round,
        "rounds": scoring.rounds,
        "playing": match.playing,
        "is_extra_turn": tally.is_extra_turn,
        "shows_turn": match.has_turns and not match.is_scripted,
        "turn_clock": _clock(match.turn_clock, turn_alarms(match)) if match.turn_clock else None,
        "sheet": {
            "rows": sheet.rows(match),
            "running": sheet.running_totals(match),
            "open_round": sheet.open_round(match),
            "can_write": not (tally.play or scoring.categories),
            "is_by_rounds": sheet.is_by_rounds(match),
        },
        "is_free": match.is_free,
        "is_own_game": bool(settings.fingerprint),
        "is_last_round": match.last_round and not tally.over,
        "clock": _clock(match.clock, passed(match)),
        "notice": news and {"headline": news.headline, "detail": news.tapped or news.detail},
        "log": [entry_view(entry) for entry in reversed(recent)],
        "undone": undone and _undone(undone, match),
        "uncounted": match.uncounted,
        "blank_cells": [f"{side}'s {category}" for side, category in scorer.blank_cells],
        "tied": match.tied,
        "bg_stats": bg_stats_link(match) if match.has_result else None,
    }


def entry_view(entry: LogEntry) -> Json:
    author = {None: "typed on the computer", "": "by someone with no seat"}.get(entry.author, f"by {entry.author}")
    return {
        "id": entry.id,
        "line": entry.line,
        "author": author,
        "clock": entry.clock.shown,
        "is_first": not entry.step,
    }


def _undone(entry: LogEntry, match: Match) -> Json:
    has_no_seat = entry.undone_by == "" and not match.tally.play
    who = "Someone" if has_no_seat else entry.undone_by or "The host"
    return entry_view(entry) | {"notice": f"{who} took back: {entry.line}"}


def _side(match: Match, side: int, colour: str) -> Json:
    name, pool, clocks = match.settings.sides[side], match.scorer, match.side_clocks
    has_a_lead = "?" not in match.shown_scores and len(match.leaders) < len(match.settings.still_in)
    return {
        "name": name,
        "colour": colour,
        "score": match.scores[side],
        "shown_score": match.shown_scores[side],
        "crystals": _crystals(pool.held[side]) if isinstance(pool, Pool) else None,
        "stars": pool.stars(side) if isinstance(pool, Pool) and pool.has_counted(side) else None,
        "pad": [match.tally.pad[side].get(category) for category in match.settings.scoring.categories],
        "clock": clocks[side].shown if clocks else None,
        "is_leading": has_a_lead and name in match.leaders,
        "is_out": side in match.tally.out,
        "has_won": name in match.winners,
    }


def _player(match: Match, name: str, is_seated: bool) -> Json:
    count = next((count for who, count in match.tally.counts.items() if name in who.split("+")), None)
    return {
        "name": name,
        "side": next(side for side, team in enumerate(match.settings.teams) if name in team),
        "is_seated": is_seated,
        "is_bot": name in match.bots,
        "stars": count and total_stars(count),
    }


def _crystals(honour: int, change_for: int = 0) -> Json:
    red, white = as_crystals(honour, change_for)
    return {"honour": honour, "red": red, "white": white}


def _clock(clock: Clock, alarms: list[Alarm]) -> Json:
    return {
        "shown": clock.shown,
        "state": clock.state,
        "counts_down": clock.limit is not None,
        "alarm": alarms[-1].words if alarms else None,
        "is_urgent": ALARMS[-2] in alarms,
    }
