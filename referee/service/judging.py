"""Judging a turn that someone tells."""

from collections.abc import Sequence

from referee.edition import Edition
from referee.games.judged_turn import JudgedTurn
from referee.games.registry import ruleset_of


def judge_turn(edition: Edition, text: str, teams: Sequence[Sequence[str]] = ()) -> JudgedTurn:
    """`teams` are the players' names, side by side. A turn that cannot be read or judged is a UserError."""
    return ruleset_of(edition).judge_turn(text, teams)
