"""The score sheet in a real browser, at phone size."""

import re

import pytest

from referee.service import matches
from tests.support.browsers import expect
from tests.support.referee import referee
from tests.support.served import tap
from tests.support.table import play, scores, status


def rounds():
    return referee("sheet", "--json").json()["rounds"]


def enter_round(page, number, *figures):
    tap(page, f"Enter round {number}")
    for field, figure in zip(page.locator("dialog input").all(), figures, strict=True):
        field.fill(figure)
    tap(page, "Save")
    expect(page.locator(".undo")).to_contain_text(f"Round {number}:")


def test_a_card_game_with_a_latecomer_and_a_mistake_is_scored_without_passing_a_turn(url, phone):
    play("new Rummy Ann Bob --plain --rounds 3 --wins lowest")
    page = phone("No seat", url, is_hasty=True)
    enter_round(page, 1, "5", "")
    enter_round(page, 2, "2.5", "51")
    tap(page, "Add a player")
    page.get_by_label("Their name").fill("Cat")
    start = page.get_by_label("The score that they start on")
    expect(start).to_have_value("51")
    for choice, points in (("The average", "29.25"), ("Level with the last", "51"), ("From nothing", "0")):
        tap(page, choice)
        expect(start).to_have_value(points)
    tap(page, "Add them")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator(".awaited")).to_have_count(3)
    tap(page, "Bob, round 2: 51")
    page.keyboard.type("15\n")
    expect(page.locator(".undo")).to_contain_text("Round 2: Bob 15 (was 51)")
    enter_round(page, 3, "0", "-9", "20")
    expect(page.locator(".lead .dots")).to_have_count(3)
    tap(page, "Finish", "Finish")
    expect(page.locator(".notice.result")).to_have_text("Bob wins Final score: Bob 6, Ann 7.5, Cat 20.")
    assert rounds() == [[5, 0, None], [2.5, 15, None], [0, -9, 20]]


@pytest.mark.parametrize(("wins", "start"), [("lowest", 9), ("highest", -4), ("together", 0)])
def test_a_latecomer_starts_level_with_the_last_and_one_who_was_out_comes_back_as_they_were(url, phone, wins, start):
    play(f"new Rummy Ann Bob Cat --plain --wins {wins}", "round -4 9 30", "leave Cat")
    page = phone("No seat", url, is_hasty=True)
    for name in ("Di", "cat"):
        tap(page, "Add a player")
        page.get_by_label("Their name").fill(name)
        tap(page, "Add them")
        expect(page.locator("dialog[open]")).to_have_count(0)
    assert (scores(), status()["out"]) == ([-4, 9, 30, start], [])


def test_nobody_is_marked_and_no_keys_show_until_someone_scores_as_they_go(url, phone):
    play("new Rummy Ann Bob --plain")
    page = phone("No seat", url, is_hasty=True)
    marked, keys = page.locator(".side[aria-pressed=true]"), page.get_by_role("button", name=re.compile(r"\+1 |End "))
    expect(marked).to_have_count(0)
    expect(keys).to_have_count(0)
    page.locator(".side", has_text="Bob").click()
    tap(page, "+3 for Bob")
    expect(page.locator(".score")).to_have_text(["0", "3"])
    page.reload()
    expect(keys).to_have_count(2)
    page.get_by_text("Score as you go").click()
    expect(marked).to_have_count(0)


def test_a_round_keeps_what_another_phone_enters_meanwhile(url, phone):
    play("new Rummy Ann Bob Cat --plain")
    page = phone("Ann", url, is_hasty=True)
    tap(page, "Enter round 1")
    page.get_by_role("spinbutton", name="Ann").fill("4")
    play("round 3 7 -")
    expect(page.locator("dialog")).to_contain_text("Bob is now 7")
    tap(page, "Save")
    expect(page.locator("dialog")).to_contain_text("Someone has changed Ann's to 3")
    tap(page, "Save")
    expect(page.get_by_role("button", name="Enter round 2")).to_be_visible()
    assert rounds()[0] == [4, 7, 0]


def test_a_designers_game_is_rated_even_through_a_rematch_then_deleted_and_restored(url, phone, tmp_path):
    (tmp_path / "game.yaml").write_text("version: 2\ndecks: [{name: a, cards: [{name: A}]}]", encoding="utf-8")
    assert referee("new", tmp_path, "Ann", "Bob").code == 0
    play("score a 1", "finish")
    page = phone(None, url, is_hasty=True)
    tap(page, "Good")
    page.get_by_label("What worked").fill("<b>Quick</b>")
    play("rematch")
    expect(page.locator("dialog")).to_contain_text("moved to another game")
    tap(page, "Keep it")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert [(each.ratings, each.notes) for each in matches.history()] == [([4], ["<b>Quick</b>"]), ([], [])]
    play("delete 2")
    tap(page, "History")
    expect(page.locator("blockquote").first).to_contain_text("<b>Quick</b>")
    tap(page, "Delete", "Delete it")
    expect(page.locator(".welcome")).to_be_visible()
    page.get_by_text("Deleted games").click()
    page.locator("blockquote", has_text="Game 1").get_by_role("button", name="Restore").click()
    expect(page.locator(".notice.result")).to_contain_text("Ann wins")
    assert (scores(), status()["number"]) == ([1, 0], 1)


def test_the_turns_countdown_rings_on_a_page_that_shows_something_else(url, phone, time):
    play("new X Ann Bob --plain --turn-time 0:30", "clock start")
    page = phone("Bob", url, is_hasty=True)
    page.get_by_role("link", name="More").click()
    time.passes(21)
    expect(page.locator(".message .alarm")).to_have_text("10 SECONDS LEFT")
    expect(page.locator(".clock.urgent b")).to_have_text("00:09")
    time.passes(9)
    expect(page.locator(".message .alarm")).to_have_text("OUT OF TIME")
