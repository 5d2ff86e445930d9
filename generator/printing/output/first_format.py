"""Opening what release 0.1 left in an output folder. No other module knows that format.

Its folder has no manifest. Its print record has no sources, and the looks in it are of type that has since been set
anew, so they match nothing that is drawn today.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.common.problems import UserError
from generator.common.wording import listed
from generator.printing.document import unedited_pdf_title
from generator.printing.kit import PARTS
from generator.printing.output.changes import Changes
from generator.printing.output.record import CHANGED_FILE, RECORD_FILE, PrintedItem, cards_in, read_record
from generator.printing.output.writing import digest_of, is_inside
from generator.source.files.locate import GAME_FILE
from generator.source.model.game import Game


class _ExportList(BaseModel, defer_build=True):
    files: dict[str, str]


def names_printed(folder: Path, game: Game) -> set[str]:
    """The cards and pieces on record, which tell whose folder it is. None are needed if a deck is the game's."""
    items = _items(folder)
    # A bare file's deck is named after the file, which is just what two games in one output folder have in common.
    if game.file.name == GAME_FILE and {deck.name for deck in game.decks} & {item.deck for item in items}:
        return set()
    return {item.name for item in items if item.part in ("cards", "pieces") and item.name}


def files_written(folder: Path, game: Game) -> dict[str, str]:
    """What a manifest would list, as told by the record, the PDFs' titles and each export's own list."""
    recorded = {name for item in _items(folder) for name in (CHANGED_FILE, f"{item.part}.pdf")}
    titles = {name: unedited_pdf_title(folder / name) for name in (CHANGED_FILE, *(f"{part}.pdf" for part in PARTS))}
    built = [name for name, title in titles.items() if title and (name in recorded or title.startswith(game.title))]
    built += [RECORD_FILE] if recorded or built else []
    files = {name: written for name in built if (written := digest_of(folder / name))}
    for listing in folder.glob("*/.exported.json"):
        with suppress(ValidationError):
            exported = _ExportList.model_validate_json(listing.read_bytes()).files
            exported[listing.name] = digest_of(listing) or ""
            files |= {f"{listing.parent.name}/{name}": each for name, each in exported.items() if is_inside(name)}
    return files


def without_new_type(changes: Changes, title: str) -> tuple[Changes, list[str]]:
    """Leaves out of the swaps whatever may differ only in its type, and returns sentences that say so instead."""
    old, new = [item for item in changes.spare if item.front_source is None], changes.missing
    retyped, edited = _divided(new, old)
    spare = [*_divided(old, new)[1], *(item for item in changes.spare if item.front_source is not None)]
    notes = []
    if cards_in(retyped):
        notes += [
            f"{title}: an earlier release built these cards, and every card's type has changed since.",
            f"That can hide an edit, so {CHANGED_FILE} holds them all. Cards that you have not edited play as before.",
        ]
    if parts := list(dict.fromkeys(item.part for item in retyped if item.part != "cards")):
        cure = "If you made edits, reprint with --only."
        notes.append(f"An earlier release built the {listed(parts)}, in older type. {cure}")
    return changes._replace(spare=spare, missing=edited), notes


def _divided(items: Iterable[PrintedItem], others: Iterable[PrintedItem]) -> tuple[list[PrintedItem], ...]:
    """The items that each match one of the others, and the rest. Only a name and the start of a text can match."""

    def as_recorded(item: PrintedItem) -> object:
        return item.part if item.part == "board" else (item.part, item.deck, item.name, item.hint)

    twins, paired, rest = Counter(map(as_recorded, others)), list[PrintedItem](), list[PrintedItem]()
    for item in items:
        twins[as_recorded(item)] -= 1
        (paired if twins[as_recorded(item)] >= 0 else rest).append(item)
    return paired, rest


def _items(folder: Path) -> list[PrintedItem]:
    with suppress(UserError):
        if record := read_record(folder):
            return [item for state in record.states for item in state]
    return []
