"""The current match as pages may see it. The types.d.ts files in templates/table/ have the same shapes."""

from dataclasses import asdict
from itertools import pairwise
from math import dist
from typing import Any

from referee.cards.rewards import total_stars
from referee.edition import Edition, rule_with_id
from referee.games.optional import CardCorrections
from referee.games.scene import ShownBoard, TableScene
from referee.scorers.pool import Pool, as_crystals
from referee.service import moves
from referee.service.matches import Glance
from referee.table import sheet
from referee.table.clock import Clock
from referee.table.exports import bg_stats_link
from referee.table.match import LogEntry, Match
from referee.table.notices import ALARMS, Alarm, notice, passed, turn_alarms
from referee.web import Json

_FOR_TERMINALS = ("situation", "is_told", "worth")


def match_view(glance: Glance) -> Json:
    """What every page is sent, so it holds nothing secret."""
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


def play_view(glance: Glance, seat: int | None) -> Json:
    """What one seat may see of a match that is followed move by move."""
    match, followed = glance.match, moves.followed(glance.match)
    seats = followed.seats_of(glance.holders, seat)
    scene = followed.scene(seat, seats)
    unseated = set(followed.people_to_act) - set(glance.holders)
    if scene.is_general and followed.engine.hides_cards and unseated and seat not in followed.people_to_act:
        # The next person may be about to take this device, and must find nothing on it that only its holder knows.
        seat, scene = None, followed.scene(None)
    engine, edition, pool = followed.engine, followed.engine.edition, match.settings.pool
    places = {card["name"]: place for place, card in enumerate(edition["cards"]) if card["copies"]}
    return {
        "entry": glance.recent[-1].id,
        "turn": engine.turns(followed.state),
        "scene": _scene(scene, edition),
        "steps": [
            {
                "side": step.side,
                "is_bots": step.is_bots,
                "text": step.text,
                "cards": [places[name] for name in step.spotlight.cards],
                "dice": [die._asdict() for die in step.spotlight.dice],
                "scene": _scene(then.scene(seat, can_tap=False), edition),
                "points": then.points,
                "pool": pool and max(0, pool - sum(then.points)),
            }
            for step, then in followed.latest_steps()
        ],
        "summary": followed.play["summary"],
        "peeks": "".join(match.peek_notes),
        "seats": seats,
        "to_act": followed.people_to_act,
        "bots": [match.bot_words(name) for name in followed.names],
        "hides_cards": engine.hides_cards,
        "adjustments": [each._asdict() for each in engine.adjustments] if isinstance(engine, CardCorrections) else [],
        # An expansion shares its base game's lessons, and so does a designer's copy.
        "lessons_of": edition["settings"].get("engine") or edition["name"],
    }


def _scene(scene: TableScene, edition: Edition) -> Json:
    def record(fields: list[tuple[str, Any]]) -> Json:
        found = {key: value for key, value in fields if key not in _FOR_TERMINALS}
        if "rule" in found:
            found["rule"] = (rule := rule_with_id(edition, found["rule"])) and rule["id"]
        return found

    sent = asdict(scene, dict_factory=record)
    board = _in_millimetres(scene.board, sent["board"]) if scene.board and scene.board.is_drawn else None
    return sent | {"prompt": scene.prompt or scene.situation, "board": board}


def _in_millimetres(board: ShownBoard, sent: Json) -> Json:
    """A scene gives squares by their numbers, and a page needs their centres on the printed board."""
    centres = [square.at for square in board.squares if square.at]
    for piece in sent["pieces"]:
        piece["at"] = [None, *centres][piece.pop("square")]
        for landing in piece["landings"]:
            *landing["path"], landing["at"] = (centres[square - 1] for square in landing["path"])
    width = max(5, min(dist(*pair) for pair in pairwise(centres)))
    return sent | {"square": width, "squares": centres}
