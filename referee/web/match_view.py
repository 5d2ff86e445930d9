"""The current match as every page may see it. templates/table/types.d.ts has the same shapes."""

from referee.cards.rewards import total_stars
from referee.scorers.crystals import as_crystals
from referee.scorers.pool import Pool
from referee.service.matches import Glance
from referee.service.seats import are_guarded
from referee.table import sheet
from referee.table.alarms import ALARMS, passed, turn_alarms
from referee.table.exports import bg_stats_link
from referee.table.match import LogEntry, Match
from referee.table.notices import notice
from referee.table.side_colours import colour_names
from referee.web.wording import Json


def match_view(glance: Glance) -> Json:
    match, recent, undone, holders = glance
    settings, tally, scoring, news = match.settings, match.tally, match.settings.scoring, notice(match)
    rival, scorer = settings.rival, match.scorer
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
        "sides": [_side(match, side, colour) for side, colour in enumerate(colour_names(settings))],
        "players": [_player(match, name, place in holders) for place, name in enumerate(settings.players)],
        "rival": None if tally.play or not rival else {"side": 1, "takes": rival.takes, "deck": rival.deck},
        "guards_seats": are_guarded(match),
        "pool": _pool(scorer) if isinstance(scorer, Pool) else None,
        "round": tally.round,
        "rounds": scoring.rounds,
        "playing": match.playing,
        "is_extra_turn": tally.is_extra_turn,
        "shows_turn": not match.is_scripted
        and (tally.turn is not None or bool(settings.player_time or settings.turn_time)),
        "turn_clock": _turn_clock(match),
        "sheet": _sheet(match),
        "is_free": settings.is_free and not tally.play,
        "is_own_game": bool(settings.fingerprint),
        "is_last_round": match.last_round and not tally.over,
        "clock": _clock(match),
        "notice": news and {"headline": news.headline, "detail": news.tapped or news.detail},
        "log": [entry_view(entry) for entry in reversed(recent)],
        "undone": undone and entry_view(undone) | {"notice": _taken_back(undone, match)},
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


def _taken_back(entry: LogEntry, match: Match) -> str:
    has_no_seat = entry.undone_by == "" and not are_guarded(match)
    return f"{'Someone' if has_no_seat else entry.undone_by or 'The host'} took back: {entry.line}"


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
        "is_bot": bool(match.tally.play and name in match.tally.play["bots"]),
        "stars": count and total_stars(count),
    }


def _pool(pool: Pool) -> Json:
    return _crystals(pool.left, len(pool.settings.players)) | {"of": pool.size}


def _crystals(honour: int, change_for: int = 0) -> Json:
    red, white = as_crystals(honour, change_for)
    return {"honour": honour, "red": red, "white": white}


def _sheet(match: Match) -> Json:
    return {
        "rows": sheet.rows(match),
        "running": sheet.running_totals(match),
        "open_round": sheet.open_round(match),
        "can_write": not (match.tally.play or match.settings.scoring.categories),
        "is_by_rounds": sheet.is_by_rounds(match),
    }


def _turn_clock(match: Match) -> Json | None:
    clock, alarms = match.turn_clock, turn_alarms(match)
    return {"shown": clock.shown, "alarm": alarms[-1].words if alarms else None} if clock else None


def _clock(match: Match) -> Json:
    clock, alarms = match.clock, passed(match)
    return {
        "shown": clock.shown,
        "state": clock.state,
        "counts_down": clock.limit is not None,
        "alarm": alarms[-1].words if alarms else None,
        "is_urgent": ALARMS[-2] in alarms,
    }
