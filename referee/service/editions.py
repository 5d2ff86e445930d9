"""Which cards and rules a dispute is about. Only a match in progress keeps those that it started with."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.common.cache import Stamp, stamp
from generator.common.problems import UserError
from generator.source.files.gate import root
from generator.source.files.locate import bundled_games, find_game
from referee.cache import cached_json
from referee.edition import Edition, file_of, source_of
from referee.loading import load_edition
from referee.table.storage.store import open_store
from referee.trust import is_trusted, set_trust


def table_edition(game: str | None = None) -> Edition | None:
    """The current match's game, unless `game` is another one or the match is over. Creates no files.

    Without `game`, a finished match gives its game as the files now have it, under the same house rules, if
    they can be read.
    """
    with open_store() as store:
        match = store.latest()
        played = store.edition(match) if match else None
    if not (match and played) or (game is not None and (match.tally.over or not is_named(played, game))):
        return None
    if match.tally.over and (file := file_of(played["source"])):
        with suppress(UserError):  # it may have been started under a --root that this command lacks
            return load_edition(str(file), like=played) if played["house"] else _read(file)
    return played


def edition_of(game: str) -> Edition:
    return table_edition(game) or _read(find_game(game))


def chosen_edition(game: str | None) -> Edition | None:
    """The game named, or else the current one. A path means the files as they are now, even in mid-match."""
    if game is None:
        return table_edition()
    return edition_of(game) if Path(game).name == game else _read(find_game(game))


def bundled_editions() -> list[Edition]:
    """Base games come before their expansions."""
    return sorted(map(_read, bundled_games().values()), key=lambda edition: len(edition["lineage"]))


def is_named(edition: Edition, game: str) -> bool:
    with suppress(UserError):
        file = find_game(game)
        # A match whose folder has moved, or from before sources were kept, has only its name to go by.
        is_unplaced = file_of(edition["source"]) is None and file not in bundled_games().values()
        return source_of(file) == edition["source"] or (is_unplaced and file.parent.name == edition["name"])
    return game.casefold() == edition["name"].casefold()


def _read(file: Path) -> Edition:
    def load() -> tuple[Edition, Iterable[Stamp]]:
        from generator.source.readers.loading import load_game

        # Stamped first, so that an edit made while the edition loads is noticed next time.
        sources = [stamp(source) for source in load_game(str(file)).files]
        return load_edition(str(file)), sources

    if not file.exists():  # A folder of pictures can gain a card without a change to any file that was read.
        return load_edition(str(file))
    return cached_json(["edition", str(file), str(root())], load)


def trust(game: str, is_allowed: bool) -> str:
    """Allow or forbid a script, and return its folder, which may be a base game's. No page can reach this."""
    folder = str(Path(game).resolve())
    if is_allowed or not is_trusted(folder):  # Trust can be taken from a folder that is broken or gone.
        if not (script := (edition := load_edition(game)).get("script")):
            raise UserError(f"{edition['title']} has no script. Name one under 'referee' in game.yaml: script: play.py")
        folder = script["folder"]
    set_trust(folder, is_allowed)
    return folder
