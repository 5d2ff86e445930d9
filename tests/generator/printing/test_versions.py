import pypdfium2
import pytest

from tests.support.pnp import pages, pnp
from tests.support.workshop import make_game

CARDS = [{"name": "Guard", "copies": 2}, {"name": "Scout"}]
NAME = {"text": "{{ card.name }}", "box": [5, 5, 50, 10]}
VERSION = {"text": "v{{ game.version }}", "box": [5, 70, 50, 10]}
WHOLE = {
    "pieces": [{"name": "Coin", "size": 20}],
    "board": {"size": 90},
    "box": {},
    "rules": {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Take turns."}]}]},
}


def build(tmp_path, *options, cards=CARDS, **game):
    result = pnp("build", make_game(tmp_path / "game", cards, **game), "--out", tmp_path / "out", *options)
    assert result.code == 0, result.err
    return result.out


def test_the_version_and_the_author_are_on_every_page_and_in_the_properties(tmp_path):
    build(tmp_path, version="1.10", author="Zoë *Star* (Games)", **WHOLE)
    files = list((tmp_path / "out/game").glob("*.pdf"))
    assert len(files) == 5
    for file in files:
        assert all("version 1.10, by Zoë *Star* (Games)" in page.text for page in pages(file)), file
        properties = pypdfium2.PdfDocument(file.read_bytes()).get_metadata_dict()
        assert properties["Author"] == "Zoë *Star* (Games)"
        assert "version 1.10" in properties["Subject"]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_a_long_version_and_author_stay_inside_the_margins(tmp_path, paper):
    build(tmp_path, "--paper", paper, version="9.9 " * 30, author="Wilhelmina Montgomery, " * 20, **WHOLE)
    for name in ("cards", "rulebook"):
        page = pages(tmp_path / f"out/game/{name}.pdf")[0]
        inked = page.inked()
        assert min(inked.x, inked.y, page.width - inked.x - inked.width, page.height - inked.y - inked.height) >= 4.9


@pytest.mark.slow
@pytest.mark.parametrize(
    "stamped",
    [
        {**VERSION, "stamp": True},
        {"group": [VERSION], "stamp": True},
        {"group": [{**VERSION, "stamp": True}], "at": [1, 1]},
    ],
)
def test_a_stamp_prints_but_is_no_reason_to_reprint(tmp_path, stamped):
    game = {"layouts": {"card": [NAME, stamped]}, **WHOLE}
    build(tmp_path, version="1", **game)
    assert "Guard v1" in pages(tmp_path / "out/game/cards.pdf")[0].text
    assert build(tmp_path, "--changed", version="2", **game) == "Game: no card has changed since the last build.\n"
    build(tmp_path, "--changed", cards=[CARDS[0], {"name": "Spy"}], version="3", **game)
    text = pages(tmp_path / "out/game/changed.pdf")[0].text
    assert "Spy v3" in text and "Guard" not in text


def test_a_version_that_is_not_a_stamp_changes_the_card(tmp_path):
    build(tmp_path, version="1", layouts={"card": [NAME, VERSION]})
    assert "2 x Guard" in build(tmp_path, "--changed", version="2", layouts={"card": [NAME, VERSION]})


def test_an_export_draws_a_picture_again_for_its_stamp(tmp_path):
    pictures = []
    for version, options in (("1", []), ("2", ["--only", "Scout"])):
        game = make_game(tmp_path / "game", CARDS, {"card": [NAME, {**VERSION, "stamp": True}]}, version=version)
        assert pnp("export", "png", game, "--dpi", 50, "--out", tmp_path / "out", *options).code == 0
        pictures.append((tmp_path / "out/game/png/guard.png").read_bytes())
    assert pictures[0] != pictures[1]
