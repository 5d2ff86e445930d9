import pytest
from pytest import approx

from referee.loading import load_edition
from tests.support.designs import SOLID, build, game, refusal
from tests.support.pnp import pages, pnp, write


@pytest.mark.slow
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


def test_sleeved_cards_get_a_larger_box_and_may_be_shared_among_several(tmp_path):
    box = {"colour": "#ff0000", "sleeved": True, "copies": 2}
    boxes, depth = build(game(tmp_path, [{"name": "A", "copies": 59}], box=box), part="box"), 30 * 0.6 + 1.5
    assert len(boxes) == 2
    for page in boxes:
        assert page.patch("#ff0000")[2:] == approx((2 * (68 + depth), 93 + 2 * depth), abs=0.5)


def test_pieces_print_at_their_size_once_for_each_copy(tmp_path):
    pieces = [{"name": "Coin", "size": "20 x 20", "copies": 3, "cut": "circle", "colour": "#ff0000"}]
    (page,) = build(game(tmp_path, pieces=pieces), part="pieces")
    assert page.text.count("Coin") == 3
    assert page.patch("#ff0000")[2:] == approx((60, 20), abs=0.5)


TRACK = [{"at": [20, 20]}, {"at": [60, 20]}]


def with_boards(tmp_path, mats=4, **keys):
    write(tmp_path / "game/layouts/flat.yaml", {"elements": SOLID})
    write(tmp_path / "game/sea.yaml", {"name": "Sea", "size": "380 x 260", "track": TRACK})
    mat = {"name": "Player mat", "size": "180 x 80", "layout": "flat", "colour": "#ff0000", "copies": mats}
    return game(tmp_path, boards=[mat, "sea.yaml"], **keys)


def test_several_boards_print_with_their_copies_and_the_large_one_is_tiled(tmp_path):
    three, one, *tiles = build(with_boards(tmp_path, rulebook={}), part="board")
    assert (three.patch("#ff0000")[2:], one.patch("#ff0000")[2:]) == (approx((180, 240), 0.01), approx((180, 80), 0.01))
    assert [f"Sea: Tile {number} of 3" in tile.text for number, tile in enumerate(tiles, 1)] == [True] * 3
    assert "Player mat 180 x 80 mm × 4" in pages(tmp_path / "out/game/rulebook.pdf")[0].text


def test_each_copy_of_a_large_mat_has_all_its_tiles(tmp_path):
    tiles = build(game(tmp_path, boards=[{"size": "300 x 200", "copies": 2}]), part="board")
    assert [tile.text.count("Tile 1 of 2") for tile in tiles] == [1, 0, 1, 0]


def test_a_board_bleeds_whole_or_in_tiles(tmp_path):
    write(tmp_path / "game/layouts/flat.yaml", {"elements": SOLID})
    boards = [{"size": size, "layout": "flat", "colour": "#ff0000"} for size in ("100 x 80", "400 x 100")]
    whole, *_, last_tile = build(game(tmp_path, boards=boards), "--bleed", 3, part="board")
    assert whole.patch("#ff0000")[2:] == approx((106, 86), abs=0.3)
    assert sorted(last_tile.patch("#ff0000")[2:]) == approx((106, 206), abs=0.3)


def test_one_board_can_be_chosen_and_a_change_to_any_is_noticed(tmp_path):
    build(source := with_boards(tmp_path), part="board")
    assert len(build(source, "--only", "player mat", part="board")) == 2
    assert len(pages(tmp_path / "out/game/board-whole.pdf")) == 5
    assert "--only board" not in pnp("build", source, "--out", tmp_path / "out", "--changed").out
    assert "--only board" in pnp("build", with_boards(tmp_path, mats=5), "--out", tmp_path / "out", "--changed").out


def test_the_referee_plays_the_board_with_the_track_beside_mats_and_under_an_expansion(tmp_path):
    assert load_edition(str(with_boards(tmp_path)), [])["board"]["track"] == TRACK
    expansion = game(tmp_path / "more", extends="tower", boards=[{"name": "Mat", "size": 90, "copies": 2}])
    assert load_edition(str(expansion), [])["board"] == load_edition("tower", [])["board"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"board": [{"size": 90}]}, "For a list of them, write 'boards'"),
        ({"boards": {"size": 90}}, "'boards' must be a list"),
        ({"boards": [{"size": 90, "copies": 51}]}, "over the limit of 50"),
        ({"boards": [{"size": 90} for _ in range(51)]}, "over the limit of 50"),
        ({"boards": ["gone.yaml"]}, "'gone.yaml' is missing"),
    ],
)
def test_mistakes_in_boards(tmp_path, keys, message):
    assert message in refusal(game(tmp_path, **keys))


def test_a_box_that_needs_a4_does_not_stop_the_cards_on_a5(tmp_path):
    source = game(tmp_path, [{"name": "A"}], box={"inside": [90, 150, 40]})
    result = pnp("build", source, "--paper", "a5", "--out", tmp_path / "out")
    assert result.code == 0 and "It is left out: build it on A4" in result.err
    assert [file.name for file in (tmp_path / "out/game").glob("*.pdf")] == ["cards.pdf"]


def test_every_board_is_exported_with_its_copies(tmp_path):
    assert pnp("export", "png", with_boards(tmp_path), "--dpi", 30, "--out", tmp_path / "out").code == 0
    rows = (tmp_path / "out/game/png/copies.csv").read_text(encoding="utf-8-sig").splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["4", "1"]
    assert len(list((tmp_path / "out/game/png").glob("*.png"))) == 2
