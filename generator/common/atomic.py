"""Writing one file so that a kill, a power cut or a second process leaves the old one or the new, whole."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Also removes what a killed write of the same file left behind. The folder must exist. Raises OSError."""
    with naming_in_errors(path):
        while not _replace(path, data):
            pass
    for leftover in path.parent.glob(_draft_name(glob.escape(path.name), "?" * 8)):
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


def _replace(path: Path, data: bytes) -> bool:
    """False if another process, having written the same file, took our draft for a leftover."""
    # Not tempfile: it gives a file owner-only permissions, which a rename keeps.
    draft = path.with_name(_draft_name(path.name, os.urandom(4).hex()))
    try:
        write_to_disk(draft, data)
        with suppress(FileNotFoundError):
            draft.replace(path)
            return True
        return False
    finally:
        draft.unlink(missing_ok=True)


def _draft_name(name: str, tag: str) -> str:
    return f".{name}.{tag}.writing"
