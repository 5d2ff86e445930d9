"""An export's folder: safe names in it, and replacing the last export without touching anyone else's files."""

import hashlib
import re
import sys
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.printing.output import write_files
from generator.source.problems import UserError

_MANIFEST = ".exported.json"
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


class _Manifest(BaseModel):
    version: int = 1
    files: dict[str, str] = {}
    """The digest of each file that the export wrote."""


class _Spool(Mapping[Path, bytes | None]):
    """Contents that wait on disk, so that memory does not grow with the export."""

    def __init__(self, sources: Mapping[Path, Path | None]) -> None:
        self._sources = sources

    def __getitem__(self, target: Path) -> bytes | None:
        source = self._sources[target]
        return source.read_bytes() if source else None

    def __iter__(self) -> Iterator[Path]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def replace_export(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[str]:
    """Write all of these or none, remove what is left of the last export, and return the names written."""
    ours, manifest = _untouched_since_written(folder), _Manifest()
    sources: dict[Path, Path | None] = dict.fromkeys(ours)
    with tempfile.TemporaryDirectory() as spool:

        def keep(name: str, data: bytes) -> None:
            waiting = sources[folder / name] = Path(spool, _digest(name.encode()))
            waiting.write_bytes(data)

        for name, data in files:
            target = folder / name
            if target.is_file() and target not in ours and target.read_bytes() != data:
                message = "was edited, or is not from an export, and this one would overwrite it"
                raise UserError(f"{target} {message}. Move it, or choose another --out.")
            manifest.files[name] = _digest(data)
            keep(name, data)
        keep(_MANIFEST, manifest.model_dump_json().encode())
        write_files(_Spool(sources))
    return list(manifest.files)


def _untouched_since_written(folder: Path) -> set[Path]:
    try:
        written = _Manifest.model_validate_json((folder / _MANIFEST).read_bytes()).files
    except (OSError, ValidationError):
        return set()
    # Going by what is in the folder means that no entry can lead out of it.
    listed = {file: written.get(file.relative_to(folder).as_posix()) for file in folder.rglob("*") if file.is_file()}
    return {file for file, digest in listed.items() if digest and digest == _digest(file.read_bytes())}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
