"""Runs the real `pnp` command in this process, and measures the PDFs that it writes."""

from typing import NamedTuple

import pypdfium2
import yaml
from PIL import Image, ImageChops, ImageStat

from generator.cli import main
from tests.support.commands import run

MM = 72 / 25.4


def pnp(*arguments):
    """pnp("build", folder)."""
    return run(main, arguments)


def write(file, content):
    """Text as it is, anything else as YAML."""
    file.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
    file.write_text(text, encoding="utf-8")
    return file


class Box(NamedTuple):
    """In mm from the top left of the page."""

    x: float
    y: float
    width: float
    height: float


class Letter(NamedTuple):
    text: str
    box: Box
    points: float


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side / MM for side in page.get_size())

    def image(self, dots_per_mm=4):
        return self.page.render(scale=dots_per_mm / MM).to_pil().convert("RGB")

    @property
    def text(self):
        return " ".join(self.page.get_textpage().get_text_range().split())

    def letters(self):
        text = self.page.get_textpage()
        letters = []
        for index in range(text.count_chars()):
            left, bottom, right, top = (edge / MM for edge in text.get_charbox(index))
            if (character := text.get_text_range(index, 1)).strip():
                box = Box(left, self.height - top, right - left, top - bottom)
                letters.append(Letter(character, box, pypdfium2.raw.FPDFText_GetFontSize(text, index)))
        return letters

    def find(self, words):
        """The letters of the first place where these words are printed."""
        letters, wanted = self.letters(), words.replace(" ", "")
        start = "".join(letter.text for letter in letters).index(wanted)
        return letters[start : start + len(wanted)]

    def patch(self, colour, tolerance=12):
        """The bounds of everything in this colour, to a tenth of a millimetre."""
        image = self.image(10)
        red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
        distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return _in_mm(distance.point(lambda value: 255 * (value <= tolerance)).getbbox())

    def inked(self):
        """The bounds of everything that is not white."""
        return _in_mm(ImageChops.invert(self.image(10)).getbbox())

    def colour_at(self, x, y):
        return self.image().getpixel((round(x * 4), round(y * 4)))

    def ink(self):
        """The share of the page that cyan, magenta and yellow cover, on average."""
        return 1 - sum(ImageStat.Stat(self.image(3)).mean) / 3 / 255


def _in_mm(edges):
    return edges and Box(edges[0] / 10, edges[1] / 10, (edges[2] - edges[0]) / 10, (edges[3] - edges[1]) / 10)


def pages(file):
    return [Page(page) for page in pypdfium2.PdfDocument(file.read_bytes())]
