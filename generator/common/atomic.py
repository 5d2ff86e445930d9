"""Writing one file so that a kill, a power cut or a second process leaves the old one or the new, whole."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Also removes what a killed write of the same file left behind. The folder must exist. Raises OSError."""
    while True:
        # Not tempfile: it gives a file owner-only permissions, which a rename keeps.
        draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.writing")
        try:
            with naming_in_errors(path):
                write_to_disk(draft, data)
            with suppress(FileNotFoundError):  # another writer of this file took our draft for a leftover
                draft.replace(path)
                break
        finally:
            draft.unlink(missing_ok=True)
    for leftover in path.parent.glob(f".{glob.escape(path.name)}.{'?' * 8}.writing"):
        with suppress(OSError):  # Windows refuses while another process is writing it
            leftover.unlink()


@contextmanager
def naming_in_errors(path: Path) -> Iterator[None]:
    """A write that meets a full disk raises an OSError with no file's name in it."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def write_to_disk(path: Path, data: bytes) -> None:
    """Returns once the bytes are on the disk, so that a later rename cannot get there before them."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
