"""Safe names for an export's files, and a zip to hold them."""

import io
import re
import sys
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Mapping

_LONGEST_NAME = 40  # at four bytes a character, still far inside every file system's limit
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class FileNames:
    """Gives out names that are legal, and different from each other, on any disk."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def take(self, text: str) -> str:
        encoding = sys.getfilesystemencoding()
        text = unicodedata.normalize("NFKC", text).lower().encode(encoding, "ignore").decode(encoding)
        words = re.findall(r"[^\W_]+", re.sub("['’]", "", text))
        stem = name = "-".join(words)[:_LONGEST_NAME].rstrip("-") or "card"
        while (folded := name.upper().casefold()) in self._taken or _RESERVED_ON_WINDOWS.fullmatch(name):
            self._tries[stem] += 1
            name = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(folded)
        return name


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It holds no dates, so the same files always make the same zip."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16  # or only its owner could read a file once it is unpacked
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
