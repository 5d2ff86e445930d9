"""Writing files so that a failure leaves the last good ones as they were."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from generator.source.problems import UserError


def write_files(files: Mapping[Path, bytes | None]) -> None:
    """Write all of these or none. None removes a file that is out of date."""
    target = next(iter(files), Path())
    try:
        with ExitStack() as clean_up, ExitStack() as roll_back:
            staging: dict[Path, Path] = {}
            for index, (target, data) in enumerate(files.items()):
                if target.parent not in staging:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    staging[target.parent] = Path(tempfile.mkdtemp(prefix=".writing-", dir=target.parent))
                    clean_up.callback(shutil.rmtree, staging[target.parent], ignore_errors=True)
                if target.exists():
                    target.open("r+b").close()  # fails for a folder, and for a read-only or locked file
                if data is not None:
                    (staging[target.parent] / f"new-{index}").write_bytes(data)
            for index, (target, data) in enumerate(files.items()):
                if target.exists():
                    old = target.replace(staging[target.parent] / f"old-{index}")
                    roll_back.callback(os.replace, old, target)
                if data is not None:
                    (staging[target.parent] / f"new-{index}").replace(target)
                    roll_back.callback(target.unlink)
            roll_back.pop_all()
    except OSError as error:
        advice = " If it is open in a viewer, close it." if isinstance(error, PermissionError) else ""
        raise UserError(f"Cannot write {target}: {error.strerror}.{advice} The earlier files are unchanged.") from None
