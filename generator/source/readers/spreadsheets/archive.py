"""The zip file that a workbook is, unpacked within limits."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.common import limits
from generator.common.problems import Place, UserError, error_at

_CHUNK = 4_000_000
# A sheet that was formatted by whole columns may list a million rows of these.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
# Strict Open XML is the usual format under other namespaces, and openpyxl knows only the usual ones.
_STRICT = re.compile(rb'="http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/')


@contextmanager
def open_workbook(file: Path) -> Iterator[ZipFile]:
    try:
        # openpyxl warns of what it cannot save.
        with warnings.catch_warnings(action="ignore"), _unpack(file) as archive:
            yield archive
    except (UserError, PermissionError):
        raise
    except Exception as error:  # a damaged file can make a zip or XML reader raise almost anything
        cure = f"Save it again as {file.suffix}, without a password. If it is a CSV file, rename it to end in .csv."
        raise error_at(Place(file), f"this cannot be read as a workbook ({str(error)[:100]}). {cure}") from None


def is_picture_part(name: str) -> bool:
    return "/media/" in name or "/richData/" in name or (name.startswith("Pictures/") and not name.endswith("/"))


def _unpack(file: Path) -> ZipFile:
    """A copy in memory, without pictures or empty rows, that is small enough to read in seconds."""
    too_large = error_at(
        Place(file),
        f"unpacked, this workbook is over the limit of {limits.WORKBOOK_BYTES // 10**6} MB "
        f"or {limits.WORKBOOK_TAGS:,} XML tags. "
        "Copy the rows that hold cards into a new workbook, or save them as CSV.",
    )
    copy, tags, other_tags = io.BytesIO(), 0, 0
    with ZipFile(file) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        size = sum(part.file_size for part in parts.values())
        if len(parts) > limits.WORKBOOK_PARTS or size > limits.WORKBOOK_BYTES:
            raise too_large
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                raise ValueError("it is compressed in a way that no spreadsheet program uses")
            with packed.open(part) as source, unpacked.open(name, "w") as target:
                while not is_picture_part(name) and (chunk := source.read(_CHUNK)):
                    chunk = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk))
                    chunk = _STRICT.sub(rb'="http://schemas.openxmlformats.org/\1/2006/', chunk)
                    tags += chunk.count(b"<")
                    other_tags += chunk.count(b"<") if name in ("xl/styles.xml", "xl/workbook.xml") else 0
                    if tags > limits.WORKBOOK_TAGS or other_tags > limits.WORKBOOK_STYLE_TAGS:
                        raise too_large
                    target.write(chunk)
    return ZipFile(copy)
