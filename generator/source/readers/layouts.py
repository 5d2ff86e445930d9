"""Finding a layout's file by its name, and merging it with the layout that it extends."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from generator.common import limits
from generator.common.names import is_one_slip, suggestion
from generator.common.problems import Place, Problems, error_at
from generator.source.files import locate
from generator.source.files.versions import NotedCache
from generator.source.files.yaml_file import read_yaml
from generator.source.model.game import Game
from generator.source.model.game_looks import PLAIN
from generator.source.model.layouts import Element, Layout, LayoutFile
from generator.source.model.records import validate
from generator.source.readers.idle_keys import idle_in_element, warn_of
from generator.source.readers.translation import kinds
from generator.source.readers.translation.translator import Translator

_OF_A_LOOK = {name: name for name in ("card", "back", "back-text", "token", "box")} | {"diagrams/cover": "cover"}
"""The built-in layouts that each look has its own of, with their names in its folder."""


def _with_inner(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        yield element
        for held in element.inner.values():
            yield from _with_inner(held)


def _replaced(elements: Iterable[Element], own: tuple[Element, ...]) -> Iterator[Element]:
    for element in elements:
        if namesakes := [other for other in own if element.id and other.id == element.id]:
            yield from namesakes
        elif element.inner:
            yield element.model_copy(update={key: tuple(_replaced(held, own)) for key, held in element.inner.items()})
        else:
            yield element


class Layouts:
    """The layouts that one game can name: its own `layouts` folder, then its base game's, then the built-in ones."""

    def __init__(self, game: Game, problems: Problems) -> None:
        homes = [locate.templates_folder(), *(each.file.parent for each in game.lineage())]
        self._named = [named for home in homes for named in locate.layouts_in(home).items()]
        self._plain = {f"{PLAIN}/{own}": homes[0] / "layouts" / f"{name}.yaml" for name, own in _OF_A_LOOK.items()}
        self._game, self._problems = game, problems
        self._files: NotedCache[Path] = NotedCache()
        self._layouts: NotedCache[Layout] = NotedCache()
        self._checked: set[tuple[int, int]] = set()

    def get(self, name: str, place: Place, extending: tuple[Path, ...] = ()) -> Layout:
        file = self._file(name, place)
        if file in extending or len(extending) > limits.NESTING:
            raise error_at(place, f"the layout '{name}' ends up extending itself. Remove one 'extends'.")
        return self._layouts.get(file, lambda: self._read(file, extending))

    def has(self, name: str) -> bool:
        return name.lower().endswith(locate.YAML_SUFFIXES) or any(key == name.casefold() for key, _ in self._named)

    def is_built_in(self, name: str, place: Place) -> bool:
        return locate.is_built_in_file(self._file(name, place))

    def in_look(self, name: str, place: Place, look: str) -> str:
        """The layout that a look has in place of this one. A game's own layout keeps its place."""
        return f"{look}/{_OF_A_LOOK[name]}" if name in _OF_A_LOOK and self.is_built_in(name, place) else name

    def _file(self, name: str, place: Place) -> Path:
        return self._files.get((name, place.file), lambda: self._find(name, place))

    def _find(self, name: str, place: Place) -> Path:
        if name.lower().endswith(locate.YAML_SUFFIXES):
            return locate.find_file(name, place).resolve()
        # A file never finds itself, so that a game's own 'card' may extend the built-in 'card'.
        offered = {each: file for each, file in self._named if file != place.file}
        if not (file := self._plain.get(name) or offered.get(name.casefold())):
            raise error_at(place, f"there is no layout called '{name}'. {suggestion(name, offered)}")
        return file

    def _read(self, file: Path, extending: tuple[Path, ...]) -> Layout:
        data = read_yaml(file, self._problems)
        if not locate.is_built_in_file(file):
            translator = Translator(self._game.languages, self._game.locale, self._problems)
            translator.translate(data, kinds.LAYOUT)
            translator.report()
        written = validate(LayoutFile, data, Place(file))
        let = {name: (value, written.place("let", name)) for name, value in written.let.items()}
        for element in () if locate.is_built_in_file(file) else _with_inner(written.elements):
            warn_of(element, idle_in_element(element), self._problems)
        if not written.extends:
            return Layout(let, written.elements)
        base = self.get(written.extends, written.place("extends"), (*extending, file))
        inherited = tuple(_replaced(base.elements, written.elements))
        placed = set(map(id, _with_inner(inherited)))
        added = [element for element in written.elements if id(element) not in placed]
        ids = {element.id for element in _with_inner(base.elements) if element.id}
        for element in written.elements:
            self._check_slip(element.id or "", ids, element.place("id"), written.extends)
        self.check_lets(written, base, written.extends)
        return Layout({**base.let, **let}, (*inherited, *added))

    def check_lets(self, giver: Element | LayoutFile, layout: Layout, name: str) -> None:
        """Warns of a misspelt name under the `let` of a layout that extends this one, or of an element that uses it."""
        if (key := (id(giver), id(layout))) in self._checked or locate.is_built_in(giver.place()):
            return
        self._checked.add(key)
        sources = (giver.model_dump(exclude={"let"}), list(giver.let.values()), layout.elements, [*layout.let.values()])
        used = set(re.findall(r"\w+", str(sources)))
        for given in giver.let.keys() - used:
            self._check_slip(given, layout.let, giver.place("let", given), name)

    def _check_slip(self, name: str, known: Collection[str], place: Place, layout: str) -> None:
        meant = min((other for other in known if len(other) > 3 and is_one_slip(name, other)), default=None)
        if meant and name not in known and not name[-1].isdigit():
            self._problems.warn(place, f"'{name}' replaces nothing in '{layout}'. Did you mean '{meant}'?")
