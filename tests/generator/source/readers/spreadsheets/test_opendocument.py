from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sheets import fields, listing, refusal, rewrite_part

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "style", "table", "text")
)
HIDING = '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, times=1):
    written = "".join(each if each.startswith("<table:") else cell(each) for each in cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{written}</table:table-row>'


def sheet(name, *rows, style="shown"):
    return f'<table:table table:name="{name}" table:style-name="{style}">{"".join(rows)}</table:table>'


def save(folder, *sheets):
    styles = f"<office:automatic-styles>{HIDING}</office:automatic-styles>"
    body = f"<office:body><office:spreadsheet>{''.join(sheets)}</office:spreadsheet></office:body>"
    with ZipFile(folder / "cards.ods", "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml", f"<office:document-content {NAMESPACES}>{styles}{body}</office:document-content>"
        )
    return folder / "cards.ods"


FOES = sheet("Foes", row("Name", "Qty"), row("Ogre", "3"))


def test_each_shown_sheet_is_a_deck(tmp_path):
    loot, old = (sheet(name, row("Name"), row("Axe", times=2), style=name) for name in ("Loot", "hidden"))
    result = listing(save(tmp_path, FOES, loot, old))
    assert fields(result, "deck", "name", "copies") == [("Foes", "Ogre", 3), ("Loot", "Axe", 1), ("Loot", "Axe", 1)]
    assert "and not hidden (hidden)" in result.err


def test_cells_read_as_they_are_shown(tmp_path):
    comment = "<office:annotation><text:p>private</text:p></office:annotation>"
    words = "<text:p>Hit<text:s/><text:span>hard</text:span></text:p><text:p>Run</text:p>"
    text = f"<table:table-cell>{comment}{words}</table:table-cell>"
    copies = cell("2 cards", 'office:value-type="float" office:value="2"')
    odds = cell("25%", 'office:value-type="percentage" office:value="0.25" table:number-columns-repeated="2"')
    file = save(tmp_path, sheet("Foes", row("Name", "Text", "Qty", "Hit", "Miss"), row("Ogre", text, copies, odds)))
    assert fields(listing(file), "text", "copies", "Hit", "Miss") == [("Hit hard\nRun", 2, "25%", "25%")]


def test_hidden_columns_and_merged_cells(tmp_path):
    columns = '<table:table-column table:number-columns-repeated="2"/><table:table-column table:visibility="collapse"/>'
    tall, covered = cell("Foe", 'table:number-rows-spanned="2"'), "<table:covered-table-cell/>"
    rows = row("Name", "Type", "Secret"), row("Ogre", tall, "x"), row("Wolf", covered, "y")
    result = listing(save(tmp_path, sheet("Foes", columns, *rows)))
    assert fields(result, "type", "Secret") == [("Foe", None)] * 2


def test_a_million_empty_rows_keep_their_numbers(tmp_path):
    empty = row('<table:table-cell table:number-columns-repeated="16384"/>', times=1_000_000)
    file = save(tmp_path, sheet("Foes", row("Name", "Qty"), row("Ogre", "3"), empty, row("Wolf", "two")))
    assert "cards.ods:1000003: 'copies'" in refusal(listing(file))


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (row("Ogre", "1", times=10**12), "limit of 20,000 cards"),
        (row(cell("x", 'table:number-columns-repeated="1000000000000"')), "limit of 500 columns"),
        (row(cell("x", 'table:number-columns-repeated="400"'), times=19_000), "limit of 1,000,000 values"),
        (row("Ogre", '<table:table-cell table:formula="of:=1+2"/>'), "cell B2 is a formula with no saved result"),
        (row("Ogre", "#DIV/0!"), "cell B2 shows #DIV/0!"),
    ],
    ids=["rows", "columns", "values", "formula", "error"],
)
def test_refusals(tmp_path, written, message):
    assert message in refusal(listing(save(tmp_path, sheet("Foes", row("Name", "Qty"), written))))


@pytest.mark.slow
@given(st.integers(0, 900), st.integers(1, 30))
def test_a_damaged_file_never_ends_in_a_traceback(tmp_path_factory, start, length):
    file = save(tmp_path_factory.getbasetemp(), FOES)
    result = listing(rewrite_part(file, "content.xml", lambda xml: xml[:start] + xml[start + length :]))
    assert result.code == 0 or "cards.ods:" in result.err
