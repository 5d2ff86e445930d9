"""The latest state of the preview, which the watcher sets and the server reads."""

import json
import secrets
import threading

from generator.common.problems import MOST_SHOWN, Place
from generator.drawing.components.origins import OriginFinder
from generator.drawing.shapes import Drawing
from generator.preview.choices import Choices
from generator.preview.drafts import Draft
from generator.preview.page_data import PageData
from generator.preview.panel import in_look, panel_data
from generator.printing.exports.shops import SAFE_MM
from generator.printing.kit import Kit
from generator.printing.raster import pixels_at, render, to_png
from generator.serving.updates import Updates
from generator.source.files.locate import is_built_in, name_as_text
from generator.source.readers.spreadsheets.field_mapping import HOW_TO_CHANGE

_SIZES = {"small": (200, 800), "medium": (200, 1600), "large": (400, 2600)}
"""Dots per inch, and the most pixels along a side."""
_PDF_LOCK = threading.Lock()
"""Neither pdfium nor reportlab is thread-safe."""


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
        problems = self._reported.problems
        # The panel shows what each column was taken for, and changes it without an option.
        notes = [note for note in self._reported.notes if not (self._panel and note.endswith(HOW_TO_CHANGE))]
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


def _png(drawing: Drawing, size: str) -> bytes:
    with _PDF_LOCK:
        [image] = render([(drawing, pixels_at(drawing.size, *_SIZES[size]))])
    return to_png(image, effort=1)


def _layout_line(place: Place) -> str:
    if is_built_in(place):
        return f"built-in {place.file.as_posix().rpartition('/layouts/')[2]}:{place.line}"
    return name_as_text(str(place))
