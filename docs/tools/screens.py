"""Pictures of the live screen, made by typing into the real one. Run: python docs/tools/screens.py"""

import os
import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from xml.sax.saxutils import escape

ROOT = Path(__file__).resolve().parents[2]
WIDE, TALL, MARGIN = 11, 22, 18
FONTS = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace"
# Blocks and frames are drawn as shapes, because fonts leave gaps between their rows.
BLOCKS = {"█": (0, 1), "░": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5)}
LINES = {
    "─": "m-5.5 0h11",
    "│": "m0-11v22",
    "╭": "m0 11v-5.5q0-5.5 5.5-5.5",
    "╮": "m0 11v-5.5q0-5.5-5.5-5.5",
    "╰": "m0-11v5.5q0 5.5 5.5 5.5",
    "╯": "m0-11v5.5q0 5.5-5.5 5.5",
}
# Each line is typed after that many seconds.
SCENES = {
    "tower": [
        (0, "new tower Red Blue"), (0, "start"), (290, "b 2"), (130, "r 4"), (215, "b 1"), (160, "r 3"), (125, "b 3"),
        (14, None),
    ],
    "godslayer": [
        (0, "new godslayer North East South"), (0, "start"), (900, "n 21"), (5, "e 26"), (5, "s 19"), (60, "n 4"),
        (70, "e 2"), (65, "s cultist"), (80, "n mistake"), (75, "s wind"), (9, None),
    ],
    "last-round": [
        (0, "new alliances North+South East+West"), (0, "start"), (2100, "n 47"), (5, "e 55"), (140, "s 6"),
        (150, "w 4"), (160, "n mistake"), (20, "s 4"), (12, None),
    ],
    "moves": [
        (0, "new tower Red Blue --moves"), (0, "1"), (0, "2"), (0, "start"), (250, "score b 3"), (140, "score r 2"),
        (0, "place r 4 2"), (0, "place r 9 4"), (0, "place r 17 1"), (0, "place b 2 1"), (0, "place b 4 3"),
        (0, "place b 12 2"), (47, "3"), (6, None),
    ],
}  # fmt: skip


def as_svg(rows, background):
    shapes, words = [], []
    for y, row in enumerate(rows):
        x = 0
        for (shape, look), cells in groupby(row, lambda cell: (cell[0] * (cell[0] in BLOCKS | LINES), cell[1])):
            text = "".join(character for character, _ in cells)
            ink, paper = (look.bgcolor, look.color) if look.reverse else (look.color, look.bgcolor)
            left, top, width = x * WIDE, y * TALL, len(text) * WIDE
            if paper != background:
                shapes.append(f'<path fill="#{paper}" d="M{left} {top}h{width}v{TALL}h-{width}z"/>')
            if shape in BLOCKS:
                start, height = (round(part * TALL) for part in BLOCKS[shape])
                shapes.append(f'<path fill="#{ink}" d="M{left} {top + start}h{width}v{height}h-{width}z"/>')
            elif shape:
                path = "".join(f"M{left + (n + 0.5) * WIDE} {top + TALL // 2}{LINES[shape]}" for n in range(len(text)))
                words.insert(0, f'<path fill="none" stroke="#{ink}" stroke-width="1.5" d="{path}"/>')
            elif text.strip():
                places = " ".join(str(left + n * WIDE) for n, character in enumerate(text) if character != " ")
                weight = ' font-weight="bold"' if look.bold else ""
                letters = escape(text.replace(" ", ""))
                words.append(f'<text x="{places}" y="{top + 17}" fill="#{ink}"{weight}>{letters}</text>')
            x += len(text)
    width, height = len(rows[0]) * WIDE + 2 * MARGIN, len(rows) * TALL + 2 * MARGIN
    size = f'width="{width}" height="{height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">',
            f'<rect {size} rx="12" fill="#{background}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" font-family="{FONTS}" font-size="18">',
            '<g shape-rendering="crispEdges">',
            *shapes,
            "</g>",
            *words,
            "</g></svg>\n",
        ]
    )


def main(folder=ROOT / "docs" / "images"):
    sys.path.insert(0, str(ROOT))
    from referee.terminal.views.palette import NIGHT
    from tests.support.screen import fake_time, live_screen

    for name, scene in SCENES.items():
        with (
            TemporaryDirectory() as home,
            patch.dict(os.environ, REFEREE_HOME=home),
            fake_time() as time,
            live_screen() as live,
        ):
            for seconds, line in scene:
                time.passes(seconds)
                live.enter(line) if line else live.tick()
                if live.screen.session.reply.failed:
                    raise SystemExit(f"{name}: '{line}' failed: {live.screen.session.reply.text}")
            (folder / f"live-{name}.svg").write_text(as_svg(live.cells(), NIGHT[1:]), encoding="utf-8")


if __name__ == "__main__":
    main()
