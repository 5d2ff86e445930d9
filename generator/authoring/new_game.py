"""The files of a new game: the starter, or a copy of another game, each pointing at its schema."""

import json
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.authoring.editing import with_value
from generator.authoring.pulling import PULLED_FILE, download, file_address, pulled_record
from generator.authoring.schema import PART_KINDS, schema_for
from generator.common.problems import ContentError, Problems, UserError
from generator.drawing.colours import Colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.pictures.loading import Pictures, content_digest
from generator.drawing.shapes import Bitmap
from generator.printing.kit import draw_kit
from generator.printing.output.writing import digest
from generator.printing.paper import PrintOptions
from generator.source.files import gate, locate
from generator.source.files.locate import GAME_FILE, find_file
from generator.source.model.game import Deck, Game
from generator.source.model.sizes import Size
from generator.source.readers.game_folder import GameFolderReader
from generator.source.readers.loading import card_lists
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.table import SheetRead, recording_sheets
from generator.source.readers.translation.side_files import side_files
from generator.source.readers.translation.translator import Asked

Files = dict[Path, bytes]
"""What to write, by its path inside the new game's folder."""
SCHEMA_FOLDER = "schemas"
_SCHEMA_LINE = "# yaml-language-server: $schema="
_TITLE_HINT = """# To use a setting below, remove the # and the space before it.

# title: My Game   # without one, it is the title of your rulebook, or the name of this folder"""
_RULES_HINT = "# rules: RULES.md   # your rulebook, in this folder"
_SCORING_HINT = """
# referee:   # how the game is scored
#   players: [2, 4]
#   categories: [cards, coins, bonus]   # the rows of a score pad
#   tie_break: [coins]
"""


def plan_game(folder: Path, game: Game, options: ReadingOptions) -> Files:
    _check_unused(folder)
    if game.file not in locate.bundled_games().values():
        # Only drawing shows which files the layouts name. Any mistake but a refused file can be mended in the copy.
        with (problems := Problems()).gathering():
            draw_kit(game, PrintOptions(), problems, new_drawer=_drawer)
        if refusals := [problem for problem in problems if problem.place in gate.places_refused(game.file)]:
            raise ContentError(*refusals)
    if game.file.name == GAME_FILE and game.file.exists():
        return _copy_folder(game, folder)
    if locate.is_markdown(game.file):
        files = _game_file(options, [], tagline=game.tagline, rules=locate.name_as_text(game.file.name))
    elif game.file.name == GAME_FILE:
        files = _game_file(options, [line for deck in game.decks for line in _picture_deck_lines(deck, game)])
    else:
        files = _game_file(options, _deck_lines(game.file, options, Problems()))
    files |= {Path(file.name): file.read_bytes() for file in side_files(game.file)} | _files_used(game)
    for name in ("layouts", "icons", "locales"):
        files |= _files_under(game.file.parent, name)
    return _with_schemas(files, {Path(game.file.name): "cards"})


def holds_card_files(folder: Path) -> bool:
    return folder.is_dir() and not (folder / GAME_FILE).exists() and bool(locate.card_files_in(folder))


def plan_from_card_files(folder: Path, home: Path, options: ReadingOptions, problems: Problems) -> Files:
    """A copy of `home`, with a deck for each card file in it. One with a mistake is a deck too, to be mended there."""
    _check_unused(folder)
    home = gate.behind_gate(home.resolve() / GAME_FILE).parent
    found, lines, kinds = locate.card_files_in(home), [], {}
    translations = {side for file in found for side in side_files(file)}
    for file in found:
        if file in translations:
            problems.notes.append(f"{file.name} is taken for a translation. If it is a deck, add it to {GAME_FILE}.")
        elif own := _deck_lines(file, options, problems):
            lines += own
            kinds[Path(file.name)] = "cards"
        else:
            problems.notes.append(f"{file.name} holds no cards, so it is not a deck.")
    if not lines:
        raise UserError(f"No file in {home} holds cards.")
    return _with_schemas(_files_under(home, ".") | _game_file(options, lines), kinds)


def plan_from_address(folder: Path, link: str, options: ReadingOptions, problems: Problems) -> Files:
    """A game whose cards are a copy of the file at a web address. Problems are placed in that copy."""
    _check_unused(folder)
    data, suffix = download(file_address(link))
    if not suffix:
        raise UserError(f"{link} is not a card file: its name does not end in .csv, .tsv, .xlsx, .ods, .yaml or .json.")
    name, found = f"cards{suffix}", Problems()
    with TemporaryDirectory() as temporary:
        (file := Path(temporary, name)).write_bytes(data)
        lines = _deck_lines(gate.behind_gate(file), options, found, link.strip())
    problems.add(problem._replace(place=problem.place._replace(file=Path(name))) for problem in found)
    problems.notes += found.notes
    problems.stop_on_errors()
    if not lines:
        raise UserError(f"{link} holds no cards.")
    files = {Path(name): data, Path(PULLED_FILE): pulled_record({name: digest(data)})}
    return _with_schemas(_game_file(options, lines) | files, {})


def _check_unused(folder: Path) -> None:
    if folder.exists() and (folder.is_file() or any(not file.name.startswith(".") for file in folder.iterdir())):
        raise UserError(f"{folder} is already there, and 'pnp new' never overwrites. Name a new or empty folder.")


def _with_schemas(files: Files, kinds: dict[Path, str]) -> Files:
    """`kinds` gives the kind of schema for each file but the layouts and the game.yaml."""
    layouts = {name: "layout" for name in files if name.parts[0] == "layouts"}
    for name, kind in (layouts | kinds | {Path(GAME_FILE): "game"}).items():
        if name in files and name.suffix.lower() in locate.YAML_SUFFIXES:
            schema = Path(SCHEMA_FOLDER, f"{kind}.json")
            files[schema] = f"{json.dumps(schema_for(kind), indent=2)}\n".encode()
            text = re.sub(rf"\A{re.escape(_SCHEMA_LINE)}.*\n", "", _decoded(files[name]))
            files[name] = f"{_SCHEMA_LINE}{'../' * (len(name.parts) - 1)}{schema.as_posix()}\n{text}".encode()
    return files


def _decoded(yaml: bytes) -> str:
    return yaml.decode(json.detect_encoding(yaml), errors="replace").replace("\r\n", "\n")


def _inside(home: Path, file: Path) -> Path:
    """A file's path in the copy, where a link has become the file that it led to."""
    if not (path := Path(os.path.normpath(file))).is_relative_to(home):
        raise UserError(f"{path} is outside the game's folder, so a copy would lack it. Move it into {home} first.")
    return path.relative_to(home)


def _files_used(game: Game) -> Files:
    """Those that the cards name, and every other file of its own that the game has read."""
    home = game.file.parent
    files = [
        find_file(typed, card.place(field))
        for card in game.cards()
        for field in ("art", "front", "back", "layout")
        if (typed := getattr(card, field)) and Path(typed).suffix
    ]
    files += [file for file in gate.files_admitted(game.file) if file.is_relative_to(home)]
    return {_inside(home, file): file.read_bytes() for file in dict.fromkeys(files)}


def _copy_folder(game: Game, folder: Path) -> Files:
    home = game.file.parent
    files = _files_under(home, ".") | _files_used(game)
    entry = GameFolderReader(game.file, Problems(), Asked(game.language if game.original else None)).entry
    named = [(getattr(entry, key), kind) for key, kind in PART_KINDS.items()]
    named += [(deck.cards, "cards") for deck in entry.decks]
    kinds = {_inside(home, find_file(typed, entry.place())): kind for typed, kind in named if isinstance(typed, str)}
    if game.base and entry.extends and entry.extends.casefold() not in locate.bundled_games():
        path = game.base.file.parent
        with suppress(ValueError):  # Windows has no relative path from one drive to another
            path = Path(os.path.relpath(path, folder.resolve()))
        text = with_value(_decoded(files[Path(GAME_FILE)]), ("extends",), locate.name_as_text(path.as_posix()))
        files[Path(GAME_FILE)] = text.encode()
    return _with_schemas(files, kinds)


def _files_under(home: Path, folder: str) -> Files:
    return {Path(file.relative_to(home)): file.read_bytes() for file in locate.own_files(home / folder)}


def _game_file(options: ReadingOptions, decks: list[str], tagline: str = "", rules: str = "") -> Files:
    """A game.yaml that reads a bare game as these options do. `decks` are its lines under that key."""
    lines = [_TITLE_HINT]
    lines += [f"tagline: {_as_yaml(tagline)}"] if tagline else []
    lines += [f"card_size: {options.size.width:g} x {options.size.height:g}"] if options.size else []
    lines += [f"look: {options.look}"] if options.look else []
    lines += [f"rules: {_as_yaml(rules)}"] if rules else ["", "decks:", *decks, "", _RULES_HINT]
    return {Path(GAME_FILE): "\n".join([*lines, _SCORING_HINT]).encode()}


def _deck_lines(file: Path, options: ReadingOptions, problems: Problems, source: str = "") -> list[str]:
    """A deck for a card file or for each of its sheets, even if it is refused. A file with no cards gives none."""
    with recording_sheets() as read, problems.gathering():
        if not any(card_lists(file, options, problems).values()):
            return []
    sheets = [sheet for sheet in read.values() if sheet.title] or [*read.values()] or [SheetRead(file, "", options)]
    lines = []
    for sheet in sheets:
        lines.append(f"  - name: {_as_yaml(sheet.title if sheets[1:] else locate.name_as_text(file.stem))}")
        keys = {"cards": locate.name_as_text(file.name), "source": source, "sheet": sheet.title}
        reading = {"columns": sheet.options.columns, "encoding": sheet.options.encoding}
        lines += [f"    {key}: {_as_yaml(value)}" for key, value in (keys | reading).items() if value]
        lines += [] if sheet.options.header else ["    header: no"]
    return lines


def _picture_deck_lines(deck: Deck, game: Game) -> Iterator[str]:
    yield from (f"  - name: {_as_yaml(deck.name)}", "    cards:")
    for card in deck.cards:
        folder = card.place().file.parent.relative_to(game.file.parent).as_posix()
        sides = {"front": card.front, "back": card.back}
        paths = {key: posixpath.normpath(f"{folder}/{path}") for key, path in sides.items() if path}
        yield f"      - {_as_yaml({'name': card.name, 'copies': card.copies, **paths})}"


def _as_yaml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class _UnrenderedPictures(Pictures):
    """Passes each picture, and those that it links to, through the gate. Rendering them could take minutes."""

    def load(self, file: Path, box: Size, crop: bool, colour: Colour | None = None) -> tuple[Bitmap, float]:
        return self._loaded.get(file, lambda: (Bitmap(content_digest(file), b"", box.width / box.height), 300))

    def doubts(self, file: Path) -> list[str]:
        return []


def _drawer(game: Game, problems: Problems, is_low_ink: bool) -> ComponentDrawer:
    drawer = ComponentDrawer(game, problems, is_low_ink)
    drawer.typesetter.icons.pictures = _UnrenderedPictures(drawer.typesetter.fonts)
    return drawer
