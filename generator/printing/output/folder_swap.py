"""A copy of a folder that takes its place in one step, so that nobody sees the folder half changed."""

import ctypes
import errno
import os
import shutil
import sys
from collections.abc import Container
from pathlib import Path

_FROM_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def staging_copy_of(folder: Path) -> Path:
    return folder.parent / f".{folder.name}.pnp-staging"


def make_staging_copy(folder: Path) -> Path:
    """Its files are hard links, so none is read or copied. Raises OSError on a disk that has no such links."""
    return Path(shutil.copytree(folder, staging_copy_of(folder), symlinks=True, copy_function=os.link))


def can_exchange() -> bool:
    return sys.platform in ("linux", "darwin")


def exchange(one: Path, other: Path) -> None:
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


def return_saved_files(folder: Path, ours: Container[str]) -> None:
    """Whatever somebody saved in the copy that is about to be discarded goes into the folder."""
    staging_copy = staging_copy_of(folder)
    for file in list(staging_copy.rglob("*")):
        name = file.relative_to(staging_copy)
        if name.parts[0].startswith(".pnp-") or name.as_posix() in ours or file.is_symlink() or file.is_dir():
            continue
        target = folder / name
        if not target.exists() or file.stat().st_mtime_ns > target.stat().st_mtime_ns:
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
