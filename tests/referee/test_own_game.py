"""A designer's game, with no engine and no example questions."""

import pytest

from referee.loading import load_edition
from tests.support.designs import game
from tests.support.referee import referee


@pytest.fixture(autouse=True)
def farm(tmp_path):
    rules = [
        {"id": "youngest", "text": "The youngest player goes first."},
        {"id": "place", "text": "Place one tile next to another."},
        {"id": "rotate", "text": "Tiles may be rotated. See [rule:place]."},
    ]
    cards = [{"name": "Omelette", "points": 2, "Needs": "3 eggs"}]
    folder = game(tmp_path, cards, rules={"sections": [{"title": "Playing", "rules": rules}]})
    assert referee("new", folder, "Red", "Blue").code == 0


def test_a_card_is_read_out_with_its_own_fields():
    assert referee("card", "omelette").out.splitlines() == ["Omelette: 2 points, 1 in the box", "Needs: 3 eggs"]


def test_a_rule_cites_another_by_number_as_the_booklet_does():
    assert "Tiles may be rotated. See 1.2." in referee("rule", "1.3").out


def test_a_plain_question_finds_its_rule():
    assert referee("ask", "who starts", "--json").json()["rules"][0]["id"] == "game/youngest"


def test_a_version_stays_as_it_was_typed(tmp_path):
    (folder := tmp_path / "dated").mkdir()
    rules = "rules: {sections: [{title: A, rules: [{id: a, text: 'By [= game.author], [= game.version].'}]}]}"
    (folder / "game.yaml").write_text(f"version: 1.10\nauthor: Ann\n{rules}\n", encoding="utf-8")
    edition = load_edition(str(folder))
    assert (edition["version"], edition["rules"][0]["text"]) == ("1.10", "By Ann, 1.10.")
