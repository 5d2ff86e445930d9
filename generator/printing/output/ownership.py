"""Which game an output folder belongs to, and which of its files pnp wrote."""

import os
from collections.abc import Iterator, Set
from contextlib import closing, suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.common.problems import UserError
from generator.common.translated import original
from generator.printing.kit import PARTS
from generator.printing.output.record import CHANGED_FILE, RECORD_FILE, read_record
from generator.printing.output.writing import digest_of, is_inside
from generator.source.files.locate import GAME_FILE, bundled_games, name_as_text, picture_decks
from generator.source.model.game import Game

MANIFEST_FILE = ".pnp-output.json"
_VERSION = 1
_BUNDLED = "bundled:"
_FIRST_EXPORT_LISTS = "*/.exported.json"


class _Versioned(BaseModel, defer_build=True):
    version: int = _VERSION


class _FileList(_Versioned):
    files: dict[str, str]
    """The digest of each file as it was written, by its path in the folder."""


class Manifest(_FileList):
    game: str
    """The way from the folder to the game's file, which holds when both are moved or copied together."""
    names: list[str]
    """Of its cards and pieces, by which the game is known after it has moved."""
    selections: list[str] = []
    """The files that hold only what --only chose."""


def claim(folder: Path, game: Game) -> Manifest:
    """The folder's manifest, made out to `game`. Raises UserError if the folder is another game's."""
    address, names = _address(game, folder), _names(game)
    if not (stored := _read_manifest(folder)):
        return Manifest(game=address, names=sorted(names), files=_files_without_manifest(folder, game))
    if stored.game != address and not _has_moved(stored, folder, game):
        is_bundled = stored.game.startswith(_BUNDLED)
        source = os.path.normpath(folder.resolve() / stored.game)
        raise _taken(folder, f"the bundled game '{stored.game.removeprefix(_BUNDLED)}'" if is_bundled else source)
    files = {name: written for name, written in stored.files.items() if is_inside(name)}
    return Manifest(game=address, names=sorted(names), files=files, selections=stored.selections)


def unedited_pdf_title(file: Path) -> str | None:
    """None unless pnp made this PDF and nothing has saved it since: an editor appends to it, or lays it out anew."""
    data = file.read_bytes() if file.is_file() else b""
    if data.count(b"startxref") != 1 or b"% ReportLab generated PDF document" not in data[-1000:]:
        return None
    import pypdfium2

    with suppress(pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(data)) as pdf:
        if pdf.get_metadata_value("Creator") == "ascension-pnp":
            return str(pdf.get_metadata_value("Title"))
    return None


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
    return {original(design.name) for design in (*game.cards(), *game.pieces) if design.name}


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


def _files_without_manifest(folder: Path, game: Game) -> dict[str, str]:
    """Release 0.1 kept no manifest, so the print record and the files themselves have to tell."""
    files = {name: written for name in _built_files(folder, game) if (written := digest_of(folder / name))}
    for listing in folder.glob(_FIRST_EXPORT_LISTS):
        with suppress(ValidationError):
            listed = _FileList.model_validate_json(listing.read_bytes()).files
            listed[listing.name] = digest_of(listing) or ""
            files |= {f"{listing.parent.name}/{name}": written for name, written in listed.items() if is_inside(name)}
    return files


def _built_files(folder: Path, game: Game) -> Iterator[str]:
    record = None
    with suppress(UserError):
        record = read_record(folder)
    items = [item for state in record.states for item in state] if record else []
    # A bare file's deck is named after the file, which is just what two games in one output folder have in common.
    decks = {deck.name for deck in game.decks} if game.file.name == GAME_FILE else set()
    names = {item.name for item in items if item.part in ("cards", "pieces") and item.name}
    if not _are_alike(names, _names(game)) and not any(item.deck in decks for item in items):
        raise _taken(folder, f"a game with other cards, such as '{min(names - _names(game), default=min(names))}'")
    recorded = {CHANGED_FILE, *(f"{item.part}.pdf" for item in items)} if record else set()
    titles = {name: unedited_pdf_title(folder / name) for name in (CHANGED_FILE, *(f"{part}.pdf" for part in PARTS))}
    pdfs = [name for name, title in titles.items() if title and (name in recorded or title.startswith(game.title))]
    yield from pdfs
    if record or pdfs:
        yield RECORD_FILE
