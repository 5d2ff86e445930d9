"""Judging a turn that someone tells, and settling a game's own disputes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.optional import Disputes, Json, Judging
from referee.games.registry import ruleset_of


def judge_turn(edition: Edition, text: str, teams: Sequence[Sequence[str]] = ()) -> Json:
    """`teams` are the players' names, side by side. A turn that cannot be read or judged is a UserError."""
    if not isinstance(ruleset := ruleset_of(edition), Judging):
        raise UserError(f"Turns of {edition['title']} cannot be judged. To look up a rule, try 'ask'.")
    return ruleset.judge_turn(text, teams)


def ruleset_if_any(edition: Edition) -> object:
    """None if the engine has gone, since a saved game's cards and rules can still be read without it."""
    with suppress(UserError):
        return ruleset_of(edition)
    return None


def settle(edition: Edition, dispute: str, answers: Mapping[str, str], only_odds: bool) -> list[str]:
    """Settle one of the game's own disputes, which is named by its title."""
    disputes = ruleset.disputes() if isinstance(ruleset := ruleset_if_any(edition), Disputes) else ()
    if not (found := next((each for each in disputes if each.title == dispute), None)):
        raise UserError(f"{edition['title']} has no such dispute.")
    for question in found.questions:
        if question.options and answers.get(question.name, "") not in question.options:
            raise UserError(f"Choose an answer for '{question.label}'.")
    given = {question.name: answers.get(question.name, "") for question in found.questions}
    return (found.odds if only_odds else found.settle)(given)
