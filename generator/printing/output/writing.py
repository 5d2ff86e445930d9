"""Changing several files of a folder at once: a failure, a kill or a second process leaves the old or the new, whole.

New files wait in a work folder, with a plan of what each replaces. Moving them in takes many renames, so they are
first made in a staging copy, which holds the folder's place while they are made again in the folder itself. (The folder
comes back because shells and PDF viewers hold on to it.) Where two folders cannot be swapped in one step, the plan is
marked as begun instead, and the next run finishes a plan that was cut short.
"""

import ctypes
import errno
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.common.atomic import write_atomically, write_to_disk
from generator.common.console import warn, with_progress
from generator.common.problems import UserError

_LOCK, _WORK = ".pnp-lock", ".pnp-writing"
_PLAN, _BEGUN = "plan.json", "begun"
_DIGEST_LENGTH = 24

_Plan = dict[str, tuple[str | None, str | None]]
"""The digest of each file before and after, or None for no file."""
_FROM_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


class Writer:
    """Files are named by their path in the folder, with '/'. Nothing there changes until `commit`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._plan: _Plan = {}

    def put(self, name: str, data: bytes | None) -> None:
        """None removes the file."""
        target = self.folder / name
        with _explaining(target):
            if target.exists():
                target.open("r+b").close()  # fails for a folder, and for a read-only or locked file
            if data is not None:
                if blocked := next((parent for parent in target.parents if parent.is_file()), None):
                    raise UserError(f"Cannot write {target}: {blocked} is a file. Move it, or choose another folder.")
                write_to_disk(waiting_file(self.folder, name), data)
            self._plan[name] = digest_of(target), None if data is None else digest(data)

    def commit(self) -> None:
        folder = self.folder.resolve()
        with _explaining(self.folder):
            write_atomically(folder / _WORK / _PLAN, json.dumps(self._plan).encode())
            is_staged = _staging_copy_took_over(folder)
            if not is_staged:
                (folder / _WORK / _BEGUN).touch()
        if is_staged:
            with suppress(OSError):  # the staging copy is whole, so it can stay
                _carry_out(_staging_copy_of(folder))
                _exchange(folder, _staging_copy_of(folder))
        else:
            _finish(folder)


@contextmanager
def writing(folder: Path) -> Iterator[Writer]:
    """Wait for any other writer, and tidy up after one that was killed."""
    with _explaining(folder):
        real = folder.resolve()
        made = [each for each in (real, *real.parents) if not each.exists()]
        lock = _take_lock(real)
    try:
        with _explaining(folder):
            _finish(real)
            _tidy(real)
            (real / _WORK).mkdir()  # not tempfile: on Windows its owner-only permissions would pass to every file
        yield Writer(folder)
    finally:
        with suppress(OSError):  # the next run tries again
            if not (real / _WORK / _BEGUN).exists():
                _tidy(real)
        with suppress(OSError):  # Windows refuses, and filelock removes it there
            (real / _LOCK).unlink()
        lock.release()
        with suppress(OSError):  # unless something was written
            for each in made:
                each.rmdir()


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write all of these or none, whatever was there. For a game's output, use `output_folder`."""
    if len(files) == 1:
        [(file, data)] = files.items()
        with _explaining(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            if file.exists():
                file.open("r+b").close()
            write_atomically(file, data)
        return
    with writing(Path(os.path.commonpath(list(files)))) as writer:
        for file, data in with_progress(list(files.items()), "Writing files"):
            writer.put(file.relative_to(writer.folder).as_posix(), data)
        writer.commit()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]


def digest_of(file: Path) -> str | None:
    if not file.is_file():
        return None
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()[:_DIGEST_LENGTH]


def is_inside(name: str) -> bool:
    """Whether a name from a stored list stays in its folder."""
    return not Path(name).anchor and ".." not in Path(name).parts


@contextmanager
def _explaining(target: Path, outcome: str = "The earlier files are unchanged.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " If it is open in a viewer, close it." if isinstance(error, PermissionError) else ""
        raise UserError(f"Cannot write {target}: {error.strerror}.{advice} {outcome}") from None


def _take_lock(folder: Path) -> FileLock:
    opened: list[os.stat_result] = []
    lock = FileLock(folder / _LOCK, on_acquired=lambda descriptor: opened.append(os.fstat(descriptor)))
    while True:
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            try:
                lock.acquire(timeout=1)
            except Timeout:
                warn(f"Waiting for another pnp, which is writing in {folder}.")
                lock.acquire()
            # Each holder removes the file, so the one that we locked may no longer be the one that others lock.
            if os.path.samestat(opened[-1], (folder / _LOCK).stat()):
                return lock
        lock.release()


def waiting_file(folder: Path, name: str) -> Path:
    return folder / _WORK / digest(os.fsencode(name))


def _staging_copy_took_over(folder: Path) -> bool:
    if can_exchange():
        with suppress(OSError):
            # The copy's files are hard links, so none is read. This fails on a disk that has no such links.
            shutil.copytree(folder, _staging_copy_of(folder), symlinks=True, copy_function=os.link)
            _carry_out(_staging_copy_of(folder))
            _exchange(folder, _staging_copy_of(folder))
            return True
    return False


def _read_plan(folder: Path) -> _Plan:
    with suppress(FileNotFoundError):
        plan: _Plan = json.loads((folder / _WORK / _PLAN).read_bytes())
        return {name: digests for name, digests in plan.items() if is_inside(name)}
    return {}


def _carry_out(folder: Path) -> None:
    """May be repeated. A file that somebody has saved since the plan was made stays."""
    for name, (before, after) in _read_plan(folder).items():
        target, waiting = folder / name, waiting_file(folder, name)
        if digest_of(target) not in (before, None):
            continue
        if after is None:
            target.unlink(missing_ok=True)
        elif waiting.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            waiting.replace(target)


def _finish(folder: Path) -> None:
    if (begun := folder / _WORK / _BEGUN).exists():
        with _explaining(folder, "Some files may be new already; run the command again to finish."):
            _carry_out(folder)
            begun.unlink()


def _tidy(folder: Path) -> None:
    """Removes the staging copy and the work folder. Whatever somebody saved in that copy goes into the folder."""
    staging_copy, work = _staging_copy_of(folder), folder / _WORK
    if staging_copy.exists():
        ours = _read_plan(staging_copy) | _read_plan(folder)
        for file in list(staging_copy.rglob("*")):
            name = file.relative_to(staging_copy)
            if name.parts[0].startswith(".pnp-") or name.as_posix() in ours or file.is_symlink() or file.is_dir():
                continue
            target = folder / name
            if not target.exists() or file.stat().st_mtime_ns > target.stat().st_mtime_ns:
                target.parent.mkdir(parents=True, exist_ok=True)
                file.replace(target)
        shutil.rmtree(staging_copy)  # before the plan, which says what in it was ours
    if work.exists():
        shutil.rmtree(work)


def _staging_copy_of(folder: Path) -> Path:
    return folder.parent / f".{folder.name}.pnp-staging"


def can_exchange() -> bool:
    return sys.platform in ("linux", "darwin")


def _exchange(one: Path, other: Path) -> None:
    """Swap two folders in one step. Raises OSError where the system or the disk cannot."""
    system, paths = ctypes.CDLL(None, use_errno=True), (bytes(one), bytes(other))
    if hasattr(system, "renameat2"):
        failed = system.renameat2(_FROM_CURRENT_FOLDER, paths[0], _FROM_CURRENT_FOLDER, paths[1], _EXCHANGE)
    elif hasattr(system, "renamex_np"):
        failed = system.renamex_np(*paths, _EXCHANGE)
    else:
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    if failed:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
