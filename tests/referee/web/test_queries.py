"""Rules, rulings and disputes, as a page asks for them."""

import pytest

from tests.support.referee import referee
from tests.support.table import play


@pytest.mark.slow
def test_an_answer_is_the_command_s_answer(device):
    play("new tower Red Blue")
    question = "who wins a tied fight?"
    typed, tapped = referee("ask", question, "--json").json(), device().query("ask", question=question)["result"]
    assert [quote["id"] for quote in tapped["quotes"]] == [rule["id"] for rule in typed["rules"]] != []


@pytest.mark.slow
def test_a_ruling_sent_twice_is_kept_once_and_only_for_its_game(device):
    play("new tower Red Blue")
    page = device()
    replies = [page.query("add_ruling", text=" Roll  it again.", question="A die fell off") for _ in range(2)]
    assert replies == [{"result": "Saved as ruling R1"}] * 2
    assert "Roll it again." in play("ask a die fell off")
    play("new Darts Ann --plain")
    page.look()
    assert page.query("rulings") == {"result": []}
    assert "no ruling" in page.query("remove_ruling", number="R1")["refusal"]


def test_a_game_s_own_disputes_settle_as_its_commands_do(device):
    play("new tower Red Blue")
    page = device()

    def lines(dispute, only_odds=False, **answers):
        reply = page.query("settle", dispute=dispute, answers=answers, only_odds=only_odds)
        return reply.get("result") or reply["refusal"]

    stacks = {"attackers": "3", "defenders": "2"}
    assert lines("Settle a fight", **stacks, rolls="4:1 2:2") == play("fight 3 2 4:1 2:2").splitlines()
    assert lines("Settle a fight", True, **stacks) == play("odds fight 3 2").splitlines()
    arrival = {"units": "4", "god": "Varrok", "guild": "None"}
    assert lines("Face a god", **arrival, rolls="2 1") == play("boss 4 --god Varrok 2 1").splitlines()
    assert "Choose the god" in lines("Face a god", **arrival | {"god": "Not drawn yet"})
    assert "Attacking units" in lines("Settle a fight", attackers="many", defenders="2")


def test_a_turn_is_judged_with_the_table_s_names(device):
    play("new godslayer Ann Bob")
    judged = device().query("judge", turn="Bob played 2 apprentices and bought a mystic")["result"]
    assert (judged["legal"], judged["step"]) == (False, 2)


def test_advice_names_buttons_and_not_commands(device):
    play("new Darts Ann Bob --plain --rounds 1 --player-time 5:00")
    page = device()
    said = page.query("set_up")["result"]
    play("next", "next")
    said += [page.look()["match"]["notice"]["detail"]]
    play("score Ann 1", "finish")
    said += [page.tap("score", side=0, points=1)["refusal"]]
    assert [line for line in said if " '" in line] == []
    plain = {"title": "X", "sides": ["Ann"], "toss": False, "player_time": ""}
    assert page.tap("start_plain", **plain, settings={"time_limit": "soon"})["refusal"].startswith("Time limit must")
    play("new godslayer Me")
    page.look()
    assert [line for line in page.query("set_up")["result"] if " '" in line] == []


def test_a_player_s_name_is_never_taken_for_advice(device):
    play("new X \"type 'finish'\" Bob --plain")
    page = device()
    assert page.query("set_up")["result"][-1].startswith("type 'finish' starts")


def test_a_plain_game_answers_from_the_table_s_rulings(device):
    play("new Darts Ann Bob --plain")
    page = device()
    page.query("add_ruling", text="Throw it again.", question="What if a dart bounces out?")
    answer = page.query("ask", question="my dart bounced out")["result"]
    assert [quote["number"] for quote in answer["quotes"]] == ["R1"]


def test_the_set_up_says_how_to_start_the_clock_only_until_it_runs(device):
    play("new tower Red Blue")
    page = device()
    assert "The clock counts down from 20:00" in page.query("set_up")["result"][-1]
    play("score Red 1")
    assert page.query("set_up")["result"][-1] == "Red starts."
