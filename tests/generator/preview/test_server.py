import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageChops, ImageOps
from websockets.exceptions import InvalidStatus

from generator.common.problems import Problems
from generator.source.files.locate import templates_folder
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from tests.support.pnp import pages, pnp
from tests.support.preview import running_preview
from tests.support.workshop import bounds_of, make_game, read_picture


@pytest.fixture(scope="module")
def tower():
    with running_preview("tower") as preview:
        yield preview


@pytest.mark.slow
def test_it_shows_every_design_with_its_back_and_every_other_part(tower):
    state = tower.wait_for(lambda state: "Page 1" in state["items"])
    game = load_game("tower")
    assert [section["name"] for section in state["sections"]][-4:] == ["Pieces", "Board", "Box", "Rulebook"]
    assert all(state["items"][card.name]["back"] for deck in game.decks for card in deck.cards)
    assert {piece.name for piece in filled_in(game, Problems()).pieces if piece.copies} <= set(state["items"])
    assert state["problems"] == []


@pytest.mark.slow
def test_pictures_that_are_asked_for_at_once_all_arrive(tower):
    state = tower.wait_for(lambda state: "Page 1" in state["items"])
    items = [section["items"][0] for section in state["sections"]]
    with ThreadPoolExecutor(len(items)) as pool:
        pictures = list(pool.map(lambda item: tower.picture(item["front"]), items))
    for item, picture in zip(items, pictures, strict=True):
        assert picture.width / picture.height == pytest.approx(item["size"][0] / item["size"][1], rel=0.01)
        assert picture.entropy() > 2


def test_the_page_needs_nothing_from_the_network(tower):
    response, page = tower.get("/")
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    linked = set(re.findall(r'(?:href|src)="([^"]+)"', page.decode()))
    assert {tower.get(f"/{path}")[0].status for path in linked} == {200}


def test_the_scripts_have_no_way_to_turn_text_into_markup():
    script = "".join(file.read_text(encoding="utf-8") for file in (templates_folder() / "preview").glob("*.js"))
    assert "textContent" in script
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\(", script)


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:8000", 200), ("example.org", 403), ("127.0.0.1.example.org", 403), ("", 403)]
)
def test_it_answers_only_to_its_own_name(tower, host, status):
    key = tower.wait_for(lambda state: state["items"])["sections"][0]["items"][0]["front"]
    assert {tower.get(path, Host=host)[0].status for path in ("/", f"/small/{key}.png")} == {status}
    assert tower.get(f"/huge/{key}.png")[0].status == 404


def test_another_site_s_page_gets_neither_the_state_nor_a_picture(tower):
    key = tower.wait_for(lambda state: state["items"])["sections"][0]["items"][0]["front"]
    assert tower.get(f"/small/{key}.png", **{"Sec-Fetch-Site": "cross-site"})[0].status == 403
    with pytest.raises(InvalidStatus), tower.socket(origin="http://games.example"):
        pass


@pytest.mark.parametrize("path", ["/game.yaml", "/../icons.yaml", "/small/../../icons.yaml", "/small/0123.png"])
def test_it_serves_no_other_file(tower, path):
    assert tower.get(path)[0].status == 404


def test_a_port_in_use_or_an_unknown_game_is_a_plain_error(tower):
    assert f"Cannot use port {tower.port}" in pnp("preview", "tower", "--no-open", "--port", tower.port).err
    assert "Did you mean 'tower'?" in pnp("preview", "towr", "--no-open").err


def line_ends(card):
    """Where each line of black text ends, in mm across the card."""
    ink = ImageOps.invert(ImageChops.lighter(card.getchannel("R"), card.getchannel("G")))
    ink = ink.point(lambda value: 255 * (value > 150))
    rows = "".join("#" if inked else " " for inked in ink.getprojection()[1])
    lines = [ink.crop((0, line.start(), ink.width, line.end())) for line in re.finditer("#{6,}", rows)]
    return [line.getbbox()[2] * 63 / card.width for line in lines]


@pytest.mark.slow
def test_a_nearly_full_box_breaks_alike_as_pdf_png_and_preview(start_preview, tmp_path):
    text = "When this card enters play, **each opponent** discards a card or pays 2 [gem], and *then* you draw. " * 4
    ground = {"rect": [0, 0, "width", "height"], "fill": "yellow"}
    words = {"text": "{{ card.text }}", "box": [5, 5, 53, 45], "size": 11, "leading": 1.4, "colour": "black"}
    game = make_game(tmp_path / "game", [{"name": "Full", "text": text}], {"card": [ground, words]})
    pnp("build", game, "--out", tmp_path)
    pnp("export", "png", game, "--out", tmp_path / "out")
    preview = start_preview(game)
    key = preview.wait_for(lambda state: state["items"])["items"]["Full"]["front"]

    sheet = pages(tmp_path / "game/cards.pdf")[0].image(12)
    left, top, right, bottom = bounds_of(sheet, "yellow")
    printed = line_ends(sheet.crop((left, top, right, bottom)))
    assert len(printed) >= 9
    for picture in (
        read_picture(tmp_path / "out/game/png/full.png"),
        preview.picture(key),
        preview.picture(key, "large"),
    ):
        assert line_ends(picture) == pytest.approx(printed, abs=0.5)
