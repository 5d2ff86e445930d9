"""Sharing a device, and following what the bots and the other players do, in Chromium at phone size."""

import re

import pytest

from tests.support.browsers import expect
from tests.support.served import tap
from tests.support.table import play, status


@pytest.fixture
def opened(phone, url):
    return lambda seat=None: phone(seat, url=url, is_hasty=True)


def test_allies_on_one_device_are_each_offered_the_turn(opened):
    play("new alliances Red+Blue East+West --bot East+West --seed 1")
    page = opened("Red")
    tap(page, "Play all")
    expect(page.get_by_role("button", name="I am Blue")).to_have_class(re.compile("primary"))
    tap(page, "End turn")
    expect(page.locator("dialog")).to_contain_text("It is Blue's turn too")
    tap(page, "I am Blue")
    expect(page.locator("[data-area=hand] .lit")).to_have_count(5)
    expect(page.get_by_role("button", name="I am Red")).to_be_visible()
    assert (status()["round"], status()["peeks"]) == (1, 0)


def test_a_page_that_took_no_seat_is_asked_again_in_the_next_game(opened):
    play("new tower Red Blue")
    page = opened("No seat")
    play("new godslayer Ann Bob")
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()


def test_a_page_says_who_took_back_a_move(opened):
    play("new godslayer Ann Bob --moves --seed 1", "move all")
    ann, bob = opened("Ann"), opened("Bob")
    tap(ann, "No tips")
    tap(bob, "Undo", "Undo it")
    expect(ann.locator(".voice")).to_contain_text("Bob took back: Ann plays")


def test_a_bot_that_starts_is_shown_step_by_step_and_waits_while_a_card_is_open(opened):
    play("new godslayer Ann Bot --bot Bot --seed 1")
    page = opened("Ann")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    play("new godslayer Bot Ann --bot Bot --seed 1")
    expect(page.locator(".step")).to_contain_text("Bot plays")
    page.locator(".spotlight .card").first.click()
    page.clock.run_for(30_000)
    tap(page, "Close")
    expect(page.locator(".step")).to_contain_text("Bot plays")
    page.clock.run_for(30_000)
    expect(page.locator(".step")).to_have_count(0)


def test_the_summary_of_three_other_teams_is_whole(opened):
    teams = ["Birch+Cedar", "Elm+Fir", "Hazel+Larch"]
    play(f"new alliances Ann+Pal {' '.join(teams)} --seed 1 --bot Pal --bot {' --bot '.join(teams)}")
    play("move end", "move end")
    page = opened("Ann")
    tap(page, "No tips")
    news = page.locator(".news")
    expect(news).to_contain_text(re.compile("Hazel|Larch"))
    assert news.evaluate("(news) => news.scrollHeight <= news.clientHeight + 2")
