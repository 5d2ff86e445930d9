"""`referee simulate`, `league` and `bots`."""

import pytest
from PIL import Image

from tests.support.pnp import pages
from tests.support.referee import referee
from tests.support.tower import copy_of

BROKEN_CARD = """
- {name: "Дракон <b> *x* [sword] \U0001fae0", copies: 3, type: hero, cost: 4, points: 40, effects: {runes: 3}}
- {name: Riddle, type: hero, cost: 2, text: Ask an opponent a riddle.}
"""


def run(line, *more):
    return referee(*line.split(), *more)


def figures(line, *more):
    return run(line, *more, "--json").json()


@pytest.fixture
def unbalanced(tmp_path):
    return copy_of("godslayer", tmp_path / "mine", centre=("\n- name:", f"{BROKEN_CARD}\n- name:"))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tower", "godslayer", "alliances"])
def test_the_same_seed_gives_the_same_result_for_any_jobs(game):
    line = f"simulate {game} --games 45 --seed 7"
    alone = figures(line, "--jobs", 1)
    assert figures(line, "--jobs", 2) == alone
    assert sum(alone["wins"]) + alone["draws"] == alone["games"] == 45
    assert figures(f"simulate {game} --games 45 --seed 8")["scores"] != alone["scores"]


@pytest.mark.parametrize(("options", "turns"), [("", 120), ("--turns 30", 30), ("--house time-limit=5:00", 30)])
def test_turns_stand_in_for_towers_clock(options, turns):
    assert figures(f"simulate tower --games 3 --bots fours,fours {options}")["turns"] == 3 * turns


@pytest.mark.slow
def test_bots_sit_in_the_order_given_unless_they_rotate():
    line = "simulate tower --games 40 --bots SINGLES,eig"
    assert figures(line)["wins"][1] >= 36
    rotated = figures(line, "--rotate")
    assert min(rotated["wins"]) >= 16
    assert [(bot["name"], bot["wins"] >= 36) for bot in rotated["by_bot"]] == [("singles", False), ("eights", True)]


def test_more_bots_make_more_seats():
    assert len(figures("simulate godslayer --games 2 --bots best,void,random")["wins"]) == 3


def test_the_text_gives_intervals_cards_and_the_caution():
    result = run("simulate godslayer --games 1")
    assert result.err == ""
    assert all(words in result.out for words in ("95% interval", "Mystic", "Too few cards", "Bots are not people"))


def test_a_version_against_itself_shows_no_change_at_all():
    changes = figures("simulate godslayer --games 10 --against godslayer")["changes"]
    assert [change["change"] for change in changes] == [{"value": 0, "low": 0, "high": 0}] * 5


def test_a_house_rule_for_the_second_version_shows_as_a_change():
    result = figures("simulate tower --games 30 --bots fours,fours --against-house equal-or-higher")
    assert (result["house"], result["against"]["house"]) == ({}, {"equal-or-higher": True})
    score = result["changes"][-1]
    assert score["is_clear"] and score["after"] > score["before"]


@pytest.mark.slow
def test_the_report_names_a_broken_card_and_what_was_not_simulated(unbalanced, tmp_path):
    result = figures("simulate --games 300 --jobs 1 --report", tmp_path / "new" / "report.pdf", unbalanced)
    assert [card["name"][:6] for card in result["cards"] if card["verdict"] == "strong"] == ["Дракон"]
    assert result["not_simulated"] == ["Riddle"]
    report = pages(tmp_path / "new" / "report.pdf")
    (findings,) = (page for page in report if "Cards to look at" in page.text)
    assert "Look too strong: Дракон <b> *x* [sword]" in findings.text
    assert all(words in findings.text for words in ("Not simulated: Riddle.", "Bots are not people"))
    assert findings.patch("#d9730d")
    printed = " ".join(page.text for page in report)
    assert all(card["name"][:6] in printed for card in result["cards"])


def test_a_comparison_lists_new_cards_in_its_text_and_report(unbalanced, tmp_path):
    result = run("simulate godslayer --games 2 --against", unbalanced, "--report", tmp_path / "report.pdf")
    assert "absent" in next(line for line in result.out.splitlines() if line.startswith("Дракон"))
    assert "Beyond chance" in pages(tmp_path / "report.pdf")[0].text


def test_a_house_rule_that_the_engine_does_not_know_is_listed(tmp_path):
    own = "house_rules:\n  - {name: dare, summary: Dare., changes: {must-move: You may pass.}}"
    game = copy_of("tower", tmp_path / "mine", house=("house_rules:", own))
    assert figures("simulate --games 1 --house dare", game)["not_simulated"] == ["the house rule dare"]


@pytest.mark.slow
def test_a_league_finds_the_dominant_plan():
    (league,) = figures("league tower --games 100 --bots singles,eights,fours --jobs 1")["leagues"]
    assert (league["leader"], league["rival"]) == ("eights", "fours")
    assert league["dominance"]["low"] > 0.6
    assert league["beats"]["fours"]["eights"]["value"] == pytest.approx(1 - league["dominance"]["value"])


def test_a_search_tries_every_set_and_draws_the_most_even(tmp_path):
    result = run("league tower --games 4 --bots fours,eights --search exact-roll,god-stays --chart", tmp_path / "a.png")
    tried = {line.split("  ")[0] for line in result.out.splitlines()[3:7]}
    assert tried == {"none", "exact-roll", "god-stays", "exact-roll, god-stays"}
    with Image.open(tmp_path / "a.png") as chart:
        assert chart.width > 2 * chart.height


@pytest.mark.parametrize("game", ["tower", "godslayer", "alliances"])
def test_every_game_has_random_and_best(game):
    assert {"random", "best"} < set(figures(f"bots {game}"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate tower --bots best", "needs 2 bots"),
        ("simulate godslayer --bots best,best,best,best,best", "needs 2 to 4 bots"),
        ("simulate tower --bots best,huntr", "Did you mean 'hunter'"),
        ("simulate godslayer --turns 50", "no clock ends Godslayer"),
        ("simulate tower --games 99999999999", "over the limit of 1,000,000"),
        ("simulate tower --report cards.yaml", "needs the name of a .pdf file"),
        ("simulate tower --games 1 --against tower", "at least two"),
        ("simulate tower --house exact-rol=7", "on or off"),
        ("league tower --bots best,best", "two different bots"),
        ("league tower --search a,b,c,d,e,f,g,h", "at most 7"),
    ],
)
def test_bad_input_is_explained(line, message):
    result = run(line, "--json")
    assert (result.code, result.out) == (1, "")
    assert message in result.err


def test_a_bare_card_file_is_told_how_to_get_rules(tmp_path):
    (tmp_path / "cards.yaml").write_text("- name: Ace", encoding="utf-8")
    assert "no rules that bots can play" in run("simulate", tmp_path / "cards.yaml").err


@pytest.mark.parametrize("game", ["godslayer", "alliances"])
def test_a_time_limit_that_the_bots_ignore_is_named(game):
    house = ["--house=time-limit=10", "--house=pool=10", "--house=shared-win"]
    assert referee("simulate", game, "--games", 1, *house, "--json").json()["not_simulated"] == [
        "the house rule time-limit"
    ]
