"""The score pad: a column for each side and a row for each category or, without categories, each round."""

from referee.table import sheet
from referee.table.match import Match
from referee.terminal.views import palette
from referee.terminal.views.canvas import Canvas, shortened
from referee.terminal.views.digits import SMALLEST, large


def draw_pad(canvas: Canvas, match: Match, y: int, height: int, is_counting: bool) -> None:
    """While the table counts, the cell that is being asked for stands out."""
    settings, cells = match.settings, _cells(match)
    categories = list(cells)
    asked = next(iter(match.scorer.blank_cells), None) if is_counting else None
    labels = min(max(map(len, [*categories, "Total"])) + 4, canvas.width // 4)
    width = (canvas.width - labels - 1) // len(settings.sides)
    pitch = 2 if height >= 2 * len(categories) + SMALLEST + 5 else 1
    room, at_top = max(1, height - 3), 0
    if not settings.scoring.categories:  # The latest rounds matter most, and the totals stay large.
        room, at_top = max(1, room - SMALLEST - 1), len(categories)
    first = max(0, min(categories.index(asked[1]) if asked else at_top, len(categories) - room))
    shown = categories[first : first + room]
    foot = y + (len(shown) + 1) * pitch
    for row, category in enumerate(shown, 1):
        canvas.put(2, y + row * pitch, shortened(category, labels - 3))
    canvas.put(1, foot, "─" * (canvas.width - 2), palette.FAINT)
    canvas.put(2, foot + 1, "Total", "bold")
    spare = y + height - foot - 2
    rows = min(len(large(str(score), width - 2, min(spare, 7))) for score in match.scores)
    for side, (name, colour) in enumerate(zip(settings.sides, palette.side_colours(settings), strict=True)):
        x = labels + side * width
        canvas.centre(x, y, width, f" {shortened(name, width - 3)} ", f"{colour} reverse bold")
        for row, category in enumerate(shown, 1):
            if (name, category) == asked:
                canvas.centre(x, y + row * pitch, width, " ? ", f"{palette.GOLD} reverse bold")
            else:
                points = cells[category][side]
                canvas.centre(x, y + row * pitch, width, *(("·", palette.DIM) if points is None else (str(points), "")))
        for row, line in enumerate(large(str(match.scores[side]), width - 2, rows), foot + 1):
            canvas.centre(x, row, width, line, f"{colour} bold")
        if spare >= rows:
            canvas.centre(x, foot + 1 + rows, width, badge(match, side), "bold")


def _cells(match: Match) -> dict[str, sheet.Row]:
    pad = {name: [column.get(name) for column in match.tally.pad] for name in match.settings.scoring.categories}
    return pad or {f"Round {number}": row for number, row in enumerate(sheet.rows(match), 1)}


def badge(match: Match, side: int) -> str:
    """A side's standing and its own clock, in a few words."""
    name, is_passing = match.settings.sides[side], match.tally.turn is not None or match.side_clocks or match.turn_clock
    if name in match.winners:
        words = "WINNER"
    elif side in match.tally.out:
        words = "OUT"
    elif is_passing and side == match.playing:
        words = "▶ PLAYING"
    else:
        words = "STILL TO PLAY" if name in match.still_to_play else ""
    return " ".join(filter(None, [words, *(clock.shown for clock in match.side_clocks[side : side + 1])]))
