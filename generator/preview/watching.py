"""Redrawing the gallery whenever one of a game's files is saved."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from generator.drawing.pictures import PICTURE_SUFFIXES
from generator.preview.binder import Binder
from generator.preview.drafts import Draft, Subject, draft_components
from generator.preview.gallery import Gallery
from generator.source.game import Game
from generator.source.locate import GAME_FILE, SPREADSHEET_SUFFIXES, YAML_SUFFIXES, local_path
from generator.source.problems import ContentError

_ASSET_SUFFIXES = (*PICTURE_SUFFIXES, ".ttf", ".otf")
_WATCHED_SUFFIXES = (*YAML_SUFFIXES, *SPREADSHEET_SUFFIXES, *_ASSET_SUFFIXES, ".j2", ".jinja", ".md", "")
_QUIET_MS = 30
"""Editors save in several steps. This long without one ends a save."""


def follow(subject: Subject, gallery: Gallery, on_draft: Callable[[Draft], None]) -> None:
    """Runs until it is interrupted."""
    folders = _folders_under(subject.file)
    with Binder(subject, gallery) as binder:
        while True:
            for _ in _saves(folders):
                draft = draft_components(subject)
                gallery.show_components(draft)
                binder.follow_up(draft)
                on_draft(draft)
                watched, folders = folders, _folders_of(subject.file, draft) | set(filter(Path.is_dir, folders))
                if folders != watched:
                    break


def _saves(folders: set[Path]) -> Iterator[None]:
    """Yields once as soon as the watch has begun, so that no save falls in a gap, and then after each save."""
    batches = watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: Path(path).suffix.lower() in _WATCHED_SUFFIXES,
        step=_QUIET_MS,
        debounce=300,
        rust_timeout=_QUIET_MS,
        yield_on_timeout=True,
        recursive=False,
        ignore_permission_denied=True,
    )
    return (None for count, changes in enumerate(batches) if changes or not count)


def _folders_of(file: Path, draft: Draft) -> set[Path]:
    folders = _folders_under(file)
    named = [problem.place.file for problem in draft.problems]
    if draft.game:
        folders.update(*(_folders_under(each.file) for each in draft.game.lineage()))
        named += [*draft.game.files, *_named_files(draft.game)]
    for parent in {path.parent for path in named}:
        # A folder that is still missing is noticed from the nearest one above it.
        folders.add(next(filter(os.path.isdir, (parent, *parent.parents)), file.parent).resolve())
    return folders


def _folders_under(file: Path) -> set[Path]:
    """A bare card file may lie in a home folder, which is far too large to watch whole."""
    folders = {file.parent}
    for folder, inner, _ in os.walk(file.parent if file.name == GAME_FILE else file.parent / "layouts"):
        inner[:] = [name for name in inner if not name.startswith(".")]
        folders.add(Path(folder))
    return folders


def _named_files(game: Game) -> Iterator[Path]:
    """Pictures, fonts and layouts, which may be anywhere."""
    designs = [*(card for deck in game.decks for card in deck.cards), *game.pieces, game.board, game.box]
    typed = [
        (value, record.place(key))
        for record in filter(None, (*designs, *game.icons.values(), *game.fonts.values()))
        for key, value in record
    ]
    typed += [pair for deck in game.decks for pair in ((deck.back, deck.back_place), (deck.layout, deck.layout_place))]
    for value, place in typed:
        if isinstance(value, str) and value.lower().endswith((*_ASSET_SUFFIXES, *YAML_SUFFIXES)):
            with suppress(ContentError):
                yield place.file.parent / local_path(value, place)
