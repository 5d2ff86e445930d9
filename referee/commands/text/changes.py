"""Confirming a change to a match."""

from collections.abc import Sequence

from referee.commands.reply import Reply
from referee.commands.text.status import position_lines, standing
from referee.service.changes import Change
from referee.table.notices import notice


def confirmation(change: Change, after: Sequence[str] = ()) -> Reply:
    match, line = change.match, change.line if change.line.endswith(".") else f"{change.line}."
    state = [standing(match), *position_lines(match), *map(str, filter(None, [notice(match)]))]
    return Reply([line, *state, *after], [line, *after], change.doubts)
