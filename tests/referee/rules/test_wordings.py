import json

import pytest

from referee.service import rules
from referee.terminal.session import Session
from tests.support.asking import ask, edit, ids, small_game
from tests.support.referee import referee

SLANG = "is a piggyback for keeps"


def listed():
    return [(each["number"], each["rule"]) for each in referee("ruling", "list", "--json").json()["wordings"]]


def test_the_rule_that_was_picked_comes_first_next_time_until_it_is_removed():
    before = ask(SLANG, "tower")
    assert ids(before)[:1] != ["tower/no-unstacking"]
    assert referee("ruling", "pick", "6.3").out.startswith(f'Saved as wording W1. "{SLANG}" now gets:\n  6.3  A stack')
    for question in (SLANG, "Is my PIGGYBACK for keeps?"):
        answer = ask(question, "tower")
        assert (ids(answer)[0], answer["sure"]) == ("tower/no-unstacking", True)
    assert ids(ask("can I move backwards", "tower"))[0] == "tower/forward-only"
    assert "tower/no-unstacking" not in ids(ask(SLANG, "godslayer"))
    assert f'W1  "{SLANG}" A stack can never' in referee("ruling").out
    assert referee("ruling", "remove", "w1").out == f"Removed wording W1: {SLANG}\n"
    assert ask(SLANG, "tower") == before


def test_the_hint_on_the_live_screen_can_be_typed_there():
    referee("new", "tower", "Red", "Blue")
    session = Session()
    session.submit("? tie")
    hint = next(line for line in session.reply.text.splitlines() if "ruling pick" in line)
    session.submit(hint)
    assert session.reply.text.startswith("Saved as wording W1.")
    assert ask("tie")["sure"]


def test_a_second_pick_replaces_the_first():
    for rule in ("6.1", "no-unstacking"):
        referee("ruling", "pick", rule, "--question", SLANG, "--game", "tower")
    assert listed() == [("W2", "tower/no-unstacking")]


def test_with_no_game_a_number_means_the_rule_that_was_quoted():
    number = next(rule["number"] for rule in ask("who goes first")["rules"] if rule["id"] == "tower/first-player")
    referee("ruling", "pick", number)
    assert listed() == [("W1", "tower/first-player")]


def test_a_wording_holds_in_an_expansion_and_under_a_house_rule():
    rules.pick_rule("how fat is the kitty", "honour-pool-size", "godslayer")
    assert ids(ask("how fat is the kitty", "alliances"))[0] == "godslayer/honour-pool-size"
    referee("new", "godslayer", "Ann", "Bob", "--house", "pool=45")
    assert "45" in ask("how fat is the kitty")["rules"][0]["text"]


def test_a_wording_follows_its_passage_when_another_is_put_before_it(tmp_path):
    (file := tmp_path / "RULES.md").write_text("# Ships\n\n## Sailing\n\nSail far.\n\nCarry two crates.\n", "utf-8")
    ask("how heavy", file)
    assert not referee("ruling", "pick", "1.2").code
    edit(file, "Sail far.", "Row.\n\nSail far.")
    assert ask("how heavy", file)["rules"][0]["text"] == "Carry two crates."


def test_a_wording_whose_rule_has_gone_is_passed_over(tmp_path):
    folder = small_game(tmp_path)
    rules.pick_rule("how heavy", "cargo", str(folder))
    edit(folder / "rules.yaml", "id: cargo\n        text: Each", "id: load\n        text: Every")
    assert not ask("how heavy", folder)["sure"]


def test_a_ruling_on_the_same_question_stays_above_the_rule_that_was_picked():
    rules.pick_rule(SLANG, "6.3", "tower")
    referee("ruling", "add", "Not here.", "--question", SLANG)
    answer = ask(SLANG, "tower")
    assert (ids(answer)[:2], answer["sure"]) == (["table/ruling-1", "tower/no-unstacking"], False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["6.3"], "Nothing has been asked yet"),
        (["99.9", "--question", SLANG], "There is no rule '99.9'"),
        (["6", "--question", SLANG, "--game", "tower"], "more than one rule"),
        (["1.1", "--question", SLANG], "godslayer/most-honour, tower/most-points-wins"),
    ],
)
def test_a_bad_pick_saves_nothing(arguments, message):
    assert message in referee("ruling", "pick", *arguments).err
    assert listed() == []


def test_format_1_opens_and_a_damaged_file_is_reported_and_left_alone(referee_home):
    (folder := referee_home / "wordings").mkdir()
    saved = {"format": 1, "number": 1, "question": SLANG, "rule": "tower/no-unstacking", "text": "", "game": "tower"}
    (folder / "1.json").write_text(json.dumps(saved | {"made": "2026-12-30"}), "utf-8")
    (folder / "2.json").write_text("{", "utf-8")
    assert ids(ask(SLANG, "tower"))[0] == "tower/no-unstacking"
    assert "Wording W2 cannot be read" in referee("ruling").err
    assert (folder / "2.json").read_text("utf-8") == "{"
