"""The fonts for an SVG's text, and warnings of what its renderer cannot draw."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.drawing.text.fonts import (
    BODY_FAMILY,
    SCRIPT_FONTS,
    body_file,
    cjk_files,
    display_file,
    fallback_file,
    family_name,
    noto_file,
)

_DECLARED_FAMILY = re.compile(r"(font-family\s*:\s*)([^;}!]+)")
_GENERIC = {"serif", "sans-serif", "cursive", "fantasy", "monospace", "inherit"}
_UNKNOWN_COLOUR = re.compile(r"\b(var|oklch|oklab|lch|lab|hwb|color|color-mix|light-dark)\(", re.I)
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "style")
_UNDRAWN = {
    "flowRoot": "flowed text, which is left out. In Inkscape, choose Text > Convert to Text.",
    "foreignObject": "HTML, which is left out. Save it as a PNG.",
    "meshgradient": "a mesh gradient, which is left out. Save it as a PNG.",
}


class SvgFonts(NamedTuple):
    """A game's own fonts, as the renderer needs them."""

    files: tuple[Path, ...] = ()
    families: tuple[tuple[str, str], ...] = ()
    """Each name in game.yaml, with the one inside its file."""

    @classmethod
    def of(cls, files: Sequence[tuple[str, Path, object]]) -> "SvgFonts":
        families = {family: family_name(file) for family, file, _ in reversed(files)}
        return cls(tuple(file for _, file, _ in files), tuple(families.items()))

    @property
    def names(self) -> dict[str, str]:
        return {"body": BODY_FAMILY, "display": "Cinzel", **dict(self.families)}

    def files_for(self, text: str) -> list[Path]:
        bodies = [body_file(bold, italic) for bold in (False, True) for italic in (False, True)]
        files = [*self.files, *bodies, display_file(), fallback_file()]
        if text.isascii():
            return files
        others = ("SansSymbols", "Emoji", *(f"Sans{name}" for name in SCRIPT_FONTS.values()))
        return [*files, *map(noto_file, others), *cjk_files()]


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def text_in(root: Element) -> str:
    return "".join(text for element in root.iter() if tag_of(element) == "text" for text in element.itertext())


def name_families(root: Element, fonts: SvgFonts) -> list[list[str]]:
    """Puts the renderer's names in place of the game's. Gives each list of families that has no generic one."""
    asked, names = [], fonts.names

    def renamed(typed: str) -> str:
        families = [names.get(name := each.strip(" \t\n'\""), name) for each in typed.split(",")]
        if _GENERIC.isdisjoint(families) and families not in asked:
            asked.append(families)
        return ", ".join(name if name in _GENERIC else f"'{name}'" for name in families)

    def restyled(css: str) -> str:
        return _DECLARED_FAMILY.sub(lambda found: found[1] + renamed(found[2]), css)

    for element in root.iter():
        for key, change in (("font-family", renamed), ("style", restyled)):
            if value := element.get(key):
                element.set(key, change(value))
        if tag_of(element) == "style":
            element.text = restyled(element.text or "")
    return asked


def undrawn(root: Element) -> Iterator[str]:
    """Each ends a sentence that starts "It has"."""
    # A switch holds a plainer version of the same thing.
    covered = {child for element in root.iter() if tag_of(element) == "switch" for child in list(element)[:-1]}
    for element in root.iter():
        if (kind := _UNDRAWN.get(tag_of(element))) and element not in covered:
            yield kind
        css = element.text or "" if tag_of(element) == "style" else ""
        if found := _UNKNOWN_COLOUR.search(" ".join([css, *(element.get(key, "") for key in _PAINTS)])):
            yield f"a value written with {found[1]}(), which cannot be drawn. Write it plainly, as in #b71c1c."
