"""A digest of what a component was made from. Unlike its fingerprint, it stays the same if a release draws it better.

Whatever a game can edit to change a drawing must be in it, or the edit could go unprinted.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from generator.common.problems import ContentError
from generator.common.translated import ids_in
from generator.drawing.pictures.loading import content_digest, is_svg
from generator.drawing.text.typesetter import Typesetter
from generator.source.files.versions import NotedCache
from generator.source.model.game import Game
from generator.source.model.layouts import Layout

_ONLY_IF_NAMED = {
    "card": {"copies"},
    "deck": {"total", "number", "holds", "group", "sign"},
    "game": {"decks", "referee", "version", "author"},
}
"""These change often and seldom print, so they count only where a layout has their name in it."""
_NAMED = re.compile(r"""(?:\.|[(\[]\\?['"])(\w+)""")


@dataclass
class Sources:
    """What was used in drawing one component."""

    layouts: dict[int, Layout] = field(default_factory=dict)
    pictures: list[Path] = field(default_factory=list)
    icons: set[str] = field(default_factory=set)
    said: list[str] = field(default_factory=list)
    """Words from locale files, and the labels of placeholders."""


class SourceDigests:
    """Makes the digests of one game's components."""

    def __init__(self, game: Game, typesetter: Typesetter) -> None:
        self._game, self._typesetter = game, typesetter
        self._layouts: dict[int, tuple[str, set[str]]] = {}
        self.layout_texts: dict[int, str] = {}
        """Each layout that has been used, as JSON, by its `id`."""
        self._file = cache(content_digest)
        self._icons: NotedCache[str] = NotedCache()
        """Text that was set before is not set again, so only this notes its icons' files for every drawing."""

    def of(self, sources: Sources, values: Mapping[str, Any]) -> str:
        """`values` are what the layout was given, apart from what the whole game shares."""
        layouts = [self._layout(layout) for layout in sources.layouts.values()]
        named = set[str]().union(*(names for _, names in layouts))
        given = {**values, "game": self._game.facts()} if layouts else dict(values)
        for name in given.keys() & _ONLY_IF_NAMED.keys():
            unnamed = () if "items" in named else _ONLY_IF_NAMED[name] - named
            # Without empty fields, so that a release can add one.
            given[name] = {
                key: item for key, item in given[name].items() if key not in unnamed and item not in (None, "", [], {})
            }
        return digest_of(
            self._shared if layouts or any(map(is_svg, sources.pictures)) else "",  # an SVG may use the fonts
            given,
            [digest for digest, _ in layouts],
            list(map(self._file, sources.pictures)),
            [self._icons.get(name, partial(self._icon, name)) for name in sorted(sources.icons)],
            sources.said,
        )

    @cached_property
    def _shared(self) -> str:
        try:
            fonts = {name: list(map(self._file, files)) for name, files in self._typesetter.fonts.own_files.items()}
        except ContentError:
            fonts = {}  # it is reported where the font is named, and nothing is printed
        styles = [sorted(entry.model_fields_set) for entry in self._game.fonts.values()]
        return digest_of(dict(self._game.theme), fonts, styles, self._game.language, *self._game.locale.terms.items())

    def _layout(self, layout: Layout) -> tuple[str, set[str]]:
        if id(layout) not in self._layouts:
            elements = [element.model_dump(exclude_unset=True, warnings=False) for element in layout.elements]
            lets = [(name, value) for name, (value, _) in layout.let.items()]
            text = self.layout_texts[id(layout)] = json.dumps([lets, elements], default=str)
            self._layouts[id(layout)] = digest_of(text), set(_NAMED.findall(text))
        return self._layouts[id(layout)]

    def _icon(self, name: str) -> str:
        icons = self._typesetter.icons
        picture = icons.get(name).picture
        return digest_of(name, icons.as_written(name), picture and content_digest(picture))


def digest_of(*values: Any) -> str:
    return hashlib.sha256(json.dumps([*values, *ids_in(values)], default=str).encode()).hexdigest()[:24]
