import json
import random
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.source.files.locate import bundled_games
from referee.rules.asking import Adviser
from referee.rules.search.index import index_of
from referee.rules.search.spelling import respellings, respelt
from referee.rules.search.words import read, vocabulary_for, words_of
from referee.service.rules import editions_to_consult
from tests.benchmarks.questions import figures, try_questions
from tests.support.asking import ask, edit, ids, small_game
from tests.support.referee import referee

DEVELOPMENT = Path(__file__).with_name("development")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "first", "top_three"), [("plain", 0.91, 0.97), ("voices", 0.88, 0.97), ("rulebooks", 0.52, 0.78)]
)
def test_the_development_questions_meet_the_targets(name, first, top_three):
    found = figures(try_questions(DEVELOPMENT / f"{name}.jsonl"))
    share = {measure: count / total for measure, (count, total) in found.items() if total}
    assert share["right rule first"] >= first
    assert share["right rule in the top three"] >= top_three
    assert share["covered, but given no rule"] <= 0.01
    assert share["right when sure"] >= 0.98
    assert share["sure"] >= (0.03 if name == "rulebooks" else 0.25)


@pytest.mark.slow
def test_no_development_question_is_also_an_example():
    rules = [rule for edition in editions_to_consult(None) for rule in edition["rules"]]
    examples = {tuple(words_of(question)) for rule in rules for question in rule["questions"]}
    lines = [line for file in DEVELOPMENT.glob("*.jsonl") for line in file.read_text("utf-8").splitlines()]
    questions = [case["question"] for case in map(json.loads, lines) if not (DEVELOPMENT / case["game"]).exists()]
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
        ("tower", "overshot purple", "tower/overshoot"),
        ("tower", "fite on yelow?", "tower/no-fights-on-spawn"),
        ("tower", "who kicks off", "tower/first-player"),
        ("tower", "is the freepass once per game", "tower/free-pass-details"),
        ("godslayer", "hand sise", "godslayer/draw-five"),
        ("godslayer", "who kicks off", "godslayer/first-player"),
        ("godslayer", "can I banish a construct that's in play", "godslayer/no-banishing-constructs"),
        ("godslayer", "what if I don't have a construct to destroy", "godslayer/nothing-to-lose"),
        ("godslayer", "we ran out of white crystals, can I make change?", "godslayer/making-change"),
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


def test_words_that_no_rule_has_get_no_claim_that_nothing_covers_them():
    assert ask("pizza", "tower") == {"sure": False, "rules": [], "cards": []}
    assert referee("ask", "pizza", "--game", "tower").out.startswith("The referee found none of those words in")


def test_an_uncovered_question_gets_an_offer_that_is_safe_to_paste():
    result = referee("ask", 'is "pizza" `allowed` for $5!', "--game", "tower")
    assert result.code == 0
    assert result.out.splitlines()[-1].strip() == (
        'referee ruling add "YOUR RULING" --question "is pizza allowed for 5" --game "tower"'
    )


def test_a_weak_match_is_shown_with_the_offer_of_a_ruling():
    out = referee("ask", "what if the die falls off the table", "--game", "tower").out
    assert out.startswith("Not sure. The closest:")
    assert "referee ruling add" in out


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tower", "alliances", str(DEVELOPMENT / "orchard")])
def test_no_question_that_shares_a_key_word_with_a_rule_is_denied(game):
    (edition,) = editions_to_consult(game)
    adviser, index, chance = Adviser([edition]), index_of(edition), random.Random(1)
    words = sorted({word for rule in edition["rules"] for word in words_of(rule["text"])})
    key_words = [word for word in words if set(read(word, index["lexicon"]).terms) - set(index["general"])]
    for word, uncovered in zip(
        chance.sample(key_words, 60), chance.sample(vocabulary_for("en")["uncovered"], 60), strict=True
    ):
        question = f"{uncovered} {word}"
        answer = adviser.answer(question)
        assert answer.quotes or answer.cards, question


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wich peice", "which piece"),
        ("bakwards", "backwards"),
        ("fite", "fight"),
        ("Can't I splti?", "Can't I split?"),
        ("rain swamp knight hat moat horsemen", "rain swamp knight hat moat horsemen"),
        ("I landed on a piece and then Sam rolled", "I landed on a piece and then Sam rolled"),
    ],
)
def test_slips_are_respelt_but_other_words_and_names_are_not(typed, meant):
    assert respelt(typed, respellings(typed, [index_of(editions_to_consult("tower")[0])["lexicon"]])) == meant


@pytest.mark.parametrize(
    "question", ["how do i play", "How to play Tower?", "explain the rules please", "how do u paly"]
)
def test_how_to_play_gets_the_game_in_a_minute(question):
    lines = referee("ask", question, "--game", "tower").out.splitlines()
    lines = lines[lines.index("The game in a minute:") :]
    assert "build a stack." in lines[1]
    assert "twenty minutes wins" in lines[2]
    assert ids(ask(question, "tower")) == ["tower/most-points-wins", "tower/turns-alternate", "tower/time-limit"]


def test_the_game_in_a_minute_reads_without_its_icons_and_is_not_given_for_a_narrower_question():
    assert "give you runes and strength. Runes" in referee("ask", "how do we play", "--game", "godslayer").out
    assert all(f"  {title}. " in referee("ask", "how do we play").out for title in ("Tower", "Godslayer"))
    assert "overview" not in ask("how do I play a card", "godslayer")


def test_a_game_with_no_summary_gets_its_rules_on_winning_a_turn_and_the_end():
    assert ids(ask("how do i play", DEVELOPMENT / "lanterns"))[:3] == ["lanterns/p1", "lanterns/p21", "lanterns/p4"]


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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_game_in_progress_keeps_its_rules_while_the_folder_gains_one(tmp_path):
    folder = shutil.copytree(bundled_games()["tower"].parent, tmp_path / "mine")
    referee("new", folder, "Red", "Blue")
    added = "      - id: no-takebacks\n        text: You may not take back a move.\n"
    edit(folder / "rules.yaml", "      - id: must-move\n", f"{added}      - id: must-move\n")
    assert ids(ask("can I take back my move", folder))[0] == "mine/no-takebacks"
    assert "mine/no-takebacks" not in ids(ask("can I take back my move"))


def test_a_game_without_example_questions_can_be_asked_about(tmp_path):
    folder = small_game(tmp_path)
    assert ids(ask("how much cargo fits on my boat", folder))[0] == "ships/cargo"
    assert ids(ask("can he board me in the harbour", folder))[0] == "ships/harbour"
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


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.text() | st.sampled_from(["stack", "Varrok", "R1", "7.5", "/", "the", "\udcff"])).map(" ".join))
def test_no_text_ends_in_a_traceback(text):
    for command in ("ask", "rule"):
        result = referee(command, "--game", "tower", "--json", "--", text)
        assert result.err if result.code else isinstance(result.json()["rules"], list)


@pytest.mark.slow
@pytest.mark.parametrize("game", [None, "godslayer"])
@pytest.mark.parametrize("card", ["Mystic", "Militia", "Heavy Infantry"])
def test_asking_what_a_card_does_leaves_out_rules_that_only_mention_it(card, game):
    answer = ask(f"what does {card} do?", game)
    assert ([each["name"] for each in answer["cards"]], answer["rules"], answer["sure"]) == ([card], [], False)
    assert ids(ask(f"can we run out of {card}", game))
