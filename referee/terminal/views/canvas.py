"""A grid of styled characters to draw on. Whatever falls outside it is left out."""

import re
import textwrap
from collections.abc import Sequence
from itertools import groupby

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from generator.common.console import printable

_LEAD = re.compile(r"^ *(- |\S+  +)?")


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows = [[("", " ")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Write text, and return the column after it."""
        for character in printable(text):
            size = get_cwidth(character)
            if 0 <= y < self.height and 0 <= x <= self.width - size:
                row = self._rows[y]
                if size:
                    row[x : x + size] = [(style, character), *[(style, "")] * (size - 1)]
                elif x:
                    row[x - 1] = (row[x - 1][0], row[x - 1][1] + character)
            x += size
        return x

    def centre(self, x: int, y: int, width: int, text: str, style: str = "") -> None:
        text = shortened(text, width)
        self.put(x + (width - get_cwidth(text)) // 2, y, text, style)

    def lines(self, x: int, y: int, lines: Sequence[str], style: str = "", width: int = 0) -> int:
        """Write lines one under another, centred if a width is given, and return the row after them."""
        for row, line in enumerate(lines, y):
            self.put(x + max(0, width - get_cwidth(line)) // 2, row, shortened(line, width) if width else line, style)
        return y + len(lines)

    def band(self, y: int, text: str, style: str) -> None:
        """A line of text in a bar across the screen, which stands out without colour too."""
        self.put(0, y, " " * self.width, f"{style} reverse")
        self.centre(0, y, self.width, text, f"{style} reverse bold")

    def frame(self, x: int, y: int, width: int, height: int, style: str) -> None:
        self.put(x, y, f"╭{'─' * (width - 2)}╮", style)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, f"│{' ' * (width - 2)}│", style)
        self.put(x, y + height - 1, f"╰{'─' * (width - 2)}╯", style)

    def fragments(self) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for row in self._rows:
            for style, cells in groupby(row, key=lambda cell: cell[0]):
                fragments.append((style, "".join(character for _, character in cells)))
            fragments.append(("", "\n"))
        return fragments[:-1]


def shortened(text: str, width: int) -> str:
    if get_cwidth(text) <= width:
        return text
    text = text[: max(0, width - 1)]
    while text and get_cwidth(text) >= width:
        text = text[:-1]
    return f"{text}…"


def wrapped(text: str, width: int) -> list[str]:
    """Lines that fit, each continued under its own indent, bullet or number."""
    lines = []
    for line in text.expandtabs().splitlines():
        indent = " " * min(len(line) - len(_LEAD.sub("", line, count=1)), width // 2)
        fits = get_cwidth(line.rstrip()) <= width
        lines += [line.rstrip()] if fits else textwrap.wrap(line, max(2, width), subsequent_indent=indent)
    return lines
