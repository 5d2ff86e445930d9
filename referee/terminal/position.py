"""Tower's board and the legal moves, in a game that is followed move by move."""

from collections.abc import Sequence
from itertools import cycle, pairwise
from typing import Any

from referee.games.tower.state import units_on
from referee.table.match import Game, Play
from referee.table.report import position_lines
from referee.terminal import palette
from referee.terminal.alarms import clock_colour, passed
from referee.terminal.canvas import Canvas, shortened, wrapped
from referee.terminal.digits import SMALLEST, large
from referee.terminal.scoreboard import announcement, draw_title

TILE = 9
STEP = TILE + 1
ACROSS = 4
WIDTH = ACROSS * STEP + 2
MARKS = "●▲■◆"
Track = Sequence[dict[str, Any]]


def draw_following(canvas: Canvas, game: Game, play: Play, track: Track, height: int) -> None:
    draw_title(canvas, game)
    alarms = passed(game)
    if news := announcement(game) or (alarms and (alarms[-1].words, alarms[-1].colour)):
        height -= 1
        canvas.band(height, *news)
    spots = _as_printed(track) or _winding(len(track))
    rows = spots[-1][1] + 1
    if canvas.width < WIDTH + 30 or rows > canvas.height - 8:
        _draw_choices(canvas, game, play, 1, height, position_lines(game)[: -1 - len(play["choices"])])
        return
    _draw_track(canvas, game, play, track, spots, min(3, (canvas.height - 8) // rows))
    _draw_choices(canvas, game, play, WIDTH, height, [])


def _as_printed(track: Track) -> list[tuple[int, int]] | None:
    """Each square's column and row, as on the printed board, if that shape suits a screen."""
    try:
        centres = [(float(square["at"][0]), float(square["at"][1])) for square in track]
        rows = [0]
        for (x, y), (next_x, next_y) in pairwise(centres):
            rows.append(rows[-1] + (abs(next_y - y) > abs(next_x - x)))
        left, right = min(centres)[0], max(centres)[0]
        columns = [round((x - left) / (right - left) * (ACROSS - 1) * STEP) for x, _ in centres]
    except (KeyError, IndexError, TypeError, ValueError, ArithmeticError):
        return None
    spots = list(zip(columns, rows, strict=True))
    crowded = any(a[1] == b[1] and b[0] - a[0] < TILE for a, b in pairwise(sorted(spots, key=lambda spot: spot[::-1])))
    return None if crowded else spots


def _winding(squares: int) -> list[tuple[int, int]]:
    places = (divmod(square, ACROSS) for square in range(squares))
    return [(STEP * (along if row % 2 else ACROSS - 1 - along), row) for row, along in places]


def _draw_track(canvas: Canvas, game: Game, play: Play, track: Track, spots: list[tuple[int, int]], tall: int) -> None:
    colours = palette.side_colours(game.terms)
    for square, ((column, row), details) in enumerate(zip(spots, track, strict=True), 1):
        x, y = 1 + column, 1 + min(tall, 2) + (spots[-1][1] - row) * tall
        colour = palette.SQUARES[str(details["kind"]).strip().casefold()]
        _draw_tile(canvas, x, y, tall, f"{square:>3}".ljust(TILE), f"{colour} bg:{palette.TEXT}")
        if square < len(spots) and spots[square][1] == row:
            canvas.put(*((x + TILE, y, "›") if spots[square][0] > column else (x - 1, y, "‹")), palette.DIM)
        chips = [
            (f"{mark}{units}", side_colour)
            for stacks, mark, side_colour in zip(play["state"]["stacks"], cycle(MARKS), colours, strict=False)
            if (units := units_on(stacks, square))
        ]
        width = 4 if len(chips) == 1 else 3
        for place, (chip, side_colour) in enumerate(chips[::-1], 1):
            _draw_tile(canvas, x + TILE - place * width, y, tall, f"{chip:>3}".ljust(width), f"{side_colour} bold")


def _draw_tile(canvas: Canvas, x: int, y: int, tall: int, text: str, style: str) -> None:
    """Text on a block of the colour that `style` starts with."""
    for edge, block in ((-1, "▄"), (1, "▀"))[: tall - 1]:
        canvas.put(x, y + edge, block * len(text), style.split()[0])
    canvas.put(x, y, text, f"{style} reverse")


def _draw_choices(canvas: Canvas, game: Game, play: Play, x: int, height: int, position: list[str]) -> None:
    width, state, colours = canvas.width - x, play["state"], palette.side_colours(game.terms)
    question = [] if game.tally.over else wrapped("\n".join([*position, play["question"]]), width - 1)
    choices = [] if game.tally.over else play["choices"]
    spare = height - 1 - len(colours) - len(question) - len(choices)
    y = 2 if spare > 1 else 1
    if spare >= SMALLEST + 3:
        for row, line in enumerate(large(game.clock.shown, width - 2, SMALLEST if height < 24 else 5), y):
            canvas.put(x, row, line, clock_colour(game))
            y = row + 2
    for seat, (side, mark, colour) in enumerate(zip(game.terms.sides, cycle(MARKS), colours, strict=False)):
        reserve = play["units"] - sum(units for _, units in state["stacks"][seat])
        after = canvas.put(x, y, f" {mark} {shortened(side, 9):<9}{game.scores[seat]:>3} ", f"{colour} reverse bold")
        canvas.put(after + 1, y, f"{reserve} in reserve{', bot' if side in play['bots'] else ''}", palette.DIM)
        y += 1
    y += spare > 1
    for line in question:
        canvas.put(x, y, line, f"{colours[state['side']]} bold")
        y += 1
    for number, choice in enumerate(choices, 1):
        brief = choice.replace("a stack of ", "×").replace("a unit", "×1").replace(": passes", ":")
        after = canvas.put(x, y, f"{number} ", f"{palette.GOLD} bold")
        canvas.put(after, y, shortened(brief, canvas.width - after))
        y += 1
