"""Cards from a .csv, .tsv or .xlsx file: its cells, then its header, its columns and its rows."""

from pathlib import Path

from generator.source.locate import check_size
from generator.source.problems import Problems
from generator.source.spreadsheets.columns import choose_columns
from generator.source.spreadsheets.header import split_header
from generator.source.spreadsheets.options import SheetOptions
from generator.source.spreadsheets.rows import card_entries, without_totals
from generator.source.yaml_file import NamedItems


def read_spreadsheet(file: Path, options: SheetOptions, problems: Problems) -> NamedItems:
    """One entry for each card, whose line is its row. How the file was understood goes into `problems.notes`."""
    check_size(file)
    if file.suffix.lower() == ".xlsx":
        from generator.source.spreadsheets.workbook import read_workbook

        table = read_workbook(file, options, problems)
    else:
        from generator.source.spreadsheets.delimited import read_delimited

        table = read_delimited(file, options, problems)
    header, rows = split_header(table, options)
    rows = without_totals(table, rows)
    return card_entries(table, rows, choose_columns(table, header, rows, options))
