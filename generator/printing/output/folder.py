"""One game's output folder, in which builds and exports replace or remove only what they wrote."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from generator.common.problems import UserError
from generator.printing.output.ownership import Manifest, claim
from generator.printing.output.record import RECORD_FILE
from generator.printing.output.writing import Writer, digest, digest_of, writing
from generator.source.files.locate import MANIFEST_FILE
from generator.source.model.game import Game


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
        """Unless this run has written it again, or it is not ours to remove."""
        if name in self._written:
            return
        if self.is_ours(name):
            self._writer.put(name, None)
        self._manifest.files.pop(name, None)
        self._selections.discard(name)

    def earlier_in(self, subfolder: str) -> list[str]:
        return [name for name in self._earlier if name.startswith(f"{subfolder}/")]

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
