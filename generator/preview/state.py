"""The latest state of the preview, which the watcher sets and the server reads."""

import json
import threading
import uuid
from dataclasses import dataclass, field

from generator.common.problems import MOST_SHOWN, Problem
from generator.preview.drafts import Draft
from generator.preview.page_data import PageData
from generator.preview.thumbnails import Thumbnails
from generator.printing.exports.shops import SAFE_MM


@dataclass
class _LastGood:
    """Keeps the last good pictures up. Until there are any, it shows whatever could be drawn."""

    page_data: PageData = field(default_factory=PageData)
    has_been_sound: bool = False

    def offer(self, draft: Draft) -> None:
        if draft.is_sound or not self.has_been_sound:
            self.page_data, self.has_been_sound = draft.page_data, draft.is_sound


class PreviewState:
    def __init__(self, title: str) -> None:
        self._heading = {"title": title, "tagline": ""}
        self._components, self._rulebook = _LastGood(), _LastGood()
        self._problems: tuple[Problem, ...] = ()
        self._rulebook_problems: tuple[Problem, ...] = ()
        self._thumbnails = Thumbnails()
        self._changed = threading.Condition()
        self._version, self._state = "", b""

    def show_components(self, draft: Draft) -> None:
        with self._changed:
            self._components.offer(draft)
            self._problems = draft.problems
            if draft.kit:
                self._heading = {"title": draft.kit.game.title, "tagline": draft.kit.game.tagline}
            self._publish()

    def show_rulebook(self, draft: Draft) -> None:
        with self._changed:
            self._rulebook.offer(draft)
            self._rulebook_problems = tuple(problem for problem in draft.problems if problem not in self._problems)
            self._publish()

    def problems(self) -> list[Problem]:
        """Errors first."""
        return sorted({*self._problems, *self._rulebook_problems}, key=lambda problem: (not problem.is_error, problem))

    def wait_for_change(self, known_version: str, patience: float) -> bytes | None:
        """The state as JSON, as soon as it is not the version known. None if that takes too many seconds."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self._version not in ("", known_version), patience)
            return self._state if is_new else None

    def picture(self, key: str, is_large: bool) -> bytes | None:
        drawing = self._components.page_data.drawings.get(key) or self._rulebook.page_data.drawings.get(key)
        return self._thumbnails.png(key, drawing, is_large) if drawing else None

    def _publish(self) -> None:
        self._version = uuid.uuid4().hex  # not a count, so that an open page notices a restarted server
        problems = self.problems()
        state = {
            "version": self._version,
            **self._heading,
            "safe": SAFE_MM,
            "sections": [*self._components.page_data.sections, *self._rulebook.page_data.sections],
            "stats": self._components.page_data.stats,
            "has_good_pictures": self._components.has_been_sound,
            "errors": sum(problem.is_error for problem in problems),
            "warnings": sum(not problem.is_error for problem in problems),
            "problems": [{**problem._asdict(), "place": str(problem.place)} for problem in problems[:MOST_SHOWN]],
        }
        self._state = json.dumps(state).encode()
        self._changed.notify_all()
