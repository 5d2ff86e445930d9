"""Cards from a folder of finished pictures, whose names say which are backs and how many to print."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.common.problems import Place, Problems, error_at
from generator.common.wording import counted
from generator.source.files.locate import card_files_in, name_as_text, own_files, picture_decks
from generator.source.files.located import NamedItems, written_at

_BRACKETS = re.compile(r"(?P<name>.+?) *\[(?P<side>face|back)(?:, *(?P<copies>[0-9]{1,6}))?\]", re.I)
_COPIES = re.compile(r"(?P<name>.*[^\W_].*?)[ _-]+[x×](?P<copies>[0-9]{1,6})", re.I)
_COPIES_FIRST = re.compile(r"(?P<copies>[0-9]{1,6})[x×][ _-]+(?P<name>.+)", re.I)
_SIDE = re.compile(r"(?P<name>.+?)[ _-]+(?P<side>front|back)", re.I)
_SHARED_BACK = re.compile(r"(card[ _-]?)?back", re.I)


class _Picture(NamedTuple):
    file: Path
    name: str
    whole_name: str
    """With its last word 'front' or 'back', which is part of a name such as 'Cold front' if it has no other side."""
    copies: str
    is_back: bool


def picture_cards(game_file: Path, problems: Problems) -> dict[str, NamedItems]:
    """A deck for the folder's own pictures, and one for each folder of pictures in it."""
    home = game_file.parent
    if card_files_in(home) or not (found := picture_decks(home)):  # as while an editor replaces a real game.yaml
        raise error_at(Place(game_file), "this file cannot be read, because it is missing. Put it back.")
    printable = {file for files in found.values() for file in files}
    if others := [file.relative_to(home).as_posix() for file in own_files(home) if file not in printable]:
        cure = "A card is a .png, .jpg, .webp or .svg file, here or one folder down."
        problems.notes.append(f"{home.name}: left out {name_as_text(', '.join(others))}. {cure}")
    decks, shared = {}, None
    for folder, files in found.items():
        usable = sorted(files, key=_in_counting_order)
        backs = [file for file in usable if _SHARED_BACK.fullmatch(file.stem)]
        if len(backs) > 1:
            raise error_at(Place(backs[1]), f"this and {backs[0].name} could both be the deck's back. Move one out.")
        back = next(iter(backs), shared)
        shared = back if folder == home else shared
        if cards := _cards([_read_name(file) for file in usable if file != back], back, home, problems):
            decks["" if folder == home else name_as_text(folder.name)] = cards
    if not decks:
        raise error_at(Place(shared or home), "there is a back here, but no cards. Add a picture for each.")
    return decks


def _in_counting_order(file: Path) -> list[tuple[int, str]]:
    """card2 comes before card10."""
    return [(int(digits or 0), rest) for digits, rest in re.findall(r"([0-9]*)([^0-9]*)", file.stem.casefold())]


def _read_name(file: Path) -> _Picture:
    parts = {"name": name_as_text(file.stem), "copies": "1", "side": ""}
    for pattern in (_BRACKETS, _COPIES, _COPIES_FIRST):
        if found := pattern.fullmatch(parts["name"]):
            parts |= {key: text for key, text in found.groupdict().items() if text}
    whole_name = parts["name"]
    if found := _SIDE.fullmatch(whole_name):
        parts |= found.groupdict()
        if counted_too := _COPIES.fullmatch(parts["name"]):  # as in 'ogre x3-front'
            parts |= counted_too.groupdict()
    return _Picture(file, parts["name"], whole_name, parts["copies"], parts["side"].lower() == "back")


def _cards(pictures: list[_Picture], shared: Path | None, home: Path, problems: Problems) -> NamedItems:
    fronts = {picture.name.casefold() for picture in pictures if not picture.is_back}
    backs = {each.name.casefold(): each.file for each in pictures if each.is_back and each.name.casefold() in fronts}
    cards = NamedItems(Place(home))
    for picture in pictures:
        if backs.get(picture.name.casefold()) == picture.file:
            continue
        own_back = None if picture.is_back else backs.get(picture.name.casefold())
        name = picture.name if own_back else picture.whole_name
        # Paths start from the folder of the file that names them, and here that is the picture itself.
        card = written_at(Place(picture.file), name=name, front=picture.file.name, copies=picture.copies)
        if back := own_back or shared:
            card["back"] = back.name if back.parent == picture.file.parent else f"../{back.name}"
        cards.add(card, card.place)
    if cards:
        behind = f"{shared.name} is their back" if shared else "A picture called back.png would be their back"
        own = f", and {len(backs)} have a back of their own" if backs else ""
        taken = counted(len(cards), "picture")
        problems.notes.append(f"{pictures[0].file.parent.name}: took {taken} for cards. {behind}{own}.")
    return cards
