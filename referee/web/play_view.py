"""A followed match as one seat's page may see it. templates/table/play/types.d.ts has the same shapes."""

from dataclasses import asdict
from itertools import pairwise
from math import dist
from typing import Any

from referee.edition import Edition, rule_with_id
from referee.games.optional import CardCorrections
from referee.games.scene import ShownBoard, TableScene
from referee.service import moves
from referee.service.matches import Glance
from referee.web.wording import Json

_FOR_TERMINALS = ("situation", "is_told", "worth")


def play_view(glance: Glance, seat: int | None) -> Json:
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
