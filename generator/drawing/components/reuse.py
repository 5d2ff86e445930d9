"""Drawing a game again after an edit, with the earlier drawings of whatever the edit did not touch."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from generator.common.problems import Place, Problems
from generator.drawing.components.drawer import ComponentDrawer, Recipe
from generator.drawing.components.faces import Watched
from generator.drawing.layouts.sources import digest_of
from generator.drawing.shapes import Drawing
from generator.source.files import versions
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.model.sizes import Size

_COUNTS = ("number", "total")
"""Facts of a deck that change with every card added, and seldom print."""
_MAY_COUNT = re.compile(r"\bdeck\b(?!\.(name|colour|card_colour|holds|group|sign)\b| is defined)")


class _Kept(NamedTuple):
    """A drawing that had nothing wrong with it, and all else that drawing it left behind."""

    drawing: Drawing
    recipe: Recipe
    files: versions.Versions
    deck_facts: frozenset[str]
    icons: frozenset[str]


class KeptDrawings:
    """Lasts from one reading of a game to the next. Each reading must be inside a `versions.recording`."""

    def __init__(self) -> None:
        self.earlier: dict[str, _Kept] = {}
        self.latest: dict[str, _Kept] = {}
        self._shared, self._problems = "", Problems()

    def begin(self, shared: str, problems: Problems) -> None:
        """`shared` is all that the whole game gives its drawings."""
        found = list(self._problems)
        # A mistake can hide a whole deck, which will be back when it is mended.
        kept = self.earlier | self.latest if any(problem.is_error for problem in found) else self.latest
        # Only reading a layout again reports what is wrong in it.
        faulty = {str(problem.place.file) for problem in found}
        self.earlier = {key: each for key, each in kept.items() if faulty.isdisjoint(each.files)}
        if shared != self._shared:
            self.earlier = {}
        self.latest, self._shared, self._problems = {}, shared, problems


class ReusingDrawer(ComponentDrawer):
    """Gives the same drawings and problems as a ComponentDrawer."""

    def __init__(self, kept: KeptDrawings, game: Game, problems: Problems, is_low_ink: bool = False) -> None:
        with versions.recording() as folders:
            super().__init__(game, problems, is_low_ink)
            with Problems().gathering():  # a missing font is reported where it is used
                _ = self.typesetter.fonts.own_files
        self._kept = kept
        named = [(name, dict(entry), entry.place().file) for name, entry in (*game.icons.items(), *game.fonts.items())]
        words = game.language, game.languages, game.locale.own, game.locale.terms, bool(game.phrases)
        homes = [each.file for each in game.lineage()], {key: place.file for key, place in game.theme_places.items()}
        # A layout's own edits count only for the drawings that use it.
        files = {name: seen for name, seen in folders.items() if not name.lower().endswith((".yaml", ".yml"))}
        listed = {name: sorted(seen) if isinstance(seen, frozenset) else seen for name, seen in files.items()}
        design = game.facts(), game.look, game.theme, game.has_placeholders, is_low_ink
        kept.begin(digest_of(design, named, words, homes, listed), problems)

    def _draw(
        self, design: Design, layout: str, place: Place, size: Size, names: dict[str, Any], is_back: bool = False
    ) -> Drawing:
        deck = names.get("deck")
        facts = {key: value for key, value in (deck or {}).items() if key not in _COUNTS}
        homes = [each.file for each in design.places()]
        key = digest_of(type(design), dict(design), homes, layout, place.file, size, {**names, "deck": facts}, is_back)
        return self._reused(key, design, deck, partial(super()._draw, design, layout, place, size, names, is_back))

    def draw_picture(self, design: Design, typed: str, place: Place, size: Size) -> Drawing:
        key = digest_of(typed, place.file, size)
        return self._reused(key, design, None, partial(super().draw_picture, design, typed, place, size))

    def _reused(self, key: str, design: Design, deck: Any, draw: Callable[[], Drawing]) -> Drawing:
        counted_key = key + digest_of([(deck or {}).get(name) for name in _COUNTS])
        for each in (key, counted_key):
            if (kept := self._kept.earlier.get(each)) and self._take_over(kept, design, deck):
                self._kept.latest[each] = kept
                return kept.drawing
        with self._problems_apart() as found, versions.recording() as files:
            drawing = draw()
        self.problems.add(found)
        if not any(found):
            recipe, read = self.recipes[drawing], frozenset(deck.read if isinstance(deck, Watched) else ())
            counts = any(_MAY_COUNT.search(self._digests.layout_texts[layout]) for layout in recipe.sources.layouts)
            kept = _Kept(drawing, recipe, files, read, frozenset(recipe.sources.icons))
            self._kept.latest[counted_key if counts else key] = kept
        return drawing

    def _take_over(self, kept: _Kept, design: Design, deck: Any) -> bool:
        """Repeats the side effects of making a kept drawing. Returns False if it has to be drawn again."""
        if any(versions.note(file) != version for file, version in kept.files.items()):
            return False
        self.checks.check_fields(design, kept.recipe.fields)
        if isinstance(deck, Watched):
            deck.read |= kept.deck_facts
        for name in kept.icons:  # which may call for a line of credit
            self.typesetter.icons.get(name)
        self.recipes[kept.drawing] = kept.recipe
        return True
