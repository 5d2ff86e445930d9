import io
import json
import re
import struct
import zipfile
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.drawing.shapes import Drawing
from generator.printing.exports.tabletop.virtual_tabletop import Stack, Table
from generator.source.model.locale import Locale
from generator.source.model.sizes import Size
from tests.support.workshop import make_game, read_picture

PAINTED = {"card": [{"rect": [0, 0, "width", "height"], "fill": "{{ card.colour }}"}]}
CARDS = [{"name": "Guard", "copies": 3, "colour": "red"}, {"name": "Scout", "colour": "blue"}]
RULES = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Draw one card."}]}]}


class Room:
    """A .vtt file, read as the site's loader reads it."""

    def __init__(self, export):
        with zipfile.ZipFile(export.folder / "game.vtt") as archive:
            self.widgets = json.loads(text := archive.read("0.json").decode())
            self.assets = {
                f"/assets/{struct.unpack('i', struct.pack('I', entry.CRC))[0]}_{entry.file_size}": archive.read(entry)
                for entry in archive.infolist()
                if entry.filename.startswith("assets/")
            }
        self.meta = self.widgets.pop("_meta")
        assert set(re.findall(r"/assets/-?\d+_\d+", text)) == self.assets.keys()
        assert all(
            widget["id"] == key and widget.get("parent", key) in self.widgets for key, widget in self.widgets.items()
        )

    def of_type(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def face(self, card, number):
        deck = self.widgets[card["deck"]]
        [image] = deck["faceTemplates"][number]["objects"]
        address = deck["cardTypes"][card["cardType"]][image["dynamicProperties"]["value"]]
        return read_picture(io.BytesIO(self.assets[address])).convert("RGBA")


def colour_near_the_top(image):
    return tuple(round(part / 255) for part in image.getpixel((image.width // 2, image.height // 10))[:3])


def test_a_deck_lies_face_down_in_a_holder_that_shuffles_and_recalls_it_and_hands_are_private(export):
    export("vtt", CARDS, layouts=PAINTED)
    room = Room(export)
    cards, [deck], [pile] = room.of_type("card"), room.of_type("deck"), room.of_type("pile")
    assert Counter(colour_near_the_top(room.face(card, 1)) for card in cards) == {(1, 0, 0): 3, (0, 0, 1): 1}
    assert {(card["activeFace"], card["parent"]) for card in cards} == {(0, pile["id"])}
    assert len({room.face(card, 0).tobytes() for card in cards}) == 1
    holder = pile["parent"]
    assert deck["parent"] == holder and room.widgets[holder]["dropTarget"] == {"deck": deck["id"]}
    steps = {
        each["text"]: [(step["func"], step["holder"]) for step in each["clickRoutine"]]
        for each in room.of_type("button")
    }
    assert steps == {
        "Shuffle": [("SHUFFLE", holder)],
        "Recall": [("RECALL", holder), ("FLIP", holder), ("SHUFFLE", holder)],
    }
    hand = room.widgets["hand"]
    assert hand["childrenPerOwner"] and hand["onEnter"] == {"activeFace": 1}
    assert hand["height"] > deck["cardDefaults"]["height"]


def test_the_board_pieces_dice_and_rulebook_are_there_to_one_scale(export):
    pieces = [
        {"name": "Coin", "size": 20, "cut": "circle", "copies": 2, "colour": "red", "back_colour": "blue"},
        {"name": "Die", "size": "62 x 86", "layout": "dice/d6", "cut": "drawn", "copies": 2, "colour": "lime"},
        {"name": "Big die", "size": 20, "layout": "dice/d20", "copies": 0},
    ]
    export("vtt", [], decks=[], pieces=pieces, board={"size": "200 x 100"}, rules=RULES)
    room = Room(export)
    board, coins = room.widgets["board1"], room.of_type("card")
    assert not board["movable"] and "hand" not in room.widgets
    assert board["width"] / room.widgets[coins[0]["deck"]]["cardDefaults"]["width"] == pytest.approx(10, abs=0.05)
    assert [coin["activeFace"] for coin in coins] == [1, 1]
    front, back = room.face(coins[0], 1), room.face(coins[0], 0)
    assert (colour_near_the_top(front), colour_near_the_top(back)) == ((1, 0, 0), (0, 0, 1))
    assert front.getpixel((2, 2))[3] == 0 and front.getpixel((front.width // 2, 9))[3] == 255
    assert [(len(die["faces"]), die["color"]) for die in room.of_type("dice")][1:] == [(6, "#00ff00"), (20, "#37506b")]
    assert len(room.widgets["rulebook1"]["faces"]) == 1


def test_an_expansion_brings_its_base_game_and_joins_the_deck_of_its_name(export):
    make_game(export.game / "base", CARDS, referee={"players": [2, 4]})
    export("vtt", [{"name": "Spy", "copies": 2}], extends="base", version="1.10", author="<b>Ada</b>")
    room = Room(export)
    assert (len(room.of_type("deck")), len(room.of_type("card"))) == (1, 6)
    about = room.meta["info"]
    assert (about["name"], about["players"]) == ("Game 1.10", "2-4")
    assert "&lt;b&gt;Ada" in about["attribution"]


SIZES = st.lists(st.builds(Size, st.integers(5, 700), st.integers(5, 700)), max_size=8)


@given(SIZES, SIZES, SIZES)
def test_everything_is_inside_the_room_and_nothing_overlaps(decks, pieces, boards):
    def stacks(sizes):
        return [Stack("", size, [(None, None, 2)]) for size in sizes]

    table = Table(stacks(decks), stacks(pieces), [], [Drawing(size, ()) for size in boards], [], Locale())
    widgets = {widget["id"]: widget for widget in table.widgets()}
    boxes = []
    for widget in (each for each in widgets.values() if "width" in each):
        parent = widgets.get(widget.get("parent"), {"x": 0, "y": 0})
        x, y = parent["x"] + widget.get("x", 0), parent["y"] + widget["y"]
        if widget.get("type") != "pile" or "parent" not in widget:
            boxes.append((x + 0.2, y + 0.2, x + widget["width"] - 0.2, y + widget["height"] - 0.2))
    assert all(left >= 0 and top >= 0 and right <= 1600 and bottom <= 1000 for left, top, right, bottom in boxes)
    assert not [
        (a, b) for a, b in combinations(boxes, 2) if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def test_a_selection_leaves_out_the_dice_that_players_bring(export):
    die = {"name": "Big die", "size": 20, "layout": "dice/d20", "copies": 0}
    export("vtt", CARDS, "--only", "Scout", pieces=[die])
    room = Room(export)
    assert (len(room.of_type("card")), room.of_type("dice")) == (1, [])
