"""What is typed or tapped on a page is entered, or stays in sight until someone deals with it."""

from tests.support.browsers import expect
from tests.support.served import tap
from tests.support.table import play, scores

RULING = "Ties go to the youngest"


def start_ruling(page):
    page.get_by_role("link", name="Rules").click()
    tap(page, "Record a ruling")
    page.get_by_label("What the table decided").fill(RULING)


def test_a_ruling_is_typed_on_through_a_finish_and_a_rematch(phone, url):
    play("new tower Red Blue", "score Red 2")
    typing, reading = phone("Red", url), phone("Blue", url)
    start_ruling(typing)
    reading.get_by_role("link", name="Rules").click()
    tap(reading, "Record a ruling")
    play("finish")
    expect(typing.locator("dialog")).to_contain_text("Play has ended")
    expect(reading.get_by_role("button", name="Rematch")).to_be_visible()
    play("rematch")
    expect(typing.locator("dialog")).to_contain_text("moved to another game")
    tap(typing, "Save the ruling")
    expect(typing.locator("main blockquote")).to_contain_text(RULING)


def test_a_draft_outlives_back_a_reload_and_another_view_but_not_close(phone, url):
    play("new tower Red Blue")
    page = phone("Red", url)
    page.get_by_role("link", name="Rules").click()
    page.get_by_label("Your question").fill("who wins a")
    page.get_by_role("link", name="More").click()
    start_ruling(page)
    page.go_back()
    page.reload()
    expect(page.get_by_label("Your question")).to_have_value("who wins a")
    tap(page, "Record a ruling")
    expect(page.get_by_label("What the table decided")).to_have_value(RULING)
    tap(page, "Close", "Record a ruling")
    expect(page.get_by_label("What the table decided")).to_have_value("")


def test_a_form_of_the_last_game_is_not_entered_in_the_next(phone, url):
    play("new tower Red Blue")
    page = phone("Blue", url)
    tap(page, "Other")
    page.get_by_label("How many?").fill("12")
    play("new tower Ann Bob")
    expect(page.locator("dialog")).to_contain_text("moved to another game")
    tap(page, "Add")
    expect(page.get_by_role("status")).to_contain_text("was not entered")
    assert scores() == [0, 0]


def test_a_tap_made_out_of_touch_outlives_its_tab(served, phone):
    play("new tower Red Blue")
    page = phone("Red")
    place = page.get_by_role("button", name="+3 for Red").bounding_box()
    served.kill()
    expect(page.get_by_role("alert")).to_contain_text("Out of touch")
    assert page.get_by_role("button", name="+3 for Red").bounding_box() == place
    tap(page, "+3 for Red")
    expect(page.get_by_role("alert")).to_contain_text("1 tap waiting")
    page.close()
    served.start()
    tabs = [page.context.new_page(), page.context.new_page()]
    for tab in tabs:
        tab.goto(served.url)
    tap(tabs[1], "+1 for Red")
    expect(tabs[1].locator(".score").first).to_have_text("4")
    assert scores() == [4, 0]


def test_the_table_is_told_of_a_tap_that_came_too_late_until_someone_deals_with_it(served, phone):
    play("new tower Red Blue", "score Blue 1")
    red, blue = phone("Red"), phone("Blue")
    red.context.set_offline(True)
    expect(red.get_by_role("alert")).to_contain_text("Out of touch")
    tap(red, "+3 for Red")
    play("finish")
    red.context.set_offline(False)
    for page in (red, blue):
        expect(page.get_by_role("alert")).to_contain_text("Not entered: 3 points for Red.")
    served.kill()
    expect(blue.get_by_role("alert")).to_contain_text("Out of touch")
    served.start()
    tap(blue, "Dealt with")
    for page in (red, blue):
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_column_keeps_what_another_phone_adds_and_asks_before_replacing_it(phone, url, device):
    blue = device()
    settings = {"categories": "gold, land, bonus"}
    blue.tap("start_plain", title="Orchard", sides=["Red", "Blue"], settings=settings, toss=False, player_time="")
    blue.look()
    red = phone("Red", url)
    tap(red, "whole column")
    red.get_by_role("spinbutton", name="gold").fill("7")
    blue.tap("score", side=0, points=5, category="land")
    blue.tap("score", side=0, points=2, category="gold")
    blue.tap("finish")
    expect(red.locator("dialog")).to_contain_text("Play has ended")
    expect(red.locator("dialog")).to_contain_text("land is now 5")
    tap(red, "Enter the column")
    expect(red.get_by_role("status")).to_contain_text("Someone has changed gold to 2")
    tap(red, "Enter the column")
    expect(red.locator(".score").first).to_have_text("12")


def test_a_count_that_was_entered_elsewhere_opens_with_its_total(phone, url):
    play("new godslayer Ann Bob", "finish", "count Ann 12", "count Bob 9")
    page = phone(url=url)
    page.get_by_text("Correct a count").click()
    tap(page, "Ann 12 stars")
    expect(page.get_by_label("Type the total")).to_have_value("12")
