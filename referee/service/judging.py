"""Judging a turn that someone tells, and settling a game's own disputes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.optional import Dispute, Disputes, Json, Judging, TurnStep
from referee.games.registry import ruleset_of
from referee.games.ruleset import Ruleset


def judge_turn(edition: Edition, text: str, teams: Sequence[Sequence[str]] = ()) -> Json:
    """`teams` are the players' names, side by side. A turn that cannot be read or judged is a UserError."""
    if not isinstance(ruleset := ruleset_of(edition), Judging):
        raise UserError(f"Turns of {edition['title']} cannot be judged. To look up a rule, try 'ask'.")
    return ruleset.judge_turn(text, teams)


def example_turn(edition: Edition) -> str | None:
    """How a turn may be told, in a game whose turns can be judged."""
    return ruleset.example_turn if isinstance(ruleset := _ruleset_if_any(edition), Judging) else None


def turn_steps(edition: Edition) -> Sequence[TurnStep]:
    return ruleset.turn_steps() if isinstance(ruleset := _ruleset_if_any(edition), Judging) else ()


def disputes(edition: Edition) -> Sequence[Dispute]:
    return ruleset.disputes() if isinstance(ruleset := _ruleset_if_any(edition), Disputes) else ()


def _ruleset_if_any(edition: Edition) -> Ruleset | None:
    """A saved game's cards and rules can still be read when its engine has gone."""
    with suppress(UserError):
        return ruleset_of(edition)
    return None


def settle(edition: Edition, dispute: str, answers: Mapping[str, str], only_odds: bool) -> list[str]:
    """One of the game's own `disputes`, by its title."""
    found = next((each for each in disputes(edition) if each.title == dispute), None)
    if not found:
        raise UserError(f"{edition['title']} has no such dispute.")
    for question in found.questions:
        if question.options and answers.get(question.name, "") not in question.options:
            raise UserError(f"Choose an answer for '{question.label}'.")
    given = {question.name: answers.get(question.name, "") for question in found.questions}
    return (found.odds if only_odds else found.settle)(given)
