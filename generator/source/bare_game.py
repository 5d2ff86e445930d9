"""A game made of one card file, with no game.yaml."""

from pathlib import Path

from generator.source.card_files import make_cards, read_entries
from generator.source.game import Deck, Game
from generator.source.locate import GAME_FILE, name_as_text
from generator.source.problems import Place, Problems, error_at
from generator.source.sizes import CARD_SIZES
from generator.source.spreadsheets.options import SheetOptions
from generator.source.yaml_file import Entries

_LONGEST_TITLE_WORD = 24  # so that any file's name fits on a back


def bare_game(file: Path, options: SheetOptions, problems: Problems) -> Game:
    entries, top = read_entries(file, options, problems), Place(file)
    if isinstance(entries, Entries) and "decks" in entries:
        raise error_at(top, f"this describes a whole game. Rename it {GAME_FILE}, and build its folder.")
    name = file.stem if file.stem.strip(".") else file.name  # '..' would lead out of the output folder
    cards = tuple(make_cards(entries, top, problems))
    deck = Deck(name_as_text(name), cards, CARD_SIZES["standard"], top, "card", top, "back", top)
    return Game(name, file, title_from(name), decks=(deck,), files=(file,))


def title_from(name: str) -> str:
    words = name_as_text(name).replace("_", " ").replace("-", " ").split()
    return " ".join(word[:1].upper() + word[1:_LONGEST_TITLE_WORD] for word in words)
