from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from generator.printing.paper import PAPERS, Page, Spacing
from generator.printing.sheets.placement import TILE_OVERLAP, Cutout, behind, card_grid, pack, tiling
from generator.source.model.sizes import Size

papers = st.builds(
    lambda size, margin: Page(*size, *margin),
    st.sampled_from([size for name, size in PAPERS.items() if name != "a5"]),
    st.sampled_from([(), (0, 0), (8, 0)]),
)
spacings = st.builds(Spacing, st.sampled_from([0, 1, 3, 4]), st.sampled_from([0, 2.5]))


def sizes(least, most):
    return st.builds(Size, st.floats(least, most), st.floats(least, most))


def assert_apart_and_printable(boxes, page, bleed):
    boxes = [box.grown(bleed) for box in boxes]
    for box in boxes:
        assert min(box.x, box.y, page.width - box.right, page.height - box.bottom) >= page.margin - 1e-4
    for a, b in combinations(boxes, 2):
        assert min(a.right - b.x, b.right - a.x, a.bottom - b.y, b.bottom - a.y) < 1e-6


@given(sizes(30, 110), papers, st.booleans(), spacings)
def test_cards_never_overlap_or_leave_the_printable_area(card, page, is_folded, spacing):
    grid = card_grid(card, page, is_folded, spacing)
    backs = [behind(slot, page, grid.fold) for slot in grid.slots] if is_folded else []
    assert_apart_and_printable([slot.box for slot in grid.slots + backs], page, spacing.bleed)


cutouts = st.builds(Cutout, sizes(5, 170), st.sampled_from(["box", "hexagon", "pointed-hexagon"]))


@given(st.lists(st.tuples(cutouts, st.integers(1, 12)), min_size=1, max_size=6), papers, spacings)
def test_every_piece_is_packed_once(kinds, page, spacing):
    pieces = [size for size, copies in kinds for _ in range(copies)]
    sheets = pack(pieces, page, spacing)
    assert [index for sheet in sheets for index, _ in sheet] == list(range(len(pieces)))
    for sheet in sheets:
        assert_apart_and_printable([slot.box for _, slot in sheet], page, spacing.bleed)


@given(sizes(20, 2000), sizes(150, 400))
def test_tiles_fit_their_room_with_the_overlap(board, room):
    tiles = tiling(board, room)
    tile = Size(
        tiles.cell.width + TILE_OVERLAP * (tiles.columns > 1), tiles.cell.height + TILE_OVERLAP * (tiles.rows > 1)
    )
    assert tile.fits(room.turned() if tiles.turn else room)
