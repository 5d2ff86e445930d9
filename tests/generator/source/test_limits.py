"""Each of these would take minutes or gigabytes if it were read whole."""

import pytest

from tests.support.sheets import fields, listing, read_text, refusal, rewrite_part, save_book, workbook

SHEET = "xl/worksheets/sheet1.xml"
LONG = "word " * 2000 + "x"


def nested(levels):
    return f"- name: A\n  own: {'[' * (levels - 3)}x{']' * (levels - 3)}\n"


def aliases():
    lines = [f"  k{level}: &k{level} [{', '.join([f'*k{level - 1}'] * 10)}]\n" for level in range(1, 10)]
    return "- name: A\n  k0: &k0 [x]\n" + "".join(lines)


def deep_aliases():
    return "- name: A\n  k0: &k0 [x]\n" + "".join(f"  k{level}: &k{level} [*k{level - 1}]\n" for level in range(1, 50))


TOO_MUCH = {
    "large.yaml": (lambda: "#" * 20_000_001, "20 MB"),
    "large.csv": (lambda: "x" * 20_000_001, "20 MB"),
    "large.xlsx": (lambda: "x" * 20_000_001, "20 MB"),
    "large.json": (lambda: " " * 20_000_001, "20 MB"),
    "large.ods": (lambda: "x" * 20_000_001, "20 MB"),
    "designs.json": (lambda: "[" + '{"name": "A"},' * 20_000 + '{"name": "B"}]', "20,000 cards"),
    "values.json": (lambda: "[" + "0," * 5_000_000 + "0]", "1,000,000 values"),
    "nested.json": (lambda: "[" * 50 + "]" * 50, "40 levels"),
    "bottomless.json": (lambda: "[" * 1_000_000, "40 levels"),
    "long.json": (lambda: f'[{{"name": "A", "text": "{LONG}"}}]', "10,000 characters"),
    "wide.json": (lambda: "[{" + "".join(f'"k{key}": 1,' for key in range(500)) + '"name": "A"}]', "500 columns"),
    "wide.tsv": (lambda: "name\n" + '"x"\t' * 2_000_000, "500 columns"),
    "designs.yaml": (lambda: "- name: A\n" * 20_001, "20,000 cards"),
    "designs.csv": (lambda: "name\n" + "A\n" * 20_001, "20,000 cards"),
    "endless.csv": (lambda: "name\n" + "A\n" * 1_000_000, "20,000 cards"),
    "total.csv": (lambda: "name,copies\nA,20000\nB,1\n", "20,000 cards"),
    "billion.yaml": (lambda: "- {name: A, copies: 1000000000}", "20,000"),
    "billion.csv": (lambda: "name,copies\nA,1000000000\n", "20,000"),
    "nested.yaml": (lambda: nested(41), "40 levels"),
    "bottomless.yaml": (lambda: "[" * 1_000_000, "40 levels"),
    "aliases.yaml": (aliases, "1,000,000 values"),
    "deep-aliases.yaml": (deep_aliases, "40 levels"),
    "long.yaml": (lambda: f"- name: A\n  text: {LONG}", "10,000 characters"),
    "long-own.yaml": (lambda: f"- name: A\n  own: [{LONG}]", "10,000 characters"),
    "long-key.yaml": (lambda: f"- name: A\n  ? {LONG}\n  : x", "10,000 characters"),
    "long.csv": (lambda: f"name,text\nA,{LONG}\n", "10,000 characters"),
    "long-own.csv": (lambda: f"name,own\nA,{LONG}\n", "10,000 characters"),
    "longer.csv": (lambda: f"name,text\nA,{LONG * 100}\n", "10,000 characters"),
    "wide.yaml": (lambda: "- name: A\n" + "".join(f"  k{key}: x\n" for key in range(500)), "500 fields"),
    "wide.csv": (lambda: "name" + ",x" * 1000 + "\nA\n", "500 columns"),
    "empty-rows.csv": (lambda: "name\nA\n" + "\n" * 2_000_000, "1,100,000 rows"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TOO_MUCH)
def test_past_a_limit_the_file_is_refused_by_name(tmp_path, name):
    text, limit = TOO_MUCH[name]
    last = refusal(read_text(tmp_path / name, text())).splitlines()[-1]
    assert f"{name}:" in last
    assert f"limit of {limit}" in last


def test_up_to_a_limit_all_is_well(tmp_path):
    assert fields(read_text(tmp_path / "a.yaml", nested(40)), "name") == ["A"]
    result = read_text(tmp_path / "a.csv", f"name,copies,text\nA,20000,{LONG[1:]}\n")
    assert fields(result, "copies", "text") == [(20_000, LONG[1:])]


@pytest.fixture
def book(tmp_path):
    return save_book(tmp_path / "cards.xlsx", workbook(Cards=[["Name", "Qty"], ["Ogre", 3]]))


def with_rows(book, rows):
    return rewrite_part(book, SHEET, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))


@pytest.mark.slow
@pytest.mark.parametrize(("filling", "times"), [(b" ", 200_000_001), (b"<row/>", 3_000_000)])
def test_a_zip_that_expands_is_refused(book, filling, times):
    assert "cards.xlsx:1: unpacked, this workbook is over the limit" in refusal(
        listing(with_rows(book, filling * times))
    )


@pytest.mark.slow
def test_rows_that_are_in_use_but_show_nothing_are_refused(book):
    told = refusal(listing(with_rows(book, b"<row><c><v/></c></row>" * 100_000)))
    assert "cards.xlsx:1: " in told
    assert "limit of 100,000 rows" in told


@pytest.mark.slow
def test_a_million_empty_rows_are_passed_over_without_losing_what_follows(book, tmp_path):
    empty = b"".join(b'<row r="%d" ht="15"><c r="A%d" s="0"/></row>' % (row, row) for row in range(3, 1_000_000))
    last = b'<row r="1000000"><c r="A1000000" t="inlineStr"><is><t>Wolf</t></is></c></row>'
    assert fields(listing(with_rows(book, empty + last)), "name") == ["Ogre", "Wolf"]
    text = "name,qty\nOgre,3\n" + ",\n" * 1_000_000 + "Wolf,1\n"
    assert fields(read_text(tmp_path / "cards.csv", text), "name") == ["Ogre", "Wolf"]


def test_a_cell_merged_over_the_whole_sheet_costs_nothing(book):
    merged = b'</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    assert fields(listing(rewrite_part(book, SHEET, lambda xml: xml.replace(b"</sheetData>", merged))), "copies") == [3]
