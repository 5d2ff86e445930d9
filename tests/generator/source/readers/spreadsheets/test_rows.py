import pytest

from tests.support.sheets import fields, refusal

ROWS = [["Name", "Qty", "Text"], ["Ogre", 3, "Smash."], ["Guard", 2, "Block."]]


@pytest.mark.parametrize("typed", ["3,0", "3.00", "x3", "3×", "03", "３"])
def test_copies_as_people_type_them(read, typed):
    assert fields(read([ROWS[0], ["Ogre", typed]]), "copies") == [3]


@pytest.mark.parametrize("typed", ["1.000", "1,000", "2.5", "-1", "2-3", "1e3"])
def test_unclear_copies_are_refused(read, typed):
    assert f":2: 'copies' must be a whole number in digits, such as 3, not '{typed}'" in refusal(
        read([ROWS[0], ["Ogre", typed]])
    )


@pytest.mark.parametrize("total", [["Total", 5], ["TOTAL CARDS:", 5], ["Summe", 5], ["", 5], ["", 5, "Total"]])
def test_a_totals_row_is_not_a_card(read, total):
    result = read([*ROWS, [], total])
    assert fields(result, "name") == ["Ogre", "Guard"]
    assert "left out the totals: row 5." in result.err


def test_subtotals_are_not_cards(read):
    rows = [*ROWS, ["Subtotal", 5], ["Wolf", 4, "Bite."], ["Subtotal", 4], ["Grand total", 9]]
    assert fields(read(rows), "name") == ["Ogre", "Guard", "Wolf"]


def test_a_total_that_does_not_add_up_is_refused(read):
    assert ":4: 'Total' is not the sum of the rows above" in refusal(read([*ROWS, ["Total", 6]]))


def test_a_card_may_be_called_total(read):
    assert fields(read([*ROWS, ["Total", 5, "Win."], ["Total War", 10]]), "copies") == [3, 2, 5, 10]


def test_every_faulty_row_is_reported_at_once(read):
    told = refusal(read([*ROWS, ["", 1, "Orphan."], ["Wolf", "many"]]))
    assert ":4: this row has no name in column A" in told
    assert ":5: 'copies'" in told


def test_a_remark_among_the_cards_gets_a_warning(read):
    assert ":4: warning: 'Saved on Monday' stands alone in its row" in read([*ROWS, ["Saved on Monday"]]).err


def test_a_comment_line_gets_a_warning(read):
    assert ":2: warning: '# foes' stands alone" in read([["Name"], ["# foes"], ["Ogre"]]).err


def test_line_breaks_of_other_tools_get_a_warning(read):
    result = read([ROWS[0], ["Ogre", 1, "One%nTwo"]])
    assert fields(result, "text") == ["One%nTwo"]
    assert ":2: warning: '%n' prints as typed" in result.err


def test_rows_that_are_only_numbered_or_planned_are_left_out(read):
    result = read(
        [["No", "Name", "Rarity"], [1, "Ogre", "Rare"], [2], [3, "", "Rare"], [4, "", "Rare"], [5, "", "Rare"]]
    )
    assert fields(result, "name") == ["Ogre"]
    assert "left out rows with no name or text: rows 3, 4, 5, 6." in result.err


def test_a_row_with_only_copies_is_blank_cards(read):
    result = read([*ROWS[:2], ["", 5]])
    assert fields(result, "name", "copies") == [("Ogre", 3), ("", 5)]
    assert "print as blank cards: row 3." in result.err


def test_a_total_that_is_out_of_date_is_not_blank_cards(read):
    assert ":5: 26 is not the sum" in refusal(read([*ROWS, ["Wolf", 20, "Bite."], ["", 26]]))


def test_where_many_rows_have_no_name_it_is_optional(read):
    assert fields(read([*ROWS, *[["", 1, "Draw."]] * 3]), "name") == ["Ogre", "Guard", "", "", ""]


@pytest.mark.parametrize("titles", [("FOES", "FRIENDS"), ("Foes", "Friends"), ("-- foes --", "friends:")])
def test_section_titles_are_not_cards(read, titles):
    result = read([ROWS[0], titles[:1], ROWS[1], titles[1:], ROWS[2]])
    assert fields(result, "name") == ["Ogre", "Guard"]
    assert "left out section titles" in result.err


@pytest.mark.parametrize("at", [1, 2])
def test_a_card_may_have_only_a_name(read, at):
    assert len(fields(read([*ROWS[:at], ["Pass"], *ROWS[at:]]), "name")) == 3


def test_a_row_with_no_letter_or_digit_is_no_card(read):
    result = read([["```csv"], ROWS[0], ["---", ":-:", "---"], ROWS[1], ["♠"], ["```"]])
    assert fields(result, "name") == ["Ogre", "♠"]
    assert "no letter or digit: rows 3, 6." in result.err


def test_stray_cells_under_no_heading_are_left_out(read):
    result = read([ROWS[0], [*ROWS[1], *["x"] * 300], ROWS[2]])
    assert fields(result, "name", "Column D") == [("Ogre", None), ("Guard", None)]
    assert "left out 300 columns with no heading, from D to KQ" in result.err
