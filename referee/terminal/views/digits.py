"""Numbers large enough to read across a table, drawn at any size in half-height blocks."""

from itertools import product

# Three columns by five rows, stretched to size. An 'o' is a corner that is rounded off.
GLYPHS = {
    "0": ("o#o", "# #", "# #", "# #", "o#o"),
    "1": ("## ", " # ", " # ", " # ", "###"),
    "2": ("##o", "  #", "o#o", "#  ", "###"),
    "3": ("##o", "  #", " ##", "  #", "##o"),
    "4": ("# #", "# #", "o##", "  #", "  #"),
    "5": ("###", "#  ", "##o", "  #", "##o"),
    "6": ("o##", "#  ", "##o", "# #", "o#o"),
    "7": ("###", "  #", "  #", "  #", "  #"),
    "8": ("o#o", "# #", "###", "# #", "o#o"),
    "9": ("o#o", "# #", "o##", "  #", "##o"),
    "-": (" ", " ", "#", " ", " "),
    ".": (" ", " ", " ", " ", "#"),
    ":": (" ", "#", " ", "#", " "),
}
SMALLEST = 3


def large(text: str, width: int, height: int) -> list[str]:
    """The largest drawing of `text` that fits, or the text itself where none does."""
    for rows in range(height, SMALLEST - 1, -1):
        stroke = max(1, rows * 2 // 5)
        for hollow, gap in ((stroke + 1, stroke), (stroke, stroke), (stroke, 1), (1, 1)):
            if hollow * 2 >= stroke and len((lines := _drawn(text, rows, stroke, hollow, gap))[0]) <= width:
                return lines
    return [text]


def _drawn(text: str, rows: int, stroke: int, hollow: int, gap: int) -> list[str]:
    between = (rows * 2 - 3 * stroke) // 2
    heights = (stroke, between, stroke, between, stroke)
    pixels: set[tuple[int, int]] = set()
    left = 0
    for character in text:
        # A 1 has its stem in the middle column, and takes the same room as the others, so a clock never jiggles.
        serif = (stroke + hollow) // 2
        widths = {":": (stroke,), ".": (stroke,), "-": (2 * stroke,), "1": (serif, stroke, serif)}.get(
            character, (stroke, hollow, stroke)
        )
        glyph = GLYPHS[character]
        for row, column in product(range(5), range(len(widths))):
            xs = range(left + sum(widths[:column]), left + sum(widths[: column + 1]))
            ys = range(sum(heights[:row]), sum(heights[: row + 1]))
            if character == ":":
                ys = ys[(len(ys) - stroke) // 2 :][:stroke]
            cell = set(product(xs, ys)) if glyph[row][column] != " " else set()
            if glyph[row][column] == "o" and stroke > 1:
                opens_down = row < 4 and glyph[row + 1][column] != " "
                cell.remove((xs[-1 if column else 0], ys[0 if opens_down else -1]))
            pixels |= cell
        left += {":": stroke, ".": stroke, "-": 2 * stroke}.get(character, 2 * stroke + hollow) + gap
    return [
        "".join(" ▀▄█"[((x, y) in pixels) + 2 * ((x, y + 1) in pixels)] for x in range(left - gap))
        for y in range(0, rows * 2, 2)
    ]
