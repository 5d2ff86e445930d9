"""The page's frame under clumsy and impatient fingers: double taps, holding, and Back."""

import pytest

from tests.support.browsers import centre, expect, hold
from tests.support.served import tap
from tests.support.table import play, scores

SETTLED_MS = 1000


@pytest.fixture
def opened(phone, url):
    def page_of(seat=None):
        page = phone(url=url)
        page.clock.install()
        page.reload()
        if seat:
            page.locator("main").get_by_role("button", name=seat).click()
            expect(page.get_by_role("heading", name="Who are you?")).to_have_count(0)
        return page

    return page_of


def taps(control, gaps, once=lambda: None):
    """Touches the same spot again after each gap, in milliseconds. `once` waits for what the first touch does.

    The page's clock moves only by those gaps, so that a busy computer cannot stretch a double tap.
    """
    page, spot = control.page, centre(control)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.touchscreen.tap(**spot)
    once()
    for gap in gaps:
        page.clock.run_for(gap)
        page.touchscreen.tap(spot["x"] + 2, spot["y"] + 2)
    page.clock.run_for(SETTLED_MS)
    page.clock.resume()
    page.evaluate("""async () => {
        const { waitingTaps } = await import("./table/taps.js");
        while (waitingTaps()) await new Promise((resolve) => setTimeout(resolve, 20));
    }""")


def named(page, name):
    return page.get_by_role("button", name=name).last


def entries():
    return len(play("log").splitlines())


def test_a_double_tap_is_one_action_wherever_the_score_is_kept(opened):
    play("new godslayer Ann Bob Cat")
    page = opened()
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()
    seat = page.locator("main").get_by_role("button", name="Ann")
    taps(seat, [150], lambda: expect(page.locator(".monsters").first).to_be_visible())
    assert scores() == [0, 0, 0]

    taps(named(page, "End my turn"), [300], lambda: expect(named(page, "End Bob's turn")).to_be_visible())
    expect(named(page, "End Bob's turn")).to_be_visible()

    taps(named(page, "+1 for Ann"), [150, 100, 300, 60])
    assert scores() == [5, 0, 0]

    tap(page, "Undo")
    taps(named(page, "Undo it"), [300], lambda: expect(page.locator(".score").first).to_have_text("4"))
    assert scores() == [4, 0, 0]
    expect(named(page, "End Bob's turn")).to_be_visible()
    expect(page.locator("main .amounts")).to_be_visible()

    play("finish")
    taps(named(page, "Count my stars"), [200], lambda: expect(page.locator("dialog .card").first).to_be_visible())
    expect(page.get_by_role("button", name="Enter 0 stars")).to_be_visible()
    taps(named(page, "Add Mystic"), [150, 150])
    expect(page.get_by_role("button", name="Enter 3 stars")).to_be_visible()


def test_a_tap_does_not_land_on_what_another_phone_has_just_put_there(opened):
    play("new tower Red Blue")
    page = opened("Red")
    spot = centre(named(page, "End my turn"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    play("next")
    expect(named(page, "End Blue's turn")).to_be_visible()
    page.touchscreen.tap(**spot)
    page.clock.resume()
    tap(page, "+1 for Red")
    expect(page.locator(".score").first).to_have_text("1")
    expect(named(page, "End Blue's turn")).to_be_visible()


def dealt(opened):
    play("new godslayer Ann Bob --moves --seed 1")
    page = opened("Ann")
    tap(page, "No tips")
    return page


def test_a_double_tap_buys_one_card(opened):
    page = dealt(opened)
    tap(page, "Menu", "Corrections")
    for _ in range(16):
        page.get_by_role("button", name="Runes: one more").press("Enter")
    tap(page, "Close")
    expect(page.locator(".purse")).to_contain_text("16")
    before, entry = entries(), page.locator(".play").get_attribute("data-entry")
    card = page.locator("[data-area=offer] .lit .card[aria-label^=Buy]").first
    taps(card, [250], lambda: expect(page.locator(".play")).not_to_have_attribute("data-entry", entry))
    assert entries() == before + 1
    expect(page.locator("dialog")).to_be_hidden()


def test_a_double_tap_on_a_shared_phone_does_not_show_the_next_hand(opened):
    page = dealt(opened)
    tap(page, "End turn")
    end = page.locator("dialog").get_by_role("button", name="End turn")
    taps(end, [250], lambda: expect(named(page, "I am Bob")).to_be_visible())
    expect(named(page, "I am Bob")).to_be_visible()
    expect(page.locator("[data-area=hand] .card")).to_have_count(0)


def test_holding_a_card_opens_it_without_playing_it_and_back_closes_it(opened):
    page = dealt(opened)
    before = entries()
    hold(page.locator("[data-area=hand] .lit .card").first, until=page.locator("dialog .close-up"))
    page.locator("dialog").get_by_role("button", name="Close").hover()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator(".play")).to_be_visible()
    assert entries() == before


def test_back_closes_a_sheet_and_then_goes_to_the_view_before(phone, url):
    play("new godslayer Ann Bob")
    page = phone("Ann", url)
    for view in ("Rules", "Cards"):
        page.get_by_role("link", name=view).click()
    tap(page, "Mystic")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.get_by_label("Search the cards")).to_be_visible()
    tap(page, "Mystic", "Close", "Militia")
    page.locator("dialog").get_by_role("button", name="Close").hover()
    page.touchscreen.tap(180, 5)
    expect(page.locator("dialog")).to_be_hidden()
    page.go_back()
    expect(page.get_by_label("Your question")).to_be_visible()
