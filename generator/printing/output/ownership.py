"""Which game an output folder belongs to, and which of its files pnp wrote."""

import os
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.common.problems import UserError
from generator.common.translated import id_of
from generator.printing.output import first_format
from generator.printing.output.writing import is_inside
from generator.source.files.locate import GAME_FILE, MANIFEST_FILE, bundled_games, name_as_text, picture_decks
from generator.source.model.game import Game

_VERSION = 1
_BUNDLED = "bundled:"


class _Versioned(BaseModel, defer_build=True):
    version: int = _VERSION


class Manifest(_Versioned):
    files: dict[str, str]
    """The digest of each file as it was written, by its path in the folder."""
    game: str
    """The way from the folder to the game's file, which holds when both are moved or copied together."""
    names: list[str]
    """Of its cards and pieces, by which the game is known after it has moved."""
    selections: list[str] = []
    """The files that hold only what --only chose."""
    looks: dict[str, str] = {}
    """The fingerprint of the drawing that each exported picture shows. A picture without one may be out of date."""


def claim(folder: Path, game: Game) -> Manifest:
    """The folder's manifest, made out to `game`. Raises UserError if the folder is another game's."""
    address, names = _address(game, folder), _names(game)
    if not (stored := _read_manifest(folder)):
        if not _are_alike(earlier := first_format.names_printed(folder, game), names):
            raise _taken(folder, f"a game with other cards, such as '{min(earlier - names, default=min(earlier))}'")
        return Manifest(game=address, names=sorted(names), files=first_format.files_written(folder, game))
    if stored.game != address and not _has_moved(stored, folder, game):
        is_bundled = stored.game.startswith(_BUNDLED)
        source = os.path.normpath(folder.resolve() / stored.game)
        raise _taken(folder, f"the bundled game '{stored.game.removeprefix(_BUNDLED)}'" if is_bundled else source)
    files = {name: written for name, written in stored.files.items() if is_inside(name)}
    return stored.model_copy(update={"game": address, "names": sorted(names), "files": files})


def _taken(folder: Path, owner: str) -> UserError:
    cure = "Give this game another place with --out DIR, or move that folder away."
    return UserError(f"{folder} holds the output of {owner}, which this would replace. {cure}")


def _read_manifest(folder: Path) -> Manifest | None:
    with suppress(FileNotFoundError, ValidationError):
        data = (folder / MANIFEST_FILE).read_bytes()
        if _Versioned.model_validate_json(data).version > _VERSION:
            raise UserError(f"{folder} was written by a later release of pnp. Upgrade, or choose another --out.")
        return Manifest.model_validate_json(data)
    return None


def _address(game: Game, folder: Path) -> str:
    file = game.file.resolve()
    for name, bundled in bundled_games().items():
        if file == bundled.resolve():
            return _BUNDLED + name
    with suppress(ValueError):  # they are on different drives
        file = Path(os.path.relpath(file, folder.resolve()))
    return name_as_text(file.as_posix())


def _names(game: Game) -> set[str]:
    return {id_of(design.name) for design in (*game.cards(), *game.pieces) if design.name}


def _has_moved(stored: Manifest, folder: Path, game: Game) -> bool:
    if stored.game.startswith(_BUNDLED) or _address(game, folder).startswith(_BUNDLED):
        return False
    if (earlier := folder.resolve() / stored.game).exists():
        return game.file.exists() and earlier.samefile(game.file)
    if earlier.name == GAME_FILE and picture_decks(earlier.parent):  # a folder of pictures, which is still there
        return earlier.parent.samefile(game.file.parent)
    return _are_alike(set(stored.names), _names(game))


def _are_alike(earlier: Set[str], names: Set[str]) -> bool:
    """A game is edited between builds, and two games may both have a Guard: most of the shorter list must match."""
    return not earlier or 2 * len(earlier & names) > min(len(earlier), len(names))
