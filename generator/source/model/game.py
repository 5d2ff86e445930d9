"""A whole game, as read."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.common.problems import Place
from generator.source.files.locate import names_picture
from generator.source.files.located import Entries
from generator.source.model.components import Board, Box, Card, Design, Piece
from generator.source.model.game_file import FontEntry, IconEntry
from generator.source.model.game_looks import PLAIN
from generator.source.model.house import HouseRule, HouseValue
from generator.source.model.locale import Locale
from generator.source.model.rulebook import Rulebook
from generator.source.model.rules import RULE_REFERENCE, Passage, Rules
from generator.source.model.sizes import Size


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]
    size: Size
    size_place: Place
    layout: str
    layout_place: Place
    back: str
    back_place: Place
    look: str = PLAIN
    source: str = ""
    """The web address that its file is a copy of."""
    columns: tuple[tuple[str, str], ...] = ()
    """Each field that game.yaml gives a column, with that column's heading."""


@dataclass(frozen=True)
class PlayedRule:
    """A rule as a table plays it."""

    id: str
    """With its game's name: 'chess/castling'."""
    number: str
    section: str
    text: str
    basis: str
    see: tuple[str, ...]
    questions: tuple[str, ...]
    house_rule: str | None
    """The house rule that gave it this wording."""
    headings: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    """In a Markdown rulebook: the headings over it, and its words in bold."""


@dataclass(frozen=True)
class Game:
    name: str
    file: Path
    title: str
    tagline: str = ""
    version: str = ""
    author: str = ""
    base: "Game | None" = None
    """The game that this one expands. Its cards and rules are played, but not printed again."""
    look: str = PLAIN
    decks: tuple[Deck, ...] = ()
    boards: tuple[Board, ...] = ()
    pieces: tuple[Piece, ...] = ()
    box: Box | None = None
    rules: Rules | None = None
    rulebook: Rulebook | None = None
    house_rules: tuple[HouseRule, ...] = ()
    house: tuple[str, ...] = ()
    theme: Mapping[str, Any] = field(default_factory=dict)
    theme_places: Mapping[str, Place] = field(default_factory=dict)
    icons: Mapping[str, IconEntry] = field(default_factory=dict)
    fonts: Mapping[str, FontEntry] = field(default_factory=dict)
    phrases: tuple[Any, ...] = ()
    referee: Mapping[str, Any] = field(default_factory=dict)
    referee_block: Entries | None = None
    """Its own part of `referee`, as written."""
    files: tuple[Path, ...] = ()
    """The files that were read, those of the base game too."""
    has_placeholders: bool = False
    """Whether a picture whose file is missing is drawn as a labelled box, which is otherwise an error."""
    locale: Locale = field(default_factory=Locale)
    languages: tuple[str, ...] = ()
    """The languages whose codes mark a key as a translation, the original first. Empty if the game has only one."""
    original: "Game | None" = None
    """If --lang asked for this game, the same game in its own language, which is the one that the referee plays."""
    untranslated: frozenset[str] = frozenset()

    @property
    def language(self) -> str:
        """The one that it prints in, as a code such as 'en' or 'pt-BR'."""
        return self.locale.language

    @property
    def output_name(self) -> str:
        return f"{self.name}-{self.language}" if self.original else self.name

    def locale_of(self, text: str) -> Locale:
        """The locale for the number words in this text, which is the original's if the text is untranslated."""
        return self.original.locale if self.original and text in self.untranslated else self.locale

    @property
    def board(self) -> Board | None:
        """Its main board: the one with a track, or else the first."""
        return min(self.boards, key=lambda board: not _has_track(board), default=None)

    def played_board(self) -> Board | None:
        """An expansion's board replaces its base game's, unless only that one has a track."""
        boards = [game.board for game in reversed(self.lineage()) if game.board]
        return min(boards, key=lambda board: not _has_track(board), default=None)

    def in_look(self, look: str) -> "Game":
        """With every deck in this look, even one that has layouts of its own. A picture on its back stays."""
        decks = (
            replace(
                deck, look=look, layout=f"{look}/card", back=deck.back if names_picture(deck.back) else f"{look}/back"
            )
            for deck in self.decks
        )
        return replace(self, look=look, decks=tuple(decks))

    def lineage(self) -> list["Game"]:
        """The base game first, this one last."""
        return [*(self.base.lineage() if self.base else ()), self]

    def facts(self) -> dict[str, Any]:
        """What layouts and templates know as `game`."""
        named = {"name": self.name, "title": self.title, "tagline": self.tagline}
        named |= {"version": self.version, "author": self.author}
        return {**named, "decks": len(self.decks), "referee": dict(self.referee)}

    def cards(self) -> list[Card]:
        return [card for deck in self.decks for card in deck.cards]

    def designs(self) -> list[Design]:
        return [*self.cards(), *self.pieces, *self.boards, *filter(None, [self.box])]

    def played_rules(self, house: Mapping[str, HouseValue], refer: Callable[[str], str] = str) -> Iterator[PlayedRule]:
        """Every rule, the base game's too, in the wording of the house rules in force.

        `refer` words a reference to another rule, given its number.
        """
        games = [(game.name, game.rules) for game in self.lineage() if game.rules]
        full_ids = {rule.id: f"{name}/{rule.id}" for name, rules in games for _, _, rule in rules.numbered()}
        references = {rule.id: refer(number) for _, rules in games for number, _, rule in rules.numbered()}
        changed_by = {rule_id: rule for rule in self.house_rules if rule.name in house for rule_id in rule.changes}
        wordings = {rule_id: rule.wording(rule_id, house[rule.name]) for rule_id, rule in changed_by.items()}
        for name, rules in games:
            texts = {number: wordings.get(rule.id, rule.text) for number, _, rule in rules.numbered()}
            quotes = rules.quotes(texts)
            for number, section, rule in rules.numbered():
                change = changed_by.get(rule.id)
                text = texts[number] if change else quotes[number]
                yield PlayedRule(
                    id=f"{name}/{rule.id}",
                    number=number,
                    section=section.title,
                    text=RULE_REFERENCE.sub(lambda found: references.get(found[1], found[0]), text),
                    basis="ours" if change else rule.basis,
                    see=tuple(full_ids[other] for other in rule.see if other in full_ids),
                    questions=rule.questions,
                    house_rule=change.name if change else None,
                    headings=rule.headings if isinstance(rule, Passage) else (),
                    terms=rule.terms if isinstance(rule, Passage) else (),
                )


def _has_track(board: Board) -> bool:
    return "track" in (board.model_extra or ())
