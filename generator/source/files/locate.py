"""Finding games and the files that they name."""

import json
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import Place, UserError, error_at
from generator.source.files import gate

GAME_FILE = "game.yaml"
MANIFEST_FILE = ".pnp-output.json"
"""In an output folder, the list of what pnp wrote there."""
YAML_SUFFIXES = (".yaml", ".yml")
WORKBOOK_SUFFIXES = (".xlsx", ".ods")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
CARD_FILE_SUFFIXES = (*YAML_SUFFIXES, ".json", *SPREADSHEET_SUFFIXES)
MARKDOWN_SUFFIXES = (".md", ".markdown")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
ANY_PICTURE_SUFFIXES = (*PICTURE_SUFFIXES, ".gif", ".bmp", ".tif", ".tiff", ".psd", ".pdf", ".heic", ".avif")
"""With those that cannot be printed, which should be refused as pictures and not taken for something else."""


def is_markdown(file: Path) -> bool:
    return file.suffix.lower() in MARKDOWN_SUFFIXES


def templates_folder() -> Path:
    return Path(str(files("pnp_templates")))


def bundled_games() -> dict[str, Path]:
    content = Path(str(files("pnp_content")))
    return {file.parent.name: file.resolve() for file in sorted(content.glob(f"*/{GAME_FILE}"))}


def find_game(typed: str, beside: Path = Path()) -> Path:
    """The game.yaml or bare card file that a GAME argument stands for. A user's own folder comes first.

    A folder of pictures gives the path that its game.yaml would have, so it stays the same game when it gains one.
    """
    bundled, path = bundled_games(), beside / typed
    if (path / GAME_FILE).is_file():
        return path.resolve() / GAME_FILE
    if typed.casefold() in bundled:
        return bundled[typed.casefold()]
    if path.is_file():
        if not path.name.lower().endswith(CARD_FILE_SUFFIXES + MARKDOWN_SUFFIXES):
            raise UserError(f"{typed} is not a card file. Save it as .yaml, .json, .csv, .tsv, .xlsx or .ods.")
        return path.parent.resolve() / path.name
    if path.name == GAME_FILE and not path.exists() and path.parent.is_dir():
        typed, path = str(path.parent), path.parent
    if not path.is_dir():
        raise UserError(f"There is no game, folder or file called '{typed}'. {suggestion(typed, bundled)}")
    folder = gate.gated(path / GAME_FILE).parent
    if listed := card_files_in(folder):
        raise UserError(
            f"{typed} has no {GAME_FILE}. Name a card file in it, such as {Path(typed, listed[0].name)}, "
            f"or make a game of them all with 'pnp new NAME --from {typed}'."
        )
    if not picture_decks(folder):
        raise UserError(f"{typed} has no {GAME_FILE} or pictures. Name a card file, or start a game with 'pnp new'.")
    return folder.resolve() / GAME_FILE


def card_files_in(folder: Path) -> list[Path]:
    """In a folder that has any, pictures are the cards' art, and are not cards themselves."""
    files = (file for file in gate.files_in(folder) if file.suffix.lower() in CARD_FILE_SUFFIXES)
    return [file for file in files if file not in _written_into(folder)]


def picture_decks(folder: Path) -> dict[Path, list[Path]]:
    """The pictures that can be printed in a folder, and in each folder directly inside it."""
    decks: dict[Path, list[Path]] = {folder: []}
    for file in own_files(folder):
        is_card = file.suffix.lower() in PICTURE_SUFFIXES and file.parent != folder / "icons"
        if is_card and folder in file.parents[:2]:
            decks.setdefault(file.parent, []).append(file)
    return {home: files for home, files in decks.items() if files}


def own_files(folder: Path) -> list[Path]:
    """The files at every depth, but for those that pnp wrote."""
    files = list(gate.files_under(folder, ("output", "__pycache__")))
    homes = {home for parent in {file.parent for file in files} for home in (parent, *parent.parents)}
    written = {file for home in homes if home.is_relative_to(folder) for file in _written_into(home)}
    return [file for file in files if file not in written]


def _written_into(folder: Path) -> set[Path]:
    try:
        return {folder / name for name in json.loads((folder / MANIFEST_FILE).read_bytes())["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def names_picture(text: str) -> bool:
    """Whether it is the path of a picture on this computer."""
    return text.lower().endswith(ANY_PICTURE_SUFFIXES) and "://" not in text


def layouts_in(home: Path) -> dict[str, Path]:
    """The files in a folder's `layouts`, by the names that a game calls them."""
    if not gate.may_read(home):
        return {}
    folder = home / "layouts"
    found = (file for file in gate.files_under(folder) if file.suffix.lower() in YAML_SUFFIXES)
    return {file.relative_to(folder).with_suffix("").as_posix().casefold(): file for file in found}


def name_as_text(name: str) -> str:
    """A file's name without the stray bytes that it has where the locale cannot spell it."""
    return name.encode(errors="surrogateescape").decode(errors="ignore")


def local_path(typed: str, place: Place) -> str:
    """A path as written on any system, unless it would reach another machine."""
    path = typed.replace("\\", "/")
    if path.startswith("//") or "://" in path or "\0" in path:
        raise error_at(place, f"'{typed}' is not on this computer. Save the file beside the game, and name that copy.")
    return path


def find_file(typed: str, place: Place) -> Path:
    """The file that `typed` names, relative to the file that it was typed in, if that file's game may read it."""
    path = gate.gated(place.file).parent / local_path(typed, place)
    try:
        if path.is_file():
            return gate.admit(path, place, typed)
        others = gate.files_in(path.parent) if gate.may_read(path.parent) else []
        neighbours = [file.name for file in others if file.suffix.lower() == path.suffix.lower() != ""]
    except OSError:
        neighbours = []
    advice = suggestion(path.name, neighbours) if neighbours else f"Paths start from the folder of {place.file.name}."
    raise error_at(place, f"the file '{typed}' is missing. {advice}")


def is_beside(typed: str, place: Place) -> bool:
    """Whether there is such a file, even one that `find_file` will refuse."""
    try:
        return (place.file.parent / local_path(typed, place)).is_file()
    except (UserError, OSError):
        return False


def check_size(file: Path) -> None:
    if gate.admit(file).stat().st_size > limits.FILE_BYTES:
        raise error_at(Place(file), f"the file is over the limit of {limits.FILE_BYTES // 10**6} MB. Split it up.")


def read_text(file: Path) -> str:
    """A file in any of Unicode's encodings."""
    check_size(file)
    raw = file.read_bytes()
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise error_at(Place(file, line), "this is not UTF-8 text. Save the file again as UTF-8.") from None


def is_built_in(place: Place) -> bool:
    """Whether this is in one of our own templates, which a designer cannot be asked to mend."""
    return is_built_in_file(place.file)


@lru_cache(maxsize=256)
def is_built_in_file(file: Path) -> bool:
    return file.resolve().is_relative_to(templates_folder().resolve())
