import pytest

from referee.loading import load_edition
from tests.support.asking import ids
from tests.support.referee import referee


def rule(*arguments):
    return referee("rule", *arguments, "--json").json()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tower", "alliances"])
def test_every_number_gives_the_rule_that_the_game_holds(game):
    for held in load_edition(game)["rules"]:
        (quoted,) = rule(held["number"], "--game", game)["rules"]
        assert all(quoted[key] == held[key] for key in ("id", "number", "text", "basis"))


@pytest.mark.parametrize(
    "typed",
    ["7.5", "7.5.", "rule 7.5", "§7.5", "tie-goes-to-attacker", "Tower/Tie-Goes-To-Attacker", "tie goes to attacker"],
)
def test_one_rule_by_number_or_id(typed):
    assert ids(rule(*typed.split(), "--game", "tower")) == ["tower/tie-goes-to-attacker"]


def test_a_rule_comes_with_its_sub_rules_and_related_rules():
    found = rule("tower/fight-needs-same-square")
    assert [each["id"] for each in found["sub_rules"]] == ["tower/fight-compulsory"]
    assert [each["id"] for each in found["related"]] == ["tower/passing-over", "tower/no-fights-on-spawn"]
    shown = referee("rule", "tower/fight-needs-same-square").out
    assert all(f"{each['number']}  {each['text']}" in shown for each in found["sub_rules"] + found["related"])
    assert rule("tower/fight-compulsory")["related"][0]["id"] == "tower/fight-needs-same-square"


def test_a_section_by_number_or_title():
    stacks = ["tower/stack-limit", "tower/own-units-merge", "tower/stack-moves-as-one", "tower/no-unstacking"]
    assert ids(rule("6", "--game", "tower")) == ids(rule("STACKS")) == stacks
    assert ids(rule("center line")) == ids(rule("7", "--game", "godslayer"))


@pytest.mark.parametrize("word", ["tie", "tied", "ties", "attacker", "atacker"])
def test_a_tied_fight_is_settled_by_a_word(word):
    referee("new", "tower", "Red", "Blue")
    assert ids(rule(word))[0] == "tower/tie-goes-to-attacker"


def test_a_glossary_word_is_defined():
    assert referee("rule", "boss", "--game", "tower").out.startswith("God: One of the six")


def test_with_no_game_a_number_is_shown_for_each_game_once():
    assert ids(rule("1.1")) == ["godslayer/most-honour", "tower/most-points-wins"]


def test_the_game_in_progress_has_its_house_rules_and_a_full_id_reaches_other_games():
    referee("new", "tower", "Red", "Blue", "--house", "exact-roll")
    assert "You need an exact roll" in referee("rule", "overshoot").out
    assert ids(rule("1.1")) == ["tower/most-points-wins"]
    assert ids(rule("godslayer/honor-pool-size")) == ["godslayer/honour-pool-size"]


def test_alone_it_lists_the_sections():
    sections = rule("--game", "alliances")["sections"]
    assert [section["number"] for section in sections] == [str(number) for number in range(1, 16)]
    assert "  12  Banners" in referee("rule").out


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("99", "lists the sections"), ("zebra", "lists the sections"), ("tower/no-unstaking", "'no-unstacking'?")],
)
def test_a_miss_is_an_error_with_advice(typed, advice):
    result = referee("rule", typed)
    assert (result.code, result.out) == (1, "")
    assert advice in result.err
