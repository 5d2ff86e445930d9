"""Mistakes that only drawing shows: a field that is misspelt, unused or untranslated, and text off the edge."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.common.names import is_one_slip
from generator.common.problems import Place, Problems
from generator.drawing.layouts.values import Fields
from generator.drawing.shapes import MM_PER_POINT, Drawing, Part, Rect, Words, transformed, walk
from generator.source.model.components import Board, Box, Card, Design
from generator.source.model.game import Game
from generator.source.model.sizes import Size
from generator.source.readers.fields import plain_heading
from generator.source.readers.layouts import Layouts
from generator.source.readers.translation.gaps import Gap, report_gaps
from generator.source.readers.translation.kinds import has_words

_LETTER_HEIGHT = 0.6
_SLACK_MM = 0.2
_ONLY_FOR_PRINTING = ("art", "colour", "flavour", "text")
_NEVER_PRINTED = ("emblem", "icon", "free_text")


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
        """Call it once everything is drawn. A field is unused if its layout reads it on no design at all."""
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
                        cure = "Remove it, or draw it in a layout of your own."
                        why = f"as the layout '{layout}' does not use it"
                        message = f"'{key}' does nothing on '{design.name[:60]}', {why}. {cure}"
                        self.problems.warn(design.place(key), message)

    def _printed(self) -> Iterator[tuple[Design, str, Place]]:
        game = self.game
        for deck in game.decks:
            for card in (card for card in deck.cards if card.copies and not card.front):
                yield card, card.layout or deck.layout, card.place("layout") if card.layout else deck.layout_place
        for design in (*game.pieces, *game.boards, game.box):
            if design and design.copies:
                yield design, design.layout, design.place("layout")

    def _meant_to_print(self, design: Design, is_built_in: bool) -> Iterator[str]:
        """The fields that have no other use. The rest are also data, for the referee and for `pnp list`."""
        is_worded = isinstance(design, Card) and design.effects
        given = design.model_fields_set - {"text"} if is_worded else design.model_fields_set
        yield from (key for key in _ONLY_FOR_PRINTING if key in given)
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
                message = f"the layout asks for '{wanted}', which nothing has, but '{design.name[:60]}' has '{close}'."
                self.problems.error(design.place(close), f"{message} Correct whichever is misspelt.")

    def check_edges(self, design: Design, shapes: Iterable[Part], size: Size) -> None:
        room = Rect(0, 0, *size).grown(_SLACK_MM)
        for words, matrices in walk(shapes, into_clipped=False):
            if not (isinstance(words, Words) and words.text.strip()):
                continue
            top = words.y - words.points * MM_PER_POINT * _LETTER_HEIGHT
            corners = transformed([(words.x, words.y), (words.x + words.width, top)], matrices)
            if not all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in corners):
                message = f"the words '{words.text[:40]}' run off the edge of '{design.name[:60]}', which is {size}."
                self.problems.error(design.place(), f"{message} Move their box, or give it a 'clip' if that is meant.")
                return


def _is_slip(wanted: str, name: str) -> bool:
    return len(wanted) > 3 and is_one_slip(wanted, name) and (wanted + name).replace(" ", "").isalpha()


def check_own_fields(drawn: Iterable[tuple[Design, Drawing]], game: Game, problems: Problems) -> None:
    """Reports a designer's own fields, and their labels, that print untranslated."""
    if not game.original or game.language == game.original.language:
        return
    gaps: dict[str, Gap] = {}
    cure = f"it under 'terms' in locales/{game.language}.yaml"
    for design, drawing in drawn:
        printed = _words(" ".join(part.text for part, _ in walk(drawing.shapes) if isinstance(part, Words)))
        # A label may be a word of the translation too, as 'distance' is in French.
        elsewhere = _words(f"{design.name} {design.text} {getattr(design, 'flavour', '')}")
        for key, value in (design.model_extra or {}).items():
            for text in () if key in _NEVER_PRINTED else (key, *(value if isinstance(value, list) else [value])):
                is_original = type(text) is str and text not in game.locale.terms and text not in game.untranslated
                if is_original and has_words(text) and _words(text) <= printed and not _words(text) <= elsewhere:
                    gaps.setdefault(text, Gap(design.place(key), key, text, cure))
    report_gaps(gaps.values(), game.language, problems)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub(r"\[\S+?\]", "", text.casefold())))
