"""What the three bundled games put on paper."""

import re
from collections import Counter
from itertools import product

import pypdfium2
import pytest
from PIL import Image
from pytest import approx

from generator.common.problems import Problems
from generator.drawing.components.boxes import Inside
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.printing.document import to_pdf
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from tests.support.pnp import Page, pages, pnp, write

pytestmark = pytest.mark.slow

GAMES = ("tower", "godslayer", "alliances")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("output")
    result = pnp("build", "--out", folder)
    assert (result.code, result.err) == (0, "")
    return folder


def designs(name):
    """Each design, with its front as a page of its own."""
    cards = draw_cards(ComponentDrawer(load_game(name), Problems()))
    document = pypdfium2.PdfDocument(to_pdf([card.front for card in cards], name))
    return [(card.card, Page(page)) for card, page in zip(cards, document, strict=True)]


def pieces(name):
    return {piece.name: piece.copies for piece in filled_in(load_game(name), Problems()).pieces}


def test_every_part_of_every_game_is_written(out):
    written = {name: {file.stem for file in (out / name).glob("*.pdf")} for name in GAMES}
    everything = {"cards", "board", "pieces", "rulebook", "box"}
    assert written == {"tower": everything, "godslayer": everything, "alliances": everything - {"board"}}
    assert [len(pages(out / name / "cards.pdf")) for name in GAMES] == [2 * 3, 2 * 23, 2 * 4]


def test_every_font_is_embedded(out):
    for file in out.rglob("*.pdf"):
        data = file.read_bytes()
        assert len(re.findall(rb"/Subtype /(?:Type[013]|TrueType)\b", data)) == data.count(b"/FontFile2") > 0, file


def test_tower_has_the_components_that_its_rules_list():
    cards = pnp("list", "tower", "--json").json()
    guilds, gods = ([card for card in cards if card["type"] == kind] for kind in ("guild", "god"))
    assert [guild["copies"] for guild in guilds] == [1] * 6 and [god["copies"] for god in gods] == [3] * 6
    assert sorted(god["number"] for god in gods) == [1, 2, 3, 4, 5, 6]
    assert len({god["faction"] for god in gods}) == 6
    for guild in guilds:
        assert next(god["name"] for god in gods if god["faction"] == guild["faction"]) in guild["text"]
    assert (
        pieces("tower").items()
        >= {"Red unit": 8, "Blue unit": 8, "Red d4": 1, "Blue d4": 1, "d6": 1, "Tower reference": 2}.items()
    )


def test_godslayer_and_alliances_have_their_crystals_and_reference_cards():
    crystals = {"White crystal": 25, "Red crystal": 25, "Gold crystal": 8}
    cards = {"Godslayer reference": 4, "First player": 1, "Solo reference": 1, "Rune track": 1, "Strength track": 1}
    assert pieces("godslayer").items() >= (crystals | cards).items()
    assert pieces("alliances").items() >= {"Alliances reference": 4, "Ally's rune track": 1}.items()


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tower_board_is_one_sheet_and_shows_the_track_that_the_referee_uses(tmp_path, paper):
    assert pnp("build", "tower", "--only", "board", "--paper", paper, "--out", tmp_path).code == 0
    (page,) = pages(tmp_path / "tower/board.pdf")
    track = load_game("tower").board.values()["track"]
    assert Counter(square["kind"] for square in track) == {"spawn": 4, "climb": 15, "summit": 1}
    assert [square["at"][0] for square in track[:4]] == sorted((square["at"][0] for square in track[:4]), reverse=True)
    image = page.image().convert("HSV")
    left, top = (page.width - 190) / 2, (page.height - 255) / 2
    for square in track:
        x, y = square["at"]
        hue = image.getpixel((round((left + x - 8) * 4), round((top + y - 6) * 4)))[0] * 360 / 255
        assert hue == approx({"spawn": 46, "climb": 205, "summit": 273}[square["kind"]], abs=8)


def test_a_yellow_square_holds_a_stack_of_each_colour(out):
    (page,), tower = pages(out / "tower/board.pdf"), load_game("tower")
    image, unit = page.image().convert("HSV"), tower.pieces[0].size
    left, top = (page.width - 190) / 2, (page.height - 255) / 2
    for square in tower.board.values()["track"][:4]:
        x, y = square["at"]
        for across, down in product((-1, 1), repeat=2):  # the outer corners of two units that lie 4 mm apart
            at = left + x + across * unit.width / 2, top + y + down * (unit.height + 2)
            assert image.getpixel([round(4 * each) for each in at])[0] * 360 / 255 == approx(46, abs=8)


def test_there_is_a_number_for_every_stack_that_can_stand_at_once(out):
    (page,) = pages(out / "tower/pieces.pdf")
    numbers = Counter(int(each.text) for each in page.letters() if each.text.isdigit() and 24 < each.points < 28)
    assert numbers == {size: 2 * (8 // size) for size in range(2, 9)}


@pytest.mark.parametrize("name", GAMES)
def test_the_boxes_hold_the_cards_as_the_booklet_says_to_make_them(out, name):
    assert "in a sleeve, in front of any" in " ".join(
        " ".join(p.text for p in pages(out / name / "rulebook.pdf")).split()
    )
    game = filled_in(load_game(name), Problems())
    inside, card = Inside.of(game.box, game), 0.1 + 0.3 + 2 * 0.05  # paper, playing card and sleeve
    assert inside.width > 66 and inside.height > 91  # a standard sleeve
    cards = sum(each.copies for each in (*game.cards(), *(p for p in game.pieces if p.size == (63, 88))))
    loose = {"tower": 20, "godslayer": 5, "alliances": 0}[name]  # the dice; a layer of crystals
    assert game.box.copies * inside.depth >= 1.15 * cards * card + loose
    assert sum(page.text.count("in sleeves") for page in pages(out / name / "box.pdf")) == game.box.copies


def test_the_mat_has_every_place(out):
    text = " ".join(page.text for page in pages(out / "godslayer/board.pdf")).lower()
    assert all(
        name in text
        for name in ("centre deck", "the void", "mystic", "heavy infantry", "cultist", "honour pool", "centre line")
    )


@pytest.mark.parametrize("name", GAMES)
def test_rules_text_is_at_least_eight_points_and_all_words_keep_clear_of_the_cut(name):
    for card, page in designs(name):
        opening = re.sub(r"\*\*", "", card.text).split("[")[0][:20]
        assert page.find(opening)[0].points >= 8, card.name
        for letter in page.letters():
            x, y, width, height = letter.box
            assert min(x, y, 63 - x - width, 88 - y - height) >= 3, card.name


@pytest.mark.parametrize("name", ["godslayer", "alliances"])
def test_costs_are_at_the_top_right_and_stars_at_the_bottom_left(name):
    for card, page in designs(name):
        digits = [letter for letter in page.letters() if letter.text.isdigit()]
        costs = card.cost if isinstance(card.cost, list) else [card.cost] * (card.cost is not None)
        assert [int(digit.text) for digit in digits if digit.box.x > 36 and digit.box.y < 16] == costs, card.name
        stars = [int(digit.text) for digit in digits if digit.box.x < 14 and digit.box.y > 76]
        assert stars == [card.points] * (card.points is not None), card.name


def test_a_gods_number_is_at_the_bottom():
    for card, page in designs("tower")[6:]:
        largest = max(page.letters(), key=lambda letter: letter.points)
        assert int(largest.text) == card.values()["number"] and largest.box.y > 70


def test_godslayer_and_alliances_share_one_back():
    cards = [card for name in GAMES[1:] for card in draw_cards(ComponentDrawer(load_game(name), Problems()))]
    assert len({card.back.fingerprint() for card in cards}) == 1


def test_a_users_picture_replaces_the_scene(tmp_path):
    decks = [{"name": "extra", "layout": "godslayer/card", "cards": [{"name": "Mine", "art": "mine.png"}]}]
    write(tmp_path / "game.yaml", {"extends": "godslayer", "decks": decks})
    Image.new("RGB", (800, 800), "#ff00ff").save(tmp_path / "mine.png")
    ((_, page),) = designs(str(tmp_path))
    assert page.patch("#ff00ff")[2:] == approx((53, 41), abs=1.5)


def test_low_ink_uses_under_30_percent_of_the_ink(out, tmp_path):
    assert pnp("build", "godslayer", "--only", "cards", "--ink", "low", "--out", tmp_path).code == 0
    colour, low = (sum(page.ink() for page in pages(folder / "godslayer/cards.pdf")) for folder in (out, tmp_path))
    assert low < 0.3 * colour
