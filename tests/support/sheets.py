"""Card files to read, and what `pnp list` makes of them."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

from tests.support.pnp import pnp, write


def save_csv(file, rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    file.write_bytes(text.getvalue().encode(encoding))
    return file


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def save_book(file, book):
    book.save(file)
    return file


def rewrite_part(file, name, change):
    """Change one XML file inside a workbook, as another program would have written it."""
    with ZipFile(file) as old:
        parts = {part: old.read(part) for part in old.namelist()}
    changed = change(parts[name])
    assert changed != parts[name]
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for part, data in {**parts, name: changed}.items():
            new.writestr(part, data)
    return file


def listing(file, *options):
    return pnp("list", file, "--json", *options)


def fields(result, *keys):
    """One value for each card, or a tuple of them."""
    rows = [tuple(card.get(key) for key in keys) for card in result.json()]
    return [row[0] for row in rows] if len(keys) == 1 else rows


def refusal(result):
    assert result.code == 1
    assert result.out == ""
    return result.err


def read_text(file, text, *options):
    return listing(write(file, text), *options)
