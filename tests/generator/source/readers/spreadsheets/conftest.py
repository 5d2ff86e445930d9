import pytest

from tests.support.sheets import listing, save_book, save_csv, workbook


@pytest.fixture(params=["csv", "xlsx"])
def read(request, tmp_path):
    """Saves rows as cards.csv or cards.xlsx, and lists them."""

    def read(rows, *options):
        file = tmp_path / f"cards.{request.param}"
        if request.param == "csv":
            width = max(map(len, rows))
            return listing(save_csv(file, [[*row, *[""] * (width - len(row))] for row in rows]), *options)
        return listing(save_book(file, workbook(Cards=rows)), *options)

    return read
