from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.drawing.text.flow import ZOOMS, FlowItem, Frame, paginate, positions
from generator.printing.paper import PAPERS, Paper

A4 = Frame.on(PAPERS["a4"])
LINE = FlowItem((), 4)
HEADING = FlowItem((), 6, 7, keeps=True, is_wide=True, opens_chapter=True)


def laid_out(items, frame=A4):
    return [list(positions(page, frame)) for page in paginate(dict.fromkeys(ZOOMS, items), frame)]


@pytest.mark.slow
@given(
    st.lists(st.builds(FlowItem, st.just(()), st.floats(1, 240), st.floats(0, 8), *[st.booleans()] * 3, st.none())),
    st.sampled_from([name for name in PAPERS if name != "a5"]).map(Paper),
)
def test_every_item_is_placed_once_inside_the_frame_and_clear_of_the_rest(items, paper):
    frame = Frame.on(paper.size)
    pages = laid_out(items, frame)
    assert [item for page in pages for _, _, item in page] == items
    for page in pages:
        assert all(frame.box.y - 0.01 <= top <= frame.box.bottom - item.height + 0.01 for _, top, item in page)
        for (left, top, item), (other_left, other_top, other) in combinations(page, 2):
            if left == other_left or item.is_wide or other.is_wide:
                assert top + item.height <= other_top + 0.01


@settings(max_examples=30)
@given(st.lists(st.integers(1, 150), min_size=1, max_size=5))
def test_no_heading_is_stranded_and_no_page_is_half_empty(chapters):
    pages = laid_out([item for lines in chapters for item in (HEADING, *[LINE] * lines)])
    assert all(page[-1][2] == LINE for page in pages)
    assert all(max(top for _, top, _ in page) > 0.6 * A4.box.bottom for page in pages[:-1])


@pytest.mark.parametrize(("paper", "columns"), [("a4", 2), ("letter", 2), ("legal", 2), ("a3", 3)])
def test_a_short_chapter_has_level_columns(paper, columns):
    (page,) = laid_out([LINE] * 12, Frame.on(Paper(paper).size))
    lefts = [left for left, _, _ in page]
    assert [lefts.count(left) for left in set(lefts)] == [12 / columns] * columns


def test_a_header_is_repeated_wherever_its_table_starts_a_column():
    header = FlowItem((), 10)
    pages = laid_out([header, *[LINE._replace(header=header)] * 200])
    placed = [(top, item.height) for page in pages for _, top, item in page]
    assert len(placed) == 201
    assert [height for top, height in placed if top == A4.box.y] == [10, 14, 14, 14]
    assert {height for top, height in placed if top > A4.box.y} == {4}
    assert max(top + height for top, height in placed) <= A4.box.bottom
