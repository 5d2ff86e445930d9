from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.rules.records import RULINGS, save_ruling
from referee.terminal.execution import execute
from referee.terminal.shorthand import split
from tests.support.asking import ask, ids
from tests.support.referee import referee
from tests.support.table import play

FALLEN = ["Roll it again.", "--question", "What if a die falls off the table?"]


def listed():
    return [(each["number"], each["text"]) for each in referee("ruling", "list", "--json").json()["rules"]]


def test_a_ruling_is_found_in_a_later_game_and_marked_as_the_tables():
    referee("new", "tower", "Red", "Blue")
    assert referee("ruling", "add", *FALLEN).out == "Saved as ruling R1, for Tower.\n"
    referee("new", "tower", "North", "South")
    first = ask("my dice fell on the floor")["rules"][0]
    assert (first["number"], first["text"], first["basis"]) == ("R1", "Roll it again.", "table")
    assert "Roll it again. (your table's ruling)" in referee("ask", "what if a die falls off the table").out
    assert "Roll it again." in referee("rule", "r1").out


def test_the_offer_on_the_live_screen_can_be_typed_there():
    offered = execute(["ask", "--", "is pizza allowed"]).brief[-1]
    assert not execute(split(offered.replace("YOUR RULING", "Roll it again."))).failed
    assert ask("is pizza allowed", "tower")["sure"]


def test_a_ruling_stays_out_of_other_questions():
    referee("ruling", "add", *FALLEN)
    for question in ("do I roll again", "which die do I roll to move", "can I split my stack"):
        assert "table/ruling-1" not in ids(ask(question, "tower"))


def test_a_ruling_without_a_question_is_found_by_its_words_despite_typos():
    referee("ruling", "add", "The", "loser", "washes", "the", "dishes")
    assert ids(ask("who wahses the dishes", "godslayer"))[0] == "table/ruling-1"


@pytest.mark.parametrize("game", ["godslayer", "tower", None])
def test_a_ruling_without_a_question_is_found_by_its_subject_and_only_by_that(game):
    referee("ruling", "add", "A dropped card is shuffled back into your deck")
    answer = ask("I dropped a card, what now?", game)
    assert (ids(answer)[0], answer["sure"]) == ("table/ruling-1", False)
    assert "table/ruling-1" not in ids(ask("how many cards do I draw", game))


def test_a_ruling_that_overrides_a_rule_is_quoted_above_it():
    referee("ruling", "add", "Once a game.", "--question", "can I split my stack", "--game", "tower")
    assert ids(ask("may I split a stack?", "tower"))[:2] == ["table/ruling-1", "tower/no-unstacking"]


def test_two_rulings_on_one_question_come_newest_first_and_are_not_sure():
    referee("ruling", "add", *FALLEN)
    referee("ruling", "add", "It stands.", *FALLEN[1:])
    answer = ask(FALLEN[2], "tower")
    assert (ids(answer)[:2], answer["sure"]) == (["table/ruling-2", "table/ruling-1"], False)


@pytest.mark.parametrize(
    ("scope", "games"),
    [
        (["--game", "godslayer"], {"godslayer", "alliances"}),
        (["--game", "alliances"], {"alliances"}),
        (["--all-games"], {"tower", "godslayer", "alliances"}),
    ],
)
def test_a_ruling_holds_in_its_game_and_in_expansions(scope, games):
    def ruled(game):
        return "table/ruling-1" in ids(ask("who washes dishes", game))

    referee("ruling", "add", "The loser washes the dishes.", *scope)
    assert {game for game in ("tower", "godslayer", "alliances") if ruled(game)} == games


def test_a_removed_ruling_is_gone_and_its_number_is_not_used_again():
    referee("ruling", "add", *FALLEN)
    assert referee("ruling", "remove", "R1").out == "Removed ruling R1: Roll it again.\n"
    assert "table/ruling-1" not in ids(ask(FALLEN[2], "tower"))
    assert "There is no ruling 'R1'" in referee("ruling", "remove", "R1").err
    referee("ruling", "add", "Café rules apply: 龍.")
    assert listed() == [("R2", "Café rules apply: 龍.")]


def test_rulings_saved_at_once_are_all_kept():
    texts = {f"Ruling {number}" for number in range(30)}
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda text: save_ruling(text, "", ""), texts))
    assert {ruling.text for ruling in RULINGS.all()[0]} == texts


def test_format_1_opens(referee_home):
    (referee_home / "rulings").mkdir()
    (referee_home / "rulings" / "4.json").write_text(
        '{"format": 1, "number": 4, "text": "It stands.", "question": "", "game": "tower", "made": "2026-12-30"}',
        "utf-8",
    )
    assert listed() == [("R4", "It stands.")]


@pytest.mark.parametrize(
    ("content", "warning"),
    [(b"{", "cannot be read"), (b"\xff", "cannot be read"), (b"[1]", "cannot be read"), (b'{"format": 2}', "newer")],
)
def test_an_unreadable_ruling_is_reported_and_left_alone(referee_home, content, warning):
    referee("ruling", "add", "First.")
    (file := referee_home / "rulings" / "1.json").write_bytes(content)
    referee("ruling", "add", "Second.")
    assert listed() == [("R2", "Second.")]
    assert warning in referee("ask", "who wins").err
    assert file.read_bytes() == content


@pytest.mark.parametrize(
    "arguments", [[" "], ["x" * 1001], ["Fine.", "--game", "nowhere"], ["Fine.", "--game", "tower", "--all-games"]]
)
def test_a_bad_ruling_saves_nothing(arguments):
    result = referee("ruling", "add", *arguments)
    assert result.code and result.err
    assert listed() == []


def test_a_ruling_cannot_drive_the_terminal():
    referee("ruling", "add", "Red \x1b[31malert")
    assert "Red \\x1b[31malert" in referee("ruling").out


@pytest.mark.slow
def test_a_game_with_no_rules_still_has_the_table_s_rulings():
    play("new Darts Ann Bob --plain")
    assert "agree on a ruling" in play("ask what if a dart bounces out")
    play("ruling add 'Throw it again.' --question 'What if a dart bounces out?'")
    assert "Throw it again" in play("ask the dart bounced out")
    for unrelated in ("what if the board falls down", "how do I play"):
        assert ask(unrelated)["rules"] == []
    assert "split" in play("rule tower/no-unstacking")
    assert "game.yaml" not in referee("rule", "3").err
    play("new Skittles Ann Bob --plain")
    assert ask("what if a dart bounces out")["rules"] == []


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=settings().max_examples // 3)
@given(st.lists(st.text(max_size=8) | st.sampled_from(["the", "may not", "stack", "3", "teh", "?"]), max_size=8))
def test_any_ruling_without_a_question_is_kept_and_answers_its_own_words(words):
    text = " ".join(["pizza", *words])
    assert referee("ruling", "add", "--", text).code == 0
    number, saved = listed()[-1]
    assert saved == " ".join(text.split())
    assert ask(text, "tower")["rules"][0]["number"] == number
    assert referee("ruling", "remove", number).code == 0
