"""A game that a game.yaml describes, with the files that it names and the game that it extends."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, FatalContentError, Place, Problems, UserError, error_at
from generator.source.files import gate
from generator.source.files.locate import (
    GAME_FILE,
    SPREADSHEET_SUFFIXES,
    find_file,
    find_game,
    is_markdown,
    layouts_in,
    local_path,
    name_as_text,
    names_picture,
)
from generator.source.files.located import Entries, Items, place_of, written_at
from generator.source.files.yaml_file import read_yaml
from generator.source.model.components import Board, Box, Card, Design, Piece, PieceSheet
from generator.source.model.game import Deck, Game
from generator.source.model.game_file import DeckEntry, GameFile, IconEntry
from generator.source.model.game_looks import PLAIN
from generator.source.model.house import HouseRules, choose_house_rules
from generator.source.model.records import R, british, validate, with_numbers
from generator.source.model.rulebook import Rulebook
from generator.source.model.rules import Rules
from generator.source.readers.board_plan import BoardPlan
from generator.source.readers.cards.files import divided, make_cards, read_entries, with_field_names
from generator.source.readers.cards.lists import has_field
from generator.source.readers.idle_keys import check_deck
from generator.source.readers.options import ReadingOptions
from generator.source.readers.pieces import read_pieces, with_score_pad
from generator.source.readers.translation import kinds
from generator.source.readers.translation.translator import Asked, translator_for

_RELIED_ON = ("phrases", "rules", "house_rules", "theme", "referee")
"""Other files use what these define, so reading on past a broken one would report errors that are not there."""
UNTELLING = re.compile(r"(rules?|rulebook|readme|index|manual|docs?)(\.[a-z-]+)?", re.IGNORECASE)
_LONGEST_TITLE_WORD = 24  # so that any file's name fits on a back


def title_from(name: str, book_title: str = "") -> str:
    """One is made up from a file's or folder's name only if the designer's rulebook gives none."""
    if book_title and not UNTELLING.fullmatch(book_title):
        return book_title
    words = name_as_text(name).replace("_", " ").replace("-", " ").split()
    return " ".join(word[:1].upper() + word[1:_LONGEST_TITLE_WORD] for word in words)


def _read_game_file(file: Path, problems: Problems) -> Any:
    written = read_yaml(file, problems)
    if isinstance(written, Items) or (isinstance(written, Entries) and "cards" in written):
        cure = "Write 'decks: [{name: main, cards: cards.yaml}]' here, and put the cards in cards.yaml."
        raise error_at(place_of(written, "cards", default=Place(file)), f"in a {GAME_FILE}, cards go in a deck. {cure}")
    return written


class GameFolderReader:
    def __init__(self, file: Path, problems: Problems, expansions: tuple[Path, ...], asked: Asked) -> None:
        self.file, self.problems, self.expansions, self.asked = file, problems, expansions, asked
        self.files = [file]
        written = _read_game_file(file, problems)
        # The base game and the languages must be known before the rest of the file can be told from its translations.
        first = written.only(("extends", "languages")) if isinstance(written, Entries) else written
        self.entry = validate(GameFile, first, Place(file))
        self.base_game = self.base()
        self.translator = translator_for(file, self.entry.languages, self.base_game, asked, problems)
        self.translator.translate(written, kinds.GAME, self.translator.side_yaml(file))
        self.entry = validate(GameFile, written, Place(file))
        self.look: str = self.entry.look or (self.base_game.look if self.base_game else PLAIN)

    def read(self) -> Game:
        entry, name = self.entry, self.file.parent.name
        base = self.base_game
        inherited = base or Game(name, self.file, name)
        phrases = (*inherited.phrases, *filter(None, [self.mapping("phrases")]))
        own_house = self.record("house_rules", HouseRules)
        house_rules = (*inherited.house_rules, *(own_house.house_rules if own_house else ()))
        referee = self.mapping("referee")
        theme = self.mapping("theme") or Entries(entry.place())
        rules, rule_pictures, book_title = self.rules(base)
        game = Game(
            name=name,
            file=self.file,
            title=entry.title or title_from(name, book_title),
            tagline=entry.tagline,
            version=entry.version,
            author=entry.author,
            base=base,
            look=self.look,
            decks=tuple(part for deck in entry.decks for part in divided(self.deck(deck, phrases), deck.columns)),
            boards=self.boards(base),
            pieces=self.pieces(),
            box=self.record("box", Box),
            rules=rules,
            rulebook=self.rulebook(),
            house_rules=tuple({rule.name: rule for rule in house_rules}.values()),
            house=(*inherited.house, *entry.house),
            theme={**inherited.theme, **with_numbers(theme)},
            theme_places={
                **inherited.theme_places,
                **{british(key): place_of(theme, key, default=theme.place) for key in theme},
            },
            icons={**inherited.icons, **entry.icons, **rule_pictures},
            fonts={**inherited.fonts, **entry.fonts},
            phrases=phrases,
            referee={**inherited.referee, **with_numbers(referee or {})},
            referee_block=referee,
            files=(*inherited.files, *self.files),
        )
        if not self.translator.is_translating:  # the original has the same ids, and has been checked
            self.check_references(game)
        return with_score_pad(self.translator.finish(game, is_printed=not self.expansions))

    def base(self) -> Game | None:
        if not self.entry.extends:
            return None
        place = self.entry.place("extends")
        try:
            file = find_game(local_path(self.entry.extends, place), self.file.parent)
        except ContentError:
            raise
        except UserError as error:
            raise error_at(place, str(error)) from None
        chain = (*self.expansions, self.file)
        if file in chain or file.name != GAME_FILE or not file.exists() or len(chain) > limits.NESTING:
            raise error_at(place, "'extends' must name another game's folder, and may not lead back to this one.")
        base = GameFolderReader(gate.behind_gate(file), self.problems, chain, self.asked).read()
        gate.open_onto_base(self.file, base.file)
        return base

    def part(self, key: str) -> Any:
        """A part of the game, which is written in place or in a file of its own."""
        return self.read_if_named(getattr(self.entry, key), self.entry.place(key), key)

    def read_if_named(self, value: Any, place: Place, key: str) -> Any:
        """The side file of a part that is written in place is named after its key."""
        if isinstance(value, str):
            self.files.append(file := find_file(value, place))
            try:
                value = read_yaml(file, self.problems)
            except ContentError as error:
                raise (FatalContentError(*error.problems) if key in _RELIED_ON else error) from None
        else:
            file = self.file.with_name(f"{key}.yaml")
        if value is None or key not in kinds.OF_PART:
            return value
        return self.translator.translate(value, kinds.OF_PART[key], self.translator.side_yaml(file))

    def record(self, key: str, kind: type[R]) -> R | None:
        with self.problems.gathering():
            if (data := self.part(key)) is not None:
                return self.validated(kind, data, self.entry.place(key))
        return None

    def validated(self, kind: type[R], data: Any, place: Place) -> R:
        is_design = issubclass(kind, Design) and isinstance(data, Entries)
        return validate(kind, with_field_names(data, (), self.problems) if is_design else data, place)

    def boards(self, base: Game | None) -> tuple[Board, ...]:
        homes = [self.file.parent, *(each.file.parent for each in (base.lineage() if base else ()))]
        boards, unnamed = [], self.translator.locale.say("board.name")
        for data, place in self.board_entries():
            with self.problems.gathering():
                board = self.validated(Board, data, place)
                if board.layout == "board" and not any("board" in layouts_in(home) for home in homes):
                    plan = validate(BoardPlan, data, board.place())
                    if "engine" not in (self.mapping("referee") or ()):  # an engine reads keys of its own
                        plan.check_keys(self.problems)
                is_named = "name" in board.model_fields_set
                boards.append(board if is_named else board.model_copy(update={"name": unnamed}))
        return tuple(boards)

    def board_entries(self) -> list[tuple[Any, Place]]:
        """`board`, then `boards`, where each may be in a file of its own."""
        found = []
        with self.problems.gathering():
            if isinstance(data := self.part("board"), Items):
                raise error_at(self.entry.place("board"), "'board' is one board. For a list of them, write 'boards'.")
            found += [] if data is None else [(data, self.entry.place("board"))]
        with self.problems.gathering():
            place = self.entry.place("boards")
            if not isinstance(entries := self.part("boards") or Items(place), Items):
                raise error_at(place, "'boards' must be a list, with '- ' before each board.")
            if len(entries) > limits.BOARDS:
                raise error_at(place, f"there are {len(entries):,} boards, over the limit of {limits.BOARDS}.")
            for index, entry in enumerate(entries):
                with self.problems.gathering():
                    here = place_of(entries, index, default=place)
                    found.append((self.read_if_named(entry, here, "board") if isinstance(entry, str) else entry, here))
        return found

    def rules(self, base: Game | None) -> tuple[Rules | None, dict[str, IconEntry], str]:
        """With the pictures that stand among a Markdown rulebook's words, and its title."""
        if not (isinstance(typed := self.entry.rules, str) and is_markdown(Path(typed))):
            return self.record("rules", Rules), {}, ""
        from generator.source.readers.markdown.reader import read_translated

        with self.problems.gathering():
            self.files.append(file := find_file(typed, self.entry.place("rules")))
            book = read_translated(file, base, self.translator)
            return book.rules, book.icons, book.title
        return None, {}, ""

    def rulebook(self) -> Rulebook | None:
        book = self.record("rulebook", Rulebook)
        with self.problems.gathering():
            if book and (template := book.template_file()):
                self.files.append(template)
        return book

    def mapping(self, key: str) -> Entries | None:
        with self.problems.gathering():
            if (data := self.part(key)) is None or isinstance(data, Entries):
                return data
            self.problems.error(self.entry.place(key), f"'{key}' must be made of 'key: value' lines.")
        return None

    def pieces(self) -> tuple[Piece, ...]:
        pieces, place = [], self.entry.place("pieces")
        with self.problems.gathering():
            entries = self.entry.pieces
            if isinstance(entries, str) and entries.lower().endswith(SPREADSHEET_SUFFIXES):
                entries = written_at(place, file=entries)
            if isinstance(entries, Entries) and "file" in entries:
                sheet = validate(PieceSheet, entries, place)
                self.files.append(file := find_file(sheet.file, sheet.place("file")))
                return tuple(read_pieces(file, sheet, self.translator))
            entries = self.part("pieces") or Items(place)
            if not isinstance(entries, Items):
                raise error_at(place, "'pieces' must be a list, with '- ' before each piece, or a spreadsheet.")
            for index, entry in enumerate(entries):
                with self.problems.gathering():
                    pieces.append(self.validated(Piece, entry, place_of(entries, index, default=place)))
        return tuple(pieces)

    def deck(self, deck: DeckEntry, phrases: tuple[Entries, ...]) -> Deck:
        cards: list[Card] = []
        check_deck(deck, self.problems)
        with self.problems.gathering():
            entries, place, side = deck.cards, deck.place("cards"), None
            if isinstance(entries, str):
                self.files.append(file := find_file(entries, place))
                options = self.sheet_options(deck)
                entries, place = read_entries(file, options, self.problems), Place(file)
                side = self.translator.side_cards(file, options, entries)
            if not isinstance(deck.defaults, Entries | None):
                raise error_at(deck.place("defaults"), "'defaults' must be made of 'key: value' lines.")
            self.translator.translate(deck.defaults, kinds.DESIGNS)
            self.translator.translate(entries, kinds.DESIGNS, side, deck.defaults)
            cards = make_cards(entries, place, self.problems, deck.defaults, deck.fields)
        if phrases:
            cards = self.with_effect_text(cards, phrases, deck.fields)
        size = (deck.size, deck.place("size")) if deck.size else (self.entry.card_size, self.entry.place("card_size"))
        sides = deck.layout, deck.place("layout"), deck.back, deck.place("back")
        return Deck(deck.name, tuple(cards), *size, *sides, deck.look or self.look, deck.source)

    def sheet_options(self, deck: DeckEntry) -> ReadingOptions:
        defaults = deck.defaults if isinstance(deck.defaults, Entries) else Entries(deck.place())
        has_own_back = deck.back != "back" and not names_picture(deck.back)
        is_laid_out = deck.layout != "card" or has_own_back or has_field(defaults, "layout") or bool(self.entry.extends)
        own_layout = is_laid_out or bool({"card", "back"} & layouts_in(self.file.parent).keys())
        sheets = (deck.sheet,) if deck.sheet else ()
        options = ReadingOptions(sheets, deck.columns, deck.header, deck.encoding, deck.fields, own_layout)
        number = next(number for number, each in enumerate(self.entry.decks) if each is deck)
        options = replace(options, deck=None if self.expansions else number)
        return replace(options, has_default_name=has_field(defaults, "name"), languages=self.translator.languages)

    def with_effect_text(self, cards: list[Card], phrases: tuple[Entries, ...], fields: tuple[str, ...]) -> list[Card]:
        from generator.source.templating.phrases import Phrasebook

        phrasebook, worded = Phrasebook(list(phrases), self.translator.locale_of), []
        for card in cards:
            phrasebook.check_indents(card, fields, self.problems)
            with self.problems.gathering(depends_on=card.places()):
                text = "\n".join(filter(None, [card.effects and phrasebook.card_text(card), card.text]))
                # The referee must know of words that no effect accounts for.
                free_text = {"free_text": card.text} if card.effects and card.text else {}
                worded.append(card.model_copy(update={"text": text, **free_text}))
        return worded

    def check_references(self, game: Game) -> None:
        rules = [rule for each in game.lineage() if each.rules for _, _, rule in each.rules.numbered()]
        ids: set[str] = set()
        for rule in rules:
            if rule.id in ids:
                self.problems.error(rule.place("id"), f"another rule has the id '{rule.id}'. Rename one.")
            ids.add(rule.id)
        references = [(other, rule.place("see")) for rule in rules for other in rule.see]
        references += [(other, rule.place("changes", other)) for rule in game.house_rules for other in rule.changes]
        for other, place in references:
            if rules and other not in ids:
                self.problems.error(place, f"there is no rule with the id '{other}'. {suggestion(other, ids)}")
        try:
            choose_house_rules(game.house_rules, game.house)
        except UserError as error:
            self.problems.error(self.entry.place("house"), str(error))
