"""Users' SVG files as pixels, and warnings of what the renderer cannot draw."""

import base64
import io
import math
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from generator.common import limits
from generator.drawing.colours import Colour
from generator.drawing.text.fonts import OwnFonts, built_in_files, family_name

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MOST_FAMILIES = 12
_MOST_PIXELS = 25_000_000
_MOST_PICTURE_BYTES = 100_000_000
_PART_OF_THIS_FILE = re.compile(r"#[^/\\]*")
_FILE_ADDRESS = re.compile(r"\Afile:(//(?=/))?(/(?=[a-z]:))?", re.I)
_DECLARED_FAMILY = re.compile(r"(font-family\s*:\s*)([^;}!]+)")
_GENERIC = {"serif", "sans-serif", "cursive", "fantasy", "monospace", "inherit"}
_UNKNOWN_COLOUR = re.compile(r"\b(var|oklch|oklab|lch|lab|hwb|color|color-mix|light-dark)\(", re.I)
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "style")
_UNDRAWN = {
    "flowRoot": "flowed text, which is left out. In Inkscape, choose Text > Convert to Text.",
    "foreignObject": "HTML, which is left out. Save it as a PNG.",
    "meshgradient": "a mesh gradient, which is left out. Save it as a PNG.",
}


def linked_pictures(file: Path) -> list[str]:
    """The paths of the pictures that an SVG shows without embedding them."""
    links = (element.attrib[key] for element, key in _picture_links(_parse(file)))
    return list(dict.fromkeys(_path_in(link) for link in links if not link.startswith("data:")))


def render_svg(
    file: Path,
    wanted: tuple[int, int],
    crop: bool,
    as_shown: Callable[[bytes | str], bytes],
    fonts: OwnFonts,
    colour: Colour | None,
) -> bytes:
    """A PNG that fills `wanted` pixels, or fits inside them. Raises ValueError with advice.

    `as_shown` makes a PNG or JPEG of an embedded picture's bytes, or of a linked one's path.
    """
    root, room = _parse(file), _MOST_PICTURE_BYTES
    # resvg opens whatever a link names, and takes any address that it cannot decode for a path. So it is given none.
    for element, key in _picture_links(root):
        link = element.attrib[key]
        data = as_shown(_embedded(link) if link.startswith("data:") else _path_in(link))
        if (room := room - len(data)) < 0:
            limit = f"the limit of {_MOST_PICTURE_BYTES // 10**6} MB"
            raise ValueError(f"the pictures inside '{file.name}' are over {limit}. Save it as a PNG.")
        kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
        element.set(key, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    _enlarge(root)
    _name_families(root, fonts)
    if colour:
        root.set("color", str(colour))
    words, text = _text_in(root), ElementTree.tostring(root, encoding="unicode")

    def render(width: int, height: int) -> bytes:
        try:
            return _render(text, words, fonts, _renderers_names(fonts)["body"], (width, height))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"'{file.name}' is not an SVG that can be drawn ({error}). Save it again.") from None

    width, height = Image.open(io.BytesIO(render(400, 400))).size
    scale = (max if crop else min)(wanted[0] / width, wanted[1] / height)
    scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
    return render(math.ceil(width * scale), math.ceil(height * scale))


def doubts(file: Path, fonts: OwnFonts) -> list[str]:
    root = _parse(file)
    found = list(_undrawn(root))
    for families in _name_families(root, fonts)[:_MOST_FAMILIES] if _text_in(root).strip() else ():
        if not any(_has_family(family, fonts) for family in families):
            cure = "Add its file under 'fonts' in game.yaml, or turn the text into paths."
            found.append(f"text in '{families[0][:60]}', which prints in the body font. {cure}")
    return [f"'{file.name}' has {doubt}" for doubt in dict.fromkeys(found)]


def _has_family(family: str, fonts: OwnFonts) -> bool:
    """Whether the game, pnp or the system has this font. With no default, resvg draws nothing in any other."""
    sample = Element("svg", xmlns="http://www.w3.org/2000/svg", width="40", height="20")
    ElementTree.SubElement(sample, "text", {"y": "15", "font-family": f"'{family}'"}).text = "Ag1"
    png = _render(ElementTree.tostring(sample, encoding="unicode"), "Ag1", fonts, "no such family", (40, 20))
    return Image.open(io.BytesIO(png)).getbbox() is not None


def _render(svg: str, words: str, fonts: OwnFonts, family: str, pixels: tuple[int, int]) -> bytes:
    """`words` are all of its text, and `family` is the font for any that names none that can be found."""
    font_files = [*(file for _, file, _ in fonts), *built_in_files(words)] if words else []
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        resources_dir=os.devnull,  # for '#name', where the file has no such part
        width=pixels[0],
        height=pixels[1],
        dpi=96,
        skip_system_fonts=not font_files,
        font_files=list(map(str, font_files)),
        font_family=family,
        serif_family=family,
        sans_serif_family=family,
        cursive_family=family,
        fantasy_family=family,
        monospace_family=family,
    )


def _enlarge(root: Element) -> None:
    """resvg rounds a drawing's own size to whole pixels, which leaves an empty strip beside one that is 63.5 wide."""
    view = re.findall(_NUMBER, root.get("viewBox", ""))[2:]
    sides = [re.fullmatch(rf"({_NUMBER})([a-z]*)", root.get(key, "").strip()) for key in ("width", "height")]
    if len(view) == 2:
        for key, side, usual in zip(("width", "height"), sides, view, strict=True):
            number, unit = side.groups() if side and all(sides) else (usual, "")
            root.set(key, f"{float(number) * 100:f}{unit}")


def _parse(file: Path) -> Element:
    if file.stat().st_size > limits.FILE_BYTES:
        raise ValueError(f"'{file.name}' is over the limit of {limits.FILE_BYTES // 10**6} MB. Save it as a PNG.")
    try:
        return ElementTree.fromstring(file.read_bytes())
    except (LookupError, ValueError):
        raise ValueError(f"'{file.name}' is in an encoding that cannot be read. Save it again as UTF-8.") from None


def _picture_links(root: Element) -> Iterator[tuple[Element, str]]:
    for element in root.iter():
        if _tag_of(element) in ("image", "feImage"):
            for key, link in element.items():
                if key.rpartition("}")[2] == "href" and link and not _PART_OF_THIS_FILE.fullmatch(link):
                    yield element, key


def _path_in(link: str) -> str:
    return unquote(_FILE_ADDRESS.sub("", link.strip()))


def _embedded(link: str) -> bytes:
    kind, _, text = link.partition(",")
    data = unquote_to_bytes(text)
    try:
        return base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
    except ValueError:
        return b""  # which is reported as a damaged picture


def _renderers_names(fonts: OwnFonts) -> dict[str, str]:
    """For each family that game.yaml can name, the name inside its file."""
    own = {family: family_name(file) for family, file, _ in reversed(fonts)}
    return {"body": "Alegreya Sans", "display": "Cinzel", **own}


def _tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text_in(root: Element) -> str:
    return "".join(text for element in root.iter() if _tag_of(element) == "text" for text in element.itertext())


def _name_families(root: Element, fonts: OwnFonts) -> list[list[str]]:
    """Puts the renderer's names in place of the game's. Gives each list of families that has no generic one."""
    asked, names = [], _renderers_names(fonts)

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
        if _tag_of(element) == "style":
            element.text = restyled(element.text or "")
    return asked


def _undrawn(root: Element) -> Iterator[str]:
    """What the renderer cannot draw, each as the end of a sentence that starts "It has"."""
    # A switch holds a plainer version of the same thing.
    covered = {child for element in root.iter() if _tag_of(element) == "switch" for child in list(element)[:-1]}
    for element in root.iter():
        if (kind := _UNDRAWN.get(_tag_of(element))) and element not in covered:
            yield kind
        css = element.text or "" if _tag_of(element) == "style" else ""
        if found := _UNKNOWN_COLOUR.search(" ".join([css, *(element.get(key, "") for key in _PAINTS)])):
            yield f"a value written with {found[1]}(), which cannot be drawn. Write it plainly, as in #b71c1c."
