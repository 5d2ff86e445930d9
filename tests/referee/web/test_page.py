"""Whole games in real browsers, at phone size. Skipped without the browser, or without the playwright package."""

import threading

import pytest

from referee.web.look import Look
from tests.support.browsers import expect
from tests.support.firefox import firefox
from tests.support.served import tap
from tests.support.table import play, scores, status

MARKUP = "<img src=x> <b>&amp;"
UNNAMED = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
  .filter((each) => !(each.ariaLabel || each.labels?.[0]?.textContent || each.matches("button, a") && each.textContent))
  .map((each) => each.outerHTML)"""


def all_show(pages, *numbers):
    for page in pages:
        expect(page.locator(".score")).to_have_text([str(number) for number in numbers])
        expect(page.locator(".warning")).to_have_count(0)
    assert scores() == list(numbers)


def start(page, game, *names):
    page.locator("a.offer", has_text=game).click()
    for number, name in enumerate(names, 1):
        if number > 2:
            tap(page, "Add a player")
        page.get_by_label(f"Player {number}").fill(name)


def through_a_kill_and_a_gap(served, pages, during_kill, while_offline, meanwhile):
    """The first page taps while the server is dead. Then the second taps while it is offline, and the first too."""
    first, second, *_ = pages
    served.kill()
    for page in pages:
        expect(page.get_by_role("alert")).to_contain_text("Out of touch")
    tap(first, during_kill)
    expect(first.get_by_role("alert")).to_contain_text("1 tap waiting")
    served.start()
    for page in pages:
        expect(page.get_by_role("alert")).to_have_count(0)
    second.context.set_offline(True)
    expect(second.get_by_role("alert")).to_contain_text("Out of touch")
    tap(second, while_offline)
    tap(first, meanwhile)
    expect(second.get_by_role("alert")).to_contain_text("1 tap waiting")
    second.context.set_offline(False)


def all_announce(pages, headline):
    for page in pages:
        expect(page.locator(".notice.result")).to_contain_text(headline)


def test_tower_is_played_to_a_winner(served, phone):
    red = phone()
    start(red, "Tower")
    tap(red, "Start the game")
    red.locator("main").get_by_role("button", name="Red").click()
    pages = red, blue = red, phone("Blue")
    tap(red, "+3 for Red", "End my turn")
    tap(blue, "+2 for Blue")
    all_show(pages, 3, 2)
    through_a_kill_and_a_gap(served, pages, "+4 for Red", "+5 for Blue", "+1 for Red")
    all_show(pages, 8, 7)

    tap(red, "+8 for Red")
    all_show(pages, 16, 7)
    tap(blue, "Undo")
    expect(blue.locator("dialog")).to_contain_text("Red scores 8 points")
    expect(blue.locator("dialog")).to_contain_text("by Red")
    play("score Blue 2")
    tap(blue, "Undo it")
    expect(blue.get_by_role("status")).to_contain_text("got in first")
    all_show(pages, 16, 9)
    tap(blue, "Undo", "Undo it")
    all_show(pages, 16, 7)

    play("clock set 0:00")
    expect(red.locator(".notice")).to_contain_text("LAST ROUND")
    tap(blue, "End my turn")
    blue.locator(".turn").get_by_role("button", name="Finish").click()
    tap(blue, "Finish")
    all_announce(pages, "Red wins")
    expect(red.get_by_role("link", name="BG Stats")).to_have_attribute("href", play("export").split()[0])
    tap(red, "Rematch", "Start it")
    expect(blue.locator(".side").first).to_contain_text("YouBlue0")


def test_three_play_godslayer_and_count_at_once(served, phone):
    play("new godslayer Ann Bob Cat --house pool=20")
    pages = ann, bob, cat = phone("Ann"), phone("Bob"), phone("Cat")
    tap(cat, "Cat defeats Wind Tyrant")
    expect(cat.get_by_role("status")).to_contain_text("Also: Gain 3 runes.")
    expect(cat.locator(".monsters img").first).not_to_have_js_property("naturalWidth", 0)
    through_a_kill_and_a_gap(served, pages, "+5 for Ann", "Bob defeats Cultist", "+4 for Ann")
    all_show(pages, 9, 1, 3)
    expect(bob.locator(".pool b")).to_have_text("7")
    tap(bob, "Other")
    bob.get_by_label("How many?").fill("7")
    tap(bob, "Add")
    expect(ann.locator(".notice")).to_contain_text("The pool is empty")
    tap(ann, "Finish", "Finish")

    for page in pages:
        tap(page, "Count my stars")
    tap(ann, "Add Mystic", "Add Mystic", "Add Mystic", "One fewer Mystic")
    bob.get_by_label("Type the total").fill("12")
    cat.get_by_label("Type the total").fill("4")
    tap(cat, "Add Heavy Infantry", "Enter 5 stars")
    ann.reload()
    tap(ann, "Count my stars", "Enter 2 stars")
    expect(cat.locator(".notice")).to_contain_text("Still to count: Bob.")
    tap(bob, "Enter 12 stars")
    all_announce(pages, "Bob wins")
    all_show(pages, 11, 20, 8)


def test_a_score_pad_is_played_with_names_that_look_like_markup(served, phone):
    first = phone()
    start(first, "Any other game", MARKUP, "Bob")
    first.get_by_label("What is it called?").fill(MARKUP)
    first.get_by_label("Kinds of points").fill("gold, <i>land")
    tap(first, "Start the game")
    first.locator("main").get_by_role("button", name=MARKUP).click()
    pages = first, bob = first, phone("Bob")
    through_a_kill_and_a_gap(served, pages, "+2 for", "+5 for", "+1 for")
    all_show(pages, 3, 5)
    tap(bob, "whole column")
    tap(first, "whole column")
    expect(bob.get_by_role("spinbutton", name="gold")).to_have_value("5")
    bob.get_by_role("spinbutton", name="gold").press("Enter")
    expect(bob.get_by_role("spinbutton", name="<i>land")).to_be_focused()
    bob.get_by_role("spinbutton", name="<i>land").fill("4")
    first.get_by_role("spinbutton", name="<i>land").fill("1")
    tap(bob, "Change the sign of <i>land", "Enter the column")
    tap(first, "Enter the column")
    all_show(pages, 4, 1)
    tap(bob, "Finish the game", "Finish")
    all_announce(pages, f"{MARKUP} wins")
    expect(bob.locator("h1")).to_have_text(MARKUP)
    assert status()["winners"] == [MARKUP]


def test_a_tap_whose_reply_is_lost_is_sent_again_and_counts_once(phone):
    play("new tower Red Blue")
    page, sent = phone("Red"), []

    def lose_the_reply(route):
        sent.append(route.fetch().json())
        route.abort()

    page.route("**/tap", lose_the_reply, times=2)
    tap(page, "+3 for Red", "+1 for Red")
    all_show([page], 4, 0)
    assert sent == [{"result": "Red scores 3 points"}] * 2


def test_the_keyboard_scores_and_settles_and_every_control_has_a_name(phone):
    play("new tower Red Blue")
    page = phone()

    def press(name):
        """Tab on to the control with that name, and press Enter."""
        expect(page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).last).to_be_visible()
        assert page.evaluate(UNNAMED) == []
        for _ in range(60):
            page.keyboard.press("Tab")
            focused = page.evaluate(
                "(it = document.activeElement).matches('a, button') && (it.ariaLabel ?? it.innerText)"
            )
            if focused and name in focused:
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {name}")

    press("No seat")
    expect(page.locator(".amounts")).to_be_visible()
    for name in ("Blue", "+2 for Blue"):
        press(name)
    expect(page.locator("#spoken")).to_contain_text("Blue scores 2 points")
    for name in ("Undo", "Undo it"):
        press(name)
    all_show([page], 0, 0)
    for name in ("Dice", "Show the odds"):
        press(name)
    expect(page.locator("main")).to_contain_text("1 against 1: the attacker wins")
    for name in ("Rules", "Record a ruling"):
        press(name)
    page.get_by_label("What the table decided").fill(MARKUP)
    press("Save the ruling")
    expect(page.locator("main blockquote")).to_contain_text("<img src=x>")
    for name in ("Cards", "Varrok", "Close", "More", "Start another game", "or alone", "Start the game"):
        press(name)
    expect(page.locator("h1")).to_have_text("Godslayer")


@pytest.mark.browser
def test_firefox_loads_scores_and_comes_back_after_a_restart(served, tmp_path):
    play("new tower Red Blue")
    with firefox(tmp_path / "profile") as page:
        page.open(served.url)
        page.click("Blue")
        page.click("+3")
        page.find(".score", "3")
        served.kill()
        page.find(".warning", "Out of touch")
        page.click("+4")
        served.start()
        page.find(".score", "7")
    assert scores() == [0, 7]


def test_the_last_round_is_announced_in_a_bar_that_looks_like_the_count(phone):
    play("new godslayer Ann Christopher Cat --house pool=20")
    page = phone("Ann")
    play("honour Christopher 20")
    notice = page.locator(".notice")
    expect(notice).to_contain_text("LAST ROUND")
    expect(page.locator(".monsters").first).to_be_attached()  # the game's colours come with its cards
    page.evaluate("async () => { await document.fonts.ready; }")
    look = "(it) => ['display', 'color', 'background-color'].map((name) => getComputedStyle(it)[name])"
    during_play = notice.evaluate(look)
    assert page.locator(".side .name").evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")
    play("finish")
    expect(notice).to_contain_text("THE COUNT")
    assert notice.evaluate(look) == during_play


def test_a_pads_cell_is_scored_by_a_tap_and_everyone_hears_of_an_undo(phone):
    ann = phone()
    start(ann, "Any other game", "Ann", "Bob")
    tap(ann, "Add a player")
    expect(ann.get_by_label("Player 3")).to_be_focused()
    ann.get_by_label("What is it called?").fill("Orchard")
    ann.get_by_label("Kinds of points").fill("gold, land")
    tap(ann, "Start the game")
    ann.locator("main").get_by_role("button", name="Ann").click()
    bob = phone("Bob")
    tap(ann, "Bob's land: blank")
    ann.get_by_label("How many?").fill("34")
    tap(ann, "Add")
    all_show([ann, bob], 0, 34, 0)
    expect(bob.get_by_role("button", name="Bob's land: 34")).to_be_visible()
    tap(ann, "Undo", "Undo it")
    expect(bob.get_by_role("status")).to_have_text("Ann took back: Bob scores 34 points for land")
    tap(bob, "+1 for Bob")
    expect(bob.get_by_role("status")).to_be_empty(timeout=2000)


def test_odds_are_drawn_as_bars(phone):
    play("new tower Red Blue")
    page = phone("Red")
    page.get_by_role("link", name="Dice").click()
    tap(page, "Show the odds")
    expect(page.locator(".chance")).to_have_text(["attacker keeps 162.50%", "defender keeps 137.50%"])


def test_a_tap_does_not_wait_for_pictures_that_are_still_being_drawn(browser, url, monkeypatch):
    drawing, released = threading.Event(), threading.Event()

    def slow_picture(_look, subject, _size):
        if subject != "art":
            drawing.set()
            released.wait(120)

    monkeypatch.setattr(Look, "_picture", slow_picture)
    play("new godslayer Ann Bob")
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto(url)
        try:
            tap(page, "No seat")
            expect(page.locator(".monsters img").nth(6)).to_be_attached()
            assert drawing.wait(60)
            tap(page, "+3 for Ann")
            expect(page.locator(".score").first).to_have_text("3", timeout=15_000)
        finally:
            released.set()


def test_an_extra_turn_is_given_and_a_tie_that_goes_on_is_drawn_only_when_that_is_asked(phone, url):
    play("new tower Red Blue --house next-point-wins")
    red, blue = phone("Red", url), phone("Blue", url)
    red.get_by_role("link", name="More").click()
    tap(red, "Give Red an extra turn")
    expect(blue.locator(".titles")).to_contain_text("Red's extra turn")
    tap(red, "End my turn")
    expect(blue.locator(".titles")).to_contain_text("Blue's turn")
    for page in (red, blue):
        tap(page, "Finish the game")
    tap(red, "Finish")
    expect(blue.locator(".notice")).to_contain_text("NEXT POINT WINS")
    with blue.expect_response("**/tap"):
        tap(blue, "Finish")
    assert not status()["over"]
    tap(blue, "Finish the game", "It is a draw")
    expect(red.locator(".notice.result")).to_be_visible()
    assert status()["over"]
