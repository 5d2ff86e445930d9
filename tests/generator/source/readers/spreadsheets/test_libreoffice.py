"""Workbooks that LibreOffice saved. libreoffice/make.py says what is in them, and makes them again."""

from pathlib import Path

import pytest

from tests.support.sheets import fields, listing, refusal


@pytest.fixture(params=["xlsx", "ods"])
def file(request):
    return Path(__file__).parent / "libreoffice" / f"cards.{request.param}"


def test_formulas_formats_and_merged_cells(file):
    assert fields(listing(file, "--sheet", "Cards"), "name", "copies", "type", "Odds", "Added", "Private") == [
        ("Owl", 3, "Bird", "25%", "31 Jan 2024", None),
        ("Wren", 2, "Bird", "50%", None, None),
        ("Fox", 1, "Beast", None, None, None),
        ("Crème", 0, "Food", None, None, None),
    ]


def test_struck_text_is_left_out_and_raised_text_is_raised(file):
    result = listing(file, "--sheet", "Cards")
    assert fields(result, "text") == ["Gain 3 pears.", "Score 10³.", "Drink H₂O.", 'Say "yum",\nthen rest.']
    assert ":3: warning: struck-through text is left out of D3, A6, B6, C6, D6." in result.err


def test_filtered_and_hidden_rows_are_printed_and_announced(file):
    result = listing(file, "--sheet", "Loot")
    assert fields(result, "name") == ["Rope", "Pear", "Axe", "Lamp"]
    assert "hidden rows are printed too, unless their copies are 0: rows 3, 6." in result.err


def test_a_hidden_sheet_is_read_only_by_name(file):
    assert set(fields(listing(file), "deck")) == {"Cards", "Loot"}
    told = refusal(listing(file, "--sheet", "Errors"))
    assert told.count("#N/A") == 1 and "cell B2 shows #N/A" in told and "rows 3, 4." in told
