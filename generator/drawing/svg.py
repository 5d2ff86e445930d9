"""Users' SVG files as pixels."""

import io
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from generator.drawing.fonts import body_file
from generator.source import limits

_FAMILY = "Alegreya Sans"
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MOST_PIXELS = 25_000_000


def render_svg(file: Path, wanted: tuple[int, int], crop: bool) -> bytes:
    """A PNG that fills `wanted` pixels, or fits inside them. Raises ValueError with advice."""
    if file.stat().st_size > limits.FILE_BYTES:
        raise ValueError(f"'{file.name}' is over the limit of {limits.FILE_BYTES // 10**6} MB. Save it as a PNG.")
    root = ElementTree.parse(file).getroot()
    for element in root.iter():
        links = [value for key, value in element.attrib.items() if key.endswith("href")]
        is_picture = element.tag.rpartition("}")[2] in ("image", "feImage")
        if is_picture and not all(link.startswith(("#", "data:image/png", "data:image/jp")) for link in links):
            raise ValueError(f"'{file.name}' links to another file. Embed that picture in the SVG as a PNG or JPEG.")

    _enlarge(root)

    def render(width: int, height: int) -> bytes:
        try:
            return resvg_py.svg_to_bytes(
                svg_string=ElementTree.tostring(root, encoding="unicode"),
                width=width,
                height=height,
                dpi=96,
                font_files=[str(body_file()), str(body_file(bold=True))],
                font_family=_FAMILY,
                serif_family=_FAMILY,
                sans_serif_family=_FAMILY,
            )
        except (ValueError, RecursionError) as error:
            raise ValueError(f"'{file.name}' is not an SVG that can be drawn ({error}). Save it again.") from None

    width, height = Image.open(io.BytesIO(render(400, 400))).size
    scale = (max if crop else min)(wanted[0] / width, wanted[1] / height)
    scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
    return render(math.ceil(width * scale), math.ceil(height * scale))


def _enlarge(root: ElementTree.Element) -> None:
    """resvg rounds a drawing's own size to whole pixels, which leaves an empty strip beside one that is 63.5 wide."""
    view = re.findall(_NUMBER, root.get("viewBox", ""))[2:]
    sides = [re.fullmatch(rf"({_NUMBER})([a-z]*)", root.get(key, "").strip()) for key in ("width", "height")]
    if len(view) == 2:
        for key, side, usual in zip(("width", "height"), sides, view, strict=True):
            number, unit = side.groups() if side and all(sides) else (usual, "")
            root.set(key, f"{float(number) * 100:f}{unit}")
