"""Which line of which file a designer should look at, when something cannot be drawn."""

import re
from typing import NamedTuple

from generator.drawing.values import Fields
from generator.source.components import Design
from generator.source.game import Game
from generator.source.layouts import Element
from generator.source.locate import is_beside
from generator.source.problems import ContentError, FatalContentError, Place, Problem
from generator.source.wording import as_text

_SHARED_TEXT = re.compile(r"\b(game|deck)\.(title|tagline|name)")


class Source(NamedTuple):
    what: str
    place: Place


class Blame:
    """For one component. `told` holds the mistakes in layouts that earlier components have met."""

    def __init__(self, game: Game, design: Design, fields: Fields, told: dict[Problem, Problem]) -> None:
        self.game, self.design, self.fields, self._told = game, design, fields, told
        self._name = f"'{design.name[:60]}'"

    def source_of(self, value: str, element: Element, key: str) -> Source:
        """The field that a printed value came from. Failing that, the layout's line."""
        written = f"{getattr(element, key)} {element.aside}"
        own_line = Source(f"this {key} on {self._name}", element.place(key))
        if "{" not in written:
            return own_line
        if "card." not in written and (shared := _SHARED_TEXT.search(written)):
            return Source(f"the {shared[1]}'s {shared[2]}", Place(self.game.file))
        named = re.findall(r"\.(\w+)", written)
        held = {name: text for name, field in self.fields.items() if (text := as_text(field)) and text in value}
        if likely := [name for name, text in held.items() if name in named or len(text) > len(value) / 5]:
            name = max(likely, key=lambda name: (len(held[name]), name in named))
            return Source(f"the {name} of {self._name}", self.design.place(name))
        if len(held) > 1:
            return Source(f"the wording of {self._name}", self.design.place())
        return own_line

    def origin_of(self, path: str, element: Element) -> Place:
        """Where a picture's path starts from. One that a layout puts together may be beside any file involved."""
        if field := next((name for name, value in self.fields.items() if value == path), None):
            return self.design.place(field)
        if "{" not in (element.picture or ""):
            return element.place("picture")
        places = self.design.place(), element.place("picture"), Place(self.game.file)
        return next((place for place in places if is_beside(path, place)), places[0])

    def holder_of(self, character: str, element: Element) -> Source:
        holder = next((text for text in map(as_text, self.fields.values()) if character in text), "")
        return self.source_of(holder, element, "text")

    def with_design(self, error: ContentError, layout: Place) -> ContentError:
        """A layout may fail for some designs only, so its problems name the first that met them."""
        if isinstance(error, FatalContentError):
            return error
        note = f"This came up in drawing {self._name} ({self.design.place()})."
        return ContentError(
            *(
                self._told.setdefault(problem, problem._replace(message=f"{problem.message} {note}"))
                if problem.place.file == layout.file and self._name not in problem.message
                else problem
                for problem in error.problems
            )
        )
