"""The clock, the pool and the scores, as large as the screen allows, in panels or on a score pad."""

from generator.common.wording import counted
from referee.commands.status import clock_words, turn_words
from referee.scorers.pool import Pool, as_crystals, crystals
from referee.table import sheet
from referee.table.match import LogEntry, Match
from referee.table.notices import notice, passed, turn_alarms
from referee.table.sheet import is_by_rounds
from referee.terminal.questions import Prompt
from referee.terminal.views import palette
from referee.terminal.views.canvas import Canvas, shortened
from referee.terminal.views.digits import SMALLEST, large

TRIMMINGS = 9
"""The rows that are not digits: the title, a gap, the band, and each panel's frame and margins."""
NARROWEST_PANEL = 9


def draw_title(canvas: Canvas, match: Match, with_scores: bool = False) -> None:
    """The top line. When something covers the scoreboard, it carries the scores."""
    settings = match.settings
    right = (f"pool {pool.pool_left} · " if isinstance(pool := match.scorer, Pool) else "") + clock_words(match)
    wins = {"highest": "", "lowest": "lowest wins", "together": f"together: {match.total}"}[settings.scoring.wins]
    target = f"target {settings.scoring.target}" if settings.scoring.target else ""
    about = [f"game {match.number}", *turn_words(match), wins, target, *settings.house]
    details = " · ".join(match.named_scores if with_scores else filter(None, about))
    if canvas.width < len(right) + len(settings.title) + 6:
        right = match.clock.shown
    x = canvas.put(1, 0, f" {shortened(settings.title.upper(), 24)} ", f"{palette.GOLD} reverse bold")
    canvas.put(x + 1, 0, shortened(details, canvas.width - x - len(right) - 4), palette.DIM)
    canvas.put(canvas.width - len(right) - 1, 0, right, palette.clock_colour(match))


def announcement(match: Match, prompt: Prompt | None = None) -> tuple[str, str] | None:
    """What must not be missed, and its colour."""
    if prompt:
        return f"THE {'COUNT' if prompt.who else 'END'}   {prompt.question} {prompt.advice}", palette.GOLD
    if news := notice(match):
        return f"{news.headline.upper()}   {news.detail}", palette.GREEN if match.has_result else palette.RED
    advice = "The clock waits for your next move." if match.clock.is_waiting else "Press Space to play on."
    return (f"PAUSED   {advice}", palette.TEXT) if match.clock.state == "paused" else None


def draw_scoreboard(canvas: Canvas, match: Match, recent: list[LogEntry], height: int, prompt: Prompt | None) -> None:
    draw_title(canvas, match)
    has_rows = match.settings.scoring.categories or (is_by_rounds(match) and match.tally.round > 1)
    if has_rows and canvas.width >= NARROWEST_PANEL * (len(match.settings.sides) + 1):
        _draw_band(canvas, match, 1, prompt)
        draw_pad(canvas, match, 4, height - 4, is_counting=prompt is not None)
        return
    clock_rows = (height - TRIMMINGS) // 2
    if clock_rows < SMALLEST or canvas.width < max(40, NARROWEST_PANEL * len(match.settings.sides)):
        _draw_small(canvas, match, height)
        return
    half = canvas.width // 2 + 2
    # The clock to watch is the turn's countdown, or else the side's own.
    own = match.side_clocks[match.playing] if match.side_clocks and match.playing is not None else None
    colour = palette.side_colours(match.settings)[match.playing or 0] if own else palette.clock_colour(match)
    if turn_alarms(match):
        colour = palette.RED
    clock = large((match.turn_clock or own or match.clock).shown, half - 4, clock_rows)
    canvas.lines(0, 2, clock, colour, half)
    band = 2 + max(len(clock), SMALLEST)
    for y, entry in enumerate(recent[2 - band :], 2):
        x = canvas.put(half + 1, y, entry.clock.shown, palette.DIM) + 1
        deed = shortened(entry.line.partition(". ")[0].replace(" honour for ", " for "), canvas.width - x - 1)
        canvas.put(x, y, deed, "bold" if entry is recent[-1] else palette.DIM)
    _draw_band(canvas, match, band, prompt)
    _draw_panels(canvas, match, band + 3, height - band - 3)


def _draw_small(canvas: Canvas, match: Match, height: int) -> None:
    if news := announcement(match):
        canvas.band(1, *news)
    rows = zip(range(2, height), match.settings.sides, match.scores, palette.side_colours(match.settings), strict=False)
    for y, name, score, colour in rows:
        canvas.put(1, y, f"{score:>4}  {name}  {badge(match, y - 2)}", f"{colour} bold")


def _draw_band(canvas: Canvas, match: Match, y: int, prompt: Prompt | None) -> None:
    """An announcement if there is one, and otherwise how much of the game is left."""
    if news := announcement(match, prompt):
        text, colour = news
        canvas.put(0, y, "▄" * canvas.width, colour)
        canvas.band(y + 1, text, colour)
        canvas.put(0, y + 2, "▀" * canvas.width, colour)
        if len(text) > canvas.width:
            headline, _, detail = text.partition("   ")
            canvas.band(y, headline, colour)
            canvas.band(y + 1, detail, colour)
    elif isinstance(pool := match.scorer, Pool):
        after = f"{pool.pool_left} · {crystals(pool.pool_left, len(match.settings.players))}"
        _draw_bar(canvas, y + 1, "POOL", pool.pool_left / pool.size, after, palette.GOLD)
    elif match.clock.limit and match.clock.remaining:
        alarms = passed(match)
        after = alarms[-1].words if alarms else "Space starts" if match.clock.state == "ready" else ""
        colour = palette.clock_colour(match) if alarms else palette.GREEN
        _draw_bar(canvas, y + 1, "TIME", match.clock.remaining / match.clock.limit, after, colour)
    elif target := (scoring := match.settings.scoring).target:
        reached = scoring.towards_target(match.scores)
        _draw_bar(canvas, y + 1, "TARGET", max(0, reached) / target, f"{reached} of {target}", palette.TEAL)
    elif rounds := scoring.rounds:
        _draw_bar(canvas, y + 1, "ROUND", match.tally.round / rounds, f"{match.tally.round} of {rounds}", palette.TEAL)


def _draw_bar(canvas: Canvas, y: int, label: str, share: float, after: str, colour: str) -> None:
    x = canvas.put(2, y, f"{label} ", f"{colour} bold")
    length = canvas.width - x - 2 - (len(after) + 1 if after else 0)
    filled = max(1, round(share * length))
    x = canvas.put(x, y, "█" * filled, colour)
    x = canvas.put(x, y, "░" * (length - filled), palette.FAINT)
    canvas.put(x + 1, y, after, f"{colour} bold")


def _draw_panels(canvas: Canvas, match: Match, y: int, height: int) -> None:
    sides = match.settings.sides
    width = canvas.width // len(sides)
    # Every side's digits are as tall as those of the longest score.
    rows = min(len(large(str(score), width - 2, height - 4)) for score in match.scores)
    for side, (name, colour) in enumerate(zip(sides, palette.side_colours(match.settings), strict=True)):
        x = canvas.width % len(sides) // 2 + side * width
        canvas.frame(x, y, width, height, colour)
        canvas.centre(x + 1, y, width - 2, f" {shortened(name, width - 6)} ", f"{colour} reverse bold")
        digits = large(str(match.scores[side]), width - 2, rows)
        canvas.lines(x + 1, y + 2 + (height - 4 - rows) // 2, digits, colour, width - 2)
        if isinstance(pool := match.scorer, Pool):
            _draw_holding(canvas, pool, side, x + 1, y + height - 1, width - 2)
        canvas.centre(x + 1, y + height - 2, width - 2, badge(match, side), "bold")


def _draw_holding(canvas: Canvas, pool: Pool, side: int, x: int, y: int, width: int) -> None:
    held = pool.held[side]
    if pool.has_counted(side):
        canvas.centre(x, y, width, f" {held} + {counted(pool.stars(side), 'star')} ")
        return
    red, white = as_crystals(held)
    reds, whites = f" ◆ {red} red ", f" ◇ {white} white "
    if len(reds + whites) > width:
        reds, whites = f" ◆ {red} ", f" ◇ {white} "
    x = canvas.put(x + (width - len(reds + whites)) // 2, y, reds, palette.RED)
    canvas.put(x, y, whites)


def draw_pad(canvas: Canvas, match: Match, y: int, height: int, is_counting: bool) -> None:
    """A column for each side, and a row for each category or else each round. A cell being asked for stands out."""
    settings = match.settings
    cells = {name: [column.get(name) for column in match.tally.pad] for name in settings.scoring.categories}
    cells = cells or {f"Round {number}": row for number, row in enumerate(sheet.rows(match), 1)}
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
        canvas.lines(x, foot + 1, large(str(match.scores[side]), width - 2, rows), f"{colour} bold", width)
        if spare >= rows:
            canvas.centre(x, foot + 1 + rows, width, badge(match, side), "bold")


def badge(match: Match, side: int) -> str:
    """A side's standing and its own clock, in a few words."""
    name = match.settings.sides[side]
    if name in match.winners:
        words = "WINNER"
    elif side in match.tally.out:
        words = "OUT"
    elif match.has_turns and side == match.playing:
        words = "▶ PLAYING"
    else:
        words = "STILL TO PLAY" if name in match.still_to_play else ""
    return " ".join(filter(None, [words, *(clock.shown for clock in match.side_clocks[side : side + 1])]))
