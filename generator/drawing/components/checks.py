"""Mistakes that would otherwise print without a word: a misspelt or unused field, and text that runs off the edge."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.common.names import is_one_slip
from generator.common.problems import Place, Problems
from generator.drawing.layouts.values import Fields
from generator.drawing.shapes import MM_PER_POINT, Group, Matrix, Part, Point, Rect, Words, transformed
from generator.source.model.components import Board, Box, Card, Design
from generator.source.model.game import Game
from generator.source.model.sizes import Size
from generator.source.readers.fields import plain_heading
from generator.source.readers.layouts import Layouts

_LETTER_HEIGHT = 0.6
_SLACK_MM = 0.2
_ONLY_FOR_PRINTING = ("art", "colour", "flavour", "text")


class DrawingChecks:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self._asked: dict[int, set[str]] = {id(design): set() for design in game.designs()}
        self._settled = {plain_heading(key) for design in game.designs() for key in design.model_extra or ()}
        """Fields that something in the game has, or that have been reported already."""

    def asked_of(self, design: Design) -> set[str]:
        """The fields that layouts have read, by their plain headings."""
        return {plain_heading(str(key)) for key in self._asked[id(design)]}

    def check_unused(self, layouts: Layouts) -> None:
        """Once every side of everything is drawn. A field is unused if its layout reads it on no design at all."""
        drawn_with: dict[tuple[str, Path], list[Design]] = {}
        for design, layout, place in self._printed():
            drawn_with.setdefault((layout, place.file), []).append(design)
        for (layout, file), designs in drawn_with.items():
            settled = set[str]().union(*map(self.asked_of, designs))
            is_built_in = layouts.is_built_in(layout, Place(file))
            for design in designs:
                for key in self._meant_to_print(design, is_built_in):
                    if plain_heading(key) not in settled and design.values().get(key) not in (None, ""):
                        settled.add(plain_heading(key))
                        self.problems.warn(
                            design.place(key),
                            f"'{key}' does nothing on '{design.name[:60]}', as the layout '{layout}' does not use it. "
                            "Remove it, or draw it in a layout of your own.",
                        )

    def _printed(self) -> Iterator[tuple[Design, str, Place]]:
        game = self.game
        for deck in game.decks:
            for card in (card for card in deck.cards if card.copies and not card.front):
                yield (
                    (card, card.layout, card.place("layout")) if card.layout else (card, deck.layout, deck.layout_place)
                )
        for design in (*game.pieces, *game.boards, game.box):
            if design and design.copies:
                yield design, design.layout, design.place("layout")

    def _meant_to_print(self, design: Design, is_built_in: bool) -> Iterator[str]:
        """Other fields are also data, for the referee and for `pnp list`."""
        is_worded = isinstance(design, Card) and design.effects
        yield from (
            key for key in _ONLY_FOR_PRINTING if key in design.model_fields_set and not (is_worded and key == "text")
        )
        if isinstance(design, Card):
            return
        is_followed = isinstance(design, Board) and "engine" in self.game.referee
        yield from (key for key in design.model_extra or () if key == "back" or (is_built_in and not is_followed))
        if isinstance(design, Box) and is_built_in and "name" in design.model_fields_set:
            yield "name"

    def check_fields(self, design: Design, fields: Fields) -> None:
        if id(design) in self._asked:
            self._asked[id(design)] |= fields.asked
        for wanted in sorted(fields.absent - self._settled):
            if close := next((name for name in fields if _is_slip(wanted, plain_heading(name))), None):
                self._settled.add(wanted)
                self.problems.error(
                    design.place(close),
                    f"the layout asks for '{wanted}', which nothing has, but '{design.name[:60]}' has '{close}'. "
                    "Correct whichever is misspelt.",
                )

    def check_edges(self, design: Design, shapes: Iterable[Part], size: Size) -> None:
        room = Rect(0, 0, *size).grown(_SLACK_MM)
        for words, corners in _words_in(shapes, ()):
            if not all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in corners):
                self.problems.error(
                    design.place(),
                    f"the words '{words.text[:40]}' run off the edge of '{design.name[:60]}', which is {size}. "
                    "Move their box, or give it a 'clip' if that is meant.",
                )
                return


def _is_slip(wanted: str, name: str) -> bool:
    return len(wanted) > 3 and is_one_slip(wanted, name) and (wanted + name).replace(" ", "").isalpha()


def _words_in(parts: Iterable[Part], matrices: tuple[Matrix, ...]) -> Iterator[tuple[Words, list[Point]]]:
    for part in parts:
        if isinstance(part, Group) and not part.clip:
            yield from _words_in(part.shapes, (part.matrix, *matrices) if part.matrix else matrices)
        elif isinstance(part, Words) and part.text.strip():
            top = part.y - part.points * MM_PER_POINT * _LETTER_HEIGHT
            yield part, transformed([(part.x, part.y), (part.x + part.width, top)], matrices)
