"""Redrawing the preview whenever a file that the game looked at changes.

It compares those files' versions several times a second. The system's own notices would need a watch on every folder
before it is known which will be read, and do not come from network drives or across WSL.
"""

import gc
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from generator.drawing.components.reuse import KeptDrawings
from generator.preview.drafts import Draft, draft_game
from generator.preview.state import PreviewState
from generator.source.files import versions

_BETWEEN_LOOKS_SECONDS = 0.03
_QUIET_SECONDS = 0.02
"""Editors save in several steps. This long without one ends a save."""
_MOST_STEPS = 15
_REST = 30
"""With thousands of files, it waits this many times as long as a look takes."""


def follow(state: PreviewState, show: Callable[[Draft], None]) -> NoReturn:
    """Runs until it is interrupted."""
    kept = KeptDrawings()
    gc.freeze()  # or the collector goes through every imported module in the middle of a redraw
    while True:
        with state.game_lock, versions.recording() as seen:
            versions.note(state.choices.subject.file)
            state.choices.begin()
            draft_game(state.choices.subject, kept, show)
        _wait_for_save(seen, state.choices.changed)
        show(Draft(is_finished=False))  # The page says that its pictures are out of date until the next draft.


def _wait_for_save(seen: versions.Versions, chosen: threading.Event) -> None:
    started = time.thread_time()
    while (now := versions.current(seen)) == seen:
        if chosen.wait(max(_BETWEEN_LOOKS_SECONDS, _REST * (time.thread_time() - started))):
            return
        started = time.thread_time()
    for _ in range(_MOST_STEPS):
        time.sleep(_QUIET_SECONDS)
        before, now = now, versions.current(seen)
        if now == before:
            return
