"""Has LibreOffice save the workbooks in this folder again. Run it with `soffice` on the path."""

import subprocess
import tempfile
from datetime import date
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font


def styled(before, text, after="", **font):
    return CellRichText(before, TextBlock(InlineFont(**font), text), after)


def draft():
    book = Workbook()
    cards = book.active
    cards.title = "Cards"
    for row in [
        ["Orchard, third draft"],
        ["Name", "Qty", "Type", "Text", "Odds", "Added", "Private"],
        ["Owl", "=1+2", "Bird", styled("Gain ", "2", " 3 pears.", strike=True), 0.25, date(2024, 1, 31), "weak"],
        ["Wren", 2, None, styled("Score 10", "3", ".", vertAlign="superscript"), 0.5],
        ["Fox", 1, "Beast", styled("Drink H", "2", "O.", vertAlign="subscript")],
        ["Mole", 4, "Beast", "Dig twice."],
        ["Crème", "=1-1", "Food", 'Say "yum",\nthen rest.'],
        ["Total", "=SUM(B3:B7)"],
    ]:
        cards.append(row)
    cards.merge_cells("A1:F1")
    cards.merge_cells("C3:C4")
    cards["E3"].number_format = cards["E4"].number_format = "0%"
    cards["F3"].number_format = "d mmm yyyy"
    cards["A3"].comment = Comment("Rename this.", "")
    cards.column_dimensions["G"].hidden = True
    for cell in cards[6]:
        cell.font = Font(strike=True)

    loot = book.create_sheet("Loot")
    for row in [["Name", "Type"], ["Rope", "Tool"], ["Pear", "Food"], ["Axe", "Tool"], [], ["Lamp", "Tool"]]:
        loot.append(row)
    loot.auto_filter.ref = "A1:B4"
    loot.auto_filter.add_filter_column(1, ["Tool"])
    loot.row_dimensions[3].hidden = loot.row_dimensions[6].hidden = True  # one by the filter, and one by hand

    errors = book.create_sheet("Errors")
    for row in [["Name", "Ratio"], *([name, "=NA()"] for name in ("Ash", "Elm", "Oak"))]:
        errors.append(row)
    errors.sheet_state = "hidden"
    return book


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        draft().save(source := Path(folder, "cards.xlsx"))
        for suffix in ("xlsx", "ods"):
            profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
            convert = ["--headless", "--convert-to", suffix, "--outdir", Path(__file__).parent]
            subprocess.run(["soffice", profile, *convert, source], check=True)
