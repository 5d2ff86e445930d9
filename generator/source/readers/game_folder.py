"""A game that a game.yaml describes, with the files that it names and the game that it extends."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, FatalContentError, Place, Problems, UserError, error_at
from generator.source.files import gate, locate
from generator.source.files.located import Entries, Items, place_of, written_at
from generator.source.files.yaml_file import read_yaml
from generator.source.model.components import Board, BoardPlan, Box, Card, Design, Piece
from generator.source.model.game import Deck, Game
from generator.source.model.game_file import DeckEntry, GameFile, IconEntry, PieceSheet
from generator.source.model.game_looks import PLAIN
from generator.source.model.house import HouseRules, choose_house_rules
from generator.source.model.records import R, british, validate, with_numbers
from generator.source.model.rulebook import Rulebook
from generator.source.model.rules import Rules
from generator.source.readers.cards.files import divided, make_cards, read_entries, with_field_names
from generator.source.readers.cards.lists import has_field
from generator.source.readers.idle_keys import check_board, idle_in_deck, warn_of
from generator.source.readers.options import ReadingOptions
from generator.source.readers.pieces import read_pieces, with_score_pad
from generator.source.readers.translation import kinds
from generator.source.readers.translation.translator import Asked, translator_for
from generator.source.templating.phrases import Phrasebook

_RELIED_ON = ("phrases", "rules", "house_rules", "theme", "referee")
"""Other files use what these define, so reading on past a broken one would report errors that are not there."""
UNTELLING = re.compile(r"(rules?|rulebook|readme|index|manual|docs?)(\.[a-z-]+)?", re.IGNORECASE)
_LONGEST_TITLE_WORD = 24  # so that any file's name fits on a back


def title_from(name: str, book_title: str = "") -> str:
    """The title of the designer's rulebook, or else one that is made from the name of a file or a folder."""
    if book_title and not UNTELLING.fullmatch(book_title):
        return book_title
    words = locate.name_as_text(name).replace("_", " ").replace("-", " ").split()
    return " ".join(word[:1].upper() + word[1:_LONGEST_TITLE_WORD] for word in words)


class GameFolderReader:
    def __init__(self, file: Path, problems: Problems, asked: Asked, expansions: tuple[Path, ...] = ()) -> None:
        """`expansions` are the game files that led to this one, each extending the next."""
        self.file, self.problems, self.expansions, self.asked = file, problems, expansions, asked
        self.files = [file]
        written = read_yaml(file, problems)
        if isinstance(written, Items) or (isinstance(written, Entries) and "cards" in written):
            cure = "Write 'decks: [{name: main, cards: cards.yaml}]' here, and put the cards in cards.yaml."
            place = place_of(written, "cards", default=Place(file))
            raise error_at(place, f"in a {locate.GAME_FILE}, cards go in a deck. {cure}")
        # The base game and the languages must be known before the rest of the file can be told from its translations.
        first = written.only(("extends", "languages")) if isinstance(written, Entries) else written
        self.entry = validate(GameFile, first, Place(file))
        self.base_game = self.base()
        self.translator = translator_for(file, self.entry.languages, self.base_game, asked, problems)
        self.translator.translate(written, kinds.GAME, self.translator.side_yaml(file))
        self.entry = validate(GameFile, written, Place(file))
        self.look: str = self.entry.look or (self.base_game.look if self.base_game else PLAIN)

    def read(self) -> Game:
        entry, name, base = self.entry, self.file.parent.name, self.base_game
        inherited = base or Game(name, self.file, name)
        phrases = (*inherited.phrases, *filter(None, [self.mapping("phrases")]))
        own_house = self.record("house_rules", HouseRules)
        house_rules = (*inherited.house_rules, *(own_house.house_rules if own_house else ()))
        referee = self.mapping("referee")
        theme = self.mapping("theme") or Entries(entry.place())
        rules, rule_pictures, book_title = self.rules()
        rulebook = self.record("rulebook", Rulebook)
        with self.problems.gathering():
            if rulebook and (template := rulebook.template_file()):
                self.files.append(template)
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
            boards=tuple(self.boards(is_played="engine" in (referee or ()))),
            pieces=tuple(self.pieces()),
            box=self.record("box", Box),
            rules=rules,
            rulebook=rulebook,
            house_rules=tuple({rule.name: rule for rule in house_rules}.values()),
            house=(*inherited.house, *entry.house),
            theme={**inherited.theme, **with_numbers(theme)},
            theme_places={**inherited.theme_places, **{british(key): theme.at(key) for key in theme}},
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
            file = locate.find_game(locate.local_path(self.entry.extends, place), self.file.parent)
        except ContentError:
            raise
        except UserError as error:
            raise error_at(place, str(error)) from None
        chain = (*self.expansions, self.file)
        if file in chain or file.name != locate.GAME_FILE or not file.exists() or len(chain) > limits.NESTING:
            raise error_at(place, "'extends' must name another game's folder, and may not lead back to this one.")
        base = GameFolderReader(gate.behind_gate(file), self.problems, self.asked, chain).read()
        gate.open_onto_base(self.file, base.file)
        return base

    def part(self, key: str, in_a_list: tuple[str, Place] | None = None) -> Any:
        """A part of the game, which is written in place or in a file of its own. A list may name such files too."""
        value, place = in_a_list or (getattr(self.entry, key), self.entry.place(key))
        file = self.file.with_name(f"{key}.yaml")  # a part that is written in place has a side file by this name
        if isinstance(value, str):
            self.files.append(file := locate.find_file(value, place))
            try:
                value = read_yaml(file, self.problems)
            except ContentError as error:
                raise (FatalContentError(*error.problems) if key in _RELIED_ON else error) from None
        if value is None or key not in kinds.OF_PART:
            return value
        return self.translator.translate(value, kinds.OF_PART[key], self.translator.side_yaml(file))

    def listed(self, key: str, advice: str) -> list[tuple[Any, Place]]:
        """The entries of a part that must be a list."""
        with self.problems.gathering():
            if isinstance(entries := self.part(key) or Items(self.entry.place()), Items):
                return entries.placed()
            self.problems.error(self.entry.place(key), f"'{key}' must be a list, with '- ' before each {advice}.")
        return []

    def record(self, key: str, kind: type[R]) -> R | None:
        with self.problems.gathering():
            if (data := self.part(key)) is not None:
                return self.validated(kind, data, self.entry.place(key))
        return None

    def validated(self, kind: type[R], data: Any, place: Place) -> R:
        is_design = issubclass(kind, Design) and isinstance(data, Entries)
        return validate(kind, with_field_names(data, (), self.problems) if is_design else data, place)

    def boards(self, is_played: bool) -> Iterator[Board]:
        """`board`, and then `boards`. An engine reads keys of its own from a board that `is_played` by one."""
        homes = [self.file.parent, *(each.file.parent for each in (self.base_game.lineage() if self.base_game else ()))]
        written, entries = [], self.listed("boards", "board")
        with self.problems.gathering():
            if isinstance(data := self.part("board"), Items):
                raise error_at(self.entry.place("board"), "'board' is one board. For a list of them, write 'boards'.")
            written += [] if data is None else [(data, self.entry.place("board"))]
        if len(entries) > limits.BOARDS:
            message = f"there are {len(entries):,} boards, over the limit of {limits.BOARDS}."
            self.problems.error(self.entry.place("boards"), message)
            return
        for data, place in (*written, *entries):
            with self.problems.gathering():
                data = self.part("board", (data, place)) if isinstance(data, str) else data
                board = self.validated(Board, data, place)
                if board.layout == "board" and not any("board" in locate.layouts_in(home) for home in homes):
                    check_board(validate(BoardPlan, data, board.place()), Problems() if is_played else self.problems)
                is_named = "name" in board.model_fields_set
                yield board if is_named else board.model_copy(update={"name": self.translator.locale.say("board.name")})

    def rules(self) -> tuple[Rules | None, dict[str, IconEntry], str]:
        """The rules. A Markdown rulebook also gives the pictures that stand among its words, and its title."""
        if not (isinstance(typed := self.entry.rules, str) and locate.is_markdown(Path(typed))):
            return self.record("rules", Rules), {}, ""
        from generator.source.readers.markdown.reader import read_markdown

        with self.problems.gathering():
            self.files.append(file := locate.find_file(typed, self.entry.place("rules")))
            book = read_markdown(file, self.base_game, self.translator)
            return book.rules, book.icons, book.title
        return None, {}, ""

    def mapping(self, key: str) -> Entries | None:
        with self.problems.gathering():
            if (data := self.part(key)) is None or isinstance(data, Entries):
                return data
            self.problems.error(self.entry.place(key), f"'{key}' must be made of 'key: value' lines.")
        return None

    def pieces(self) -> Iterator[Piece]:
        written, place = self.entry.pieces, self.entry.place("pieces")
        if isinstance(written, str) and written.lower().endswith(locate.SPREADSHEET_SUFFIXES):
            written = written_at(place, file=written)
        if isinstance(written, Entries) and "file" in written:
            with self.problems.gathering():
                sheet = validate(PieceSheet, written, place)
                self.files.append(file := locate.find_file(sheet.file, sheet.place("file")))
                yield from read_pieces(file, sheet, self.translator)
            return
        for entry, here in self.listed("pieces", "piece, or a spreadsheet"):
            with self.problems.gathering():
                yield self.validated(Piece, entry, here)

    def deck(self, deck: DeckEntry, phrases: tuple[Entries, ...]) -> Deck:
        cards: list[Card] = []
        warn_of(deck, idle_in_deck(deck.cards), self.problems)
        with self.problems.gathering():
            entries, place, side = deck.cards, deck.place("cards"), None
            if isinstance(entries, str):
                self.files.append(file := locate.find_file(entries, place))
                options = self.sheet_options(deck)
                entries, place = read_entries(file, options, self.problems), Place(file)
                side = self.translator.side_cards(file, options, entries)
            defaults = self.translator.translate(deck.default_fields(), kinds.DESIGNS)
            self.translator.translate(entries, kinds.DESIGNS, side, defaults)
            cards = make_cards(entries, place, self.problems, defaults, deck.fields)
        if phrases:
            cards = list(Phrasebook(phrases, self.translator.locale_of).worded(cards, deck.fields, self.problems))
        size = (deck.size, deck.place("size")) if deck.size else (self.entry.card_size, self.entry.place("card_size"))
        sides = deck.layout, deck.place("layout"), deck.back, deck.place("back")
        look = deck.look or self.look
        return Deck(deck.name, tuple(cards), *size, *sides, look, deck.source, tuple(deck.columns.items()))

    def sheet_options(self, deck: DeckEntry) -> ReadingOptions:
        defaults = deck.default_fields()
        has_own_back = deck.back != "back" and not locate.names_picture(deck.back)
        is_laid_out = deck.layout != "card" or has_own_back or has_field(defaults, "layout") or bool(self.entry.extends)
        own_layout = is_laid_out or bool({"card", "back"} & locate.layouts_in(self.file.parent).keys())
        number = next(number for number, each in enumerate(self.entry.decks) if each is deck)
        options = replace(self.translator.reading_options(deck), own_fields=deck.fields, own_layout=own_layout)
        return replace(options, deck=None if self.expansions else number, has_default_name=has_field(defaults, "name"))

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
