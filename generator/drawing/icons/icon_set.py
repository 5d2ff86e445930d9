"""Icons by name: the game's own, the built-in shapes, and the RPG Awesome glyphs."""

import json
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.common.names import is_one_slip, nearest, suggestion
from generator.common.problems import Place, Problems, error_at
from generator.drawing import paths
from generator.drawing.colours import BLACK, INK, Colour, parse_colour
from generator.drawing.icons.glyphs import emoji_colour, emoji_names, emoji_outline, glyph_outline
from generator.drawing.pictures.loading import Pictures, is_svg
from generator.drawing.shapes import Gradient, Group, Part, Picture, Rect, Shape, transform
from generator.drawing.text.fonts import Fonts, installed_face, package_file
from generator.source.files import gate
from generator.source.files.locate import PICTURE_SUFFIXES, find_file, templates_folder
from generator.source.files.yaml_file import read_yaml
from generator.source.model.game import Game
from generator.source.model.game_file import IconEntry, Icons
from generator.source.model.game_looks import PLAIN
from generator.source.model.records import british, validate
from generator.source.model.sizes import Size

SQUARE = 100
"""Every outline is drawn in a square of this side."""
_BLACK_UP_TO = 0.22  # drawing programs' blacks are often dark greys


class Icon(NamedTuple):
    path: str = ""
    picture: Path | None = None
    colour: Colour | None = None
    outline: Colour | None = None
    place: Place | None = None
    ground: Colour | None = None
    """A colour that fills its whole shape, under its lines."""
    is_tinted: bool = False
    """Its picture is an SVG that takes a colour."""
    pictures: Pictures | None = None
    """What loads its picture, if it has one."""
    is_hollow: bool = False
    """It is a line drawing, as an emoji is."""

    def filled(self, colour: Colour) -> Iterator[Shape]:
        """Its whole shape, with no holes."""
        return (Shape(f"{contour} h", colour, is_reused=True) for contour in self.path.split(" h ")[:-1])

    def doubts(self) -> Iterator[str]:
        if self.picture and self.pictures:
            yield from self.pictures.doubts(self.picture)
            if self.colour and not self.is_tinted and is_svg(self.picture):
                yield f"'colour' does nothing to '{self.picture.name}', which has several. Use currentColor in it."

    def draw(
        self, box: Rect, fill: Colour | Gradient | None, outline: Colour | None = None, line: float | None = None
    ) -> Part:
        """As large as fits in the middle of the box. A gradient is given within the icon's own square."""
        side = min(box.width, box.height)
        x, y = box.centre[0] - side / 2, box.centre[1] - side / 2
        if self.picture and self.pictures:
            colour = fill.colours[len(fill.colours) // 2] if isinstance(fill, Gradient) else fill or self.colour or INK
            tint = colour if self.is_tinted else None
            try:
                bitmap, _ = self.pictures.load(self.picture, Size(side, side), False, tint)
            except ValueError as error:
                raise error_at(self.place or Place(self.picture), str(error)) from None
            width, height = side * min(1, bitmap.aspect), side / max(1, bitmap.aspect)
            return Picture(bitmap, Rect(x + (side - width) / 2, y + (side - height) / 2, width, height))
        matrix = transform(x, y, across=side / SQUARE)
        if self.ground:
            lines = Shape(self.path, self.ground.towards(BLACK, 0.3), is_reused=True)
            return Group((*self.filled(self.ground), lines), matrix, keeps_ink=True)
        shapes = [Shape(self.path, fill, is_reused=True)]
        if outline := outline or self.outline:
            width = 2 * line * SQUARE / side if line else 8  # the fill covers the inner half
            shapes.insert(0, Shape(self.path, stroke=outline, line=width, is_reused=True))
        return Group(tuple(shapes), matrix)


@cache
def _glyph_codes() -> dict[str, int]:
    listed = json.loads(package_file("tkinter_icons_rpga", "glyphmap.json").read_text(encoding="utf-8"))
    return {name: int(code, 16) for name, code in listed.items() if not name.startswith("ra-")}


def _emoji_named(name: str) -> str | None:
    """An emoji's outline, in the font's heaviest weight, which stands best beside the solid icons."""
    typed = emoji_names().get(name) if name.isascii() else name
    return emoji_outline(typed, SQUARE, weight=700) if typed else None


@cache
def _built_in() -> dict[str, IconEntry]:
    file = templates_folder() / "icons.yaml"
    return validate(Icons, read_yaml(file, Problems()), Place(file)).icons


class IconSet:
    def __init__(self, game: Game | None = None) -> None:
        self._entries: dict[str, IconEntry | Path] = dict(_built_in())
        if game and game.look != PLAIN:  # the glyph called gem is a black orb, which plain games have already printed
            self._entries["gem"] = IconEntry.model_validate({"glyph": "diamond"})
        for each in game.lineage() if game else ():
            files = gate.files_in(each.file.parent / "icons")
            pictures = (file for file in files if file.suffix.lower() in PICTURE_SUFFIXES)
            self._entries |= {_composed(file.stem.lower()): file for file in pictures}
        own = game.icons if game else {}
        self._entries |= {_composed(name): entry for name, entry in own.items()}
        self.names = [*self._entries, *_glyph_codes()]
        self.claimed = frozenset("".join(entry.characters for entry in own.values())) - set(", \n\ufe0f")
        """Characters that print as the game's icons, even where the font has them."""
        self._icons: dict[str, Icon] = {}
        self.used: set[str] = set()
        """Each name that is asked for is added to this."""
        self.needs_credit = False
        """Whether any RPG Awesome glyph has been asked for."""
        self.pictures = Pictures(Fonts(game.fonts if game else {}))

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (bool(self._entry(name)) or name in _glyph_codes())

    def get(self, name: str) -> Icon:
        """Unlike brackets in text, it also takes an emoji or its name. Raises ValueError for an unknown name."""
        if name not in self._icons:
            self._icons[name] = self._made(name)
        self.used.add(name)
        return self._icons[name]

    def _made(self, name: str) -> Icon:
        if entry := self._entry(name):
            return self._from_picture(entry, Place(entry)) if isinstance(entry, Path) else self._from_entry(entry)
        if name in _glyph_codes():
            return Icon(self._outline(name))
        if outline := _emoji_named(name):
            return Icon(outline, is_hollow=True)
        raise ValueError(self.advice_on(name))

    def advice_on(self, unknown: str) -> str:
        """Among two thousand names, a loose likeness means nothing, so only a close one is offered."""
        names = [*self.names, *emoji_names()]
        related = (name for name in names if unknown.lower() in name.split("-"))
        close = nearest(unknown, names, likeness=0.8) or min(related, key=len, default=None)
        cure = (
            f"Did you mean '{close}'?" if close else "Type an emoji instead, or save a picture of that name in icons/."
        )
        return f"there is no icon called '{unknown}'. {cure}"

    def _from_entry(self, entry: IconEntry) -> Icon:
        try:
            colour, outline = (parse_colour(typed) if typed else None for typed in (entry.colour, entry.outline))
            if entry.picture:
                icon = self._from_picture(find_file(entry.picture, entry.place("picture")), entry.place("picture"))
                return icon._replace(colour=colour or icon.colour)
            return Icon(self._outline(entry.glyph, entry.path), None, colour, outline)
        except ValueError as error:
            raise error_at(entry.place(), str(error)) from None

    def _from_picture(self, file: Path, place: Place) -> Icon:
        """A black SVG takes the colour of the text. One in another colour keeps that, unless it is given one."""
        try:
            colour = self.pictures.own_colour(file)
        except ValueError as error:
            raise error_at(place, str(error)) from None
        kept = colour if colour and max(colour) > _BLACK_UP_TO else None
        return Icon(picture=file, colour=kept, place=place, is_tinted=colour is not None, pictures=self.pictures)

    def _outline(self, glyph: str | None, path: str | None = None) -> str:
        """The outline of an SVG path, or else of an RPG Awesome glyph or one of our own shapes."""
        if path:
            return paths.from_svg(path)[0]
        if not glyph:
            raise ValueError("an icon needs a 'glyph', a 'picture' or a 'path'.")
        if glyph in _glyph_codes():
            self.needs_credit = True
            face = installed_face(package_file("tkinter_icons_rpga", "fonts", "rpgawesome-webfont.ttf"))
            return glyph_outline(face, chr(_glyph_codes()[glyph]), SQUARE) or ""
        if not (entry := _built_in().get(glyph)):
            raise ValueError(f"there is no icon called '{glyph}'. {suggestion(glyph, [*_built_in(), *_glyph_codes()])}")
        return self._outline(entry.glyph, entry.path)

    def meant_by(self, typed: str) -> str | None:
        """The name that `get` takes for a cell such as 'Crab claw' or '[gem]'."""
        name = "-".join(typed.strip("[] ").lower().replace("_", " ").split())
        return next((each for each in (typed, name) if each in self or _emoji_named(each)), None)

    def as_written(self, name: str) -> dict[str, object]:
        entry = self._entry(name)
        return entry.model_dump(exclude_unset=True) if isinstance(entry, IconEntry) else {}

    def _entry(self, name: str) -> IconEntry | Path | None:
        return self._entries.get(_composed(name)) or self._entries.get(british(name))

    def for_character(self, character: str) -> Icon | None:
        for name, entry in reversed(self._entries.items()):
            if isinstance(entry, IconEntry) and character in entry.characters:
                return self.get(name)
        return None

    def for_emoji(self, typed: str) -> Icon | None:
        return Icon(path, ground=emoji_colour(typed)) if (path := emoji_outline(typed, SQUARE)) else None

    def near_miss(self, word: str) -> str | None:
        """The icon that a bracketed word is one slip away from."""
        if (lower := word.lower()) in self.names:
            return lower
        return next(
            (name for name in self.names if len(word) > 3 and word.isascii() and is_one_slip(lower, name)), None
        )


def _composed(name: str) -> str:
    """macOS keeps an accent in a file's name apart from its letter."""
    return unicodedata.normalize("NFC", name)
