import json
import re
from functools import cache
from itertools import combinations
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from generator.printing.exports.tabletop.saved_object import address
from tests.support.pnp import pages, pnp
from tests.support.workshop import bounds_of, flat_picture, read_picture

FLAT = {"card": [{"rect": [0, 0, "width", "height"], "fill": "{{ card.colour or 'red' }}"}]}


def objects(export):
    return json.loads((export.folder / "game.json").read_text(encoding="utf-8"))["ObjectStates"]


def cell_colours(export, cards, key):
    """The colours in the cell that each card's id points to."""
    sheets = cache(lambda url: read_picture(export.folder / url.rpartition("/")[2]))
    for card in cards:
        number, cell = divmod(card["CardID"], 100)
        entry = card["CustomDeck"][str(number)]
        sheet, (row, column) = sheets(entry[key]), divmod(cell, entry["NumWidth"])
        width, height = sheet.width // entry["NumWidth"], sheet.height // entry["NumHeight"]
        face = sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        yield [colour for _, colour in face.getcolors()]


def file_at(export, url):
    return export.folder / url.rpartition("/")[2]


def everything(states):
    return [each for state in states for each in (state, *everything(state.get("ContainedObjects", ())))]


def extent(state):
    """Across and deep, in inches, from the program's own sizes and the picture that the object names."""
    place = state["Transform"]
    width = depth = {"Bag": 3, "Custom_PDF": 6}.get(state["Name"], 1.2)
    if tile := state.get("CustomImage"):
        picture = read_picture(tile["ImageURL"].removeprefix("file://"))
        width, depth = 2 * picture.width / picture.height, 2 * (0.866 if tile["CustomTile"]["Type"] == 1 else 1)
    elif sheets := state.get("CustomDeck"):
        sheet = next(iter(sheets.values()))
        picture = read_picture(sheet["FaceURL"].removeprefix("file://"))
        depth = 80 / 25.4
        width = depth * (picture.width / sheet["NumWidth"]) / (picture.height / sheet["NumHeight"])
    sides = width * place["scaleX"], depth * place["scaleZ"]
    return sides[::-1] if place["rotY"] % 180 else sides


def assert_nothing_overlaps(states):
    boxes = [(state["Transform"], extent(state)) for state in states]
    for (one, (width, depth)), (other, (other_width, other_depth)) in combinations(boxes, 2):
        across, deep = abs(one["posX"] - other["posX"]), abs(one["posZ"] - other["posZ"])
        assert across > (width + other_width) / 2 or deep > (depth + other_depth) / 2


@pytest.mark.slow
def test_71_cards_make_two_sheets_of_whole_cells(export):
    export("tts", [{"name": f"Card {n}", "colour": f"#{n:02x}4080"} for n in range(71)], layouts=FLAT)
    [deck] = objects(export)
    assert [code % 100 for code in deck["DeckIDs"]] == [*range(69), 0, 1]
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == [(10, 7), (2, 2)]
    sizes = [read_picture(file_at(export, sheet["FaceURL"])).size for sheet in deck["CustomDeck"].values()]
    assert sizes == [(409 * 10, 571 * 7), (744 * 2, 1039 * 2)]
    assert list(cell_colours(export, deck["ContainedObjects"], "FaceURL")) == [[(n, 64, 128)] for n in range(71)]


def test_copies_share_a_cell_and_one_back_is_one_picture(export):
    export("tts", [{"name": "Guard", "copies": 3}, {"name": "[b]Scout [2]"}])
    [deck] = objects(export)
    [(number, sheet)] = deck["CustomDeck"].items()
    codes = [100 * int(number) + cell for cell in (0, 0, 0, 1)]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == codes
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Guard"] * 3 + ["[\u200bb]Scout [2]"]
    assert (sheet["UniqueBack"], sheet["BackIsHidden"], deck["SidewaysCard"]) == (False, True, False)
    assert sheet["BackURL"].startswith(f"{export.folder.resolve().as_uri()}/main-1-back-")


def test_different_backs_lie_in_the_cells_of_their_fronts(export):
    colours = ["red", "lime", "blue"]
    export("tts", [{"name": name, "back": flat_picture(export.game / f"{name}.png", name)} for name in colours])
    [deck] = objects(export)
    assert all(sheet["UniqueBack"] for sheet in deck["CustomDeck"].values())
    backs = list(cell_colours(export, deck["ContainedObjects"], "BackURL"))
    assert backs == [[(255, 0, 0)], [(0, 255, 0)], [(0, 0, 255)]]


def test_each_deck_has_its_own_pile_and_a_lone_card_is_a_card(export):
    decks = [{"name": "main", "cards": "cards.yaml"}, {"name": "MAIN!", "size": "tarot", "cards": [{"name": "Boss"}]}]
    export("tts", [{"name": "Guard", "copies": 2}], "--url", "https://example.org/art", decks=decks)
    deck, card = objects(export)
    [sheet] = card["CustomDeck"].values()
    assert (deck["Name"], card["Name"], sheet["NumWidth"], sheet["NumHeight"]) == ("Deck", "CardCustom", 1, 1)
    assert card["Transform"]["scaleX"] == pytest.approx(120 / 88, abs=0.01)
    assert sheet["FaceURL"].startswith("https://example.org/art/main-2-1-front-")


def test_a_picture_gets_a_new_address_just_when_it_changes(export):
    sheets = []
    for cost in (1, 1, 2):
        export("tts", [{"name": "Guard", "cost": cost, "copies": 2}], "--url", "https://example.org")
        sheets += objects(export)[0]["CustomDeck"].values()
    assert sheets[0] == sheets[1]
    assert (sheets[1]["FaceURL"] == sheets[2]["FaceURL"], sheets[1]["BackURL"] == sheets[2]["BackURL"]) == (False, True)
    assert len(export.pictures()) == 3


def test_two_games_of_one_name_share_no_ids(export):
    found = []
    for name in ("Guard", "Scout"):
        export("tts", [{"name": name, "copies": 9}], pieces=[{"name": "Coin", "size": 20, "copies": 9}])
        found.append(everything(objects(export)))
    guids = [state["GUID"] for states in found for state in states]
    assert len(set(guids)) == len(guids) == 40
    assert all(re.fullmatch("[0-9a-f]{6}", guid) for guid in guids)
    assert found[0][0]["CustomDeck"].keys().isdisjoint(found[1][0]["CustomDeck"])
    assert max(found[0][0]["DeckIDs"]) < 2**31
    assert read_picture(export.folder / "game.png").size == (256, 256)


@pytest.mark.slow
def test_large_landscape_cards_fill_the_sheet_and_lie_upright(export):
    top = {"card": [{"rect": [0, 0, "width", 10], "fill": "blue"}]}
    export("tts", [{"name": "Hill"}, {"name": "Vale"}], card_size="180 x 120", layouts=top)
    [deck] = objects(export)
    assert all(state["SidewaysCard"] for state in everything([deck]))
    [sheet] = deck["CustomDeck"].values()
    picture = read_picture(file_at(export, sheet["FaceURL"]))
    assert picture.size == (1365 * 2, 2048 * 2)
    assert bounds_of(picture.crop((0, 0, 1365, 2048)), "blue")[2:] == (1365, 2048)  # its top is at the right
    assert deck["Transform"]["rotY"] == 90
    assert extent(deck)[0] / extent(deck)[1] == pytest.approx(1.5, abs=0.01)


@pytest.mark.slow
def test_the_whole_box_is_on_the_table_to_one_scale(export):
    pieces = [
        {"name": "Coin", "size": 20, "cut": "circle", "copies": 30, "colour": "gold", "back_colour": "blue"},
        {"name": "Field", "size": 40, "cut": "hexagon", "copies": 3},
        {"name": "Peak", "size": 40, "cut": "pointed-hexagon"},
        {"name": "Luck", "size": "62 x 86", "layout": "dice/d6", "cut": "drawn", "colour": "red", "copies": 2},
        {"name": "Fate", "size": "62 x 86", "layout": "dice/d20", "copies": 0},
    ]
    boards = [{"name": "Map", "size": "440 x 300"}, {"name": "Mat", "size": "200 x 88", "copies": 4}]
    rules = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Take turns."}]}]}
    export("tts", [{"name": "Guard", "copies": 2}], pieces=pieces, boards=boards, rules=rules)
    states = objects(export)
    named = {state["Nickname"]: state for state in states}
    kinds = [state["Name"] for state in states]
    assert [kinds.count(kind) for kind in ("Custom_Tile", "Bag", "Die_6", "Die_20", "Deck")] == [9, 1, 2, 1, 1]
    assert_nothing_overlaps(states)
    in_mm = 88 / extent(named["main"])[1]
    for name, size in {"Map": (440, 300), "Mat": (200, 88), "Field": (46.2, 40), "Peak": (40, 46.2)}.items():
        assert [side * in_mm for side in extent(named[name])] == pytest.approx(size, rel=0.01)
    assert (named["Map"]["Locked"], named["Field"]["Locked"]) == (True, False)
    assert named["Luck"]["ColorDiffuse"] == {"r": 1, "g": 0, "b": 0}
    coins = [coin["CustomImage"] for coin in named["Coin"]["ContainedObjects"]]
    sides = [
        read_picture(file_at(export, coins[0][key])).getpixel((118, 9)) for key in ("ImageURL", "ImageSecondaryURL")
    ]
    assert (len(coins), coins[0]["CustomTile"]["Type"], sides) == (30, 2, [(255, 215, 0), (0, 0, 255)])
    [book] = [state["CustomPDF"]["PDFUrl"] for state in states if "CustomPDF" in state]
    assert "Take turns." in " ".join(page.text for page in pages(file_at(export, book)))


@pytest.mark.slow
def test_tower_has_its_board_and_dice_and_nothing_overlaps(tmp_path):
    assert pnp("export", "tts", "tower", "--out", tmp_path).code == 0
    states = json.loads((tmp_path / "tower/tts/tower.json").read_bytes())["ObjectStates"]
    assert sorted(state["Name"] for state in states if "Die" in state["Name"]) == ["Die_4", "Die_4", "Die_6"]
    red, blue = (state["ColorDiffuse"] for state in states if state["Name"] == "Bag")
    assert (red["r"] > red["b"], blue["r"] > blue["b"]) == (True, False)
    assert_nothing_overlaps(states)


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (PureWindowsPath(r"\\nas\games\tts"), "file://nas/games/tts/é.png"),
        (PureWindowsPath(r"\\nas\games"), "file://nas/games/é.png"),
        (PureWindowsPath(r"C:\My Games"), "file:///C:/My Games/é.png"),
        (PurePosixPath("/home/games"), "file:///home/games/é.png"),
        ("https://example.org/art/", "https://example.org/art/%C3%A9.png"),
    ],
)
def test_an_address_keeps_its_host(place, expected):
    assert address(place, "é.png") == expected
