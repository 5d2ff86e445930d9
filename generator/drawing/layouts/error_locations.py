"""Which line of which file a designer should look at, when something cannot be drawn."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.common.problems import BadValue, ContentError, FatalContentError, Place, Problem
from generator.common.translated import id_of
from generator.common.wording import as_text
from generator.drawing.layouts.values import Fields, NoRoom
from generator.source.files.locate import is_beside, is_built_in
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.model.layouts import Element

_SHARED_TEXT = re.compile(r"\b(game|deck)\.(title|tagline|name)")


class NamesDesign(Problem):
    """A problem whose message already says which design met it."""


class Culprit(NamedTuple):
    what: str
    place: Place


class ErrorLocator:
    """For one component. `told` holds the mistakes in layouts that earlier components have met."""

    def __init__(self, game: Game, design: Design, fields: Fields, told: dict[Problem, Problem]) -> None:
        self.game, self.design, self.fields, self._told = game, design, fields, told
        self.lets: list[tuple[Any, Place]] = []
        """The values that layouts have named so far."""
        self._name = f"'{design.name[:60]}'" if design.name else "this card"

    def source_of(self, value: str, element: Element, key: str) -> Culprit:
        """The field that a printed value came from. Failing that, the layout's line."""
        written = f"{getattr(element, key)} {element.aside}"
        own_line = Culprit(f"this {key} on {self._name}", element.place(key))
        if is_built_in(own_line.place):
            own_line = Culprit(f"the {key} on {self._name}", self._written_at(value.strip()) or self._home())
        if "{" not in written:
            return own_line
        if "card." not in written and (shared := _SHARED_TEXT.search(written)):
            return Culprit(f"the {shared[1]}'s {shared[2]}", Place(self.game.file))
        named = re.findall(r"\.(\w+)", written)
        held = {name: text for name, field in self.fields.items() if (text := as_text(field)) and text in value}
        if likely := [name for name, text in held.items() if name in named or len(text) > len(value) / 5]:
            name = max(likely, key=lambda name: (len(held[name]), name in named))
            return Culprit(f"the {name} of {self._name}", self.design.place(name))
        if len(held) > 1:
            return Culprit(f"the wording of {self._name}", self.design.place())
        return own_line

    def origin_of(self, path: str, element: Element) -> Place:
        """Where a picture's path starts from. One that a layout puts together may be beside any file involved."""
        if field := next((name for name, value in self.fields.items() if id_of(value) == path), None):
            return self.design.place(field)
        if "{" not in (element.picture or ""):
            return element.place("picture")
        if is_built_in(element.place()) and (place := self._written_at(path)):
            return place
        places = self.design.place(), element.place("picture"), Place(self.game.file)
        return next((place for place in places if is_beside(path, place)), places[0])

    def holder_of(self, character: str, element: Element) -> Culprit:
        holder = next((text for text in map(as_text, self.fields.values()) if character in text), "")
        return self.source_of(holder, element, "text")

    def with_design(self, error: ContentError, layout: Place, used_at: Place | None = None) -> ContentError:
        """A layout may fail for some designs only, so its problems name the first that met them."""
        if any(is_built_in(problem.place) for problem in error.problems):
            return type(error)(*(self._in_own_files(problem, error.cause, used_at) for problem in error.problems))
        if isinstance(error, FatalContentError):
            return error
        note = f"This came up in drawing {self._name} ({self.design.place()})."
        problems = []
        for problem in error.problems:
            if problem.place.file == layout.file and not isinstance(problem, NamesDesign):
                problem = self._told.setdefault(problem, NamesDesign(problem.place, f"{problem.message} {note}"))
            problems.append(problem)
        return ContentError(*problems)

    def _in_own_files(self, problem: Problem, cause: Exception | None, used_at: Place | None) -> Problem:
        """Moves a problem from a built-in layout to the game's files, since what the game gave must have caused it."""
        if not is_built_in(problem.place):
            return problem
        if isinstance(cause, BadValue) and (place := self._written_at(cause.value)):
            return Problem(place, str(cause))
        if isinstance(problem, NoRoom) and not used_at:
            deck = next((deck for deck in self.game.decks if any(card is self.design for card in deck.cards)), None)
            message = f"{self._name} leaves its built-in layout no room for one of its parts. Choose a larger size."
            moved = NamesDesign(deck.size_place if deck else self._home("size"), message)
            return self._told.setdefault(Problem(moved.place, "no room"), moved)
        message = f"the built-in layout '{problem.place.file.stem}' cannot draw {self._name}: {problem.message}"
        return self._told.setdefault(problem, NamesDesign(used_at or self._home(), message))

    def _home(self, *steps: str) -> Place:
        """Where the design is written. The booklet's cover is written in no file of the game's."""
        place = self.design.place(*steps)
        return Place(self.game.file) if is_built_in(place) else place

    def _written_at(self, wanted: str) -> Place | None:
        """Where the game gives this text: on the design, under a `let` or in its theme."""
        holders = [(text, self._home(*steps)) for steps, text in _texts_in(self.design.values())]
        own_lets = [(written, place) for written, place in reversed(self.lets) if not is_built_in(place)]
        holders += [(text, place) for written, place in own_lets for _, text in _texts_in(written)]
        holders += [(text, self.game.theme_places[steps[0]]) for steps, text in _texts_in(dict(self.game.theme))]
        return next((place for held, place in holders if held and id_of(held) == wanted), None)


def _texts_in(value: Any, steps: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], str]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts_in(inner, (*steps, step))
    else:
        yield steps, as_text(value)
