"""The zip file that a workbook is, unpacked within limits."""

import io
import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.source.problems import Place, error_at

_MOST_BYTES = 200_000_000
_MOST_TAGS = 2_500_000
_MOST_OTHER_TAGS = 200_000
"""Outside the sheets and their text. Styles are far slower to read than cells."""
_MOST_PARTS = 5000
_CHUNK = 4_000_000
# A sheet that was formatted by whole columns may list a million rows of these.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')


def unpack(file: Path) -> ZipFile:
    """A copy in memory, without pictures or empty rows, that is small enough to read in seconds."""
    too_large = error_at(
        Place(file),
        f"unpacked, this workbook is over the limit of {_MOST_BYTES // 10**6} MB or {_MOST_TAGS:,} XML tags. "
        "Copy the rows that hold cards into a new workbook, or save them as CSV.",
    )
    copy, tags, other_tags = io.BytesIO(), 0, 0
    with ZipFile(file) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > _MOST_BYTES:
            raise too_large
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                raise ValueError("it is compressed in a way that no spreadsheet program uses")
            with packed.open(part) as source, unpacked.open(name, "w") as target:
                while "/media/" not in name and (chunk := source.read(_CHUNK)):
                    chunk = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk))
                    tags += chunk.count(b"<")
                    other_tags += chunk.count(b"<") if name in ("xl/styles.xml", "xl/workbook.xml") else 0
                    if tags > _MOST_TAGS or other_tags > _MOST_OTHER_TAGS:
                        raise too_large
                    target.write(chunk)
    return ZipFile(copy)
