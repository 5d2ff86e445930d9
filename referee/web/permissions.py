"""Who may tap what. In a game that the referee deals, a page with no seat only watches."""

from typing import Any

from referee.service import seats
from referee.web.actions import ACTIONS
from referee.web.requests import Caller

OPEN_TO_ALL = frozenset({"take_seat", "leave_seat", "start", "start_playing", "start_plain", "rematch", "resume"})
"""These leave the game's record as it is. Any action that is not listed needs a seat."""
CHECKED_BY_THE_GAME = frozenset({"move", "free_seat"})
"""Each has a rule of its own. For example, where nothing is hidden a page moves for every player who has no device."""


def act(name: str, caller: Caller, arguments: dict[str, Any]) -> Any:
    if not (caller.is_host or name in OPEN_TO_ALL | CHECKED_BY_THE_GAME):
        seats.require_one(caller.device)
    return ACTIONS.call(name, caller, arguments)
