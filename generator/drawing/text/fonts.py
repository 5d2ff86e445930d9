"""The families that a game can name, and the fallbacks for characters that they lack."""

import hashlib
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from generator.common.names import suggestion
from generator.common.problems import error_at
from generator.drawing.text.typeface import Face
from generator.source.files.locate import find_file
from generator.source.model.game_file import FontEntry

SCRIPT_FONTS = {
    "Arab": "Arabic",
    "Armn": "Armenian",
    "Beng": "Bengali",
    "Deva": "Devanagari",
    "Ethi": "Ethiopic",
    "Geor": "Georgian",
    "Gujr": "Gujarati",
    "Guru": "Gurmukhi",
    "Hebr": "Hebrew",
    "Khmr": "Khmer",
    "Knda": "Kannada",
    "Laoo": "Lao",
    "Mlym": "Malayalam",
    "Mymr": "Myanmar",
    "Orya": "Oriya",
    "Sinh": "Sinhala",
    "Taml": "Tamil",
    "Telu": "Telugu",
    "Thai": "Thai",
}
"""The Noto Sans face for each script, by its ISO 15924 code."""
TITLE_FAMILIES = {"roman": (700, 900), "sans": (600, 800), "slab": (600, 800)}
"""Each with its regular and bold weights. Titles are bold already, so their bold is heavier still."""
_REGIONS = {"ja": "JP", "zh": "SC", "ko": "KR"}
_SYMBOL_FONTS = {"NotoSansSymbols2": "symbol2", "NotoSansMath": "math", "NotoMusic": "music"}
"""Each with the name that pymupdf-fonts gives it."""
_WORD_SPACE = 0.21  # Alegreya Sans's own is so narrow that small words run together
_OUTLINES = ("glyf", "CFF ", "CFF2")

OwnFonts = tuple[tuple[str, Path, object], ...]
"""Each of a game's font files, between its family and its version."""


@cache
def package_folder(package: str) -> Path | None:
    """Where a package is, without importing it, which is slow: the icon package would even load tkinter."""
    spec = find_spec(package)
    return Path(spec.origin).parent if spec and spec.origin else None


def package_file(package: str, *parts: str) -> Path:
    if not (folder := package_folder(package)):
        raise ModuleNotFoundError(package)
    return folder.joinpath(*parts)


def _weight(bold: bool) -> int:
    return 700 if bold else 400


def _style(bold: bool, italic: bool = False) -> str:
    return "Bold" * bold + "Italic" * italic or "Regular"


def body_file(bold: bool = False, italic: bool = False) -> Path:
    return package_file("fontpkg_alegreya_sans", "files", f"AlegreyaSans-{_style(bold, italic)}.ttf")


def display_file(family: str = "roman") -> Path:
    return {
        "roman": package_file("fontpkg_cinzel", "files", "Cinzel[wght].ttf"),
        "sans": package_file("fontpkg_rubik", "files", "Rubik[wght].ttf"),
        "slab": package_file("fontpkg_roboto_slab", "files", "RobotoSlab[wght].ttf"),
    }[family]


def fallback_file(italic: bool = False) -> Path:
    return noto_file("Sans-Italic" if italic else "Sans")


def noto_file(name: str) -> Path:
    """Such as 'SansHebrew' or 'Emoji'."""
    return package_file("manimgx_fonts", f"Noto{name}[wght].ttf")


def cjk_files(bold: bool = False, language: str = "") -> list[Path]:
    """The cjk extra's fonts, with the language's own first, since the regions draw some characters differently."""
    folder, own = package_folder("rendercv_fonts"), _REGIONS.get(language[:2])
    regions = sorted(_REGIONS.values(), key=lambda region: region != own)
    return [folder / "Noto Sans" / f"NotoSans{region}-{_style(bold)}.ttf" for region in regions] if folder else []


@cache
def body_face(bold: bool = False, italic: bool = False) -> Face:
    """Set with lining figures, as its usual 0 and 1 look like letters. Its ligatures for -- and ~e are turned off."""
    file = body_file(bold, italic)
    tables = hb.Face(file.read_bytes())
    return Face(file.stem, tables, features={"lnum": True}, space=_WORD_SPACE, joins_punctuation=False)


@cache
def installed_face(file: Path, weight: int = 400, slant: bool = False) -> Face:
    name = f"{file.stem.partition('[')[0]}-{weight}{'-Slanted' if slant else ''}"
    return Face(name, hb.Face(file.read_bytes()), weight, slant=slant)


@cache
def _symbol_face(name: str) -> Face:
    from pymupdf_fonts import myfont

    return Face(name, hb.Face(myfont(_SYMBOL_FONTS[name])))


@lru_cache(maxsize=64)
def _own_face(data: bytes, bold: bool, thicken: bool, slant: bool) -> Face:
    """Raises ValueError with advice."""
    tables = hb.Face(data)
    if not (any(tables.reference_table(tag).data for tag in _OUTLINES) and tables.glyph_count and len(tables.unicodes)):
        raise ValueError("is damaged, or is not a font with outlines. Use the .ttf or .otf version of it.")
    rights = int.from_bytes(tables.reference_table("OS/2").data[8:10])
    if rights == 2 or rights & 0x300:
        raise ValueError("is marked by its maker as not for embedding in a PDF. Use another font.")
    style = f"{_weight(bold)}{'-Thickened' if thicken else ''}{'-Slanted' if slant else ''}"
    name = f"Own-{hashlib.sha256(data).hexdigest()[:12]}-{style}"
    return Face(name, tables, _weight(bold), thicken=thicken, slant=slant)


def built_in_files(text: str) -> list[Path]:
    """The fonts that another renderer may need for this text."""
    files = [body_file(bold, italic) for bold in (False, True) for italic in (False, True)]
    files += [display_file(), fallback_file()]
    others = "SansSymbols", "Emoji", *(f"Sans{name}" for name in SCRIPT_FONTS.values())
    return files if text.isascii() else [*files, *map(noto_file, others), *cjk_files()]


def family_name(file: Path) -> str:
    tables, names = hb.Face(file.read_bytes()), hb.OTNameIdPredefined
    return str(tables.get_name(names.TYPOGRAPHIC_FAMILY) or tables.get_name(names.FONT_FAMILY) or "")


class Fonts:
    """The families that one game's layouts can name."""

    def __init__(self, own: Mapping[str, FontEntry], language: str = "en", display: str = "roman") -> None:
        self._own, self.language, self._display = own, language, display
        self.face = cache(self._face)

    def fallback(self, text: str, bold: bool, italic: bool, script: str = "") -> Face | None:
        """The first face that has all of these characters."""
        return next((face for face in self._fallbacks(bold, italic, script) if face.has(text)), None)

    @cached_property
    def own_files(self) -> dict[str, list[Path]]:
        """The game's own font files, by family."""
        return {
            family: [find_file(typed, entry.place(style)) for style, typed in entry.model_dump().items() if typed]
            for family, entry in self._own.items()
        }

    def _fallbacks(self, bold: bool, italic: bool, script: str) -> Iterator[Face]:
        weight = _weight(bold)
        yield self.face("body", bold, italic)
        if script in SCRIPT_FONTS:
            yield installed_face(noto_file(f"Sans{SCRIPT_FONTS[script]}"), weight, italic)
        yield body_face(bold, italic)
        yield installed_face(fallback_file(italic), weight)
        yield installed_face(noto_file("SansSymbols"), weight)
        yield from (installed_face(file, weight, italic) for file in cjk_files(bold, self.language))
        yield from (installed_face(noto_file(f"Sans{name}"), weight, italic) for name in SCRIPT_FONTS.values())
        yield from (self.face(family, bold, italic) for family in self._own)
        yield from map(_symbol_face, _SYMBOL_FONTS)
        yield self.face("mono", bold, False)  # It has the lines and blocks that draw boxes.

    def _face(self, family: str, bold: bool, italic: bool) -> Face:
        """Raises ValueError for an unknown family."""
        if entry := self._own.get(family):
            styles = (("bold_italic", bold and italic), ("italic", italic), ("bold", bold), ("regular", True))
            style = next(style for style, wanted in styles if wanted and getattr(entry, style))
            file = find_file(getattr(entry, style), entry.place(style))
            thicken, slant = bold and "bold" not in style, italic and "italic" not in style
            try:
                return _own_face(file.read_bytes(), bold, thicken, slant)
            except ValueError as error:
                raise error_at(entry.place(style), f"'{file.name}' {error}") from None
        if family == "body":
            return body_face(bold, italic)
        if (title := self._display if family == "display" else family) in TITLE_FAMILIES:
            return installed_face(display_file(title), TITLE_FAMILIES[title][bold], italic)
        if family == "mono":
            file = package_file("fontpkg_ibm_plex_mono", "files", f"IBMPlexMono-{_style(bold)}.ttf")
            return installed_face(file, _weight(bold), italic)
        known = "body", "display", *TITLE_FAMILIES, "mono", *self._own
        raise ValueError(f"there is no font called '{family}'. {suggestion(family, known)}")
