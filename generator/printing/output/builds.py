"""What one build writes into one game's folder: everything, a selection, or the cards that changed."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.common.console import with_progress
from generator.common.problems import UserError
from generator.printing.document import Document
from generator.printing.kit import PARTS, Kit
from generator.printing.output.changes import Changes, after_printing, describe, find_changes
from generator.printing.output.first_format import without_new_type
from generator.printing.output.folder import OutputFolder, output_folder, whole_of
from generator.printing.output.record import (
    CHANGED_FILE,
    RECORD_FILE,
    PrintedItem,
    PrintRecord,
    cards_in,
    read_record,
)
from generator.printing.paper import Backs
from generator.printing.sheets.cards import card_document
from generator.source.model.locale import Locale


class Build(NamedTuple):
    documents: dict[Path, Document]
    report: list[str]


def write_builds(wholes: Sequence[Kit], chosen: Sequence[Kit], out: Path, only_changes: bool, unprinted: int) -> Build:
    """Each chosen kit is the whole one itself, or a selection from it. No folder changes until all are ready."""
    names = [kit.game.output_name.casefold() for kit in wholes]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise UserError(f"Two of these games would both be written to {out / twice}. Build them with different --out.")
    with ExitStack() as stack:
        # They are locked in one order, so that two builds of several games cannot wait for each other.
        games = sorted((kit.game for kit in wholes), key=lambda game: game.output_name.casefold())
        folders = {game.output_name: stack.enter_context(output_folder(out / game.output_name, game)) for game in games}
        everything, filled = Build({}, []), []
        for whole, kit in with_progress(list(zip(wholes, chosen, strict=True)), "Making the PDFs"):
            folder = folders[whole.game.output_name]
            build = _changed_build(whole, kit, folder, unprinted) if only_changes else _full_build(whole, kit, folder)
            everything = Build(everything.documents | build.documents, everything.report + build.report)
            filled += [folder] if build.documents or build.report else []
        for folder in filled:
            folder.commit()
    return everything


def _full_build(whole: Kit, chosen: Kit, folder: OutputFolder) -> Build:
    documents = dict(chosen.documents())
    if not documents:
        return Build({}, [])
    notes, written = [], {}
    for part, document in documents.items():
        is_all, backs = chosen.parts[part] == whole.parts[part], _backs_of(f"{part}.pdf")
        for name, each in (files := files_of(f"{part}.pdf", document)).items():
            written[folder.path / name] = each
            if is_all:
                folder.put(name, each.pdf)
            elif kept := folder.put_selection(name, each.pdf):
                notes.append(f"{name} holds the chosen {part}. The earlier one, with all of them, is now {kept}.")
        if is_all:
            _remove_earlier(folder, f"{part}.pdf")
        elif backs not in files:  # they would not match these fronts, but they do match the ones that are kept
            folder.keep_as_whole(backs)
            folder.remove_earlier(backs)
    if chosen is whole:
        for name in (CHANGED_FILE, *(f"{part}.pdf" for part in PARTS)):
            _remove_earlier(folder, name)
    record = PrintRecord()
    with suppress(UserError):  # this build replaces a record that cannot be read
        record = read_record(folder.path) or record
    held = after_printing(record.held, whole, chosen)
    record = record.followed_by(held, alters_cards=_looks(held) != _looks(record.held))
    folder.put(RECORD_FILE, record.to_bytes())
    return Build(written, notes)


def _changed_build(whole: Kit, chosen: Kit, folder: OutputFolder, unprinted: int) -> Build:
    """`unprinted` is how many of the latest builds never reached a printer."""
    record, title = read_record(folder.path), whole.game.title
    if record is None:
        note = f"{title}: no earlier build is on record in {folder.path}, so everything is new."
        build = _full_build(whole, chosen, folder)
        return build._replace(report=[note, *build.report]) if build.documents else build
    record = record.without_last(unprinted)
    changes, notes = without_new_type(find_changes(record.held, whole, chosen), title)
    has_swaps = bool(changes.reprint or cards_in(changes.spare))
    documents = {}
    if changes.reprint:
        options = replace(whole.options, title=f"{title} {whole.options.locale.say('parts.changes')}")
        documents = files_of(CHANGED_FILE, card_document(changes.reprint, options, whole.drawer.bled))

    unchanged = f"{title}: no {'card' if chosen is whole else 'chosen card'} has changed since the last build."
    report = _swaps(changes, record.held, whole) if has_swaps else [unchanged]
    parts = dict.fromkeys(item.part for item in changes.missing if item.part != "cards")
    report += [*notes, *(f"The {part} changed: to reprint, build with --only {part}." for part in parts)]
    if folder.is_ours(CHANGED_FILE) and not unprinted:
        fate = "replaced" if documents else "removed"
        report.append(f"The last {CHANGED_FILE} is {fate}. If you never printed it, add --unprinted {1 + has_swaps}.")
    for name, document in documents.items():
        folder.put(name, document.pdf)
    _remove_earlier(folder, CHANGED_FILE)
    folder.put(RECORD_FILE, record.followed_by(changes.held, alters_cards=has_swaps).to_bytes())
    return Build({folder.path / name: document for name, document in documents.items()}, report)


def _backs_of(name: str) -> str:
    return "backs.pdf" if name == "cards.pdf" else name.replace(".pdf", "-backs.pdf")


def files_of(name: str, document: Document) -> dict[str, Document]:
    """The document under this name, and any separate PDF of its backs, which takes no more sheets."""
    if not document.backs:
        return {name: document}
    return {name: document, _backs_of(name): Document(document.backs, 0, f"for the other side of {name}")}


def _remove_earlier(folder: OutputFolder, name: str) -> None:
    """Removes what an earlier build left of this PDF and its backs, unless this build has written it again."""
    for each in (name, _backs_of(name), whole_of(name), whole_of(_backs_of(name))):
        folder.remove_earlier(each)


def _looks(items: list[PrintedItem]) -> Counter[PrintedItem]:
    return Counter(item._replace(front_source=None, back_source=None, fields=None) for item in cards_in(items))


def _swaps(changes: Changes, held: list[PrintedItem], kit: Kit) -> list[str]:
    from generator.printing.output.differences import compare, entries_of

    swapped = {item.name for item in cards_in([*changes.spare, *changes.missing])}
    old, new = (entries_of(item for item in cards_in(items) if item.name in swapped) for items in (held, changes.held))
    edits = compare(old, new)._replace(added=[], removed=[]).lines(Locale())
    lines = [f"{kit.game.title}: edits", *edited] if (edited := [f"   {line}" for line in edits]) else []
    if withdrawn := cards_in(changes.spare):
        lines += [f"{kit.game.title}: take out of the deck", *describe(withdrawn, held)]
    if wanted := cards_in(changes.missing):
        lines += [f"{kit.game.title}: print and put in", *describe(wanted, changes.held)]
    if changes.reprint:
        styles = {item.style for item in cards_in(changes.held)}
        if len({style.ink for style in styles}) > 1:
            lines.append("The deck will mix --ink colour and --ink low. A full build makes it match.")
        if len({style.backs == Backs.NONE for style in styles}) > 1:
            lines.append("The deck will mix cards with and without backs. A full build makes it match.")
    return lines
