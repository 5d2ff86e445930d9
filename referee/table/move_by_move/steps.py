"""The steps of the latest command, each with the state that it led to, so that a screen can show them one by one."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.games.steps import Die, Spotlight


class PlayedStep(NamedTuple):
    side: int
    is_bots: bool
    text: str
    spotlight: Spotlight
    state: dict[str, Any]
    """It holds every hidden card."""


def pack(steps: Sequence[PlayedStep]) -> str:
    """One state is much like the next, so compressed they take little more room than one."""
    return b64encode(zlib.compress(json.dumps(steps).encode())).decode()


def unpack(packed: str) -> list[PlayedStep]:
    rows = json.loads(zlib.decompress(b64decode(packed))) if packed else []
    return [
        PlayedStep(side, is_bots, text, Spotlight(cards, [Die(*die) for die in dice]), state)
        for side, is_bots, text, (cards, dice), state in rows
    ]
