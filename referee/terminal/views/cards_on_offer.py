"""A card game that is followed move by move: the sides, the cards on offer, the hand and the choices."""

from itertools import cycle

from prompt_toolkit.utils import get_cwidth

from referee.games.scene import numbered
from referee.table.match import Match
from referee.table.move_by_move.bots import level_words
from referee.table.move_by_move.shared_screen import SharedScreen
from referee.terminal.views import palette
from referee.terminal.views.canvas import Canvas, shortened, wrapped

MARKS = "●▲■◆★▼"
NARROWEST_COLUMN = 18


def draw_cards(canvas: Canvas, match: Match, screen: SharedScreen, height: int) -> None:
    """Where room is short, the choices come first, then the hand, and then the cards on offer."""
    colours, width = palette.side_colours(match.settings), canvas.width - 2
    x = 1
    for side, (name, mark, colour) in enumerate(zip(match.settings.sides, cycle(MARKS), colours, strict=False)):
        x = canvas.put(
            x,
            1,
            f" {mark} {shortened(name, min(14, width // len(colours) - 8))} {match.shown_scores[side]} ",
            f"{colour} reverse bold",
        )
        notes = bot_words(match, side) if len(colours) < 3 or width > 110 else []
        x = canvas.put(x + 1, 1, "".join(notes), palette.DIM) + 1
    is_open, on_offer = not match.tally.over, screen.on_offer
    question = wrapped(asked(screen), width) if is_open else []
    choices = [
        f"{number} {(each.brief or each.text) * (each.text != str(number))}"
        for number, each in numbered([] if screen.is_masked else screen.choices).items()
    ]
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
    y += gap
    for line in summary:
        canvas.put(1, y, line)
        y += 1
    y += gap
    for line in question:
        canvas.put(1, y, line, f"{colours[screen.side]} bold")
        y += 1
    for place, choice in enumerate(choices):
        number, _, words = shortened(choice, width // across - 1).partition(" ")
        spot = 1 + place // rows * (width // across), y + place % rows
        canvas.put(canvas.put(*spot, f"{number} ", f"{palette.GOLD} bold"), spot[1], words)


def asked(screen: SharedScreen) -> str:
    return f"{screen.question} Press Enter to see your hand." if screen.is_masked else screen.question


def bot_words(match: Match, side: int) -> list[str]:
    bots, team = match.tally.play["bots"] if match.tally.play else {}, match.settings.teams[side]
    levels = dict.fromkeys(level_words(bots[player]) for player in team if player in bots)
    return [f"{'' if set(team) <= set(bots) else 'with '}{' and '.join(levels)}"] if levels else []
