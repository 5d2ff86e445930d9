"""The folders whose scripts may run. A script is code, so only a command typed on this computer adds one."""

import json
import shlex
from pathlib import Path

from generator.common.atomic import write_atomically
from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.home import data_folder

_FORMAT = 1


def is_trusted(folder: str) -> bool:
    return folder in _trusted_folders()


def require_trust(folder: str, title: str) -> None:
    if not is_trusted(folder):
        path = Path(folder)
        shown = f"./{path.relative_to(Path.cwd()).as_posix()}" if path.is_relative_to(Path.cwd()) else path.as_posix()
        raise AdvisedError(
            f"{title} is played by a script, which is a program and can do anything that you can on this computer.",
            f"If you trust its author, allow it with: referee trust {shlex.quote(shown)}",
            "It cannot be allowed from a page. The host can allow it with 'referee trust' and the game's folder.",
        )


def set_trust(folder: str, is_allowed: bool) -> None:
    from filelock import FileLock

    data_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(_file().with_suffix(".lock")):
        folders = sorted({*_trusted_folders(), folder} - (set() if is_allowed else {folder}))
        write_atomically(_file(), json.dumps({"format": _FORMAT, "folders": folders}, indent=1).encode())


def _file() -> Path:
    return data_folder() / "trusted.json"


def _trusted_folders() -> list[str]:
    try:
        stored = json.loads(_file().read_bytes())
    except FileNotFoundError:
        return []
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"format": 1, "folders": list(folders)} if all(isinstance(folder, str) for folder in folders):
            return folders
    raise UserError(f"{_file()} cannot be read. Delete it, and trust each game again.")
