"""The questions that walk a table through the end of a match, one player at a time."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from generator.common.problems import UserError
from referee.cards.rewards import add_up
from referee.edition import Edition
from referee.numbers import parse_points, split_numbers
from referee.scorers.pad import means_rest_are_0
from referee.table.match import Match
from referee.terminal.shorthand import could_be_player, split


class Prompt(NamedTuple):
    question: str
    advice: str
    command: Callable[[str], list[str]]
    """What an answer comes to."""
    who: str = ""


def prompt_for(match: Match) -> Prompt | None:
    """What to ask next. None when nothing is left but to name the winner."""
    if match.has_result:
        return None
    if blanks := match.scorer.blank_cells:
        return _pad_prompt(match, *blanks[0])
    if match.uncounted:
        who = match.uncounted[0]
        advice = "Type the total, or the cards with commas between them."
        return Prompt(f"{who}, how many stars?", advice, lambda line: ["count", "--", who, line], who)
    if match.settings.scoring.wins == "together":
        return Prompt("Did you win?", "Type yes or no.", _result)
    return None


def named_answer(line: str, match: Match, edition: Edition) -> list[str] | None:
    """The command for an answer that starts with a name, such as 'green 9'. People do not wait to be asked."""
    who, *words = split(line)
    answer = re.sub(r"(?i)^(has|had|counts) ", "", " ".join(words))
    if not (answer and could_be_player(who, match)) or (answer[0] in "+-−" and not match.scorer.blank_cells):
        return None
    with suppress(UserError):  # What is not a count may be a late entry.
        if not match.scorer.blank_cells:
            add_up(edition, answer)
            return ["count", "--", who, answer]
        name = match.settings.sides[match.settings.find(who)[0]]
        for side, category in match.scorer.blank_cells:
            if side == name:
                return _pad_prompt(match, side, category).command(answer)
    return None


def _pad_prompt(match: Match, side: str, category: str) -> Prompt:
    def command(line: str) -> list[str]:
        is_one_cell = not means_rest_are_0(line) and len([*map(parse_points, split_numbers(line))]) == 1
        return ["score", "--", side, line, category] if is_one_cell else ["count", "--", side, line]

    return Prompt(f"{side}, how many for {category}?", "Type a number, the whole column, or 'rest 0'.", command, side)


def _result(line: str) -> list[str]:
    if re.fullmatch(r"(?i)y(es)?|(we )?won", line):
        return ["finish", "--won"]
    if re.fullmatch(r"(?i)no?|(we )?lost", line):
        return ["finish", "--lost"]
    raise UserError("Type yes if you won, or no if you lost.")
