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


def touch_square(page, number):
    """Whatever lies on top of it gets the touch."""
    box = page.locator(".square").nth(number - 1).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.fixture
def tower(opened):
    """Red has a unit on square 3 and Blue one on square 1, and Red has rolled 2."""
    play("new tower Red Blue --moves", "move 1", "move 1", "roll 1", "move spawn 3", "roll 1", "move spawn 1", "roll 2")
    tap(page := opened(), "No tips")
    return page


def test_a_square_that_cannot_be_reached_gives_the_reason_and_the_rule(tower):
    for piece, square, reason in [
        ("", 9, "First tap one of your units"),
        ("Red: 1 on square 3", 9, "A 2 takes square 3 to square 5, not 9"),
        ("", 1, "only move towards the top"),
        ("Red: 7 in reserve", 9, "spawns on a yellow square"),
    ]:
        tap(tower, *filter(None, [piece]))
        touch_square(tower, square)
        expect(tower.locator("dialog")).to_contain_text(re.compile(f"{reason}.*Rule [0-9]"))
        tap(tower, "Close")


@pytest.mark.parametrize(
    ("taps", "entry"), [(["Move from this square instead", "to 5"], "from 3 to 5"), (["Spawn on 3"], "Red spawns")]
)
def test_after_the_reserve_a_tap_on_your_own_unit_lets_you_change_your_mind(tower, taps, entry):
    before = play("log")
    tap(tower, "Red: 7 in reserve")
    touch_square(tower, 3)
    expect(tower.locator("dialog[open]")).to_be_visible()
    assert play("log") == before
    tap(tower, *taps)
    expect(tower.locator(".news")).to_contain_text(entry)


@pytest.mark.parametrize(("link", "start"), [("Play Godslayer", "Deal"), ("or alone", "Start the game")])
def test_playing_alone_is_offered_with_named_levels(opened, link, start):
    page = opened()
    page.get_by_role("link", name=link).click()
    tap(page, "Play alone")
    expect(page.get_by_label("Level").locator("option:checked")).to_have_text("Level 2: normal, with a pool of 50")
    page.get_by_label("Level").select_option(label="Level 3: hard, with a pool of 35")
    tap(page, start)
    expect(page.get_by_role("button", name="Undo").first).to_be_visible()
    assert (status()["pool"], [side["name"] for side in status()["sides"]][1]) == (35, "Rival")


def test_alone_the_line_slides_towards_the_cards_that_the_rival_takes_next(opened):
    def line():
        return page.locator("[data-area=offer] .stand-in").evaluate_all("(all) => all.map((each) => each.dataset.name)")

    play("new godslayer Ann --moves --seed 1")
    page = opened("Ann")
    tap(page, "No tips", "Menu", "Instant", "Close")
    before = line()
    play("move end")
    expect(page.locator(".news")).to_contain_text("Rival takes")
    assert line()[2:] == before[:4]
    expect(page.locator("[data-area=offer] .item").last).to_contain_text("Rival's next")
