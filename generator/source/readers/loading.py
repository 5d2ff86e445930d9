"""From a GAME argument to a Game. With no game.yaml, it is a card file, a folder of pictures or a rulebook."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common.problems import ContentError, Place, Problems
from generator.source.files import gate
from generator.source.files.locate import GAME_FILE, find_game, is_markdown, layouts_in, name_as_text
from generator.source.model.components import check_total
from generator.source.model.game import Deck, Game
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.cards.files import divided, make_cards, read_card_lists
from generator.source.readers.cards.picture_folder import picture_cards
from generator.source.readers.game_folder import UNTELLING, GameFolderReader, title_from
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation import kinds
from generator.source.readers.translation.locales import check_coverage
from generator.source.readers.translation.translator import Asked, Translator, translator_for


def load_game(typed: str, language: str | None = None) -> Game:
    """A game with nothing wrong in its files, or a ContentError."""
    problems = Problems()
    game = read_game(find_game(typed), problems, ReadingOptions(language=language))
    problems.stop_on_errors()
    return game


def read_game(file: Path, problems: Problems, options: ReadingOptions | None = None) -> Game:
    """As much of a game as is sound, so that later checks can add their problems to the same report."""
    file, options = gate.behind_gate(file), options or ReadingOptions()
    game = _read_game(file, problems, options, translate=False)
    if options.language:
        game = replace(_read_game(file, problems, options, translate=True), original=game)
        problems.notes = list(dict.fromkeys(problems.notes))
    check_coverage(game.locale, Place(file), problems)
    return game


def _read_game(file: Path, problems: Problems, options: ReadingOptions, translate: bool) -> Game:
    asked = Asked(options.language, translate)
    with problems.gathering():
        if file.name == GAME_FILE and file.exists():
            game = GameFolderReader(file, problems, asked).read()
        else:
            game = _bare_game(file, options, problems, asked)
        check_total([*game.cards(), *game.pieces])
        return game.in_look(options.look) if options.look else game
    raise ContentError(*problems)


def _bare_game(file: Path, options: ReadingOptions, problems: Problems, asked: Asked) -> Game:
    home = file.parent if file.name == GAME_FILE else None
    name = (home.name or "cards") if home else file.stem if file.stem.strip(".") else file.name  # never '..'
    translator = translator_for(file, (), None, asked, problems)
    if is_markdown(file):
        return translator.finish(_rulebook_alone(name, file, translator))
    top, decks, size = Place(file), [], options.size or CARD_SIZES["standard"]
    options = replace(options, languages=translator.languages)
    for title, entries in card_lists(file, options, problems).items():
        if home:  # a finished picture's name does not print, so it need not be translated
            for entry in entries:
                entry["name"] = translator.name(entry["name"])
        else:
            side = None if title else translator.side_cards(file, options, entries)
            translator.translate(entries, kinds.DESIGNS, side)
        cards = tuple(make_cards(entries, top._replace(sheet="" if home else title), problems))
        deck = Deck(translator.name(title or name_as_text(name)), cards, size, top, "card", top, "back", top)
        decks += divided(deck, options.columns)
    return translator.finish(Game(name, file, title_from(name), decks=tuple(decks), files=() if home else (file,)))


def _rulebook_alone(name: str, file: Path, translator: Translator) -> Game:
    """With no title in it, it is named after the file, or after the folder of one that is just RULES.md."""
    from generator.source.readers.markdown.reader import read_markdown

    book = read_markdown(file, None, translator)
    names = name, *(folder.name for folder in file.parents)
    title = book.title or title_from(next((each for each in names if each and not UNTELLING.fullmatch(each)), name))
    return Game(name, file, title, book.tagline, rules=book.rules, icons=book.icons, files=(file,))


def card_lists(file: Path, options: ReadingOptions, problems: Problems) -> dict[str, Any]:
    """The entries of each deck, by the name of its sheet or folder. If a file has only one deck, its name is empty."""
    if file.name == GAME_FILE:
        return dict(picture_cards(file, problems))
    own_layout = bool({"card", "back"} & layouts_in(file.parent).keys())
    sheets = read_card_lists(file, replace(options, own_layout=own_layout, is_whole_game=True), problems)
    return {cards.place.sheet if len(sheets) > 1 else "": cards for cards in sheets}
