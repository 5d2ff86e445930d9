"""A match that is followed move by move: its board or its cards, and the choices."""

from collections.abc import Sequence
from itertools import cycle, pairwise

from prompt_toolkit.utils import get_cwidth

from referee.games.scene import ShownBoard, Square
from referee.table.match import Match
from referee.table.move_by_move.shared_screen import SharedScreen
from referee.table.notices import passed
from referee.terminal.views import palette
from referee.terminal.views.canvas import Canvas, shortened, wrapped
from referee.terminal.views.digits import SMALLEST, large
from referee.terminal.views.scoreboard import announcement, draw_title

TILE = 9
STEP = TILE + 1
ACROSS = 4
WIDTH = ACROSS * STEP + 2
Track = Sequence[Square]
MARKS = "●▲■◆★▼"
NARROWEST_COLUMN = 18


def draw_position(canvas: Canvas, match: Match, screen: SharedScreen, height: int) -> None:
    draw_title(canvas, match)
    alarms = passed(match)
    if news := announcement(match) or (alarms and (alarms[-1].words, palette.clock_colour(match))):
        height -= 1
        canvas.band(height, *news)
    if screen.has_cards:
        draw_cards(canvas, match, screen, height)
        return
    board = screen.scene.board
    track = board.squares if board else []
    spots = _as_printed(track) or _winding(len(track))
    if not (board and spots) or canvas.width < WIDTH + 30 or (rows := spots[-1][1] + 1) > canvas.height - 8:
        _draw_choices(canvas, match, screen, 1, height, screen.summary)
        return
    _draw_track(canvas, match, board, spots, min(3, (canvas.height - 8) // rows))
    _draw_choices(canvas, match, screen, WIDTH, height, [])


def _as_printed(track: Track) -> list[tuple[int, int]] | None:
    """Each square's column and row, as on the printed board, if that shape suits a screen."""
    centres = [square.at for square in track if square.at]
    if len(centres) < len(track) or len({x for x, _ in centres}) < 2:
        return None
    rows = [0]
    for (x, y), (next_x, next_y) in pairwise(centres):
        rows.append(rows[-1] + (abs(next_y - y) > abs(next_x - x)))
    left, right = min(centres)[0], max(centres)[0]
    columns = [round((x - left) / (right - left) * (ACROSS - 1) * STEP) for x, _ in centres]
    spots = list(zip(columns, rows, strict=True))
    crowded = any(a[1] == b[1] and b[0] - a[0] < TILE for a, b in pairwise(sorted(spots, key=lambda spot: spot[::-1])))
    return None if crowded else spots


def _winding(squares: int) -> list[tuple[int, int]]:
    places = (divmod(square, ACROSS) for square in range(squares))
    return [(STEP * (along if row % 2 else ACROSS - 1 - along), row) for row, along in places]


def _draw_track(canvas: Canvas, match: Match, board: ShownBoard, spots: list[tuple[int, int]], tall: int) -> None:
    colours = palette.side_colours(match.settings)
    for square, ((column, row), details) in enumerate(zip(spots, board.squares, strict=True), 1):
        x, y = 1 + column, 1 + min(tall, 2) + (spots[-1][1] - row) * tall
        _draw_tile(canvas, x, y, tall, f"{square:>3}".ljust(TILE), f"{details.colour} bg:{palette.TEXT}")
        if square < len(spots) and spots[square][1] == row:
            canvas.put(*((x + TILE, y, "›") if spots[square][0] > column else (x - 1, y, "‹")), palette.DIM)
        here = [piece for piece in board.pieces if piece.square == square]
        counts = [sum(piece.count for piece in here if piece.side == side) for side in range(len(colours))]
        chips = [
            (f"{mark}{units}", side_colour)
            for units, mark, side_colour in zip(counts, cycle(MARKS), colours, strict=False)
            if units
        ]
        width = 4 if len(chips) == 1 else 3
        for place, (chip, side_colour) in enumerate(chips[::-1], 1):
            _draw_tile(canvas, x + TILE - place * width, y, tall, f"{chip:>3}".ljust(width), f"{side_colour} bold")


def _draw_tile(canvas: Canvas, x: int, y: int, tall: int, text: str, style: str) -> None:
    """Text on a block of the colour that `style` starts with."""
    for edge, block in ((-1, "▄"), (1, "▀"))[: tall - 1]:
        canvas.put(x, y + edge, block * len(text), style.split()[0])
    canvas.put(x, y, text, f"{style} reverse")


def _draw_choices(
    canvas: Canvas, match: Match, screen: SharedScreen, x: int, height: int, summary: Sequence[str]
) -> None:
    width, colours = canvas.width - x, palette.side_colours(match.settings)
    question = [] if match.tally.over else wrapped("\n".join([*summary, asked(screen)]), width - 1)
    choices = {} if screen.is_masked else screen.menu
    spare = height - 1 - len(colours) - len(question) - len(choices)
    y = 2 if spare > 1 else 1
    if spare >= SMALLEST + 3:
        clock = large(match.clock.shown, width - 2, SMALLEST if height < 24 else 5)
        y = canvas.lines(x, y, clock, palette.clock_colour(match)) + 1
    for side, (name, mark, colour) in enumerate(zip(match.settings.sides, cycle(MARKS), colours, strict=False)):
        notes = [each.brief for each in screen.scene.holdings[side : side + 1] if each.brief] + bot_words(match, side)
        after = canvas.put(x, y, f" {mark} {shortened(name, 9):<9}{match.scores[side]:>3} ", f"{colour} reverse bold")
        canvas.put(after + 1, y, ", ".join(notes), palette.DIM)
        y += 1
    y = canvas.lines(x, y + (spare > 1), question, f"{colours[screen.side]} bold")
    for number, choice in choices.items():
        after = canvas.put(x, y, f"{number} ", f"{palette.GOLD} bold")
        canvas.put(after, y, shortened(choice.brief or choice.text, canvas.width - after))
        y += 1


def draw_cards(canvas: Canvas, match: Match, screen: SharedScreen, height: int) -> None:
    """Where room is short, the choices come first, then the hand, and then the cards on offer."""
    colours, width = palette.side_colours(match.settings), canvas.width - 2
    x = 1
    for side, (name, mark, colour) in enumerate(zip(match.settings.sides, cycle(MARKS), colours, strict=False)):
        label = shortened(name, min(14, width // len(colours) - 8))
        x = canvas.put(x, 1, f" {mark} {label} {match.shown_scores[side]} ", f"{colour} reverse bold")
        notes = bot_words(match, side) if len(colours) < 3 or width > 110 else []
        x = canvas.put(x + 1, 1, "".join(notes), palette.DIM) + 1
    is_open, on_offer = not match.tally.over, screen.on_offer
    question = wrapped(asked(screen), width) if is_open else []
    menu = {} if screen.is_masked else screen.menu
    choices = [f"{number} {(each.brief or each.text) * (each.text != str(number))}" for number, each in menu.items()]
    summary = wrapped("\n".join(screen.summary), width)
    free = height - 2 - len(question) - len(summary) - len(on_offer)
    widest = max(map(get_cwidth, choices), default=0) + 2
    across = max(1, min(width // NARROWEST_COLUMN, max(width // widest, -(-len(choices) // max(1, free)))))
    rows = -(-len(choices) // across)
    free -= rows
    cards = on_offer[: max(0, len(on_offer) + min(0, free))]
    summary = summary[max(0, -free - len(on_offer)) :]
    gap = free >= 3
    y = 2 + gap
    name_width = min(26, max((get_cwidth(card.name) for card in cards), default=0))
    for card in cards:
        style = "bold" if card.is_affordable else palette.DIM
        canvas.put(1, y, "▶" * card.is_affordable, palette.GREEN)
        canvas.put(3, y, shortened(card.name, name_width), style)
        after = canvas.put(4 + name_width, y, f"{card.price:<11}", palette.GREEN if card.is_affordable else style)
        canvas.put(after + 1, y, shortened(card.text, canvas.width - after - 2), "" if card.is_affordable else style)
        y += 1
    y = canvas.lines(1, y + gap, summary)
    y = canvas.lines(1, y + gap, question, f"{colours[screen.side]} bold")
    for place, choice in enumerate(choices):
        number, _, words = shortened(choice, width // across - 1).partition(" ")
        spot = 1 + place // rows * (width // across), y + place % rows
        canvas.put(canvas.put(*spot, f"{number} ", f"{palette.GOLD} bold"), spot[1], words)


def asked(screen: SharedScreen) -> str:
    return f"{screen.question} Press Enter to see your hand." if screen.is_masked else screen.question


def bot_words(match: Match, side: int) -> list[str]:
    bots, team = match.bots, match.settings.teams[side]
    levels = dict.fromkeys(match.bot_words(player) for player in team if player in bots)
    return [f"{'' if set(team) <= set(bots) else 'with '}{' and '.join(levels)}"] if levels else []
