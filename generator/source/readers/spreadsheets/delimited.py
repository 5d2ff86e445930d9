"""The cells of a .csv or .tsv file."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

import chardet

from generator.common import limits
from generator.common.wording import first_few, quoted
from generator.source.readers.fields import field_for
from generator.source.readers.spreadsheets.header import HEADER_WITHIN
from generator.source.readers.spreadsheets.table import WIDEST_ROW, Answer, Table, checked

# What spreadsheet programs save: Unicode, and the code pages of Windows, DOS and the Mac.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "big5hkscs"]
_ENCODINGS += ["gb18030", *(f"cp{page}" for page in (850, 866, 874, 932, 949, *range(1250, 1259)))]
_DELIMITERS = "\t;|,"  # where two fit equally well, the one that prose has less often
_SAMPLE_CHARACTERS = 50_000
_QUOTED_CELL = re.compile(rf'(?<![^{_DELIMITERS}\n ])"(?:[^"]++|"")*+"(?= *(?:[{_DELIMITERS}\n]|\Z))')
_SAVE_AGAIN = "Save it as 'CSV UTF-8'"
_OR_SAVE = "Or save it as 'CSV UTF-8'."
_LINE = re.compile(r'([^"\n]*+)(?:\n|\Z)')
_WRAPPED = re.compile(r' *"((?:[^"]++|"")*+)" *(\t|\n|\Z)')
_TYPED = re.compile(r"([^\t\n]*)(\t|\n|\Z)")


def fill_from_text(table: Table) -> None:
    file, options, problems = table.file, table.options, table.problems
    if options.sheets:
        option = "--sheet" if options.on_command_line else "'sheet'"
        raise table.error(1, f"only a workbook has sheets. Leave out {option}.")
    text = _decode(table, options.encoding)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise table.error(line, f"there is an invisible NUL character here, so the file may be damaged. {_SAVE_AGAIN}.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if hint := re.match(rf'"?sep=([{_DELIMITERS}])"?\s*\n', text):  # Excel's own way to name the delimiter
        text, delimiter = text[hint.end() :], hint[1]
    else:
        delimiter = _delimiter(text, file.suffix.lower() == ".tsv")
    if text.count("\n") > limits.CSV_LINES:
        raise table.error(1, f"the file runs on past the limit of {limits.CSV_LINES:,} rows. Delete the empty ones.")

    rows: Iterator[list[str]] = _tab_rows(text)
    if delimiter != "\t":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    number, is_spaced = 0, f"{delimiter} " in text.lstrip().partition("\n")[0]
    try:
        for number, cells in enumerate(rows, 1):
            if len(cells) > WIDEST_ROW:
                raise table.too_wide(number)
            if any(cells):
                table.add(number, ((at, checked(cell)) for at, cell in enumerate(cells) if cell), len(cells))
            for column, cell in enumerate(cells):
                if "\n" in cell and (more := _swallowed_rows(cell, column, delimiter, is_spaced)):
                    opening, last = quoted(cell.partition("\n")[0]), number + more
                    cause = f"the quote mark before {opening} is not closed until row {last}"
                    cure = "If they are separate cards, close it in its own row, or delete it."
                    message = f"rows {number} to {last} are read as one card, because {cause}. {cure}"
                    problems.warn(table.at(number), message)
    except csv.Error as error:
        if "limit" in str(error):
            message = f"a cell is over the limit of {limits.FIELD_CHARACTERS:,} characters, or lacks its closing quote."
        else:
            message = 'a cell starts with a quote mark but does not end with one. Write it as in """Halt!"" he said".'
        raise table.error(number + 1, message) from None


def _delimiter(text: str, is_tsv: bool) -> str:
    """Not csv.Sniffer, which fails on a title above the headings and on rows of unequal length."""
    if is_tsv and "\t" in text:
        return "\t"
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    unquoted = _QUOTED_CELL.sub(lambda cell: re.sub(f'[{_DELIMITERS}\n"]', " ", cell[0]), sample)
    lines = [line for line in unquoted.split("\n") if line.strip()]

    def fit(delimiter: str) -> tuple[int, int, int]:
        """The most known headings in a row, the rows that it divides, and the most of those that have one width."""
        rows = [line.split(delimiter) for line in lines if delimiter in line]
        if not rows or (delimiter not in lines[0] and len(rows) <= len(lines) / 3):
            return 0, 0, 0
        known = max(len({*map(field_for, row[: limits.FIELDS])} - {None}) for row in rows[:HEADER_WITHIN])
        return known * (known > 1), len(rows), max(Counter(map(len, rows)).values())

    best = max(_DELIMITERS, key=fit)
    return best if any(fit(best)) else "\t" if is_tsv else ","


def _decode(table: Table, named: str | None) -> str:
    raw = table.file.read_bytes()
    encoding = named or chardet.detect(raw, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if not encoding:
        cure = "If it is a workbook, rename it to end in .xlsx" if raw.startswith(b"PK") else _SAVE_AGAIN
        raise table.error(1, f"this is not plain text, or it holds invisible control characters. {cure}.")
    if not (named or raw.isascii() or encoding.lower().startswith("utf")):
        encoding = _code_page(table, raw, encoding)
    try:
        return raw.decode(encoding).removeprefix("\ufeff").rstrip("\x1a\0")
    except UnicodeError as error:
        line = raw.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise table.error(line, f"this is not {encoding} text. {_SAVE_AGAIN}, or name its encoding.") from None
    except (LookupError, ValueError):
        raise table.error(1, f"'{encoding}' is not an encoding. Try utf-8, cp1252, cp1250 or cp850.") from None


def _code_page(table: Table, raw: bytes, likeliest: str) -> str:
    """The words beyond ASCII are judged again alone. If that reads one of them differently, the user must choose."""
    words = [word for word in dict.fromkeys(re.split(rb"[\0-/:-?]", raw)) if not word.isascii()]
    # Windows' curly apostrophe, 0x92, tells nothing: it is a likely letter in other code pages.
    telling = b" ".join(word for word in words if not word.replace(b"\x92", b"").isascii())
    rival = chardet.detect(telling, include_encodings=_ENCODINGS, empty_input_encoding="cp1252")["encoding"]
    first, second = (codecs.lookup(each or "cp1252").name for each in (rival, likeliest))
    unclear = [word for word in words if word.decode(first, "replace") != word.decode(second, "replace")]
    samples = list(dict.fromkeys([*unclear[:1], *words]))[:3]

    readings: dict[str, Answer] = {}
    for encoding in (first, second, "cp1252", "cp1250", "cp850", "mac-roman"):
        text = b", ".join(word[:30] for word in samples).decode(encoding, "replace")
        readings.setdefault(text, Answer(text, {"encoding": encoding}))
    table.record.questions["Which of these is spelt as in your file?"] = [*readings.values()]

    line = raw.count(b"\n", 0, raw.index(samples[0])) + 1
    options = {each: table.option(f"--encoding {each}", f"encoding: {each}") for each in (first, second)}
    if unclear:
        choices = [f"If it says {quoted(unclear[0].decode(each, 'replace'))}, add {options[each]}." for each in options]
        raise table.error(line, f"this file is not UTF-8, and its encoding is unclear. {' '.join(choices)} {_OR_SAVE}")
    shown = first_few(quoted(word.decode(first, "replace")) for word in words)
    cure = f"To be sure, check those words and add {options[first]}. {_OR_SAVE}"
    table.problems.warn(table.at(line), f"this file is not UTF-8. It was read as {first}, giving {shown}. {cure}")
    return first


def _swallowed_rows(cell: str, column: int, delimiter: str, is_spaced: bool = False) -> int:
    """How many rows a quoted cell seems to have run on into: its later lines are divided as rows are.

    A comma before a space or inside 1,000 is prose, unless the file `is_spaced` throughout.
    """
    later = [line for line in cell.split("\n")[1:] if line.strip()]
    prose = "" if is_spaced or delimiter == "\t" else r"(?! |(?<=[0-9],)[0-9]{3}\b)"
    divisions = len(re.findall(re.escape(delimiter) + prose, cell)) if later else 0
    return cell.count("\n") if later and divisions >= len(later) * max(1, column) else 0


def _tab_rows(text: str) -> Iterator[list[str]]:
    """Tab-separated text has no one rule. Some programs wrap a cell in quotes where it needs them, and some never."""
    wraps_all = bool(_WRAPPED.match(text.lstrip())) and all(
        not cell or _WRAPPED.fullmatch(cell) for cell in text.lstrip().partition("\n")[0].split("\t", WIDEST_ROW)
    )
    # Excel also wraps a cell that holds a comma, but never leaves a quote mark unwrapped.
    is_typed = '"' in text and any(
        '"' in cell and (inside is None or not re.search('[",;\t\n]|^$', inside))
        for row in _cells(text)
        for cell, inside in row
    )
    needs_wrapping = re.compile("" if wraps_all else '["\t\n]|^$' if is_typed else '[",;\t\n]|^$')
    for row in _cells(text):
        yield [
            cell if inside is None or not needs_wrapping.search(inside) else inside.replace('""', '"')
            for cell, inside in row
        ]


def _cells(text: str) -> Iterator[list[tuple[str, str | None]]]:
    """Each cell as it is written, with what is inside its quotes if they could be wrapping it."""
    at = 0
    while at < len(text):
        if line := _LINE.match(text, at):
            at = line.end()
            yield [(cell, None) for cell in line[1].split("\t", WIDEST_ROW)]
            continue
        row: list[tuple[str, str | None]] = []
        ending = "\t"
        while ending == "\t" and len(row) <= WIDEST_ROW:
            if (found := _WRAPPED.match(text, at)) and not _swallowed_rows(found[1], len(row), "\t"):
                row.append((f'"{found[1]}"', found[1]))
            else:
                found = next(_TYPED.finditer(text, at))
                row.append((found[1], None))
            at, ending = found.end(), found[2]
        yield row
        if len(row) > WIDEST_ROW:
            return  # the file is refused at this row
