"""The translation of one game: which language it is read in, its side files, and what is left untranslated."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.common.problems import Place, Problems, error_at
from generator.common.wording import counted
from generator.source.files.located import Entries, NamedItems
from generator.source.files.yaml_file import read_yaml
from generator.source.model.game import Game
from generator.source.model.locale import ENGLISH, Locale
from generator.source.readers.cards.files import read_entries
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation import kinds
from generator.source.readers.translation.gaps import Gap, report_gaps
from generator.source.readers.translation.locales import read_locale
from generator.source.readers.translation.merging import Merge
from generator.source.readers.translation.side_files import side_file

_IN_SOME_LANGUAGE = re.compile(r"(?:name|text)_(?!id|no)([a-z]{2})")


class Asked(NamedTuple):
    language: str | None = None
    """As given to --lang."""
    translate: bool = False
    """False reads the original, in which that language's keys are left out as any other's are."""


class Translator:
    """`languages` starts with the original's, and is empty for a game that knows of only one."""

    def __init__(self, languages: tuple[str, ...], locale: Locale, problems: Problems, may_guess: bool = False) -> None:
        self.languages, self.locale, self.problems, self.may_guess = languages, locale, problems, may_guess
        self.is_translating = bool(languages) and languages[0] != locale.language
        self.files: list[Path] = []
        self.gaps: list[Gap] = []
        self.untranslated: set[str] = set()
        self._done: dict[int, Any] = {}
        self._sides_of_parts: dict[int, Any] = {}

    def side_of(self, file: Path) -> Path | None:
        side = side_file(file, self.locale.language) if self.is_translating else None
        self.files += [side] if side else []
        return side

    def side_yaml(self, file: Path) -> Any:
        if (side := self.side_of(file)) and isinstance(data := read_yaml(side, self.problems), str):
            raise error_at(Place(side), f"this is plain text. Give it the shape of {file.name}.")
        return data if side else None

    def side_cards(self, file: Path, options: ReadingOptions, originals: Any) -> Any:
        """Its fields are guessed only if the original's were, since an entry may rightly have just an id and a text."""
        side = self.side_of(file)
        is_named = options.has_default_name or not isinstance(originals, NamedItems)
        options = replace(options, own_fields=(*options.own_fields, "id"), has_default_name=is_named)
        return side and read_entries(side, options, self.problems)

    def translate(self, data: Any, kind: kinds.FileKind, side: Any = None, defaults: Entries | None = None) -> Any:
        """Changes `data` in place, and returns it."""
        if self.languages and id(data) not in self._done:
            self._done[id(data)] = data
            guessed = _codes_in(data) if self.may_guess else ()
            merge = Merge(kind, (*self.languages, *guessed), self.locale, self.problems, defaults)
            gaps = merge.run(data, side or self._sides_of_parts.get(id(data)))
            self._sides_of_parts |= merge.sides_of_parts
            self.gaps += gaps
            self.untranslated |= {gap.text for gap in gaps}
        return data

    def name(self, text: str) -> str:
        """For one that comes from a file's or a sheet's name, and so has no key to translate."""
        return self.locale.term(text) if self.is_translating else text

    @property
    def original_locale(self) -> Locale:
        return Locale(self.languages[0]) if self.is_translating else self.locale

    def locale_of(self, text: str) -> Locale:
        return self.original_locale if text in self.untranslated else self.locale

    def report(self) -> None:
        report_gaps(self.gaps, self.locale.language, self.problems)

    def finish(self, game: Game, is_printed: bool = True) -> Game:
        """An expansion prints its base game's phrases, but little else of it."""
        if not is_printed and (rest := [gap for gap in self.gaps if gap.key not in kinds.PHRASES.needed]):
            self.gaps = [gap for gap in self.gaps if gap.key in kinds.PHRASES.needed]
            self.problems.warn(
                rest[0].place,
                f"the base game has {counted(len(rest), 'text')} with no '{self.locale.language}' translation, "
                "from here on. The booklet may show some of them. Check that game with --lang for their lines.",
            )
        self.report()
        files, untranslated = tuple(dict.fromkeys((*game.files, *self.files))), frozenset(self.untranslated)
        game = replace(game, title=self.locale.terms.get(game.title, game.title)) if self.is_translating else game
        return replace(game, locale=self.locale, languages=self.languages, untranslated=untranslated, files=files)


def translator_for(
    file: Path, declared: tuple[str, ...], base: Game | None, asked: Asked, problems: Problems
) -> Translator:
    """An expansion that lists no languages has its base game's."""
    known = declared or (base.languages if base else ())
    languages = tuple(dict.fromkeys((*(known or (ENGLISH,)), asked.language))) if asked.language else known
    original = languages[0] if languages else ENGLISH
    language = asked.language if asked.language and asked.translate else original
    homes = [*(each.file.parent for each in (base.lineage() if base else ())), file.parent]
    locale, files = read_locale(homes, language, original, problems)
    translator = Translator(languages, locale, problems, may_guess=not known)
    translator.files += files
    translator.untranslated |= base.untranslated if base else set()
    return translator


def _codes_in(cards: Any) -> list[str]:
    """Where no game.yaml lists the languages, --lang fr should still not print a name_de."""
    keys = {key for card in cards if isinstance(card, Entries) for key in card} if isinstance(cards, list) else ()
    return sorted({found[1] for key in keys if (found := _IN_SOME_LANGUAGE.fullmatch(key.lower()))})
