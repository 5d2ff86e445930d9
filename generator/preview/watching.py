"""Redrawing the preview whenever one of a game's files is saved."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import watchfiles

from generator.common.problems import ContentError
from generator.preview.drafts import Draft, PreviewedGame, draft_components, draft_rulebook
from generator.preview.state import PreviewState
from generator.source.files import gate
from generator.source.files.locate import (
    CARD_FILE_SUFFIXES,
    GAME_FILE,
    PICTURE_SUFFIXES,
    YAML_SUFFIXES,
    local_path,
    templates_folder,
)
from generator.source.model.game import Game

_ASSET_SUFFIXES = (*PICTURE_SUFFIXES, ".ttf", ".otf")
_WATCHED_SUFFIXES = (*CARD_FILE_SUFFIXES, *_ASSET_SUFFIXES, ".j2", ".jinja", "")
_DEEPEST = 3
"""Levels of a game's folder. Deeper ones, as in a virtual environment, are watched only if the game names them."""
_QUIET_MS = 30
"""Editors save in several steps. This long without one ends a save."""
_HEAD_START_SECONDS = 0.2
"""For the browser to ask for the changed cards, which would otherwise wait for the rulebook."""


def follow(subject: PreviewedGame, preview: PreviewState, on_redraw: Callable[[], None]) -> None:
    """Runs until it is interrupted."""
    folders = _folders_round(subject.file) | _tree(templates_folder() / "layouts")
    shown: set[str] = set()
    while True:
        watched = _existing(folders)
        for _ in _saves(watched):
            draft = draft_components(subject)
            preview.show_components(draft)
            if draft.kit and draft.is_sound:
                time.sleep(_HEAD_START_SECONDS if draft.page_data.drawings.keys() - shown else 0)
                shown = set(draft.page_data.drawings)
                preview.show_rulebook(draft_rulebook(draft.kit))
            on_redraw()
            folders |= _folders_of(subject.file, draft)
            if _existing(folders) != watched:
                break


def _saves(folders: set[Path]) -> Iterator[None]:
    """Yields as soon as the watch has begun, so that no save falls in a gap, and then after each save.

    Ends when a folder is removed or replaced, since its watch goes with it.
    """
    batches = watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: Path(path).suffix.lower() in _WATCHED_SUFFIXES or Path(path) in folders,
        step=_QUIET_MS,
        debounce=300,
        rust_timeout=_QUIET_MS,
        yield_on_timeout=True,
        recursive=False,
        ignore_permission_denied=True,
    )
    with suppress(FileNotFoundError):
        for count, changes in enumerate(batches):
            if any(change == watchfiles.Change.deleted and Path(path) in folders for change, path in changes):
                return
            if changes or not count:
                yield


def _existing(folders: set[Path]) -> set[Path]:
    """A folder that is missing is watched for from the nearest one above it."""
    return {
        Path(os.path.realpath(found))
        for folder in folders
        for found in islice(filter(os.path.isdir, (folder, *folder.parents)), 1)
    }


def _folders_of(file: Path, draft: Draft) -> set[Path]:
    games, named = [file], [problem.place.file for problem in draft.problems]
    if draft.kit:
        games += [each.file for each in draft.kit.game.lineage()]
        named += [*draft.kit.game.files, *_named_files(draft.kit.game)]
    folders = [folder for path in set(named) for folder in (path.parent, type(path)(os.path.realpath(path)).parent)]
    return set(filter(gate.may_read, folders)).union(*map(_folders_round, set(games)))


def _folders_round(file: Path) -> set[Path]:
    """A bare card file may lie in a home folder, which is far too large to watch whole."""
    home = gate.gated(file).parent
    return _tree(home) if file.name == GAME_FILE else {home, *_tree(home / "layouts"), *_tree(home / "icons")}


def _tree(folder: Path, depth: int = _DEEPEST) -> set[Path]:
    if not gate.may_read(folder):
        return set()
    folders = {folder}
    with suppress(OSError):
        for inner in filter(Path.is_dir, gate.files_in(folder) if depth else ()):
            folders |= _tree(inner, depth - 1)
    return folders


def _named_files(game: Game) -> Iterator[Path]:
    """Pictures, fonts and layouts, which may be anywhere that the game can read."""
    typed = [
        (value, record.place(key))
        for record in (*game.designs(), *game.icons.values(), *game.fonts.values())
        for key, value in record
    ]
    typed += [pair for deck in game.decks for pair in ((deck.back, deck.back_place), (deck.layout, deck.layout_place))]
    for value, place in typed:
        if isinstance(value, str) and value.lower().endswith((*_ASSET_SUFFIXES, *YAML_SUFFIXES)):
            with suppress(ContentError):
                yield place.file.parent / local_path(value, place)
