"""The whole screen above the prompt, and the line of keys below it."""

from referee.commands.reply import StyledText, in_runs, link_code
from referee.scorers.pool import Pool
from referee.table.sheet import is_by_rounds
from referee.terminal.questions import Welcome, which_game
from referee.terminal.session import Session
from referee.terminal.views import palette
from referee.terminal.views.canvas import Canvas, wrapped
from referee.terminal.views.position import draw_position
from referee.terminal.views.scoreboard import announcement, draw_scoreboard, draw_title

PAGE_TRIMMINGS = 3
PROMPT_ROWS = 2


def reply_lines(session: Session) -> list[list[StyledText]]:
    lines, rows = wrapped(session.reply.text, session.width - 2), _reply_rows(session)
    if session.reply.is_move and len(lines) > rows:  # the board must stay in view
        lines = ["… ('steps' tells it all)", *lines[1 - rows :]]
    return in_runs(lines, session.reply.bold)


def _put_reply(canvas: Canvas, top: int, lines: list[list[StyledText]], style: str) -> None:
    for y, line in enumerate(lines, top):
        x = 1
        for text, is_bold in line:
            x = canvas.put(x, y, text, f"{style} bold" if is_bold else style)


def is_paging(session: Session) -> bool:
    """Whether the reply is too long to sit under the scores."""
    return bool(session.reply.link) or len(reply_lines(session)) > _reply_rows(session)


def _reply_rows(session: Session) -> int:
    return 5 if session.match and session.match.position else 3


def draw(session: Session, width: int, height: int, has_blocks: bool = True) -> Canvas:
    """`has_blocks` says whether the terminal can show block characters."""
    canvas, match = Canvas(width, height), session.match
    session.width = width
    code = link_code(session.reply.link if has_blocks else "", width, height + PROMPT_ROWS)
    if code.lines:
        margin = (height - len(code.lines)) // 2
        canvas.lines(0, margin, code.lines, "#000000 bg:#ffffff", width)
        if len(caption := wrapped(session.reply.text, width - 2)) <= 2 * margin:
            for y, row in zip([*range(margin), *range(height - margin, height)], caption, strict=False):
                canvas.centre(0, y, width, row)
        return canvas
    if is_paging(session):
        _draw_page(canvas, session)
        if code.advice:
            canvas.band(1, code.advice, palette.GOLD)
        return canvas
    above = max(2, height - _reply_rows(session))
    if session.welcome or not match:
        _draw_welcome(canvas, session.welcome or which_game())
    elif (step := session.playback.match) and step.position:
        draw_position(canvas, step, step.position, above)
        return canvas
    elif match.position:
        room = height - max(2, len(reply_lines(session))) if match.position.has_cards else above
        draw_position(canvas, match, match.position, max(2, room))
    else:
        draw_scoreboard(canvas, match, session.recent, above, session.prompt)
    reply = reply_lines(session)
    _put_reply(canvas, height - len(reply), reply, f"{palette.RED} bold" if session.reply.failed else "")
    return canvas


def _draw_page(canvas: Canvas, session: Session) -> None:
    lines, rows = reply_lines(session), max(1, canvas.height - PAGE_TRIMMINGS)
    session.scroll = max(0, min(session.scroll, len(lines) - rows))
    canvas.put(0, 1, "─" * canvas.width, palette.FAINT)
    if session.match:
        draw_title(canvas, session.match, with_scores=True)
        if news := announcement(session.match):
            canvas.band(1, *news)
    _put_reply(canvas, 2, lines[session.scroll : session.scroll + rows], palette.RED if session.reply.failed else "")
    canvas.put(0, canvas.height - 1, "─" * canvas.width, palette.FAINT)
    if (below := len(lines) - rows - session.scroll) > 0:
        canvas.centre(0, canvas.height - 1, canvas.width, f" ↓ {below} more ", f"{palette.GOLD} bold")


def _draw_welcome(canvas: Canvas, welcome: Welcome) -> None:
    canvas.put(1, 0, " REFEREE ", f"{palette.GOLD} reverse bold")
    gap = 2 if canvas.height > 20 and len(welcome.choices) < 6 else 1
    y = 1 + gap
    canvas.put(4, y, welcome.question, f"{palette.GOLD} bold")
    for number, answer in enumerate(welcome.choices, 1):
        y += gap
        canvas.put(canvas.put(4, y, f" {number} ", f"{palette.TEAL} reverse bold") + 2, y, answer, "bold")
    canvas.lines(4, y + gap, wrapped(welcome.advice, canvas.width - 8), palette.DIM)


def keys(session: Session) -> list[tuple[str, str]]:
    """The keys that matter now, each with what it does."""
    match, common = session.match, [("F1", "help"), ("^D", "quit")]
    if is_paging(session):
        return [("Enter", "back"), ("↑ ↓ PgUp PgDn", "scroll"), *common]
    if session.welcome or not match:
        again = [("rematch", "as last time"), ("history", "past games")] if match else []
        if session.welcome and not session.welcome.is_first:
            return [("Esc", "back"), *common]
        return [*again, ("F2", "phones"), *common]
    if session.is_ending:
        step = [] if session.prompt else [("Enter", "name the winner")]
        return [*step, ("^Z", "undo"), ("?", "ask"), *common]
    if match.tally.over:
        return [("rematch", "play again"), ("new", "another game"), ("export", "share"), ("^Z", "reopen"), *common]
    clock = ("Space", "pause" if match.clock.state == "running" else "clock")
    if session.playback.match:
        return [("Esc", "skip"), ("speed slow|fast|instant", "the bots' pace"), *common]
    if position := match.position:
        step = [("1-9", "choose"), ("hint", "advice")] if position.choices else [("Enter", "roll"), ("3", "real dice")]
        step = [("Enter", "show the hand")] if position.is_masked else step
        return [*step, clock, ("^Z", "undo"), ("?", "ask"), *common]
    who = _shortest_name(match.settings.players)
    pad = match.settings.scoring.categories
    monster = [(f"{who} NAME", "defeat")] if isinstance(match.scorer, Pool) else []
    entry = (f"{who} 3 {pad[0]}"[:16].strip() if pad else f"{who} 3", "honour" if monster else "score")
    end = [("finish", "end")] if match.last_round else [clock] if monster else [clock, ("finish", "end")]
    if is_by_rounds(match):
        example = " ".join(("5", "0", "12")[place % 3] for place in range(len(match.settings.still_in)))
        return [(example, "a round"), entry, *end[-1:], ("→", "next turn"), ("^Z", "undo"), ("F1", "help")]
    return [entry, *monster, ("→", "next turn"), *end, ("^Z", "undo"), ("F1", "help")]


def _shortest_name(players: list[str]) -> str:
    first, *others = (player.lower() for player in players)
    starts = (first[:length] for length in range(1, len(first)))
    return next((start for start in starts if not any(other.startswith(start) for other in others)), first)
