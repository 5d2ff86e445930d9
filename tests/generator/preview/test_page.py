"""The page in a real browser. Skipped without Chromium and the playwright package."""

import re
import shutil

import pytest

from tests.support.pnp import pnp, write
from tests.support.preview import running_preview
from tests.support.web import running_site
from tests.support.workshop import make_game

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
MARKUP = "<img src=x> & <b>co</b>"
PHONE, PHONE_ON_ITS_SIDE, LAPTOP = (390, 844), (844, 390), (1400, 900)
SMALL_PHONE = (320, 568)
RULES = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Draw one card."}]}]}
CARDS = [{"name": name} for name in ("Guard", "Scout", "Spy")]


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        expect.set_options(timeout=60_000)
        yield driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])


@pytest.fixture
def visit(browser):
    """Tabs of one window, which share its connections. A script's error fails the test."""
    errors = []

    def open_tab(preview, size=LAPTOP):
        page = window.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(preview.url)
        return page

    with browser.new_context() as window:
        window.set_default_timeout(60_000)
        yield open_tab
    assert not errors


@pytest.fixture(scope="module")
def many_sections(tmp_path_factory):
    decks = [{"name": f"The {n} deck", "cards": [{**card, "cost": n} for card in CARDS]} for n in range(12)]
    game = {"title": "A title that is far too long for a phone", "decks": decks, "rules": RULES}
    with running_preview(write(tmp_path_factory.mktemp("game") / "game.yaml", game)) as preview:
        yield preview


def is_on_top(locator):
    """Whether its corners are in the window, with nothing over them."""
    return locator.evaluate("""(element) => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const corners = [[left + 12, top + 12], [right - 12, bottom - 12]];
        return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    }""")


def button(page, name):
    return page.locator("#closeup").get_by_role("button", name=name)


def test_stats_follow_each_save(start_preview, tmp_path, visit):
    cards = [{"name": "Guard", "type": MARKUP, "cost": 1, "copies": 5}, {"name": "Scout", "type": "Spy", "cost": 3}]
    page = visit(start_preview(make_game(tmp_path, cards)))
    cells = page.locator("#stats table").last.locator("tbody :is(th, td)")
    expect(cells).to_have_text([MARKUP, "", "5", "83%", "100%", "1.0", "Spy", "", "1", "17%", "83%", "3.0"])
    write(tmp_path / "cards.yaml", [cards[0], {**cards[1], "copies": 3}])
    expect(cells.nth(8)).to_have_text("3")


def test_search_saves_and_mistakes_with_text_that_looks_like_markup(start_preview, tmp_path, visit):
    cards = [{"name": "Guard", "text": "Dragão"}, {"name": MARKUP}]
    preview = start_preview(make_game(tmp_path, cards, title=MARKUP))
    page = visit(preview)
    names, front = page.locator("figure:visible .name"), page.locator("figure .front img").first
    expect(names).to_have_text(["Guard", MARKUP])
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(front).to_have_js_property("naturalWidth", 496)

    page.keyboard.type("/DRAGAO")
    expect(names).to_have_text(["Guard"])

    before = front.get_attribute("src")
    write(tmp_path / "cards.yaml", [{**cards[0], "cost": 2}])
    expect(front).not_to_have_attribute("src", before)

    write(tmp_path / "cards.yaml", [{"name": "Guard", "colour": MARKUP}])
    expect(page.locator("#problems")).to_contain_text(f"cards.yaml:2'{MARKUP}' is not a colour")
    expect(front).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert fetched and all(url.startswith(preview.url) for url in fetched)


def test_notes_and_mistakes_come_and_go(start_preview, tmp_path, visit):
    cards = write(tmp_path / "deck.csv", "Name,Copies\nGuard,many\nScout,2\nSpy,few\nOx,1\nElk,1\n")
    page = visit(start_preview(cards))
    expect(page.locator("#lines .broken")).to_have_text([re.compile("many.*row 4")])
    write(cards, cards.read_text().replace("many", "3"))
    expect(page.locator("#lines .broken")).to_have_text([re.compile("few")])
    write(cards, "Name,Copies\nGuard,3\nScout,2\nTotal,5\n")
    expect(page.locator("#lines .note", has_text="total")).to_be_visible()
    expect(page.locator("#status")).to_have_text("Live")
    write(cards, "Name,Copies\nGuard,3\n")
    expect(page.locator("#lines .broken").or_(page.locator("#lines .note", has_text="total"))).to_have_count(0)


def test_a_stopped_preview_says_so_wherever_you_are_and_catches_up(start_preview, tmp_path, visit):
    preview = start_preview(make_game(tmp_path, [{"name": f"Card {n}"} for n in range(20)]))
    scrolled, close_up = visit(preview, PHONE), visit(preview, PHONE_ON_ITS_SIDE)
    scrolled.get_by_role("button", name="Card 19").scroll_into_view_if_needed()
    close_up.get_by_role("button", name="Card 0").click()
    preview.process.kill()
    preview.process.wait()
    for page in (scrolled, close_up):
        advice = f"pnp preview again with --port {preview.port}"
        expect(page.locator("#stopped")).to_contain_text(advice, use_inner_text=True)
        expect(page.locator("#stopped")).to_be_visible()
        assert is_on_top(page.locator("#stopped"))

    start_preview(make_game(tmp_path, CARDS), "--port", preview.port)
    expect(scrolled.locator("figure .name")).to_have_text(["Guard", "Scout", "Spy"])
    expect(close_up.locator("#closeup-name")).to_have_text("Guard")
    expect(close_up.locator("#stopped")).to_be_hidden()


def test_a_restart_keeps_the_open_page_of_the_rulebook(start_preview, tmp_path, visit):
    preview = start_preview(make_game(tmp_path, CARDS, rules=RULES))
    page = visit(preview)
    page.get_by_role("button", name="Page 1").click()
    preview.process.kill()
    preview.process.wait()
    start_preview(make_game(tmp_path, CARDS, rules=RULES, title="Again"), "--port", preview.port)
    expect(page.locator("#title")).to_have_text("Again")
    expect(page.locator("#status")).to_have_text("Live")
    assert page.locator("#closeup-name").inner_text() == "Page 1"


def test_the_page_is_not_live_while_it_shows_an_old_picture(start_preview, tmp_path, visit):
    page = visit(start_preview(make_game(tmp_path, CARDS[:1])))
    expect(page.locator("figure img.loaded")).to_have_count(2)
    page.route("**/small/*", lambda route: None)
    write(tmp_path / "cards.yaml", [{"name": "Guard", "copies": 2, "cost": 1}])
    expect(page.locator("figure .copies")).to_have_text("×2")
    expect(page.locator("#sections")).to_have_attribute("aria-busy", "false")
    assert page.locator("#status").inner_text() == "Drawing…"
    page.unroute_all()  # This lets the requests that were held go on.
    expect(page.locator("#status")).to_have_text("Live")


def test_the_note_on_the_stats_follows_the_hand_size(start_preview, tmp_path, visit):
    cards = [{"name": "Guard", "cost": 1, "copies": 9}, {"name": "Scout", "cost": 3}]
    page = visit(start_preview(make_game(tmp_path, cards, referee={"hand_size": 7})))
    expect(page.locator("#stats thead")).to_contain_text("In 7")
    assert "“In 7” is the chance of at least one in a hand of 7" in page.locator("#stats h2").text_content()


def test_a_close_up_fits_a_small_phone(many_sections, visit):
    page = visit(many_sections, SMALL_PHONE)
    page.locator("figure .front").first.click()
    boxes = [each.bounding_box() for each in page.locator("#closeup :is(button, .face)").all()]
    assert all(0 <= box["x"] <= SMALL_PHONE[0] - box["width"] for box in boxes)


def test_a_close_up_has_its_own_controls_and_survives_edits(start_preview, tmp_path, visit):
    page = visit(start_preview(make_game(tmp_path, CARDS)))
    name, guide = page.locator("#closeup-name"), page.locator("#stage .front .safe").last
    page.get_by_role("button", name="Guard").click()
    for control, expected in (("Previous", "Spy"), ("Next", "Guard")):
        button(page, control).click()
        expect(name).to_have_text(expected)
    page.keyboard.press("ArrowRight")
    expect(name).to_have_text("Scout")

    expect(guide).to_be_hidden()
    button(page, "Safe zone").click()
    expect(guide).to_be_visible()
    assert guide.evaluate("(path) => [path.getBBox().x, path.getBBox().width]") == [3, 57]

    write(tmp_path / "cards.yaml", [CARDS[0], {"name": "Scout", "colour": "rde"}, CARDS[2]])
    expect(page.locator("#closeup #problems")).to_contain_text("'rde' is not a colour")
    assert is_on_top(page.locator("#problems")) and is_on_top(page.locator("#stage .front"))
    write(tmp_path / "cards.yaml", [{"name": "Ranger"}, CARDS[0], CARDS[2]])
    expect(name).to_have_text("Ranger")
    make_game(tmp_path, [CARDS[2], {"name": "Ranger"}], deck={"name": "renamed"})
    expect(page.locator("#closeup-facts")).to_contain_text("renamed, 2 of 2")
    write(tmp_path / "cards.yaml", [CARDS[2]])
    expect(name).to_have_text("Spy")

    button(page, "Close").click()
    expect(page.get_by_role("button", name="Spy")).to_be_focused()
    expect(page.get_by_role("button", name="Safe zone")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP])
def test_a_close_up_is_larger_than_its_card_and_a_page_can_be_read(many_sections, visit, size):
    page = visit(many_sections, size)
    card, face = page.locator("figure .front").first, page.locator("#stage .front")
    usual = card.bounding_box()["width"]
    card.click()
    assert face.bounding_box()["width"] > 1.25 * usual and is_on_top(face)
    assert all(is_on_top(each) for each in page.locator("#closeup button").all())

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Page 1").click()
    if size == PHONE:
        face.click()
    assert face.bounding_box()["width"] >= (600 if size == PHONE_ON_ITS_SIDE else 850)
    expect(face.locator("img").last).to_have_js_property("naturalHeight", 2600)


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP])
def test_search_and_every_section_can_be_reached(many_sections, visit, size):
    page = visit(many_sections, size)
    expect(page.locator("nav a")).to_have_count(14)
    for link in reversed(page.locator("nav a").all()):
        if size != LAPTOP:
            page.get_by_role("button", name="Menu").click()
        link.click()
        heading = page.locator(f"{link.get_attribute('href')} h2")
        assert is_on_top(heading) and is_on_top(page.locator("#search"))
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_swipe_steps_through_the_cards(many_sections, visit):
    page = visit(many_sections, PHONE)
    page.locator("figure .front").first.click()
    screen = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [300]), ("touchMove", [200]), ("touchMove", [100]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 300} for x in points]})
    expect(page.locator("#closeup-name")).to_have_text("Scout")


def test_with_eight_tabs_open_pictures_still_load_and_every_tab_follows(start_preview, tmp_path, visit):
    preview = start_preview(make_game(tmp_path, CARDS))
    tabs = [visit(preview, PHONE) for _ in range(8)]
    for tab in tabs:
        expect(tab.locator("#status")).to_have_text("Live")
    make_game(tmp_path, [{"name": "Ogre"}], card_size="square")
    front = preview.wait_for(lambda state: state["items"].get("Ogre", {}).get("size") == [70, 70])["items"]["Ogre"]
    for tab in tabs:
        expect(tab.locator(f"img[src*='{front['front']}']")).to_have_js_property("naturalHeight", 551)


@pytest.mark.parametrize("size", [LAPTOP, SMALL_PHONE])
def test_a_refused_sheet_becomes_a_game_with_only_the_page(visit, start_preview, tmp_path, size):
    sheet = write(tmp_path / "tools.csv", f"Name,Amount,{MARKUP}\nAxe,3,Ask the artist\nBow,2,Too strong\n")
    page = visit(start_preview(sheet), size)
    page.get_by_role("button", name="'Amount' (B)").click()
    page.get_by_label(MARKUP).select_option("skip")
    page.get_by_role("button", name="party").click()
    page.get_by_role("button", name="Make a game folder").click()
    expect(page.locator("#game-file")).to_contain_text("game.yaml")
    written = (game_file := tmp_path / "tools/game.yaml").read_text()
    assert all(words in written for words in ("look: party", '"copies": "Amount"', MARKUP))
    page.get_by_role("button", name="modern").click()
    expect(page.get_by_role("button", name="modern")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="party")).to_have_attribute("aria-pressed", "true")
    assert game_file.read_text() == written
    page.wait_for_function("() => [...document.querySelectorAll('#looks img')].every((image) => image.naturalWidth)")
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    page.get_by_role("button", name="Design").click()
    page.get_by_role("button", name="Axe").click()
    page.locator("#stage .front").hover()
    expect(page.locator("#pointed")).to_contain_text(re.compile(r"mm across.*built-in .*\.yaml:\d+"))


def test_the_pull_button_renews_a_shared_sheet_and_nothing_else_does(visit, start_preview, tmp_path):
    with running_site() as site:
        address = site.put("/cards.csv", "name,cost\nGuard,3\n")
        assert pnp("new", tmp_path / "game", "--from", address).code == 0
        site.put("/cards.csv", "name,cost\nGuard,4\nSpy,1\n")
        page = visit(start_preview(tmp_path / "game"))
        button = page.get_by_role("button", name="Pull")
        expect(button).to_have_attribute("title", f"Fetch the cards again from {address}")
        assert page.request.post(f"{page.url}do/pull", data="{}").status == 403
        assert len(site.requests) == 1

        button.click()
        expect(page.locator("#reply")).to_contain_text("Guard: cost 3 → 4")
        expect(page.locator("#sections")).to_contain_text("Spy")
        site.put("/cards.csv", "", 401)
        button.click()
        expect(page.locator("#reply")).to_contain_text("It may be private")


def test_beside_the_panel_notices_cover_no_cards_and_do_not_repeat_it(visit, start_preview, tmp_path):
    page = visit(start_preview(write(tmp_path / "odd_jobs.csv", "Name,Hue\nAxe,298\nBow,140\nCap,44\n")))
    expect(page.locator("main .cards h2 .name")).to_have_text("odd jobs")
    page.get_by_label("Hue").select_option("colour")
    page.locator("#summary", has_text="1 warning").click()
    expect(page.locator("#lines li")).to_have_text([re.compile("each is given one of its own")])
    page.get_by_role("button", name="Axe").click()
    page.keyboard.press("Escape")
    expect(page.locator("#panel #lines")).to_be_visible()
    assert page.locator("#notices").bounding_box()["x"] >= page.locator("main").bounding_box()["width"]
    page.get_by_role("button", name="Design").click()
    expect(page.locator("#lines")).to_be_visible()
