"""What one build writes into one game's folder: everything, a selection, or the cards that changed."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.printing.card_sheets import card_document
from generator.printing.changes import Changes, after_printing, describe, find_changes
from generator.printing.document import Document
from generator.printing.kit import PARTS, Kit
from generator.printing.paper import Backs
from generator.printing.record import RECORD_FILE, Item, Record, items_of, read_record
from generator.source.problems import UserError

_CHANGED_FILE = "changed.pdf"


class Build(NamedTuple):
    documents: dict[Path, Document]
    others: dict[Path, bytes | None]
    """The record, and None for each file that is out of date."""
    report: tuple[str, ...] = ()

    def files(self) -> dict[Path, bytes | None]:
        return self.others | {file: document.pdf for file, document in self.documents.items()}


def full_build(whole: Kit, chosen: Kit, folder: Path) -> Build:
    """`chosen` is `whole` itself, or a selection from it."""
    documents = {folder / f"{part}.pdf": document for part, document in chosen.documents()}
    if not documents:
        return Build({}, {})
    record = None
    with suppress(UserError):  # this build replaces a record that cannot be read
        record = read_record(folder)
    record = record or Record([], [])
    record = record.followed_by(after_printing(record.items, whole, chosen))
    outdated = [_CHANGED_FILE, *(f"{part}.pdf" for part in PARTS)] if chosen is whole else []
    return Build(documents, {**{folder / name: None for name in outdated}, folder / RECORD_FILE: record.to_bytes()})


def changed_build(whole: Kit, chosen: Kit, folder: Path, again: bool) -> Build:
    """With `again`, the last build that found anything new is taken as never printed."""
    record, title = read_record(folder), whole.game.title
    if record is None:
        note = f"{title}: there is no earlier build in {folder}, so this is a full one."
        return full_build(whole, chosen, folder)._replace(report=(note,))
    held = record.before if again else record.items
    changes = find_changes(held, whole, chosen)
    has_swaps = bool(changes.reprint or changes.withdrawn)
    updated = Record(changes.held, held if has_swaps else record.before)
    file = folder / _CHANGED_FILE
    documents = {file: card_document(changes.reprint, f"{title} changes", whole.options)} if changes.reprint else {}
    report = _swaps(changes, held, whole) if has_swaps else [f"{title}: no card has changed since the last build."]
    if not has_swaps and file.exists():
        report.append(f"Removed {file}. If you have not printed it yet, --changed --again brings it back.")
    for part in changes.other_parts:
        report.append(f"The {part} changed{' too' if has_swaps else ''}. To reprint, build with --only {part}.")
    return Build(documents, {file: None, folder / RECORD_FILE: updated.to_bytes()}, tuple(report))


def _swaps(changes: Changes, held: list[Item], kit: Kit) -> list[str]:
    lines = []
    if changes.withdrawn:
        lines += [f"{kit.game.title}: take out of the deck", *describe(changes.withdrawn, held)]
    if changes.reprint:
        new = list(items_of(Kit(kit.game, kit.options, changes.reprint)))
        lines += [f"{kit.game.title}: print and put in", *describe(new, changes.held)]
        styles = {item.style for item in changes.held if item.part == "cards"}
        if len({style.ink for style in styles}) > 1:
            lines.append("The deck will mix --ink colour and --ink low. A full build makes it match.")
        if len({style.backs == Backs.NONE for style in styles}) > 1:
            lines.append("The deck will mix cards with and without backs. A full build makes it match.")
    return lines
