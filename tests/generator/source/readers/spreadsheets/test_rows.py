import random
import re

import pytest

from generator.common.problems import Problems
from generator.source.readers.cards.files import read_entries
from generator.source.readers.options import ReadingOptions
from tests.support.sheets import fields, refusal, save_csv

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


def test_a_total_that_is_out_of_date_is_left_out_too(read):
    assert "left out the totals: row 4." in read([*ROWS, ["Total", 6]]).err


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


@pytest.mark.parametrize(
    ("heading", "cell"), [("Type", "Plain"), ("Suit", "Cups"), ("Color", "Hearts"), ("Value", 7), ("Number", 7)]
)
def test_a_row_with_a_suit_a_type_or_a_number_is_a_card(read, heading, cell):
    result = read([["Name", "Text", heading], ["", "", cell], ["Comet", "Draw two.", cell]], "--column", "copies=none")
    assert fields(result, "name") == ["", "Comet"]


def test_rows_that_only_formulas_and_tick_boxes_fill_are_all_named(read):
    result = read([["Name", "Worth", "Done"], ["Ogre", 4, "TRUE"], *[["", 0, "FALSE"]] * 30])
    assert fields(result, "name") == ["Ogre"]
    assert "left out rows with no name or text: rows 3 to 32." in result.err


@pytest.mark.parametrize("row", [["Wolf", 1, "#N/A"], ["Wolf", "many", "Bite."], ["", 1, "Bite."]])
def test_one_fault_in_a_column_is_one_message(read, row):
    (message,) = (line for line in refusal(read([*ROWS, row, row])).splitlines() if re.search(r"cards\.\w+:\d", line))
    assert ":4: " in message and "The same goes for row 5." in message


WORDS = ["", "", "", "Total", "FOES", "Name", "Text", "Rare", "0", "2", "7", "---", "Draw a card.", "Ogre", "# old"]
HEADINGS = ["Name", "Qty", "Text", "Type", "Rarity", "No", "Attack", "Notes", ""]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_row_is_printed_or_named(tmp_path, seed):
    chance, read_whole = random.Random(seed), 0
    for _ in range(100):
        width, file = chance.randint(1, 4), tmp_path / "cards.csv"
        headings = chance.sample(HEADINGS, width)
        choices = [["", "0", "1", "3"] if heading == "Qty" else WORDS for heading in headings]
        rows = [headings, *([*map(chance.choice, choices)] for _ in range(chance.randint(1, 30)))]
        columns = {"skip": "B"} if chance.random() < 0.3 else {}
        problems, cards = Problems(), []
        with problems.gathering():
            cards = read_entries(save_csv(file, rows), ReadingOptions(columns=columns), problems)
        if any(problem.is_error for problem in problems):
            continue
        read_whole += 1
        named = {card.place.line for card in cards}
        for names in re.findall(r"rows? (\d[\d, to]*)\.$", "\n".join(problems.notes), re.M):
            for first, last in re.findall(r"(\d+)(?: to (\d+))?", names):
                named.update(range(int(first), int(last or first) + 1))
        unnamed = [row for number, row in enumerate(rows, 1) if any(row) and number not in named]
        # What remains are the headings of each table, which may stand in two rows.
        told = " ".join(problems.notes)
        assert len(unnamed) <= len(re.findall(r"took \w+ from", told)) + told.count("together for the headings"), rows
    assert read_whole > 30


def test_sums_below_the_cards_are_no_cards(read):
    rows = [["Name", "Attack", "Balance"], ["Ogre", 3, 2], ["Wolf", 2, 9], ["", 2.5, 6], ["", "", 40]]
    assert fields(read(rows), "name") == ["Ogre", "Wolf"]
