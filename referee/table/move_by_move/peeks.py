"""Undo shuffles nothing again, but it can leave a player knowing what comes next. The table is always told."""

from collections.abc import Sequence

from generator.common.wording import counted
from referee.table.match import Play

UNDONE_NOTE = "That had shown what was hidden. If play now goes another way, the log will say so."
LOG_NOTE = "This follows an undo of something hidden that had been seen."


def has_peeked(before: Play, after: Play, undone: Sequence[Play]) -> bool:
    """Keep the count of peeks, which the undone entries would take with them, and say whether this is one more."""
    is_repeat = bool(undone) and after["state"] == undone[-1]["state"]
    is_new = not is_repeat and any(play["reveals"] > before["reveals"] for play in undone)
    after["peeks"] = max(play["peeks"] for play in (before, *undone)) + is_new
    return is_new


def peek_words(play: Play | None) -> list[str]:
    peeks = play["peeks"] if play else 0
    return [f"An undo or a change of seat has shown something hidden {counted(peeks, 'time')}."] if peeks else []
