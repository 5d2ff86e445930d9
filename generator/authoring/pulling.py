"""Renewing the card files that are copies of a web address, without ever losing an edit that was made here."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.authoring.download import download, file_address
from generator.common.problems import Problems, UserError, error_at
from generator.printing.output.differences import Entry, compare, entries_in
from generator.printing.output.writing import digest, digest_of, write_files
from generator.refereeing import read_with_settings
from generator.source.files import gate
from generator.source.files.locate import CARD_FILE_SUFFIXES, GAME_FILE, local_path
from generator.source.model.game_file import DeckEntry
from generator.source.model.locale import Locale
from generator.source.readers.cards.files import read_entries
from generator.source.readers.game_folder import GameFolderReader
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation.translator import Asked
from generator.source.templating.fill_ins import filled_in

PULLED_FILE = ".pnp-pulled.json"
"""In the game's folder: the digest of each copy as it was fetched, by which a later edit is known."""


def pulled_record(digests: dict[str, str]) -> bytes:
    return json.dumps({"version": 1, "files": digests}, indent=2).encode()


def pull(file: Path, tell: Callable[[str], None], may_replace: bool = False) -> None:
    """Renews every copy in a game, or none. `tell` gets each address before it is fetched, and then what changed."""
    if file.name != GAME_FILE or not file.exists():
        raise UserError(f"Only a game with a {GAME_FILE} can be pulled. Start one with: pnp new DIR --from ADDRESS")
    reader, home = GameFolderReader(gate.behind_gate(file), Problems(), (), Asked(None, False)), file.parent
    fetched, before = _fetch_all(reader, tell), _entries(file, Problems())
    digests, files, notes = dict[str, str](), dict[Path, bytes](), []
    with suppress(OSError, ValueError, LookupError, TypeError):  # without a record, every copy counts as edited
        digests = dict(json.loads((home / PULLED_FILE).read_bytes())["files"])
    for name, data in fetched.items():
        copy, found = home / name, digest_of(home / name)
        if found not in (None, digests.get(name), digest(data)):
            if not may_replace and digest(data) == digests.get(name):
                notes.append(f"{name} has nothing new at its source, so the edits that were made here stay.")
                continue
            spare = next(path for n in count(1) if not (path := copy.with_stem(f"{copy.stem}-edited-{n}")).exists())
            if not may_replace:
                fault = f"{copy} is not as it was last fetched, so it may hold edits. Nothing was changed."
                cure = f"Make those edits at its source. Then 'pnp pull --replace' keeps this copy as {spare.name}."
                raise UserError(f"{fault} {cure}")
            write_files({spare: copy.read_bytes()})
            notes.append(f"The edited {name} is now {spare.name}.")
        digests[name] = digest(data)
        files |= {} if found == digests[name] else {copy: data}
    write_files({**files, home / PULLED_FILE: pulled_record(digests)})
    after = _entries(file, problems := Problems())
    if before is None or after is None:
        notes.append("The copy is up to date. What changed is unknown, since the game has or had mistakes.")
    else:
        notes += list(compare(before, after).lines(Locale())) or ["No card has changed."]
    for line in notes:
        tell(line)
    problems.stop_on_errors()


def _fetch_all(reader: GameFolderReader, tell: Callable[[str], None]) -> dict[str, bytes]:
    """What each source gave, by the path of its copy in the game's folder. Several decks may share one workbook."""
    decks = [(_copy_of(deck, reader.file.parent), deck) for deck in reader.entry.decks if deck.source]
    if not decks:
        raise UserError(f"No deck in {reader.file} has a 'source', the web address that its cards come from.")
    addresses: dict[str, str] = {}
    for name, deck in decks:
        address = file_address(deck.source, Path(name).suffix.lower())
        if addresses.setdefault(name, address) != address:
            raise error_at(deck.place("source"), f"{name} has another source already. Give this deck its own file.")
    fetched = {}
    for name, address in addresses.items():
        tell(f"Fetching {name} from {address}")
        fetched[name] = download(address).data
    for name, deck in decks:
        _check_cards(name, fetched[name], reader.sheet_options(deck))
    return fetched


def _copy_of(deck: DeckEntry, home: Path) -> str:
    """A game from a stranger chooses this path, so it may lead only to a card file among the game's own."""
    place = deck.place("cards")
    if isinstance(deck.cards, str) and (path := (home / local_path(deck.cards, place)).resolve()).is_relative_to(home):
        name = path.relative_to(home)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if name.suffix.lower() in CARD_FILE_SUFFIXES and name.name.lower() != GAME_FILE and not is_hidden:
            return name.as_posix()
    raise error_at(place, "beside 'source', 'cards' must name a card file in the game's folder, such as cards.csv.")


def _check_cards(name: str, data: bytes, options: ReadingOptions) -> None:
    """Refuses a file with no cards at all. One with a mistake in a cell is kept, and that is reported later."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, Path(name).name)).write_bytes(data)
        with (problems := Problems()).gathering():
            if read_entries(gate.behind_gate(file), options, problems):
                return
    reason = next((f" ({problem.message})" for problem in problems if problem.is_error), "")
    raise UserError(f"No cards could be read from what came for {name}, so nothing was changed.{reason}")


def _entries(file: Path, problems: Problems) -> list[Entry] | None:
    """None if the game has mistakes, since a card that cannot be read would seem to have gone."""
    with problems.gathering():
        entries = entries_in(filled_in(read_with_settings(file, problems, ReadingOptions()), problems))
    return None if any(problem.is_error for problem in problems) else entries
