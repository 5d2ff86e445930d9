"""The editorial standards of the bundled rules."""

import re
from collections import Counter

import pytest

from referee.loading import load_edition


@pytest.fixture(scope="module", params=["tower", "alliances"])
def edition(request):
    """Alliances holds Godslayer's rules too."""
    return load_edition(request.param)


def test_each_rule_is_one_or_two_plain_sentences(edition):
    for rule in edition["rules"]:
        assert len(re.findall(r"\.(?: |$)", rule["text"])) in (1, 2), rule["id"]
        assert not re.search(r"[*\[\]<>]", rule["text"]), rule["id"]


def test_each_rule_has_ten_example_questions_of_its_own(edition):
    assert [rule["id"] for rule in edition["rules"] if len(rule["questions"]) < 10] == []
    uses = Counter(question.casefold() for rule in edition["rules"] for question in rule["questions"])
    assert [question for question, count in uses.items() if count > 1] == []


def test_no_two_rules_share_a_number(edition):
    numbers = [rule["number"] for rule in edition["rules"]]
    assert len(set(numbers)) == len(numbers)
