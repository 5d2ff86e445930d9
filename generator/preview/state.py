"""The latest state of the preview, which the server reads. It is redrawn whenever one of the game's files changes."""

import gc
import json
import re
import secrets
import sys
import threading
import time
from collections.abc import Callable
from typing import NoReturn

from generator.common.problems import MOST_SHOWN, Place
from generator.drawing.components.origins import OriginFinder
from generator.drawing.components.reuse import KeptDrawings
from generator.drawing.shapes import Drawing
from generator.preview.choices import Choices
from generator.preview.drafts import Draft, draft_game
from generator.preview.page_data import PageData, in_look, panel_data
from generator.printing.exports.shops import SAFE_MM
from generator.printing.kit import Kit
from generator.printing.raster import pixels_at, render, to_png
from generator.serving.updates import Updates
from generator.source.files import versions
from generator.source.files.locate import is_built_in, name_as_text
from generator.source.readers.spreadsheets.field_mapping import HOW_TO_CHANGE

_SIZES = {"small": (200, 800), "medium": (200, 1600), "large": (400, 2600)}
"""Dots per inch, and the most pixels along a side."""
_OPTION = r'(?:--no-header|--(?:column|sheet|encoding) (?:"[^"]*"|[\w:=,-]*[\w=]))'
_LEAD_INS = {"add ": "choose that in ", "as in ": "in ", "": ""}
_ADVISED_OPTIONS = re.compile(f"({'|'.join(_LEAD_INS)}){_OPTION}(?: {_OPTION})*")
_PDF_LOCK = threading.Lock()
"""Neither pdfium nor reportlab is thread-safe."""
_BETWEEN_LOOKS_SECONDS = 0.02
_QUIET_SECONDS = 0.02
"""Editors save in several steps. This long without one ends a save."""
_MOST_STEPS = 15
_REST = 30
"""With thousands of files, it waits this many times as long as a look takes."""


class PreviewState:
    def __init__(self, title: str, choices: Choices) -> None:
        self.updates, self.choices = Updates(), choices
        self.token = secrets.token_urlsafe()
        """A request to change a file must bring it."""
        self.game_lock = threading.Lock()
        """Held while the game is drawn, or its files are changed."""
        self.as_json: str | None = None
        """templates/preview/state.js describes it."""
        self._heading: dict[str, object] = {"title": title, "tagline": "", "language": "", "sources": []}
        self._components, self._rulebook = PageData(), PageData()
        self._reported = Draft()
        self._kit: Kit | None = None
        """The last that could be drawn."""
        self._panel: object = None

    def show(self, draft: Draft) -> None:
        is_repeated = draft.kit and draft.is_finished  # its unfinished draft had the same sheets and cards
        if draft.sheets is not None and not is_repeated:
            self.choices.sheets, self._kit = draft.sheets, draft.kit or self._kit
            self._panel = panel_data(self.choices, self._kit)
        if kit := draft.kit:
            language = kit.game.language if kit.game.original else ""
            self._heading = {"title": kit.game.title, "tagline": kit.game.tagline, "language": language}
            self._heading["sources"] = list(dict.fromkeys(deck.source for deck in kit.game.decks if deck.source))
            if draft.is_finished:
                self._rulebook = self._rulebook.or_newer(PageData.of_rulebook(kit.rulebook), draft.is_sound)
            else:
                self._components = self._components.or_newer(PageData.of_components(kit), draft.is_sound)
        if draft.is_finished:
            self._reported = draft
        problems, notes = list(self._reported.problems), list(self._reported.notes)
        if self._panel:  # It shows what each column was taken for, and changes that without an option.
            problems = [problem._replace(message=_pointing_to_panel(problem.message)) for problem in problems]
            notes = [_pointing_to_panel(note) for note in notes if not note.endswith(HOW_TO_CHANGE)]
        self.as_json = json.dumps(
            {
                **self._heading,
                "token": self.token,
                "is_drawing": not draft.is_finished,
                "panel": self._panel,
                "safe": SAFE_MM,
                "sections": [*self._components.sections, *self._rulebook.sections],
                "stats": self._components.stats,
                "has_good_pictures": self._components.is_sound,
                "errors": sum(problem.is_error for problem in problems),
                "warnings": sum(not problem.is_error for problem in problems),
                "problems": [{**problem._asdict(), "place": str(problem.place)} for problem in problems[:MOST_SHOWN]],
                "notes": notes[:MOST_SHOWN],
            }
        )
        self.updates.announce()

    def picture(self, key: str, size: str) -> bytes | None:
        """A PNG, made on each request. The browser keeps it for good, since a changed drawing has a new key."""
        drawing = self._components.drawings.get(key) or self._rulebook.drawings.get(key)
        return _png(drawing, size) if drawing and size in _SIZES else None

    def look_picture(self, version: str, sheet: int, look: str) -> bytes | None:
        """`version` only gives each reading's pictures an address of their own."""
        with self.game_lock:
            drawing = in_look(self.choices, self._kit, sheet, look)
        return _png(drawing, "small") if drawing else None

    def origins(self, key: str) -> list[dict[str, object]]:
        """What the layouts drew on a picture, from the bottom up."""
        with self.game_lock:
            drawing = self._components.drawings.get(key)
            found = list(OriginFinder(self._kit.drawer).origins_in([drawing])) if drawing and self._kit else []
        return [{"kind": kind, "box": box, "place": _layout_line(place)} for kind, place, box in found]


def _pointing_to_panel(message: str) -> str:
    """Someone who is using the page cannot type the options that the terminal advises."""
    return _ADVISED_OPTIONS.sub(lambda found: f"{_LEAD_INS[found[1]]}the Design panel", message)


def _png(drawing: Drawing, size: str) -> bytes:
    with _PDF_LOCK:
        [image] = render([(drawing, pixels_at(drawing.size, *_SIZES[size]))])
    return to_png(image, effort=1)


def _layout_line(place: Place) -> str:
    if is_built_in(place):
        return f"built-in {place.file.as_posix().rpartition('/layouts/')[2]}:{place.line}"
    return name_as_text(str(place))


def follow(state: PreviewState, show: Callable[[Draft], None]) -> NoReturn:
    """Redraws until it is interrupted, comparing the versions of the files that were read several times a second.

    The system's own notices would need a watch on every folder before it is known which will be read, and do not come
    from network drives or across WSL.
    """
    kept = KeptDrawings()
    gc.freeze()  # or the collector goes through every imported module in the middle of a redraw
    sys.setswitchinterval(0.0005)  # Serving a card's new picture then need not wait while the rulebook is set.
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
