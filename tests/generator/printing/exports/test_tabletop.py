import json
from functools import cache

import pytest

from tests.support.workshop import flat_picture, read_picture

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


def test_71_cards_make_two_sheets_of_whole_cells(export):
    export("tts", [{"name": f"Card {n}", "colour": f"#{n:02x}4080"} for n in range(71)], layouts=FLAT)
    [deck] = objects(export)
    assert deck["DeckIDs"] == [*range(100, 169), 200, 201]
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == [(10, 7), (2, 2)]
    sizes = [read_picture(export.folder / f"main-{number}-fronts.png").size for number in (1, 2)]
    assert sizes == [(409 * 10, 571 * 7), (409 * 2, 571 * 2)]
    assert list(cell_colours(export, deck["ContainedObjects"], "FaceURL")) == [[(n, 64, 128)] for n in range(71)]


def test_copies_share_a_cell_and_one_back_is_one_picture(export):
    export("tts", [{"name": "Guard", "copies": 3}, {"name": "Scout"}])
    [deck] = objects(export)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [100, 100, 100, 101]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Guard"] * 3 + ["Scout"]
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (False, True)
    assert sheet["BackURL"] == f"file:///{export.folder.resolve().as_posix().lstrip('/')}/main-1-back.png"


def test_different_backs_lie_in_the_cells_of_their_fronts(export):
    colours = ["red", "lime", "blue"]
    export("tts", [{"name": name, "back": flat_picture(export.game / f"{name}.png", name)} for name in colours])
    [deck] = objects(export)
    assert deck["CustomDeck"]["1"]["UniqueBack"]
    backs = list(cell_colours(export, deck["ContainedObjects"], "BackURL"))
    assert backs == [[(255, 0, 0)], [(0, 255, 0)], [(0, 0, 255)]]


def test_each_deck_has_its_own_pile_and_a_lone_card_is_a_card(export):
    decks = [{"name": "main", "cards": "cards.yaml"}, {"name": "MAIN!", "size": "tarot", "cards": [{"name": "Boss"}]}]
    export("tts", [{"name": "Guard", "copies": 2}], "--url", "https://example.org/art", decks=decks)
    deck, card = objects(export)
    assert (deck["Name"], card["Name"], card["CardID"]) == ("Deck", "Card", 200)
    assert card["Transform"]["scaleX"] == pytest.approx(120 / 88, abs=0.01)
    assert card["CustomDeck"]["2"]["FaceURL"] == "https://example.org/art/main-2-1-fronts.png"
    assert len(export.pictures()) == 4
