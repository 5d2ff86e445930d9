"""The latest state of the preview, which the watcher sets and the server reads."""

import json
import threading
import uuid
from dataclasses import dataclass, field

from generator.preview.darkroom import Darkroom
from generator.preview.drafts import Draft
from generator.preview.exhibits import Exhibits
from generator.printing.exports.shops import SAFE_MM
from generator.source.problems import MOST_SHOWN, Problem


@dataclass
class _Wall:
    """Keeps the last good pictures up. Until there are any, it shows whatever could be drawn."""

    exhibits: Exhibits = field(default_factory=Exhibits)
    has_been_sound: bool = False

    def hang(self, draft: Draft) -> None:
        if draft.is_sound or not self.has_been_sound:
            self.exhibits, self.has_been_sound = draft.exhibits, draft.is_sound


class Gallery:
    def __init__(self, title: str) -> None:
        self._heading = {"title": title, "tagline": ""}
        self._components, self._rulebook = _Wall(), _Wall()
        self._problems: tuple[Problem, ...] = ()
        self._rulebook_problems: tuple[Problem, ...] = ()
        self._darkroom = Darkroom()
        self._changed = threading.Condition()
        self._version, self._state = "", b""

    def show_components(self, draft: Draft) -> None:
        with self._changed:
            self._components.hang(draft)
            self._problems = draft.problems
            if draft.kit:
                self._heading = {"title": draft.kit.game.title, "tagline": draft.kit.game.tagline}
            self._publish()

    def show_rulebook(self, draft: Draft) -> None:
        with self._changed:
            self._rulebook.hang(draft)
            self._rulebook_problems = tuple(problem for problem in draft.problems if problem not in self._problems)
            self._publish()

    def problems(self) -> list[Problem]:
        """Errors first."""
        return sorted({*self._problems, *self._rulebook_problems}, key=lambda problem: (not problem.is_error, problem))

    def state(self, known_version: str, patience: float) -> bytes | None:
        """The state as JSON, as soon as it is not the version known. None if that takes too many seconds."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self._version not in ("", known_version), patience)
            return self._state if is_new else None

    def picture(self, key: str, is_large: bool) -> bytes | None:
        negative = self._components.exhibits.negatives.get(key) or self._rulebook.exhibits.negatives.get(key)
        return self._darkroom.develop(key, negative, is_large) if negative else None

    def _publish(self) -> None:
        self._version = uuid.uuid4().hex  # not a count, so that an open page notices a restarted server
        problems = self.problems()
        state = {
            "version": self._version,
            **self._heading,
            "safe": SAFE_MM,
            "sections": [*self._components.exhibits.sections, *self._rulebook.exhibits.sections],
            "has_good_pictures": self._components.has_been_sound,
            "errors": sum(problem.is_error for problem in problems),
            "warnings": sum(not problem.is_error for problem in problems),
            "problems": [{**problem._asdict(), "place": str(problem.place)} for problem in problems[:MOST_SHOWN]],
        }
        self._state = json.dumps(state).encode()
        self._changed.notify_all()
