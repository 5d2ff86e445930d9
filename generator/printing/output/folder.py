"""A game's output folder: whose it is, and which of its files pnp wrote and so may replace or remove."""

import os
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from pydantic import BaseModel, ValidationError

from generator.common.problems import UserError
from generator.common.translated import id_of
from generator.printing.output import first_format
from generator.printing.output.record import RECORD_FILE
from generator.printing.output.writing import Writer, digest, digest_of, is_inside, waiting_file, writing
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
    """The names of the game's cards and pieces, by which it is recognised after it has moved."""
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


class OutputFolder:
    """Files are named by their path in the folder, with '/'. Nothing there changes until `commit`."""

    def __init__(self, writer: Writer, manifest: Manifest) -> None:
        self.path, self._writer, self._manifest = writer.folder, writer, manifest
        self._earlier = dict(manifest.files)
        self._selections = set(manifest.selections)
        self._written: set[str] = set()

    def is_ours(self, name: str) -> bool:
        """Whether the file is there just as an earlier run wrote it. A record that got damaged is still ours."""
        found = digest_of(self.path / name) if name in self._earlier else None
        return found is not None and (found == self._earlier[name] or name == RECORD_FILE)

    def adopt(self, name: str) -> None:
        """Lets this run replace a file whose contents it has read and will carry over."""
        self._earlier[name] = digest_of(self.path / name) or ""

    def shows(self, name: str, look: str) -> bool:
        """Whether the picture there was last exported from a drawing with this fingerprint."""
        return self._manifest.looks.get(name) == look

    def put(self, name: str, data: bytes, look: str = "") -> None:
        target = self.path / name
        if target.is_file() and not self.is_ours(name) and digest_of(target) != digest(data):
            message = "was edited, or is not from a build or an export, and this one would overwrite it"
            raise UserError(f"{target} {message}. Move it, or choose another --out.")
        self._writer.put(name, data)
        self._manifest.files[name] = digest(data)
        self._manifest.looks[name] = look
        self._selections.discard(name)
        self._written.add(name)

    def put_selection(self, name: str, data: bytes) -> str | None:
        """Write part of what the file usually holds. If the whole was there it is kept, under the name returned."""
        kept = self.keep_as_whole(name)
        self.put(name, data)
        self._selections.add(name)
        return kept

    def keep_as_whole(self, name: str) -> str | None:
        """If the file is ours and is no selection, copy it to the name returned."""
        kept = whole_of(name) if self.is_ours(name) and name not in self._selections else None
        if kept:
            self.put(kept, (self.path / name).read_bytes())
        return kept

    def remove_earlier(self, name: str) -> None:
        """Removes a file of an earlier run, unless this run has written it again or somebody has edited it."""
        if name in self._written:
            return
        if self.is_ours(name):
            self._writer.put(name, None)
        self._manifest.files.pop(name, None)
        self._selections.discard(name)

    def remove_earlier_under(self, *starts: str) -> None:
        for name in self._earlier:
            if name.startswith(starts):
                self.remove_earlier(name)

    def read(self, name: str) -> bytes:
        """What the file will hold after `commit`."""
        return (waiting_file(self.path, name) if name in self._written else self.path / name).read_bytes()

    def commit(self) -> None:
        self._manifest.files = dict(sorted(self._manifest.files.items()))
        looks = self._manifest.looks
        self._manifest.looks = {name: looks[name] for name in self._manifest.files if looks.get(name)}
        self._manifest.selections = sorted(self._selections)
        self._writer.put(MANIFEST_FILE, self._manifest.model_dump_json().encode())
        self._writer.commit()


@contextmanager
def output_folder(path: Path, game: Game) -> Iterator[OutputFolder]:
    """No other pnp writes there until the block ends. Raises UserError if the folder is another game's."""
    with writing(path) as writer:
        yield OutputFolder(writer, claim(path, game))


def whole_of(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.with_stem(f"{path.stem}-whole"))
