"""A verdict is no surer than its games allow."""

import pytest

from referee.playtest.findings import first_questions
from referee.playtest.results import Played, Results
from referee.playtest.summary import compare, summarise
from referee.playtest.variant import load_variant


def results(winners):
    """Each letter is a game, which the first seat wins (a), or the second (b), or which is drawn (=)."""
    seats = {"a": [0], "b": [1], "=": [0, 1]}
    return Results([Played(["normal"] * 2, [1, 1], seats[letter], 10) for letter in winners])


@pytest.mark.parametrize(
    ("first", "second", "answer"),
    [
        (35, 61, "Perhaps not. With normal bots, seat 1 wins 35.0%"),
        (28, 68, "No. With normal bots, seat 1 wins 28.0%"),
        (44, 52, "Yes, as far as these games of normal bots can tell"),
    ],
)
def test_seats_are_called_unfair_only_far_beyond_chance(first, second, answer):
    summary = summarise(load_variant("tower", [], None), results("a" * first + "b" * second + "=" * 4), 1)
    assert dict(first_questions(summary))["Are the seats fair?"].startswith(answer)


@pytest.mark.parametrize(("lost", "is_clear"), [(20, False), (26, True)])
def test_a_comparison_allows_for_how_many_figures_it_tests(lost, is_clear):
    before, after = "a" * lost + "b" * 8, "b" * lost + "a" * 8
    same = "a" * (60 - len(before))
    seat, *_ = compare(results(before + same), results(after + same))
    assert seat["change"]["high"] < 0 and seat["is_clear"] == is_clear
