"""The choices that the page's panel makes. They go into game.yaml, or into the options of a file that has none yet."""

import json
import secrets
import threading
from dataclasses import replace
from itertools import count
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from generator.authoring import pulling
from generator.authoring.editing import Steps, with_value
from generator.authoring.new_game import plan_game
from generator.common.console import say
from generator.common.problems import MOST_SHOWN, Problems, UserError
from generator.preview.drafts import PreviewedGame
from generator.printing.output.writing import write_files
from generator.refereeing import read_with_settings
from generator.source.files.locate import CARD_FILE_SUFFIXES, GAME_FILE, bundled_games, name_as_text, read_text
from generator.source.model.game_looks import parse_look
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.cards.files import DECK
from generator.source.readers.fields import SYNONYMS
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.columns import LISTS, NONE, OWN, SKIP
from generator.source.readers.spreadsheets.table import ColumnRead, SheetRead

ACTIONS = ("column", "answer", "look", "size", "undo", "make_folder", "pull")
_Settings = tuple[bytes | None, ReadingOptions]
"""All that a choice can change: game.yaml, if there is one, and the options."""
_MEANWHILE = "The game's files have changed meanwhile, so nothing was written. Look again, and then choose."
_GUESSED = (*(field for field in SYNONYMS if field != "effects"), "front")
ROLES = (*_GUESSED, "emblem", DECK, *LISTS)
"""templates/preview/columns.js has the words for each."""


class _Request(BaseModel, strict=True):
    """What the page sends. Each action reads the fields that it needs."""

    version: str = ""
    sheet: NonNegativeInt = 0
    only: bool = False
    """Whether the choice is for that sheet alone."""
    column: str | None = None
    role: str = ""
    question: str = ""
    answer: NonNegativeInt = 0
    look: str = ""
    size: str = ""


class Choices:
    """Each of ACTIONS is a method. `sheets` must be those of the reading that followed `begin`."""

    def __init__(self, subject: PreviewedGame) -> None:
        self.subject, self.changed = subject, threading.Event()
        self.sheets: list[SheetRead] = []
        self._history: list[tuple[_Settings, _Settings]] = []
        self.begin()

    def begin(self) -> None:
        """Call it before each reading of the game."""
        self.changed.clear()
        self.version, self._seen = secrets.token_hex(8), self._settings()

    @property
    def is_bare(self) -> bool:
        return self.subject.file.name != GAME_FILE and self.subject.file.suffix.lower() in CARD_FILE_SUFFIXES

    @property
    def is_possible(self) -> bool:
        return self.is_bare or (self._seen[0] is not None and self.subject.file not in bundled_games().values())

    @property
    def can_undo(self) -> bool:
        return bool(self._history) and self._history[-1][1] == self._seen

    def do(self, action: str, body: bytes) -> str | None:
        """May return words for the page to show. A body that the page would not send is a ValueError or LookupError."""
        sent = _Request.model_validate_json(body)
        if action != "pull":
            if not self.is_possible:
                raise UserError("Choices need a card file, or a game folder of your own. Start one with 'pnp new'.")
            if sent.version != self.version or self._settings() != self._seen:
                raise UserError(_MEANWHILE)
        reply: str | None = getattr(self, action)(sent)
        return reply

    def pull(self, sent: _Request) -> str:
        lines: list[str] = []
        pulling.pull(self.subject.file, lines.append)
        say("\n".join(lines))
        return "\n".join(lines if len(lines) <= MOST_SHOWN else [*lines[:MOST_SHOWN], "The terminal has the rest."])

    def column(self, sent: _Request) -> None:
        """With no column, all of the sheet's are guessed again."""
        sheet = self.sheets[sent.sheet]
        if sent.column is None:
            return self._read_with({sheet: {"columns": {}}})
        column, changes = sheet.columns[sent.column], {}
        for each in self._meant(sent) if column.name == column.title else [sheet]:
            if own := each.columns.get(column.name):
                changes[each] = {"columns": _with_role(each, own, sent.role)}
        return self._read_with(changes)

    def answer(self, sent: _Request) -> None:
        sheet, question = self.sheets[sent.sheet], sent.question
        given = sheet.questions[question][sent.answer]
        meant = [sheet] if "sheets" in given.options else self._meant(sent)
        offered = ((each, answer) for each in meant for answer in each.questions.get(question, ()))
        self._read_with({each: answer.options for each, answer in offered if answer.label == given.label})

    def look(self, sent: _Request) -> None:
        look = parse_look(sent.look)
        self._change(self._for_decks(sent, "look", "look", look), look=look if self.is_bare else None)

    def size(self, sent: _Request) -> None:
        size = CARD_SIZES[sent.size]
        self._change(self._for_decks(sent, "card_size", "size", sent.size), size=size if self.is_bare else None)

    def undo(self, sent: _Request) -> None:
        if not self.can_undo:
            raise UserError(f"{GAME_FILE} has been edited since, so undoing that choice would lose your edit.")
        self._put(self._history[-1][0])
        self._history.pop()

    def make_folder(self, sent: _Request) -> str:
        file, reading, problems = self.subject.file, self.subject.reading, Problems()
        if not self.is_bare:
            raise UserError("This game has its folder already.")
        game = read_with_settings(file, problems, replace(reading, language=None))
        problems.stop_on_errors()
        names = (file.stem if number == 1 else f"{file.stem}-{number}" for number in count(1))
        folder = next(path for name in names if not (path := file.parent / name).exists())
        write_files({folder / name: data for name, data in plan_game(folder, game, reading).items()})
        kept = ReadingOptions(language=reading.language, has_placeholders=reading.has_placeholders)
        self.subject, self._history = self.subject._replace(file=folder / GAME_FILE, reading=kept), []
        self.changed.set()
        return name_as_text(f"Made {folder}, with a copy of {file.name}. From now on, edit that copy.")

    def _meant(self, sent: _Request) -> list[SheetRead]:
        return [self.sheets[sent.sheet]] if sent.only else self.sheets

    def _for_decks(self, sent: _Request, game_key: str, deck_key: str, value: str) -> dict[Steps, str | None]:
        """The deck that is in view gives up its own value for the game's, or else the choice would not show."""
        values: dict[Steps, str | None] = {} if sent.only else {(game_key,): value}
        if self.sheets and (deck := self.sheets[sent.sheet].options.deck) is not None:
            values["decks", deck, deck_key] = value if sent.only else None
        return values

    def _read_with(self, changes: dict[SheetRead, dict[str, Any]]) -> None:
        wanted = {sheet: replace(sheet.options, **changes.get(sheet, {})) for sheet in self.sheets}
        if not self.is_bare:
            return self._change(dict(pair for sheet in changes for pair in _deck_values(sheet.options, wanted[sheet])))
        sheet, options = changes.popitem()
        if sheet.title:  # A workbook's options name the sheet that each column is on.
            read = [each for each in self.sheets if each.title in options.get("sheets", [each.title])]
            named = {f"{each.title}:{key}": typed for each in read for key, typed in wanted[each].columns.items()}
            options = options | {"columns": named}
        return self._change({}, **options)

    def _change(self, values: dict[Steps, str | None], **options: Any) -> None:
        written, reading = self._seen
        if written is not None:
            text = read_text(self.subject.file)  # `_put` refuses if this is no longer what was seen
            for steps, value in values.items():
                text = with_value(text, steps, value)
            written = text.encode(json.detect_encoding(written))
        self._put(after := (written, replace(reading, **options)))
        self._history.append((self._seen, after))

    def _put(self, settings: _Settings) -> None:
        written, reading = settings
        if self._settings() != self._seen:
            raise UserError(_MEANWHILE)
        if written is not None and written != self._seen[0]:
            write_files({self.subject.file.resolve(): written})
        self.subject, self.version = self.subject._replace(reading=reading), secrets.token_hex(8)
        self.changed.set()

    def _settings(self) -> _Settings:
        try:
            return None if self.subject.file.name != GAME_FILE else self.subject.file.read_bytes(), self.subject.reading
        except OSError:
            return None, self.subject.reading


def _deck_values(old: ReadingOptions, new: ReadingOptions) -> list[tuple[Steps, str | None]]:
    """The keys of the deck in game.yaml that must change."""

    def keys(options: ReadingOptions) -> dict[Steps, str | None]:
        values: dict[Steps, str | None] = {("columns", key): typed for key, typed in options.columns.items()}
        values[("sheet",)], values[("encoding",)] = "".join(options.sheets) or None, options.encoding
        return values | {("header",): None if options.header else "no"}

    before, after = keys(old), keys(new)
    changed = {steps: after.get(steps) for steps in after | before if after.get(steps) != before.get(steps)}
    changed |= {("columns",): None} if old.columns and not new.columns else {}
    assert old.deck is not None
    return [(("decks", old.deck, *steps), value) for steps, value in changed.items()]


def role_of(column: ColumnRead) -> str:
    """Empty if the sheet was refused before that was decided."""
    if column.key is None:
        return ""
    if column.key in ROLES and column.key not in LISTS and (column.key != DECK or column.wish == DECK):
        return column.key
    return OWN if column.key else SKIP


def _with_role(sheet: SheetRead, column: ColumnRead, role: str) -> dict[str, str]:
    """The `columns` that give the column this role. Its old field is declined, or another column would get it."""
    if role not in ROLES:
        raise ValueError(role)
    others = [other for other in sheet.columns.values() if other is not column]
    replaced = {column.wish, *(other.wish for other in others if role_of(other) == role and role not in LISTS)}
    wishes = {key: typed for key, typed in sheet.options.columns.items() if key not in replaced}
    if column.key in _GUESSED:
        wishes[column.key] = NONE
    if column.key is not None and not {"name", "front"} & {role, *(other.key for other in others)}:
        wishes["name"] = NONE
    for key in {column.wish, role} & {*LISTS}:
        wishes[key] = ",".join(other.name for other in others if other.wish == key)
    wishes[role] = ",".join(filter(None, [wishes[role], column.name])) if role in LISTS else column.name
    return {key: typed for key, typed in wishes.items() if typed}
