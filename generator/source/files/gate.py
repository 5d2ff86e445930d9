"""The one way to a game's files, which keeps a game to its own folder.

The permission travels with the path. `behind_gate` gives a game's first file a gate, and every path that is made from
that one, with `/`, `.parent` or `.resolve()`, has the same gate and will not open or list what is outside it. So games
that share a process or a thread share nothing. A plain path has no gate: it is one of ours, or one that the user typed.
A library that opens a file by its name must be given `admit(file)`.
"""

# Path's own methods raise for an unknown user, a loop of links or a name that is too long, where os.path's do not.
# ruff: noqa: PTH100, PTH110, PTH111, PTH112, PTH113

import os
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, cast

from generator.common import limits
from generator.common.problems import Place, UserError, error_at
from generator.source.files import versions

if sys.platform == "win32":
    from pathlib import WindowsPath as _SystemPath

    _FONT_FOLDERS = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
else:
    from pathlib import PosixPath as _SystemPath

    _FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    _FONT_FOLDERS += ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]

_chosen_root: Path | None = None


class _GatedPath(_SystemPath):
    folders: ClassVar[list[Path]]
    admitted: ClassVar[set[str]]
    refused: ClassVar[set[Place]]

    def open(self, *arguments: Any, **options: Any) -> Any:
        return Path(admit(self)).open(*arguments, **options)

    def iterdir(self) -> Any:
        return (self / each.name for each in Path(admit(self)).iterdir())

    def is_file(self, **options: Any) -> bool:
        versions.note(self)
        return super().is_file(**options)

    def exists(self, **options: Any) -> bool:
        versions.note(self)
        return super().exists(**options)

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_folders, (str(self), self.folders)


def _with_folders(path: str, folders: list[Path]) -> Path:
    # pathlib hands a path's class on to the paths that are made from it, but not its attributes.
    state = {"folders": folders, "admitted": set(), "refused": set()}
    return cast(Path, type("GatedPath", (_GatedPath,), state)(path))


def set_root(folder: Path | None) -> None:
    """Let every game read inside `folder`, as well as its own. With None, only $PNP_ROOT does that."""
    global _chosen_root
    _chosen_root = folder and _real_folder(folder, "--root")


def root() -> Path | None:
    typed = os.environ.get("PNP_ROOT")
    return _chosen_root or (_real_folder(Path(typed), "PNP_ROOT") if typed else None)


def _real_folder(folder: Path, option: str) -> Path:
    if not os.path.isdir(expanded := os.path.expanduser(folder)):
        raise UserError(f"{option} takes a folder, and there is none called '{folder}'.")
    return _real(expanded)


def _real(path: Path | str) -> Path:
    # Unless it is strict, realpath leaves the rest of a path unresolved once it has grown too long.
    return Path(os.path.realpath(path, strict=os.path.exists(path)))


def behind_gate(file: Path) -> Path:
    """`file` with a new gate, which opens onto the folder that holds it and onto the root."""
    return _with_folders(str(file), [_real(file.parent), *filter(None, [root()])])


def gated(file: Path) -> Path:
    """`file` with the gate that it has, or else with a new one."""
    return file if isinstance(file, _GatedPath) else behind_gate(file)


def open_onto_base(expansion: Path, base: Path) -> None:
    """Let an expansion name the files of the game that it extends.

    The user's home is left out, or one stray game.yaml there would open all that they own to any game.
    """
    home = _real(os.path.expanduser("~"))
    if isinstance(expansion, _GatedPath) and isinstance(base, _GatedPath):
        expansion.folders.extend(folder for folder in base.folders if not home.is_relative_to(folder))


def may_read(path: Path) -> bool:
    """Whether the path, once its links are followed, is inside its gate."""
    if not isinstance(path, _GatedPath):
        return True
    fonts = (_real(os.path.expanduser(os.path.expandvars(folder))) for folder in _FONT_FOLDERS)
    try:
        real = _real(path)
        return any(map(real.is_relative_to, path.folders)) or any(map(real.is_relative_to, fonts))
    except OSError:
        return False


def admit(path: Path, place: Place | None = None, typed: str = "") -> Path:
    """The path, unless it is outside its gate. `place` and `typed` say where and how it was named."""
    versions.note(path)
    if may_read(path):
        if isinstance(path, _GatedPath):
            path.admitted.add(os.path.normpath(path))
        return path
    real = Path(os.path.realpath(path))
    folder = real if os.path.isdir(real) else real.parent
    if widest := root():  # there is only one, so the next must hold this one too
        folder = next((each for each in (folder, *folder.parents) if widest.is_relative_to(each)), folder)
    verb = "is" if real == Path(os.path.abspath(path)) else f"leads to {real}, which is"
    quoted = f'"{folder}"' if " " in str(folder) else folder
    cure = f"Put a copy inside, or add --root {quoted} if you trust this game with that folder."
    cast(_GatedPath, path).refused.add(place := place or Place(path))
    raise error_at(place, f"'{typed or path.name}' {verb} outside the game's folder. {cure}")


def places_refused(file: Path) -> set[Place]:
    """Where the files were named that this file's gate has turned down so far."""
    return file.refused if isinstance(file, _GatedPath) else set()


def files_admitted(file: Path) -> list[Path]:
    """The files that have passed this file's gate so far."""
    names = file.admitted if isinstance(file, _GatedPath) else ()
    return [type(file)(name) for name in sorted(names) if os.path.isfile(name)]


def files_in(folder: Path) -> list[Path]:
    """What a folder holds, in order, but for hidden things. One that is missing holds nothing."""
    versions.note(folder)
    return sorted(each for each in folder.iterdir() if not each.name.startswith(".")) if os.path.isdir(folder) else []


def files_under(folder: Path, skipped: tuple[str, ...] = ()) -> Iterator[Path]:
    """The files at every depth, but for hidden ones and the names that are `skipped`.

    A link to a folder outside the gate is refused here. A link to a file is refused when it is read.
    """
    visited = count(1)

    def walk(here: Path, above: tuple[Path, ...]) -> Iterator[Path]:
        if next(visited) > limits.FOLDERS:
            raise error_at(Place(folder), f"this is over the limit of {limits.FOLDERS:,} folders. Move some out of it.")
        for path in files_in(here):
            if path.name in skipped:
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and (real := _real(admit(path))) not in above:
                yield from walk(path, (*above, real))

    return walk(folder, (_real(folder),))
