"""Users' SVG files as pixels."""

import base64
import io
import math
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from generator.common import limits
from generator.drawing.colours import Colour
from generator.drawing.pictures.svg_text import SvgFonts, name_families, tag_of, text_in, undrawn

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MOST_FAMILIES = 12
_MOST_PIXELS = 25_000_000
_MOST_PICTURE_BYTES = 100_000_000
_PART_OF_THIS_FILE = re.compile(r"#[^/\\]*")
_FILE_ADDRESS = re.compile(r"\Afile:(//(?=/))?(/(?=[a-z]:))?", re.I)


def linked_pictures(file: Path) -> list[str]:
    """The paths of the pictures that an SVG shows without embedding them."""
    links = (element.attrib[key] for element, key in _picture_links(_parse(file)))
    return list(dict.fromkeys(_path_in(link) for link in links if not link.startswith("data:")))


def render_svg(
    file: Path,
    wanted: tuple[int, int],
    crop: bool,
    as_shown: Callable[[bytes | str], bytes],
    fonts: SvgFonts,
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
    name_families(root, fonts)
    if colour:
        root.set("color", str(colour))
    font_files = fonts.files_for(words) if (words := text_in(root)) else []
    text = ElementTree.tostring(root, encoding="unicode")

    def render(width: int, height: int) -> bytes:
        try:
            return _render(text, font_files, fonts.names["body"], width, height)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"'{file.name}' is not an SVG that can be drawn ({error}). Save it again.") from None

    width, height = Image.open(io.BytesIO(render(400, 400))).size
    scale = (max if crop else min)(wanted[0] / width, wanted[1] / height)
    scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
    return render(math.ceil(width * scale), math.ceil(height * scale))


def doubts(file: Path, fonts: SvgFonts) -> list[str]:
    root = _parse(file)
    found = list(undrawn(root))
    for families in name_families(root, fonts)[:_MOST_FAMILIES] if text_in(root).strip() else ():
        if not any(_has_family(family, fonts) for family in families):
            cure = "Add its file under 'fonts' in game.yaml, or turn the text into paths."
            found.append(f"text in '{families[0][:60]}', which prints in the body font. {cure}")
    return [f"'{file.name}' has {doubt}" for doubt in dict.fromkeys(found)]


def _has_family(family: str, fonts: SvgFonts) -> bool:
    """Among the game's, ours or the system's. With no default to fall back on, resvg draws nothing for any other."""
    sample = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", width="40", height="20")
    ElementTree.SubElement(sample, "text", {"y": "15", "font-family": f"'{family}'"}).text = "Ag1"
    png = _render(ElementTree.tostring(sample, encoding="unicode"), fonts.files_for(""), "no such family")
    return Image.open(io.BytesIO(png)).getbbox() is not None


def _render(
    svg: str, font_files: list[Path], family: str, width: int | None = None, height: int | None = None
) -> bytes:
    return resvg_py.svg_to_bytes(
        svg_string=svg,
        resources_dir=os.devnull,  # for '#name', where the file has no such part
        width=width,
        height=height,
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


def _enlarge(root: ElementTree.Element) -> None:
    """resvg rounds a drawing's own size to whole pixels, which leaves an empty strip beside one that is 63.5 wide."""
    view = re.findall(_NUMBER, root.get("viewBox", ""))[2:]
    sides = [re.fullmatch(rf"({_NUMBER})([a-z]*)", root.get(key, "").strip()) for key in ("width", "height")]
    if len(view) == 2:
        for key, side, usual in zip(("width", "height"), sides, view, strict=True):
            number, unit = side.groups() if side and all(sides) else (usual, "")
            root.set(key, f"{float(number) * 100:f}{unit}")


def _parse(file: Path) -> ElementTree.Element:
    if file.stat().st_size > limits.FILE_BYTES:
        raise ValueError(f"'{file.name}' is over the limit of {limits.FILE_BYTES // 10**6} MB. Save it as a PNG.")
    return ElementTree.fromstring(file.read_bytes())


def _picture_links(root: ElementTree.Element) -> Iterator[tuple[ElementTree.Element, str]]:
    for element in root.iter():
        if tag_of(element) in ("image", "feImage"):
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
