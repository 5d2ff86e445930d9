"""Icons by name: the game's own, the built-in shapes, and the RPG Awesome glyphs. Emoji are drawn the same way."""

import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from generator.common.names import suggestion
from generator.common.problems import Place, Problems, error_at
from generator.drawing import paths
from generator.drawing.colours import Colour, parse_colour
from generator.drawing.fonts import package_file
from generator.drawing.pictures import load_picture
from generator.drawing.shapes import Gradient, Group, Part, Picture, Rect, Shape, transform
from generator.source.files import gate
from generator.source.files.locate import PICTURE_SUFFIXES, find_file, templates_folder
from generator.source.files.yaml_file import read_yaml
from generator.source.model.game import Game
from generator.source.model.game_file import IconEntry, Icons
from generator.source.model.records import british, validate
from generator.source.model.sizes import Size

SQUARE = 100
"""Every outline is drawn in a square of this side."""


class Icon(NamedTuple):
    path: str = ""
    picture: Path | None = None
    colour: Colour | None = None
    outline: Colour | None = None
    place: Place | None = None

    def draw(
        self, box: Rect, fill: Colour | Gradient | None, outline: Colour | None = None, line: float | None = None
    ) -> Part:
        """As large as fits in the middle of the box. A gradient is given within the icon's own square."""
        side = min(box.width, box.height)
        x, y = box.centre[0] - side / 2, box.centre[1] - side / 2
        if self.picture:
            try:
                bitmap, _ = load_picture(self.picture, Size(side, side), crop=False)
            except ValueError as error:
                raise error_at(self.place or Place(self.picture), str(error)) from None
            width, height = side * min(1, bitmap.aspect), side / max(1, bitmap.aspect)
            return Picture(bitmap, Rect(x + (side - width) / 2, y + (side - height) / 2, width, height))
        shapes = [Shape(self.path, fill, is_reused=True)]
        if outline := outline or self.outline:
            width = 2 * line * SQUARE / side if line else 8  # the fill covers the inner half
            shapes.insert(0, Shape(self.path, stroke=outline, line=width, is_reused=True))
        return Group(tuple(shapes), transform(x, y, across=side / SQUARE))


@cache
def _glyph_codes() -> dict[str, int]:
    listed = json.loads(package_file("tkinter_icons_rpga", "glyphmap.json").read_text(encoding="utf-8"))
    return {name: int(code, 16) for name, code in listed.items() if not name.startswith("ra-")}


@cache
def _font(file: Path) -> tuple[Any, dict[int, str]]:
    from fontTools.ttLib import TTFont

    font = TTFont(file, lazy=True)
    return font.getGlyphSet(), font.getBestCmap()


@cache
def _outline(file: Path, code: int) -> str | None:
    """A glyph, scaled to fill the square."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.transformPen import TransformPen

    glyphs, names = _font(file)
    measure = BoundsPen(glyphs)
    if code in names:
        glyphs[names[code]].draw(measure)
    if not measure.bounds:
        return None
    left, bottom, right, top = measure.bounds
    scale = SQUARE / max(right - left, top - bottom)
    shift = (SQUARE - (left + right) * scale) / 2, (SQUARE + (top + bottom) * scale) / 2
    pen = paths.PathPen(glyphs)
    glyphs[names[code]].draw(TransformPen(pen, (scale, 0, 0, -scale, *shift)))
    return pen.path


def _glyph(name: str) -> str:
    if name not in _glyph_codes():
        raise ValueError(f"there is no icon called '{name}'. {suggestion(name, _glyph_codes())}")
    return _outline(package_file("tkinter_icons_rpga", "fonts", "rpgawesome-webfont.ttf"), _glyph_codes()[name]) or ""


@cache
def _built_in() -> dict[str, IconEntry]:
    file = templates_folder() / "icons.yaml"
    return validate(Icons, read_yaml(file, Problems()), Place(file)).icons


class IconSet:
    def __init__(self, game: Game | None = None) -> None:
        self._entries: dict[str, IconEntry | Path] = dict(_built_in())
        for each in game.lineage() if game else ():
            files = gate.files_in(each.file.parent / "icons")
            self._entries |= {file.stem.lower(): file for file in files if file.suffix.lower() in PICTURE_SUFFIXES}
        self._entries |= game.icons if game else {}
        self._icons: dict[str, Icon] = {}

    @cached_property
    def names(self) -> list[str]:
        return [*self._entries, *_glyph_codes()]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (
            name in self._entries or british(name) in self._entries or name in _glyph_codes()
        )

    def get(self, name: str) -> Icon:
        """Raises ValueError for an unknown name."""
        if name not in self._icons:
            if name not in self:
                raise ValueError(f"there is no icon called '{name}'. {suggestion(name, self.names)}")
            entry = self._entries.get(name) or self._entries.get(british(name))
            if isinstance(entry, IconEntry):
                self._icons[name] = _from_entry(entry)
            else:
                self._icons[name] = Icon(picture=entry) if entry else Icon(_glyph(name))
        return self._icons[name]

    def for_character(self, character: str) -> Icon | None:
        for name, entry in reversed(self._entries.items()):
            if isinstance(entry, IconEntry) and character in entry.characters:
                return self.get(name)
        emoji = _outline(package_file("manimgx_fonts", "NotoEmoji[wght].ttf"), ord(character))
        return Icon(emoji) if emoji else None

    def near_miss(self, word: str) -> str | None:
        """The icon that a bracketed word is one slip away from."""
        from rapidfuzz.distance import OSA

        slips = 1 if len(word) > 3 and word.isascii() else 0
        word = word.lower()
        close = [name for name in self.names if OSA.distance(word, name, score_cutoff=slips) <= slips]
        return word if word in close else next(iter(close), None)


def _from_entry(entry: IconEntry) -> Icon:
    if entry.picture:
        return Icon(picture=find_file(entry.picture, entry.place("picture")), place=entry.place("picture"))
    try:
        if not (entry.path or entry.glyph):
            raise ValueError("an icon needs a 'glyph', a 'picture' or a 'path'.")
        colour, outline = (parse_colour(typed) if typed else None for typed in (entry.colour, entry.outline))
        return Icon(paths.from_svg(entry.path)[0] if entry.path else _glyph(entry.glyph or ""), None, colour, outline)
    except ValueError as error:
        raise error_at(entry.place(), str(error)) from None
