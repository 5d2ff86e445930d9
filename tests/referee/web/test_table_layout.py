"""Whatever a game lays on the table, each card can be seen whole and tapped, on a phone and on a laptop."""

import pytest

from tests.support.browsers import expect
from tests.support.table import play

PHONE, LAPTOP, PHONE_ON_ITS_SIDE = (360, 640), (1366, 700), (740, 360)
TABLES = {
    "three monsters to hunt": [("offer", 6), ("piles", 6), ("played", 3), ("hand", 2)],
    "five in play": [("offer", 6), ("piles", 3), ("played", 5), ("hand", 3)],
    "seven in play": [("offer", 6), ("piles", 3), ("played", 7)],
    "a trick and a hand of 13": [("played", 4), ("hand", 13)],
    "six open piles": [*[("played", 3)] * 6, ("hand", 5)],
}
LAY_OUT = """async (zones) => {
  const { page, redraw } = await import(new URL("table/page.js", location.href));
  const cards = page.game.cards.filter((card) => card.shape);
  const item = ({ place }) => ({ card: place, count: 1, caption: "", moves: [], refusal: null, price: "", gist: "" });
  page.state.play.scene.zones = zones.map(([area, count, unseen], place) => (
    { area, unseen, title: `Zone ${place}`, items: cards.splice(0, count).map(item) }
  ));
  redraw();
}"""
# The width of each card, or 0 if anything covers or clips a point near one of its corners.
WIDTHS = """() => [...document.querySelectorAll(".play .zone .item")].map((item) => {
  const { left, right, top, bottom, width } = item.getBoundingClientRect();
  const corners = [left + 5, right - 5].flatMap((x) => [top + 5, bottom - 5].map((y) => [x, y]));
  return corners.every((corner) => item.contains(document.elementFromPoint(...corner))) ? width : 0;
})"""


@pytest.fixture
def table(phone, url):
    def opened(size):
        play("new godslayer Ann Bot --bot Bot --seed 1")
        page = phone("Ann", url=url, size=size, is_hasty=True)
        page.get_by_role("button", name="No tips").click()
        return page

    return opened


@pytest.mark.parametrize(("size", "narrowest"), [(PHONE, 44), (LAPTOP, 85), (PHONE_ON_ITS_SIDE, 44)], ids=str)
def test_every_card_is_whole_and_wide_enough(table, size, narrowest):
    page = table(size)
    for name, zones in TABLES.items():
        page.evaluate(LAY_OUT, zones)
        widths = page.evaluate(WIDTHS)
        assert len(widths) == sum(count for _, count in zones), name
        assert min(widths) >= narrowest, name


def test_a_table_too_full_for_the_screen_scrolls_and_keeps_the_hand_and_the_buttons(table):
    page = table(PHONE)
    page.evaluate(LAY_OUT, [*[("played", 8)] * 6, ("hand", 5)])
    assert min(page.evaluate(WIDTHS)[-5:]) >= 44
    expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)
    for place in (47, 0):
        page.locator(".zone .item").nth(place).evaluate("(item) => item.scrollIntoView()")
        assert page.evaluate(WIDTHS)[place] >= 44


def test_cards_that_cannot_be_seen_lie_face_down_in_one_place(table):
    page = table(PHONE)
    page.evaluate(LAY_OUT, [("piles", 0, 40), ("piles", 1, 6)])
    assert [width >= 44 for width in page.evaluate(WIDTHS)] == [True] * 3
    expect(page.get_by_role("img", name="face down")).to_have_text(["40", "6"])


def test_the_cards_grow_with_the_window(table):
    page = table(PHONE)
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    page.wait_for_function("() => document.querySelector('[data-area=offer] .item').offsetWidth > 140")
    assert min(page.evaluate(WIDTHS)) >= 85


def test_a_price_leaves_the_name_at_the_top_of_its_card_clear(table):
    cards = table(PHONE).locator("[data-area=offer] .item")
    expect(cards).to_have_count(6)
    for card in cards.all():
        whole, price = card.bounding_box(), card.locator(".price").bounding_box()
        assert price["y"] > whole["y"] + whole["height"] / 4
