from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from generator.printing.paper import UNPRINTABLE_MM, Paper
from generator.printing.placement import TILE_OVERLAP, behind, card_grid, pack, tiling
from generator.source.model.sizes import Size

papers = st.sampled_from(Paper).map(lambda paper: paper.size)


def sizes(least, most):
    return st.builds(Size, st.floats(least, most), st.floats(least, most))


def assert_apart_and_printable(boxes, page):
    for box in boxes:
        assert min(box.x, box.y, page.width - box.right, page.height - box.bottom) >= UNPRINTABLE_MM
    for a, b in combinations(boxes, 2):
        assert min(a.right - b.x, b.right - a.x, a.bottom - b.y, b.bottom - a.y) < 1e-6


@given(sizes(30, 120), papers, st.booleans())
def test_cards_never_overlap_or_leave_the_printable_area(card, page, is_folded):
    grid = card_grid(card, page, is_folded)
    backs = [behind(slot, page, grid.fold) for slot in grid.slots] if is_folded else []
    assert_apart_and_printable([slot.box for slot in grid.slots + backs], page)


@given(st.lists(st.tuples(sizes(5, 190), st.integers(1, 12)), min_size=1, max_size=6), papers)
def test_every_piece_is_packed_once(kinds, page):
    pieces = [size for size, copies in kinds for _ in range(copies)]
    sheets = pack(pieces, page)
    assert [index for sheet in sheets for index, _ in sheet] == list(range(len(pieces)))
    for sheet in sheets:
        assert_apart_and_printable([slot.box for _, slot in sheet], page)


@given(sizes(20, 2000), sizes(150, 400))
def test_tiles_fit_their_room_with_the_overlap(board, room):
    tiles = tiling(board, room)
    tile = Size(
        tiles.cell.width + TILE_OVERLAP * (tiles.columns > 1), tiles.cell.height + TILE_OVERLAP * (tiles.rows > 1)
    )
    assert tile.fits(room.turned() if tiles.turn else room)
