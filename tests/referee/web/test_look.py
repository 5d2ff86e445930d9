"""A page shows the game's real faces, and never one that says something else than the match plays."""

import io
import shutil

import pytest
from PIL import Image

from generator.drawing.colours import parse_colour
from generator.drawing.text.fonts import display_file
from tests.support.pnp import write
from tests.support.table import play

CARDS = [{"name": "Guard", "text": "Gain 1.", "colour": "#0000ff"}, {"name": "Thief", "text": "Gain 2."}]


def start_own_game(folder, **keys):
    write(folder / "game.yaml", {"title": "Own", "decks": [{"name": "main", "cards": "cards.yaml"}], **keys})
    write(folder / "cards.yaml", CARDS)
    play(f"new '{folder}' Ann Bob")


def shown(page):
    game = page.request(f"games/{page.match}")[1]["result"]
    statuses = [page.request(f"games/{page.match}/{card['place']}/small.webp")[0] for card in game["cards"]]
    assert statuses == [200 if card["shape"] else 404 for card in game["cards"]]
    return [(card["text"], bool(card["shape"])) for card in game["cards"]]


def test_a_face_is_the_card_s_own_drawing(device, tmp_path):
    start_own_game(tmp_path / "own")
    page = device()
    blues = []
    for place in (0, 1):
        face = Image.open(io.BytesIO(page.request(f"games/{page.match}/{place}/small.webp")[1])).convert("RGB")
        blues.append(sum(count for count, (red, green, blue) in face.getcolors(10**6) if blue > red + green + 150))
    assert blues[0] > 2000 > 20 * blues[1]


def test_the_page_takes_the_colours_and_titles_of_the_games_look(device, tmp_path):
    start_own_game(tmp_path / "own", look="party")
    page = device()
    look = page.request(f"games/{page.match}")[1]["result"]["look"]
    assert (look["accent"], look["fonts"]) == ("#ffd23f", ["display"])
    assert page.request(f"games/{page.match}/fonts/display")[1] == display_file("sans").read_bytes()


def test_an_edited_card_falls_back_on_the_words_that_the_match_plays(device, tmp_path):
    start_own_game(tmp_path / "own")
    write(tmp_path / "own/cards.yaml", [{"name": "New"}, CARDS[0], CARDS[1] | {"text": "Gain 9."}])
    assert shown(device()) == [(["Gain 1."], True), (["Gain 2."], False)]
    play(f"new '{tmp_path / 'own'}' Ann Bob")
    assert shown(device())[2] == (["Gain 9."], True)


def test_a_game_whose_files_have_gone_is_still_shown_in_words(device, tmp_path):
    start_own_game(tmp_path / "own")
    shutil.rmtree(tmp_path / "own")
    assert shown(device()) == [(["Gain 1."], False), (["Gain 2."], False)]


def test_a_pale_theme_is_darkened_and_the_game_s_own_font_is_served(device, tmp_path):
    (tmp_path / "own").mkdir()
    font = shutil.copy(display_file(), tmp_path / "own/title.ttf")
    theme = {"colour": "#ffe0e0", "accent": "navy"}
    start_own_game(tmp_path / "own", theme=theme, fonts={"display": {"regular": "title.ttf"}})
    page = device()
    look = page.request(f"games/{page.match}")[1]["result"]["look"]
    ground, accent = parse_colour(look["colour"]), parse_colour(look["accent"])
    assert (ground.lightness < 0.21, ground.red > ground.blue, accent.lightness > 0.6) == (True, True, True)
    assert (look["fonts"], look["has_art"]) == (["display"], False)
    assert page.request(f"games/{page.match}/fonts/display")[1] == font.read_bytes()


@pytest.mark.slow
def test_every_card_of_an_expansion_and_its_base_has_a_face(device):
    play("new alliances Ann+Bob Cat+Dan --player-time 5:00 --house pool=50")
    page = device()
    game = page.request(f"games/{page.match}")[1]["result"]
    assert all(card["shape"] for card in game["cards"])
    assert Image.open(io.BytesIO(page.request(f"games/{page.match}/art/wide.webp")[1])).size == (1920, 1080)
