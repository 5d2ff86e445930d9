"""Hexagons, pieces from a spreadsheet, and the score pad."""

from itertools import pairwise

import pytest
from pytest import approx

from generator.source.readers.loading import load_game
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, write
from tests.support.sheets import save_book, workbook

RED, WHITE = "#ff0000", (255, 255, 255)


@pytest.mark.parametrize(
    ("cut", "size", "drawn", "shape"),
    [
        ("hexagon", 30, (34.641, 30), "hexagon"),
        ("Hex", "40 x 30", (40, 30), "hexagon"),
        ("pointed-hexagon", 30, (30, 34.641), "pointed-hexagon"),
        ("hexagon", "26 x 30", (26, 30), "pointed-hexagon"),
    ],
)
def test_a_hexagon_has_its_size_and_its_corners_cut_off(tmp_path, cut, size, drawn, shape):
    source = game(tmp_path, pieces=[{"name": "A", "size": size, "cut": cut, "colour": RED}])
    (piece,) = load_game(str(source)).pieces
    assert (piece.size, piece.shape) == (drawn, shape)
    (page,) = build(source, part="pieces")
    red = page.patch(RED)
    assert red[2:] == approx((max(drawn), min(drawn)), abs=0.7)
    assert page.colour_at(red.x + red.width * 0.15, red.y + 1) == WHITE
    assert page.colour_at(red.x + red.width * 0.3, red.y + 1) == (255, 0, 0)


def test_one_straight_cut_runs_through_every_row_of_hexagons(tmp_path):
    tiles = [{"name": "A", "size": 30, "cut": "hexagon", "colour": RED, "copies": 40}]
    (page,) = build(game(tmp_path, pieces=tiles), part="pieces")
    red, image, side = page.patch(RED), page.image(10), 30 / 3**0.5
    assert red[2:] == approx((11 * side, 240), abs=0.8)
    for down in range(2, 235, 3):
        x, y = red.x - 0.2 + 1.5 * side + down / 3**0.5, red.y - 0.2 + down
        assert min(image.getpixel((round(x * 10) + near, round(y * 10)))[0] for near in range(-3, 4)) < 150


TOKENS = [
    ["Name", "Qty", "Size (mm)", "Shape", "Color", "Icon", "Back text"],
    ["Coin", 3, 18, "Round", "gold", "gem", "5"],
    ["Forest", 2, 30, "hexagon", "green", "", ""],
    ["Wall", 1, "40 x 10", "", "grey", "", ""],
]
AS_YAML = [
    {"name": "Coin", "copies": 3, "size": 18, "cut": "circle", "colour": "gold", "icon": "gem", "back_text": 5},
    {"name": "Forest", "copies": 2, "size": 30, "cut": "hexagon", "colour": "green"},
    {"name": "Wall", "size": "40 x 10", "colour": "grey"},
]


def printed(source):
    result = pnp("build", source, "--out", source.parent / "out")
    assert result.code == 0 and "warning" not in result.err, result.err
    return (source.parent / "out/game/pieces.pdf").read_bytes()


def test_pieces_in_a_spreadsheet_print_as_they_do_in_yaml(tmp_path):
    expected = printed(game(tmp_path, pieces=AS_YAML))
    write(tmp_path / "game/tokens.csv", "\n".join(";".join(map(str, row)) for row in TOKENS))
    assert printed(game(tmp_path, pieces="tokens.csv")) == expected
    save_book(tmp_path / "game/all.xlsx", workbook(Cards=[["name"], ["Ace"]], Tokens=TOKENS))
    assert printed(game(tmp_path, pieces={"file": "all.xlsx", "sheet": "Tokens"})) == expected


def test_a_size_may_come_from_two_columns_a_named_one_or_the_defaults(tmp_path):
    write(tmp_path / "game/tokens.csv", "name,width,height,Across\nWall,40,10,\nCoin,,,\nDisc,,,25\n")
    source = game(tmp_path, pieces={"file": "tokens.csv", "defaults": {"size": 18}, "columns": {"size": "Across"}})
    assert [piece.size for piece in load_game(str(source)).pieces] == [(40, 10), (18, 18), (25, 25)]


def test_a_mistake_in_a_row_is_reported_at_that_row(tmp_path):
    write(tmp_path / "game/tokens.csv", "name,size,shape\nCoin,,circle\nStar,20,hexagn\nDot,huge,\n")
    error = refusal(game(tmp_path, pieces="tokens.csv"))
    assert "tokens.csv:2: this piece has no size" in error
    assert "tokens.csv:3: 'cut' cannot be 'hexagn'. Did you mean 'hexagon'?" in error
    assert "tokens.csv:4: 'size' must be like" in error


def test_a_piece_with_no_name_is_refused_unless_the_defaults_name_it(tmp_path):
    write(tmp_path / "game/tokens.csv", "name,size,text\n,20,Gold\n,20,Wood\n,20,Ore\n")
    assert "tokens.csv:3: this piece has no name" in refusal(game(tmp_path, pieces="tokens.csv"))
    source = game(tmp_path, pieces={"file": "tokens.csv", "defaults": {"name": "Goods"}})
    assert [piece.name for piece in load_game(str(source)).pieces] == ["Goods"] * 3


def columns_on(page, below):
    """By the upright lines across the first pad, less its two cuts and the two sides of its frame."""
    image, total = page.image(10), page.find(below)[0].box
    is_line = [image.getpixel((x, round((total.y - 3) * 10)))[1] < 200 for x in range(image.width // 2)]
    return sum(now and not before for before, now in pairwise(is_line)) - 4


@pytest.mark.parametrize(("players", "sides"), [({"players": [2, 3]}, 3), ({"players": 5}, 5), ({}, 6)])
def test_a_game_with_categories_prints_a_score_pad_in_its_theme(tmp_path, players, sides):
    source = game(tmp_path, title="Acres", theme={"colour": RED}, referee={"categories": "gold, land", **players})
    (page,) = build(source, part="pieces")
    rows = [page.find(words)[0].box.y for words in ("Acres", "Player", "Gold", "Land", "Total")]
    assert rows == sorted(rows) and page.text.count("Total") == 4
    assert columns_on(page, "Total") == sides
    assert page.patch(RED).width == approx(190, abs=0.5)


def test_the_largest_score_pad_fits_on_a5(tmp_path):
    names = [f"{number} wide meadows and woodlands" for number in range(20)]
    source = game(tmp_path, referee={"categories": names, "players": [2, 12]})
    assert names[-1] in build(source, "--paper", "a5", part="pieces")[0].text


def test_a_designer_can_resize_replace_or_drop_the_score_pad(tmp_path):
    referee, pad = {"categories": ["gold", "land"], "players": 2}, {"name": "Pad", "layout": "score-pad", "size": 60}
    (page,) = build(game(tmp_path, referee=referee, pieces=[pad]), part="pieces")
    assert page.text.count("Gold") == 1
    (page,) = build(game(tmp_path, referee=referee, pieces=[pad | {"copies": 0}, AS_YAML[1]]), part="pieces")
    assert "Gold" not in page.text
    words = {"text": "{{ piece.categories | join('+') }} for {{ piece.sides }}", "box": [5, 5, 80, 9]}
    write(tmp_path / "game/layouts/score-pad.yaml", {"elements": [words]})
    assert "gold+land for 2" in build(game(tmp_path, referee=referee), part="pieces")[0].text


def test_a_sheet_of_pieces_may_have_no_headings_and_another_encoding(tmp_path):
    keys = {"header": False, "encoding": "cp850", "columns": {"name": "A", "size": "B", "copies": "C"}}
    source = game(tmp_path, pieces={"file": "tokens.csv", **keys})
    (source / "tokens.csv").write_bytes("Épée,20,3\nÉcu,15,9\n".encode("cp850"))
    read = [(piece.name, piece.size, piece.copies) for piece in load_game(str(source)).pieces]
    assert read == [("Épée", (20, 20), 3), ("Écu", (15, 15), 9)]
