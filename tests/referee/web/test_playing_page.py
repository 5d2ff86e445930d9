"""Games that the referee deals, played to the end in Chromium by tapping, at phone size."""

import re

import pytest

from tests.support.pnp import pnp
from tests.support.served import Served, tap
from tests.support.table import play, status

expect = pytest.importorskip("playwright.sync_api").expect
# In the order that a player who wants to get on would try them.
TARGETS = (
    ".landing",
    ".move.primary",
    "[data-area=answers] .lit .card",
    "[data-area=hand] .lit .card",
    ".lit .card[aria-label^=Defeat]",
    ".lit .card[aria-label*=Infantry]",
    "[data-area=offer] .lit .card",
    ".board .piece.lit",
    ".piece.lit",
    ".moves .move",
)
FIRST_TARGET = "targets => targets.find((each) => document.querySelector(`.play ${each}`))"
HAS_MOVED = "entry => document.querySelector('.play')?.dataset.entry !== entry"


@pytest.fixture
def opened(browser):
    pages, faults = [], []

    def page_at(url):
        page = browser.new_context(viewport={"width": 360, "height": 640}, reduced_motion="reduce").new_page()
        pages.append(page)
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        return page

    yield page_at
    for page in pages:
        page.context.close()
    assert faults == []


def deal(page, title, house_rule, value):
    page.get_by_role("link", name=f"Play {title}").first.click()
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.get_by_text("House rules").click()
    page.locator(f"[name='house {house_rule}']").fill(value)
    tap(page, "Deal")
    expect(page.locator(".lesson")).to_contain_text("The most")
    tap(page, "Menu", "Instant", "Close")


def moved_on(page, entry):
    while page.locator(".play").count() and page.evaluate(HAS_MOVED, entry) is False:
        page.wait_for_timeout(20)


def play_to_the_end(page):
    while page.locator(".play").count():
        entry, target = page.locator(".play").get_attribute("data-entry"), page.evaluate(FIRST_TARGET, TARGETS)
        page.locator(f".play {target}").last.click()
        if page.locator("dialog[open]").count():
            page.locator("dialog[open] .primary").first.click()
        if "piece" not in target:
            moved_on(page, entry)
    expect(page.locator(".notice")).to_contain_text(re.compile("wins|draw"))
    expect(page.locator(".score")).to_have_text([str(side["score"]) for side in status()["sides"]])
    assert status()["over"]


@pytest.mark.parametrize(
    ("title", "house_rule", "value"),
    [("Tower", "time-limit", "0:04"), ("Godslayer", "pool", "5"), ("Alliances", "pool", "5")],
)
def test_each_game_is_played_to_its_end_by_tapping(opened, title, house_rule, value):
    with Served() as served:
        deal(page := opened(served.url), title, house_rule, value)
        play_to_the_end(page)
    assert re.search("Ann (spawns|buys)", play("log"))
    assert title in play("history")


def test_an_edited_copy_is_played_and_the_next_edit_shows_in_the_rematch(opened, tmp_path):
    def edit(old, new):
        file = tmp_path / "mine" / "starter.yaml"
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def apprentice_gives(runes):
        card = page.get_by_role("button", name="Play Apprentice").first
        expect(card.locator("img")).to_have_attribute("src", re.compile("webp"))
        picture = page.request.get(served.url + card.locator("img").get_attribute("src"))
        assert picture.ok
        card.click()
        expect(page.locator(".amount b").first).to_have_text(str(runes))
        return picture.body()

    assert pnp("new", tmp_path / "mine", "--from", "godslayer").code == 0
    edit("runes: 1", "runes: 3")
    with Served(tmp_path / "mine") as served:
        deal(page := opened(served.url), "", "pool", "4")
        first = apprentice_gives(3)
        play_to_the_end(page)
        edit("runes: 3", "runes: 2")
        tap(page, "Rematch", "Start it")
        assert apprentice_gives(2) != first


def test_a_first_turn_teaches_explains_warns_and_shows_the_bots_steps(opened):
    play("new godslayer Ann Bot --bot Bot --seed 1")
    with Served() as served:
        page = opened(served.url)
        page.locator("main").get_by_role("button", name="Ann").click()
        expect(page.locator(".lesson")).to_contain_text("defeat monsters")
        tap(page, "Got it", "Mystic")
        expect(page.locator("dialog")).to_contain_text(re.compile("costs 3 runes.*Rule 3"))
        tap(page, "Close", "Play all")
        expect(page.locator(".lesson")).to_contain_text("to buy it")
        tap(page, "No tips", "Hint")
        expect(page.locator(".hint")).to_contain_text("honour at the end")
        expect(page.locator(".hinted")).to_have_count(1)
        tap(page, "Menu", "Try a card")
        page.get_by_label("Search by name").fill("golem")
        tap(page, "Avatar Golem", "Into my hand")
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.get_by_role("button", name="Play Avatar Golem")).to_be_visible()
        tap(page, "Menu", "Slow", "Close", "End turn")
        expect(page.locator("dialog")).to_contain_text("1 card unplayed")
        tap(page, "End turn")
        expect(page.locator(".step")).to_contain_text("Bot")
        expect(page.locator(".hand-area .spotlight > h3")).to_have_text("Bot")
        tap(page, "Skip")
        expect(page.locator(".news")).to_contain_text("Bot buys")
        expect(page.locator(".lesson")).to_have_count(0)


def test_a_tip_stays_until_it_has_been_seen_and_acted_on(opened):
    play("new godslayer Ann Bot --bot Bot --seed 1", "move all")
    with Served() as served:
        page = opened(served.url)
        page.locator("main").get_by_role("button", name="Ann").click()
        tap(page, "Got it", "Hint")
        expect(page.locator(".hint")).to_be_visible()
        tap(page, "Buy Heavy Infantry")
        expect(page.locator(".lesson")).to_contain_text("to buy it")
        tap(page, "Buy Mystic")
        expect(page.locator(".lesson")).to_contain_text("Tap your name")
        tap(page, "on cards", "Close")
        expect(page.get_by_text("Tap your name")).to_have_count(0)
