import re
from functools import partial
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.support.pnp import pages, pnp, write
from tests.support.sheets import fields, listing, refusal, rewrite_part, save_book, workbook

ROWS = [["Name", "Qty", "Type"], ["Ogre", 3, "Foe"], ["Wolf", 2], ["Guard", 1, "Friend"]]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.xlsx"


def with_result(file, result):
    save_book(file, workbook(Cards=[["Name", "Qty"], ["Ogre", "=1+2"]]))
    return rewrite_part(file, SHEET, lambda xml: re.sub(rb'<c r="B2".*?</c>', b'<c r="B2"%s</c>' % result, xml))


def test_a_formula_gives_its_saved_result(file):
    assert fields(listing(with_result(file, b"><f>1+2</f><v>3</v>")), "copies") == [3]
    assert fields(listing(with_result(file, b' t="str"><f>""</f><v></v>')), "copies") == [1]


@pytest.mark.parametrize("result", [b"><f>1+2</f>", b"><f>1+2</f><v>0</v>"])
def test_a_formula_that_a_script_never_worked_out_is_refused(file, result):
    told = refusal(listing(with_result(file, result)))
    assert "cards.xlsx:2: cell B2 is a formula with no saved result" in told
    assert "Ctrl+Shift+F9" in told  # LibreOffice would otherwise save the 0 as the result


def test_a_formula_may_really_come_to_nought(file):
    with_result(file, b"><f>1-1</f><v>0</v>")
    rewrite_part(file, "xl/workbook.xml", lambda xml: xml.replace(b'fullCalcOnLoad="1"', b""))
    assert fields(listing(file), "copies") == [0]


def test_an_error_cell_is_refused_unless_its_column_is_left_out(file):
    save_book(file, workbook(Cards=[["Name", "Ratio"], ["Ogre", "#DIV/0!"]]))
    assert ":2: cell B2 shows #DIV/0!" in refusal(listing(file))
    assert fields(listing(file, "--column", "skip=B"), "name") == ["Ogre"]


def test_cells_read_as_they_are_shown(file):
    book = workbook(Cards=[["Name", "Odds"], [7, 0.25]])
    book["Cards"]["A2"].number_format, book["Cards"]["B2"].number_format = "000", "0%"
    assert fields(listing(save_book(file, book)), "name", "Odds") == [("007", "25%")]


def test_merged_cells(file):
    book = workbook(Cards=[ROWS[0], ["Monsters"], *ROWS[1:]])
    book["Cards"].merge_cells("A2:C2")
    book["Cards"].merge_cells("C3:C4")
    result = listing(save_book(file, book))
    assert fields(result, "name", "type") == [("Ogre", "Foe"), ("Wolf", "Foe"), ("Guard", "Friend")]
    assert "left out titles in merged cells: row 2." in result.err


def test_a_filter_loses_no_card(file):
    book = workbook(Cards=ROWS)
    book["Cards"].row_dimensions[3].hidden = True
    result = listing(save_book(file, book))
    assert fields(result, "name") == ["Ogre", "Wolf", "Guard"]
    assert "hidden rows are printed too" in result.err


def test_the_only_sheet_of_cards_is_found_and_the_others_are_named(file):
    book = workbook(Notes=[["Remember to playtest"]], Old=[["Name"], ["Slime"]], Cards=ROWS, Empty=[])
    book["Old"].sheet_state = "hidden"
    result = listing(save_book(file, book))
    assert fields(result, "copies") == [3, 2, 1]
    assert "read the sheet 'Cards', and not Notes, Old (hidden)." in result.err
    assert fields(listing(file, "--sheet", "old"), "name") == ["Slime"]


def test_every_sheet_of_cards_is_a_deck(file):
    others = {"Card ideas": [["Name"], ["Moth"]], "Sums": [["Mean", "Most"], [2, 5]], "Maps": [["Name", "Text"]]}
    beasts = [["Beast", "Attack", "Health"], ["Imp", 2, 5]]
    result = listing(save_book(file, workbook(Foes=ROWS, Loot=[["Name"], ["Sword"]], Beasts=beasts, **others)))
    assert fields(result, "deck", "copies") == [("Foes", 3), ("Foes", 2), ("Foes", 1), ("Loot", 1), ("Beasts", 1)]
    assert "and not Card ideas, Sums, Maps." in result.err
    assert pnp("new", file.parent / "game", "--from", file).code == 0
    assert listing(file.parent / "game").json() == result.json()
    assert fields(listing(file, "--sheet", "2"), "name") == ["Sword"]
    assert "Did you mean 'Loot'?" in refusal(listing(file, "--sheet", "Lot"))


def test_each_named_sheet_is_a_deck(file):
    save_book(file, workbook(Foes=ROWS, Old=[["Name"], ["Slime"]], Loot=[["Name", "Qty"], ["Sword", 2]]))
    result = listing(file, "--sheet", "Loot", "--sheet", "foes", "--sheet", "1")
    assert fields(result, "deck", "name") == [("Loot", "Sword"), ("Foes", "Ogre"), ("Foes", "Wolf"), ("Foes", "Guard")]
    assert pnp("build", file, "--sheet", "Loot", "--sheet", "Foes", "--out", file.parent / "out").code == 0
    text = " ".join(page.text for page in pages(file.parent / "out/cards/cards.pdf")).casefold()
    assert (text.count("sword"), text.count("ogre"), text.count("slime")) == (2, 3, 0)


def test_problems_name_their_sheet(file):
    foes = [["Name", "Qty"], ["Ogre", 1], ["Wolf", "two"]]
    save_book(file, workbook(Foes=foes, Loot=[["Name", "Colour"], ["Sword", "#12"]], Maps=[["Name"]]))
    told = refusal(pnp("check", file, "--sheet", "Foes", "--sheet", "Loot", "--sheet", "Maps"))
    assert re.findall(r"cards.xlsx:(\d): .* \(sheet '(.*)'\)", told) == [("3", "Foes"), ("2", "Loot"), ("1", "Maps")]


def test_a_column_option_is_for_every_sheet_that_has_it_or_for_one(file):
    save_book(file, workbook(Foes=[["Name", "Notes", "Pile"], ["Ogre", "x", 3]], Loot=[["Name", "Pile"], ["Axe", 2]]))
    both = "--sheet", "Foes", "--sheet", "Loot"
    result = listing(file, *both, "--column", "skip=Notes", "--column", "loot:copies=Pile")
    assert fields(result, "Notes", "copies") == [(None, 1), (None, 2)]
    assert "there is no column 'Nots'" in refusal(listing(file, *both, "--column", "skip=Nots"))
    assert "which is not being read" in refusal(listing(file, "--sheet", "Foes", "--column", "Loot:copies=B"))


def test_hidden_columns_are_left_out_unless_named(file):
    book = workbook(Cards=[["Name", "Offer", "Private notes", "Text"], ["Keep", "#REF!", "sell it", "Hold."]])
    book["Cards"].column_dimensions.group("B", "C", hidden=True)
    result = listing(save_book(file, book))
    assert fields(result, "Offer", "Private notes", "text") == [(None, None, "Hold.")]
    assert "left out hidden columns: 'Offer' (B), 'Private notes' (C)." in result.err
    assert "sell it" not in result.out + result.err
    assert fields(listing(file, "--column", "flavour=Private notes"), "flavour") == ["sell it"]


def test_a_hidden_sheet_prints_only_by_name(file):
    book = workbook(Blank=[], Secret=ROWS)
    book["Secret"].sheet_state = "hidden"
    assert "only hidden sheets hold anything" in refusal(listing(save_book(file, book)))


def test_formats_in_a_workbook(file):
    cells = [(0, "0;-0;;@"), (90 / 86400, "[mm]:ss"), (1500000, "0.0,,M"), (45293, "d-mmm"), (5551234, "000-0000")]
    book = workbook(Cards=[["Name", "Qty", "Time", "Gold", "Day", "Phone"], ["Troll", *(value for value, _ in cells)]])
    for cell, (_, number_format) in zip(book["Cards"][2][1:], cells, strict=True):
        cell.number_format = number_format
    result = listing(save_book(file, book))
    assert fields(result, "copies", "Time", "Gold", "Day", "Phone") == [(0, "01:30", 1500000, "2-Jan", 5551234)]
    assert "cards.xlsx:2: warning: the plain value prints for D2, F2" in result.err


@pytest.mark.parametrize("corner", [(None, "Name"), ("Name", None)])
def test_a_merged_heading_names_the_columns_under_it(file, corner):
    rows = [[corner[0], "Gives", None, "Needs"], [corner[1], "Wood", "Stone", "Gold", "Stone", "Age"]]
    if corner[0]:
        rows[0] += [None, rows[1].pop()]
    book = workbook(Cards=[*rows, ["Mill", 1, 2, 3, 4, 5]])
    for cells in ("B1:C1", "D1:E1", *(["A1:A2"] if corner[0] else [])):
        book["Cards"].merge_cells(cells)
    keys = "name", "Gives Wood", "Gives Stone", "Needs Gold", "Needs Stone", "Age"
    assert fields(listing(save_book(file, book)), *keys) == [("Mill", 1, 2, 3, 4, 5)]


def test_a_layout_of_your_own_keeps_the_headings_that_it_knows(file):
    book = workbook(Cards=[[None, "Stats"], ["Name", "Attack", "Health"], ["Ogre", 1, 2]])
    book["Cards"].merge_cells("B1:C1")
    assert fields(listing(save_book(file, book)), "Stats Attack") == [1]
    game = write(file.parent / "game.yaml", {"decks": [{"name": "foes", "cards": file.name}]})
    write(file.parent / "layouts/card.yaml", "extends: card")
    assert fields(listing(file), "Attack") == fields(listing(game), "Attack") == [1]


@pytest.mark.parametrize("raw", [b"", b"name,copies\nOgre,3\n", b"\xd0\xcf\x11\xe0 locked"])
def test_what_is_no_workbook_is_refused(file, raw):
    file.write_bytes(raw)
    assert "cards.xlsx:1: this cannot be read as a workbook" in refusal(listing(file))


@pytest.mark.slow
@given(st.integers(0, 900), st.integers(1, 30))
def test_a_damaged_sheet_never_ends_in_a_traceback(tmp_path_factory, start, length):
    file = save_book(tmp_path_factory.getbasetemp() / "damaged.xlsx", workbook(Cards=ROWS))
    result = listing(rewrite_part(file, SHEET, lambda xml: xml[:start] + xml[start + length :]))
    assert result.code == 0 or "damaged.xlsx:" in result.err


def test_strict_open_xml(file):
    save_book(file, workbook(Cards=ROWS))
    for part in SHEET, "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml":
        usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        rewrite_part(file, part, partial(re.sub, usual, rb"purl.oclc.org/ooxml/\1"))
    assert fields(listing(file), "name", "copies") == [("Ogre", 3), ("Wolf", 2), ("Guard", 1)]


def test_pictures_in_cells_get_one_note(file):
    save_book(file, workbook(Cards=[["Name", "Art"], ["Ogre", "#VALUE!"], ["Wolf", "#VALUE!"]]))
    rewrite_part(file, SHEET, lambda xml: xml.replace(b't="e"', b't="e" vm="1"'))
    with ZipFile(file, "a") as archive:
        archive.writestr("xl/richData/rdrichvalue.xml", "<rvData/>")
    result = listing(file)
    assert fields(result, "name") == ["Ogre", "Wolf"]
    assert result.err.count("pictures inside a workbook are not printed") == 1


def test_raised_letters_that_unicode_lacks_get_a_warning(file):
    raised = [CellRichText("1", TextBlock(InlineFont(vertAlign="superscript"), text)) for text in ("st", "Q")]
    result = listing(save_book(file, workbook(Cards=[["Name"], *([text] for text in raised)])))
    assert fields(result, "name") == ["1ˢᵗ", "1Q"]
    assert ":3: warning: raised or lowered letters in A3" in result.err


def test_a_column_may_divide_just_one_sheet_into_decks(file):
    save_book(file, workbook(Foes=[["Name", "Pile"], ["Ogre", "Big"], ["Rat", "Small"]], Loot=[["Name"], ["Axe"]]))
    assert fields(listing(file, "--column", "Foes:deck=Pile"), "deck") == ["Big", "Small", "Loot"]
