import pytest
from pytest import approx

from tests.support.designs import build, game, refusal
from tests.support.pnp import write


def test_a_large_board_is_tiled_at_full_size_with_overlap_and_a_map(tmp_path):
    corners = {"#ff0000": [0, 0], "#00c000": [470, 0], "#0000ff": [0, 370], "#ff00ff": [470, 370]}
    elements = [{"rect": [0, 0, "width", "height"], "fill": "#00c0c0"}]
    elements += [{"rect": [*at, 30, 30], "fill": colour} for colour, at in corners.items()]
    write(tmp_path / "game/layouts/field.yaml", {"elements": elements})
    tiles = build(game(tmp_path, board={"size": "500 x 400", "layout": "field"}), part="board")

    assert len(tiles) == 6
    for colour in corners:
        (patch,) = filter(None, (tile.patch(colour) for tile in tiles))
        assert patch[2:] == approx((30, 30), abs=0.5)
    fields = [tile.patch("#00c0c0") for tile in tiles]
    assert sum(field.width for field in fields[:3]) == approx(500, abs=2.5)
    assert fields[0].height + fields[3].height == approx(400, abs=1.5)
    assert "glue under tile 2" in tiles[0].text and "glue under tile 4" in tiles[0].text
    for number, tile in enumerate(tiles, 1):
        assert f"Tile {number} of 6" in tile.text
        assert [letter.text for letter in tile.letters() if letter.box.x > 150 and letter.box.y < 22] == list("123456")
        assert min(tile.inked()[:2]) >= 4.9


def test_a_wide_board_turns_to_fit_one_sheet(tmp_path):
    (page,) = build(game(tmp_path, board={"size": "260 x 150", "colour": "black", "grid": [4, 2]}), part="board")
    assert page.patch("#e0dfda", tolerance=2)[2:] == approx((150, 260), abs=0.3)


def test_a_huge_board_is_refused(tmp_path):
    assert "game.yaml:2: 'size' is over the limit of 2,000 mm" in refusal(
        game(tmp_path, board={"size": "9000000 x 9000000"})
    )


def test_a_box_too_large_for_one_sheet_is_split_and_never_clipped(tmp_path):
    halves = build(game(tmp_path, box={"inside": [90, 150, 40], "colour": "#ff0000"}), part="box")
    assert len(halves) == 2
    for half in halves:
        assert half.patch("#ff0000")[2:] == approx((90 + 40, 150 + 40), abs=0.5)
        assert min(half.inked()[:2]) >= 5


def test_a_box_too_large_to_split_names_the_paper_that_it_needs(tmp_path):
    assert "It needs --paper a3" in refusal(game(tmp_path, box={"inside": [150, 200, 60]}))


@pytest.mark.parametrize(("copies", "depth"), [(30, 11.1), (60, 20.7)])
def test_a_box_is_sized_from_its_deck(tmp_path, copies, depth):
    (page,) = build(game(tmp_path, [{"name": "A", "copies": copies}], box={"colour": "#ff0000"}), part="box")
    assert page.patch("#ff0000")[2:] == approx((2 * (64.5 + depth), 89.5 + 2 * depth), abs=0.5)


def test_pieces_print_at_their_size_once_for_each_copy(tmp_path):
    pieces = [{"name": "Coin", "size": "20 x 20", "copies": 3, "cut": "circle", "colour": "#ff0000"}]
    (page,) = build(game(tmp_path, pieces=pieces), part="pieces")
    assert page.text.count("Coin") == 3
    assert page.patch("#ff0000")[2:] == approx((60, 20), abs=0.5)
