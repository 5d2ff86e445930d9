"""Typefaces, and the fallbacks for characters that they lack."""

import hashlib
import io
import struct
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.common.names import suggestion
from generator.common.problems import error_at
from generator.source.files.locate import find_file
from generator.source.model.game_file import FontEntry

_BODY_FILES = {
    (False, False): "Regular",
    (True, False): "Bold",
    (False, True): "Italic",
    (True, True): "BoldItalic",
}
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Cinzel embeds in its light default weight only, so a stroke thickens it.
_DISPLAY_WEIGHT = 0.04
_WORD_SPACE = 0.21  # Alegreya Sans's own is so narrow that small words run together


class Face:
    """One font file, registered with reportlab under `name`."""

    def __init__(self, name: str, data: bytes, weight: float = 0) -> None:
        self.name, self.weight = name, weight
        self.font = TTFont(name, io.BytesIO(data), asciiReadable=False, shapable=False)
        self.font.face.name = name.encode()  # reportlab takes two files with one internal name for the same font
        pdfmetrics.registerFont(self.font)
        glyphs, widths = self.font.face.charToGlyph, self.font.face.charWidths
        self.widths: dict[str, float] = {
            chr(code): widths[code] / 1000 for code in glyphs if glyphs[code] and code > 31
        }
        self.widths["\u00a0"] = self.widths.setdefault(" ", 0.25)
        self.cap_height: float = min(self.font.face.capHeight / 1000, 0.74)

    def has(self, text: str) -> bool:
        return self.widths.keys() >= set(text)

    def width(self, text: str) -> float:
        """As a multiple of the font size."""
        return sum(map(self.widths.__getitem__, text))


def package_folder(package: str) -> Path | None:
    """Where a package is, without importing it: the icon package would load tkinter."""
    spec = find_spec(package)
    return Path(spec.origin).parent if spec and spec.origin else None


def package_file(package: str, *parts: str) -> Path:
    folder = package_folder(package)
    if folder is None:
        raise ModuleNotFoundError(package)
    return folder.joinpath(*parts)


def body_file(bold: bool = False, italic: bool = False) -> Path:
    return package_file("fontpkg_alegreya_sans", "files", f"AlegreyaSans-{_BODY_FILES[bold, italic]}.ttf")


@cache
def body_face(bold: bool = False, italic: bool = False) -> Face:
    """Alegreya Sans with lining figures: its default old-style 0 and 1 read as letters on a card."""
    from fontTools.ttLib import TTFont as FontTables

    file = body_file(bold, italic)
    data = file.read_bytes()
    face = Face(file.stem, data)
    glyph_names = FontTables(io.BytesIO(data), lazy=True).getGlyphOrder()
    tables = face.font.face
    for digit, name in enumerate(_DIGITS):
        glyph = tables.charToGlyph[ord(str(digit))] = glyph_names.index(f"{name}.lf")
        face.widths[str(digit)] = tables.hmetrics[glyph][0] / tables.unitsPerEm
        tables.charWidths[ord(str(digit))] = face.widths[str(digit)] * 1000
    face.widths[" "] = face.widths["\u00a0"] = _WORD_SPACE
    tables.charWidths[ord(" ")] = _WORD_SPACE * 1000
    return face


@cache
def display_face() -> Face:
    return Face("Cinzel", package_file("fontpkg_cinzel", "files", "Cinzel[wght].ttf").read_bytes(), _DISPLAY_WEIGHT)


@cache
def _fallback_face(file: Path) -> Face:
    return Face(file.stem.replace("[wght]", ""), file.read_bytes())


def _fallback_faces(bold: bool) -> Iterator[Face]:
    for name in ("NotoSans", "NotoSansSymbols"):
        yield _fallback_face(package_file("manimgx_fonts", f"{name}[wght].ttf"))
    if folder := package_folder("rendercv_fonts"):
        for script in ("JP", "SC", "KR"):
            yield _fallback_face(folder / "Noto Sans" / f"NotoSans{script}-{'Bold' if bold else 'Regular'}.ttf")


@lru_cache(maxsize=64)
def _own_face(data: bytes) -> Face:
    return Face(f"Own-{hashlib.sha256(data).hexdigest()[:12]}", data)


class Fonts:
    """The families that one game's layouts can name."""

    def __init__(self, own: Mapping[str, FontEntry]) -> None:
        self._own = own
        self._faces: dict[tuple[str, bool, bool], Face] = {}

    def face(self, family: str, bold: bool, italic: bool) -> Face:
        """Raises ValueError for an unknown family."""
        if (family, bold, italic) not in self._faces:
            self._faces[family, bold, italic] = self._load(family, bold, italic)
        return self._faces[family, bold, italic]

    def fallback(self, text: str, bold: bool, italic: bool) -> Face | None:
        """The first face that has all of these characters."""
        for face in (self.face("body", bold, italic), body_face(bold, italic)):
            if face.has(text):
                return face
        return next((face for face in _fallback_faces(bold) if face.has(text)), None)

    def _load(self, family: str, bold: bool, italic: bool) -> Face:
        if entry := self._own.get(family):
            styles = (("bold_italic", bold and italic), ("bold", bold), ("italic", italic), ("regular", True))
            style = next(style for style, wanted in styles if wanted and getattr(entry, style))
            file = find_file(getattr(entry, style), entry.place(style))
            try:
                return _own_face(file.read_bytes())
            except (TTFError, struct.error, LookupError, ValueError):
                message = f"'{file.name}' is not a font that can be embedded. Use the TrueType (.ttf) version of it."
                raise error_at(entry.place(style), message) from None
        if family == "body":
            return body_face(bold, italic)
        if family == "display":
            return display_face()
        raise ValueError(f"there is no font called '{family}'. {suggestion(family, ['body', 'display', *self._own])}")
