"""What one build writes into one game's folder: everything, a selection, or the cards that changed."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.printing.card_sheets import card_document
from generator.printing.changes import Changes, after_printing, describe, find_changes
from generator.printing.document import Document
from generator.printing.kit import PARTS, Kit
from generator.printing.paper import Backs
from generator.printing.record import RECORD_FILE, Item, Record, cards_in, items_of, read_record
from generator.source.problems import UserError

_CHANGED_FILE = "changed.pdf"


class Build(NamedTuple):
    documents: dict[Path, Document]
    others: dict[Path, bytes | None]
    """The record, and None for each file that is out of date."""
    report: tuple[str, ...] = ()

    def files(self) -> dict[Path, bytes | None]:
        """The PDFs come first, so that a folder that cannot be written is reported by a name that the user expects."""
        pdfs = {file: document.pdf for file, document in self.documents.items()}
        return pdfs | {file: data for file, data in self.others.items() if file not in pdfs}


def full_build(whole: Kit, chosen: Kit, folder: Path) -> Build:
    """`chosen` is `whole` itself, or a selection from it."""
    documents = {folder / f"{part}.pdf": document for part, document in chosen.documents()}
    if not documents:
        return Build({}, {})
    record = None
    with suppress(UserError):  # this build replaces a record that cannot be read
        record = read_record(folder)
    record = record or Record()
    held = after_printing(record.held, whole, chosen)
    record = record.followed_by(held, alters_cards=Counter(cards_in(held)) != Counter(cards_in(record.held)))
    outdated = [_CHANGED_FILE, *(f"{part}.pdf" for part in PARTS)] if chosen is whole else []
    others = {**{folder / name: None for name in outdated}, folder / RECORD_FILE: record.to_bytes()}
    partial = [part for part in ("cards", "pieces") if 0 < len(getattr(chosen, part)) < len(getattr(whole, part))]
    notes = (f"{part}.pdf holds just the chosen {part}, until you next build without --only." for part in partial)
    return Build(documents, others, tuple(notes))


def changed_build(whole: Kit, chosen: Kit, folder: Path, unprinted: int) -> Build:
    """`unprinted` is how many of the latest builds never reached a printer."""
    record, title = read_record(folder), whole.game.title
    if record is None:
        note = f"{title}: no earlier build is on record in {folder}, so everything is new."
        return full_build(whole, chosen, folder)._replace(report=(note,))
    record = record.without_last(unprinted)
    changes = find_changes(record.held, whole, chosen)
    has_swaps = bool(changes.reprint or changes.withdrawn)
    file = folder / _CHANGED_FILE
    documents = {file: card_document(changes.reprint, f"{title} changes", whole.options)} if changes.reprint else {}

    unchanged = f"{title}: no {'card' if chosen is whole else 'chosen card'} has changed since the last build."
    report = _swaps(changes, record.held, whole) if has_swaps else [unchanged]
    report += [f"The {part} changed: to reprint, build with --only {part}." for part in changes.other_parts]
    if file.exists() and not unprinted:
        fate = "replaced" if documents else "removed"
        report.append(f"The last {file.name} is {fate}. If you never printed it, add --unprinted {1 + has_swaps}.")
    updated = record.followed_by(changes.held, alters_cards=has_swaps)
    return Build(documents, {file: None, folder / RECORD_FILE: updated.to_bytes()}, tuple(report))


def _swaps(changes: Changes, held: list[Item], kit: Kit) -> list[str]:
    lines = []
    if changes.withdrawn:
        lines += [f"{kit.game.title}: take out of the deck", *describe(changes.withdrawn, held)]
    if changes.reprint:
        new = list(items_of(Kit(kit.game, kit.options, changes.reprint)))
        lines += [f"{kit.game.title}: print and put in", *describe(new, changes.held)]
        styles = {item.style for item in cards_in(changes.held)}
        if len({style.ink for style in styles}) > 1:
            lines.append("The deck will mix --ink colour and --ink low. A full build makes it match.")
        if len({style.backs == Backs.NONE for style in styles}) > 1:
            lines.append("The deck will mix cards with and without backs. A full build makes it match.")
    return lines
