"""Cards from a folder of finished pictures, whose names say which are backs and how many to print."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.common.problems import Place, Problems, error_at
from generator.common.wording import counted, first_few
from generator.source.files.locate import PICTURE_SUFFIXES, card_file_in, name_as_text, picture_decks
from generator.source.files.located import Entries, NamedItems

_BACK = "back|backs|backside|verso|reverse"
_BRACKETS = re.compile(r"(?P<name>.*?) *\[(?P<side>face|front|back|all)? *,? *(?P<copies>[0-9]{1,6})?\]", re.I)
_COPIES = re.compile(r"(?P<name>.*[^\W_].*?)[ _-]+\(?[x×](?P<copies>[0-9]{1,6})\)?", re.I)
_COPIES_FIRST = re.compile(r"(?P<copies>[0-9]{1,6})[x×][ _-]+(?P<name>.+)", re.I)
_SIDE = re.compile(rf"(?P<name>.+?)[ _.-]+(?P<side>front|face|recto|{_BACK})", re.I)
_SIDE_FIRST = re.compile(rf"(?P<side>front|face|recto|{_BACK})[ _.-]*(?P<name>[0-9]+)", re.I)
_SHARED_BACK = re.compile(rf"[0-9 _-]*(?:card|deck)?[ _-]*(?:{_BACK})", re.I)


class _Picture(NamedTuple):
    file: Path
    name: str
    copies: str
    is_back: bool


def picture_cards(game_file: Path, problems: Problems) -> dict[str, NamedItems]:
    """A deck for the folder's own pictures, and one for each folder of pictures in it."""
    home = game_file.parent
    if card_file_in(home) or not (found := picture_decks(home)):  # as while an editor replaces a real game.yaml
        raise error_at(Place(game_file), "this file cannot be read, because it is missing. Put it back.")
    decks, shared = {}, None
    for folder, files in found.items():
        if others := [file.name for file in files if file.suffix.lower() not in PICTURE_SUFFIXES]:
            problems.notes.append(f"{folder.name}: left out {first_few(others)}. Save cards as PNG, JPEG, WebP or SVG.")
        usable = sorted((file for file in files if file.suffix.lower() in PICTURE_SUFFIXES), key=_in_counting_order)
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
    for pattern in (_BRACKETS, _COPIES, _COPIES_FIRST, _SIDE, _SIDE_FIRST, _COPIES):
        if found := pattern.fullmatch(parts["name"]):
            parts |= {key: text for key, text in found.groupdict().items() if text}
    return _Picture(file, parts["name"], parts["copies"], bool(re.fullmatch(_BACK, parts["side"], re.I)))


def _cards(pictures: list[_Picture], shared: Path | None, home: Path, problems: Problems) -> NamedItems:
    fronts = {picture.name.casefold() for picture in pictures if not picture.is_back}
    backs = {each.name.casefold(): each.file for each in pictures if each.is_back and each.name.casefold() in fronts}
    cards = NamedItems(Place(home))
    for picture in pictures:
        if backs.get(picture.name.casefold()) == picture.file:
            continue
        # Paths start from the folder of the file that names them, and here that is the picture itself.
        card = Entries(Place(picture.file))
        name = name_as_text(picture.file.stem) if picture.is_back else picture.name  # such as 'Strike back'
        fields = {"name": name, "front": picture.file.name, "copies": picture.copies}
        if back := (None if picture.is_back else backs.get(name.casefold())) or shared:
            fields["back"] = back.name if back.parent == picture.file.parent else f"../{back.name}"
        for key, value in fields.items():
            card.put(key, value, 1)
        cards.append(card)
    if cards:
        behind = f"{shared.name} is their back" if shared else "A picture called back.png would be their back"
        own = f", and {len(backs)} have a back of their own" if backs else ""
        taken = counted(len(cards), "picture")
        problems.notes.append(f"{pictures[0].file.parent.name}: took {taken} for cards. {behind}{own}.")
    return cards
