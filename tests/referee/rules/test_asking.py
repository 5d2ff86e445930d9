import json
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.source.files.locate import bundled_games
from referee.rules.search.words import words_of
from referee.service.rules import editions_to_consult
from tests.benchmarks.questions import figures, try_questions
from tests.support.asking import ask, edit, ids, small_game
from tests.support.referee import referee

DEVELOPMENT = Path(__file__).with_name("development_questions.jsonl")


def test_the_development_questions_meet_the_targets():
    share = {name: count / total for name, (count, total) in figures(try_questions(DEVELOPMENT)).items()}
    assert share["right rule first"] >= 0.87
    assert share["right rule in the top three"] >= 0.95
    assert share["uncovered, and given no rule"] >= 0.68
    assert share["sure"] >= 0.2
    assert share["right when sure"] >= 0.97


def test_no_development_question_is_also_an_example():
    rules = [rule for edition in editions_to_consult(None) for rule in edition["rules"]]
    examples = {tuple(words_of(question)) for rule in rules for question in rule["questions"]}
    questions = [json.loads(line)["question"] for line in DEVELOPMENT.read_text("utf-8").splitlines()]
    assert [question for question in questions if tuple(words_of(question)) in examples] == []


def test_loose_words_get_the_rule_with_its_number_and_basis():
    assert referee("ask", "can", "i", "split", "my", "stack", "--game", "tower").out.splitlines()[:2] == [
        "The referee is sure of the rule:",
        "  6.3  A stack can never be split. Once stacked, units stay together. (printed)",
    ]


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("tower", "CAN’T I SPLIT MY STACK?!", "tower/no-unstacking"),
        ("tower", "can i splti my stak", "tower/no-unstacking"),
        ("tower", "can my meeple go bakwards", "tower/forward-only"),
        ("godslayer", "does my mana carry over", "godslayer/resources-expire"),
        ("godslayer", "when is the center row refilled", "godslayer/centre-row-refill"),
        ("godslayer", "banish", "godslayer/banish-to-void"),
        ("godslayer", "do I get the honor if I exile Crypt Adder", "godslayer/banish-monster-no-reward"),
        ("alliances", "do runes carry over", "godslayer/resources-expire"),
        ("alliances", "can my buddy use my runes", "alliances/no-shared-resources"),
    ],
)
def test_it_copes_with_how_people_type(game, question, rule):
    assert ids(ask(question, game))[0] == rule


def test_a_vague_question_shows_the_closest_without_being_sure():
    assert referee("ask", "tie", "--game", "tower").out.startswith("Not sure. The closest:")
    assert {"tower/tie-goes-to-attacker", "tower/tied-score"} <= set(ids(ask("tie", "tower")))


def test_a_sub_rule_is_followed_by_its_rule():
    assert ids(ask("is the free pass once per game", "tower"))[:2] == [
        "tower/free-pass-details",
        "tower/guild-free-pass",
    ]


def test_an_uncovered_question_gets_no_rule_and_an_offer_that_is_safe_to_paste():
    assert ask("what if the die falls off the table", "tower") == {"sure": False, "rules": [], "cards": []}
    result = referee("ask", 'is "pizza" `allowed` for $5!', "--game", "tower")
    assert result.code == 0
    assert result.out.splitlines()[1].strip() == (
        'referee ruling add "YOUR RULING" --question "is pizza allowed for 5" --game "tower"'
    )


def test_a_question_about_a_card_shows_the_card():
    answer = ask("what does wind tyrnat do", "godslayer")
    assert ([card["name"] for card in answer["cards"]], answer["rules"]) == (["Wind Tyrant"], [])
    assert "3 honour and 3 runes" in referee("ask", "what does wind tyrant do").out
    assert ids(ask("what does ronin templar do", "alliances"))[0] == "alliances/ronin-templar"


def test_with_no_game_it_looks_in_all_and_names_the_game():
    assert "Tower 6.3" in referee("ask", "can i split my stack").out
    assert ids(ask("can a banner be destroyed"))[0] == "alliances/banner-not-construct"
    either = ask("who goes first")
    assert not either["sure"]
    assert set(ids(either)[:2]) == {"tower/first-player", "godslayer/first-player"}


@pytest.mark.parametrize("game", [None, "tower"])
def test_it_quotes_the_house_rules_of_the_game_in_progress(game):
    referee("new", "tower", "Red", "Blue", "--house", "time-limit=15:00")
    rule = ask("how long is a game", game)["rules"][0]
    assert (rule["text"], rule["basis"], rule["house_rule"]) == (
        "A game lasts 15:00 on the clock.",
        "ours",
        "time-limit",
    )
    assert "(house rule: time-limit)" in referee("ask", "how long is a game").out
    assert ids(ask("how long is a game", "godslayer"))[0] == "godslayer/no-time-limit"


def test_a_game_in_progress_keeps_its_rules_while_the_folder_gains_one(tmp_path):
    folder = shutil.copytree(bundled_games()["tower"].parent, tmp_path / "mine")
    referee("new", folder, "Red", "Blue")
    added = "      - id: no-takebacks\n        text: You may not take back a move.\n"
    edit(folder / "rules.yaml", "      - id: must-move\n", f"{added}      - id: must-move\n")
    assert ids(ask("can I take back my move", folder))[0] == "mine/no-takebacks"
    assert ids(ask("can I take back my move")) == []


def test_a_game_without_example_questions_can_be_asked_about(tmp_path):
    folder = small_game(tmp_path)
    assert ids(ask("how much cargo fits on my boat", folder))[0] == "ships/cargo"
    assert ids(ask("can he board me in the harbour", folder))[0] == "ships/harbour"
    assert ids(ask("who pays for the pizza", folder)) == []
    assert not ask("can my ship fire its cannons", folder)["sure"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["???"], "no words"),
        (["why " * 300], "over the limit of 1,000"),
        (["who wins", "--game", "towr"], "Did you mean 'tower'?"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    result = referee("ask", *arguments, "--json")
    assert (result.code, result.out) == (1, "")
    assert message in result.err


def test_a_bare_card_file_has_no_rules_to_ask_about(tmp_path):
    (file := tmp_path / "cards.yaml").write_text("- name: Sloop\n", "utf-8")
    assert "has no rules" in referee("ask", "who wins", "--game", file).err


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.text() | st.sampled_from(["stack", "Varrok", "R1", "7.5", "/", "the", "\udcff"])).map(" ".join))
def test_no_text_ends_in_a_traceback(text):
    for command in ("ask", "rule"):
        result = referee(command, "--game", "tower", "--json", "--", text)
        assert result.err if result.code else isinstance(result.json()["rules"], list)


@pytest.mark.parametrize("game", [None, "godslayer"])
@pytest.mark.parametrize("card", ["Mystic", "Militia", "Heavy Infantry"])
def test_asking_what_a_card_does_leaves_out_rules_that_only_mention_it(card, game):
    answer = ask(f"what does {card} do?", game)
    assert ([each["name"] for each in answer["cards"]], answer["rules"], answer["sure"]) == ([card], [], False)
    assert ids(ask(f"can we run out of {card}", game))
