"""Putting one language's words in the place of a game's own, and noting what is left untranslated."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.common.problems import Place, Problems, error_at
from generator.common.translated import Translated, id_of
from generator.common.wording import counted
from generator.source.files import gate
from generator.source.files.locate import GAME_FILE
from generator.source.files.located import NULL, Entries, Items, NamedItems, place_of, spelt_out, written_at
from generator.source.files.yaml_file import read_yaml
from generator.source.model.game import Game
from generator.source.model.game_file import SheetEntry
from generator.source.model.languages import broader, needs_original, split_key, with_broader
from generator.source.model.locale import ENGLISH, Locale
from generator.source.model.records import british, with_numbers
from generator.source.readers.cards.files import read_entries
from generator.source.readers.fields import field_for, plain_heading
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation import kinds
from generator.source.readers.translation.gaps import Gap, report_gaps
from generator.source.readers.translation.kinds import FileKind, has_words
from generator.source.readers.translation.locales import read_locale
from generator.source.readers.translation.side_files import is_id, partners, rules_by_id
from generator.source.templating.sandbox import is_template

_IN_SOME_LANGUAGE = re.compile(r"(?:name|text)_(?!id|no)([a-z]{2})")


class Asked(NamedTuple):
    language: str | None = None
    """As given to --lang."""
    translate: bool = False
    """If false, the original is read, and that language's keys are left out of it."""


class Translator:
    """`languages` starts with the original's, and is empty for a game that knows of only one."""

    def __init__(self, languages: tuple[str, ...], locale: Locale, problems: Problems, may_guess: bool = False) -> None:
        self.languages, self.locale, self.problems, self.may_guess = languages, locale, problems, may_guess
        self.is_translating = bool(languages) and languages[0] != locale.language
        self.original_locale = Locale(languages[0]) if self.is_translating else locale
        self.files: list[Path] = []
        self.gaps: list[Gap] = []
        self.untranslated: set[str] = set()
        self.done: dict[int, Any] = {}
        """The lists and mappings that have been translated, by identity, since an alias puts one in several places."""
        self.sides_of_parts: dict[int, Any] = {}
        """What a game.fr.yaml has for each part that is written in the game.yaml, by the part's identity."""

    def reading_options(self, entry: SheetEntry) -> ReadingOptions:
        sheets = (entry.sheet,) if entry.sheet else ()
        return ReadingOptions(sheets, entry.columns, entry.header, entry.encoding, languages=self.languages)

    def side_of(self, file: Path) -> Path | None:
        """rules.fr.yaml for rules.yaml, or RULES.fr.md for RULES.md, in any letter case. pt-BR makes do with pt."""
        if not self.is_translating:
            return None
        beside = {other.name.casefold().replace("_", "-"): other for other in gate.files_in(file.parent)}
        for code in reversed(broader(self.locale.language)):
            if side := beside.get(f"{file.stem}.{code}{file.suffix}".casefold().replace("_", "-")):
                self.files.append(gate.admit(side, Place(file), side.name))
                return side
        return None

    def side_yaml(self, file: Path) -> Any:
        if (side := self.side_of(file)) and isinstance(data := read_yaml(side, self.problems), str):
            raise error_at(Place(side), f"this is plain text. Give it the shape of {file.name}.")
        return data if side else None

    def side_cards(self, file: Path, options: ReadingOptions, originals: Any) -> Any:
        """A card file's side file. Its fields are guessed only if the original's were: an id and a text are enough."""
        side = self.side_of(file)
        is_named = options.has_default_name or not isinstance(originals, NamedItems)
        options = replace(options, own_fields=(*options.own_fields, "id"), has_default_name=is_named)
        return side and read_entries(side, options, self.problems)

    def translate(self, data: Any, kind: FileKind, side: Any = None, defaults: Entries | None = None) -> Any:
        """Changes `data` in place, and returns it. The keys of every other language are taken out."""
        if self.languages:
            gaps = _Merge(self, kind, defaults).run(data, side or self.sides_of_parts.get(id(data)))
            self.gaps += gaps
            self.untranslated |= {gap.text for gap in gaps}
        return data

    def name(self, text: str) -> str:
        """Translates a name that comes from a file or a sheet, and so has no key to put a translation beside."""
        return self.locale.term(text) if self.is_translating else text

    def locale_of(self, text: str) -> Locale:
        return self.original_locale if text in self.untranslated else self.locale

    def report(self) -> None:
        report_gaps(self.gaps, self.locale.language, self.problems)

    def finish(self, game: Game, is_printed: bool = True) -> Game:
        """The game with its language. A base game prints little but its phrases, so its other gaps get one warning."""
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


def _codes_in(cards: Any) -> tuple[str, ...]:
    """Where no game.yaml lists the languages, --lang fr should still not print a name_de."""
    keys = {key for card in cards if isinstance(card, Entries) for key in card} if isinstance(cards, list) else ()
    return tuple(sorted({found[1] for key in keys if (found := _IN_SOME_LANGUAGE.fullmatch(key.lower()))}))


class _Merge:
    """The translation of one file, or of one part of a game.yaml."""

    def __init__(self, translator: Translator, kind: FileKind, defaults: Entries | None) -> None:
        self.translator, self.kind, self.defaults = translator, kind, defaults or Entries(Place(Path()))
        self.problems, self.is_translating = translator.problems, translator.is_translating
        self.language, self.codes = translator.locale.language, with_broader(translator.languages)
        self.rules: dict[str, Entries] = {}
        self.translated_fields: set[str] = set()
        self.gaps: list[Gap] = []
        self.possible_gaps: list[Gap] = []
        """Those in the designer's own fields. Such a field is known to hold words once any entry translates it."""

    def run(self, data: Any, side: Any) -> list[Gap]:
        """Changes `data` in place, and returns what is left untranslated."""
        self.codes += _codes_in(data) if self.translator.may_guess else ()
        if self.kind is kinds.RULES:
            self.rules = rules_by_id(side, data, self.problems)
            side = side if isinstance(side, Entries) else None
        elif self.kind in (kinds.DESIGNS, kinds.HOUSE_RULES) and isinstance(_unwrapped(data), Items):
            data, side = _unwrapped(data), _unwrapped(side)
        if self.kind is kinds.PHRASES and isinstance(data, Entries):
            self.phrases(data, side)
        else:
            self.inner(data, side or None, place_of(side, default=Place(Path())))
        return [*self.gaps, *(gap for gap in self.possible_gaps if gap.key in self.translated_fields)]

    def inner(self, data: Any, side: Any, place: Place, key: str = "") -> None:
        """`side` is the translation of `data`, if it has one, and was written at `place`."""
        if not isinstance(data, Entries | Items) or id(data) in self.translator.done:
            return
        self.translator.done[id(data)] = data
        if side is not None and not isinstance(side, list if isinstance(data, list) else dict):
            shape = "a list" if isinstance(data, list) else "made of 'key: value' lines"
            self.problems.error(place, f"this must be {shape}, as at {data.place}.")
            side = None
        if isinstance(data, Items):
            self.items(data, side, key)
        else:
            self.entries(data, side, key if key in kinds.TABLES else "")

    def items(self, items: Items, side: Items | None, key: str) -> None:
        if self.kind is kinds.RULES and key == "rules":
            ids = {i: str(rule.get("id")) for i, rule in enumerate(items) if isinstance(rule, Entries)}
            sides = {i: self.rules.get(rule_id) for i, rule_id in ids.items()}
        else:
            if key == "blocks" and self.is_translating:
                items, side = spelt_out(items, "text"), spelt_out(side, "text")
            needs_ids = key == "glossary" or (self.kind is kinds.DESIGNS and not key)
            sides = {i: side[j] for i, j in partners(items, side, needs_ids, self.problems).items()} if side else {}
        for index, item in enumerate(items):
            self.inner(item, sides.get(index) or None, place_of(sides.get(index), default=(side or items).place))

    def phrases(self, phrases: Entries, side: Any) -> None:
        given = self.translations(phrases, side if isinstance(side, Entries) else None)
        for name in given.keys() - phrases.keys():
            self.problems.warn(given.at(name), f"the original has no phrase '{name}', so this is left out.")
        if self.is_translating:
            spelt_out(phrases, "says")
        for name, phrase in phrases.items():
            if isinstance(given.get(name), str) and isinstance(phrase, Entries):
                for key in phrase.keys() & {"lead", "join", "link"}:  # a bare text is all that the phrase says
                    phrase.take(key)
                given[name] = written_at(given.at(name), says=given[name])
            self.inner(phrase, given.get(name), given.at(name))

    def entries(self, entries: Entries, side: Entries | None, table: str) -> None:
        given = self.translations(entries, side)
        for key in dict.fromkeys([*entries, *given]):
            value, field = entries.get(key), self.field(key)
            holds_entries = isinstance(value, Entries) or (isinstance(value, Items) and _has_entries(value, key))
            if holds_entries and not table and self.kind.holds_entries(field):
                self.inner(value, given.get(key), given.at(key), key)
            elif key in given and self.kind is kinds.GAME and key in kinds.PARTS:
                if isinstance(value, Entries | Items) and not isinstance(given[key], str):
                    self.translator.sides_of_parts[id(value)] = given[key]
                elif given[key] != value:
                    file = Path(value if isinstance(value, str) else f"{key}.yaml")
                    name = f"{file.stem}.{self.language}{file.suffix}"
                    cure = f"Put the translation in {name}, which is found by its name."
                    self.problems.warn(given.at(key), f"this is left out. {cure}")
            elif key in given:
                self.replace(entries, key, given[key], given.at(key), table)
            elif self.is_translating and value:
                self.fall_back(entries, key, table)

    def translations(self, entries: Entries, side: Entries | None) -> Entries:
        """The translations, by the key that each translates. Takes the keys of all languages out of `entries`."""
        by_code: dict[str, Entries] = defaultdict(lambda: Entries(entries.place))
        for key in list(entries):
            name, code = split_key(key, self.codes) or ("", "")
            is_known = code and (self.field(name) in self.kind.needed or self.key(name, entries) in entries)
            if is_known or (code and not needs_original(key, code)):
                by_code[code].put(name, *entries.take(key))
        for name, value, place in by_code[self.translator.languages[0]].placed():
            if (value or value is NULL) and not entries.get(key := self.key(name, entries)):
                entries.put(key, value, place)
        given = Entries(entries.place)
        for source in (side, *(by_code[code] for code in broader(self.language))) if self.is_translating else ():
            for name, value, place in source.placed() if source else ():
                if (value is NULL or value not in (None, "")) and not (source is side and is_id(name)):
                    given.put(self.key(name, entries), value, place)
        return given

    def field(self, key: str) -> str:
        """Our name for a key, which on a card may be a synonym."""
        if self.kind is not kinds.DESIGNS or key == "effects":
            return key
        return field_for(key) or plain_heading(key).replace(" ", "_")

    def key(self, name: str, entries: Entries) -> str:
        """The key, as these entries spell it, that `name` stands for."""
        if name in entries:
            return name
        alike = (key for key in entries if plain_heading(key) == plain_heading(name))
        synonyms = (key for key in entries if self.field(key) == self.field(name))
        field = self.field(name)
        return next(alike, None) or next(synonyms, field if field in self.kind.needed else british(name))

    def replace(self, entries: Entries, key: str, new: Any, place: Place, table: str) -> None:
        value, field = entries.get(key), self.field(key)
        if value is None:
            value = id_of(self.defaults.get(self.key(key, self.defaults)))
        if field == "rules" and self.kind is kinds.RULES:
            return  # rules are found by their ids, wherever they stand
        is_figure = self.kind is kinds.DESIGNS and field not in self.kind.needed and _has_figure([value, new])
        if is_figure or not (table or field in ("let", "plurals") or self.kind.allows(field)):
            if new != value:
                why = "is the same in every language" if key in entries or is_figure else "is not in the original"
                self.problems.warn(place, f"'{key}' {why}, so this is left out. Remove it.")
        elif key not in entries and (table == "changes" or (field in self.kind.needed and not self.kind.may_add)):
            self.problems.warn(place, f"the original at {entries.place} has no '{key}', so this is left out.")
        else:
            self.translated_fields.add(field)
            entries.put(key, self.named(new, value, field), place)

    def fall_back(self, entries: Entries, key: str, table: str) -> None:
        """For a text with no translation of its own: the game's terms translate it, or else it is a gap."""
        value, field, terms = entries[key], self.field(key), self.translator.locale.terms
        if field in kinds.FILES or not (table or self.kind.allows(field)) or table == "plurals":
            return
        is_needed = table == "changes" or (field in self.kind.needed and not table)
        if not (is_needed or table or self.kind.is_name(field)):
            return
        holder: Any = value if isinstance(value, list) else entries
        for step, text in enumerate(value) if holder is value else [(key, value)]:
            if isinstance(text, str) and text in terms:
                self.translated_fields.add(field)
                holder[step] = self.named(terms[text], text, field)
            elif isinstance(text, str) and has_words(text):
                place = place_of(holder, step, default=entries.at(key))
                is_beside = self.kind in (kinds.GAME, kinds.DESIGNS, kinds.LAYOUT) or place.file.name == GAME_FILE
                side_name = f"{place.file.stem}.{self.language}{place.file.suffix}"
                is_sure = is_needed or (table == "let" and is_template(text) and self.kind is not kinds.LAYOUT)
                gap = Gap(place, field, text, f"'{key}_{self.language}'" if is_beside else f"it to {side_name}")
                (self.gaps if is_sure else self.possible_gaps).append(gap)

    def named(self, new: Any, old: Any, field: str) -> Any:
        """A name keeps its original as its id, by which layouts and the rulebook know it."""
        if isinstance(new, list) and isinstance(old, list) and len(new) == len(old) and self.kind.is_name(field):
            return [self.named(*pair, field) for pair in zip(new, old, strict=True)]
        is_name = self.kind.is_name(field) and isinstance(new, str) and isinstance(old, str | None) and new
        return Translated(new, id_of(old) or new) if is_name else new


def _has_figure(value: Any) -> bool:
    return any(map(_has_figure, value)) if isinstance(value, list) else isinstance(with_numbers(value), int | float)


def _has_entries(items: Items, key: str) -> bool:
    return key in ("blocks", "show") or any(isinstance(item, Entries) for item in items)


def _unwrapped(data: Any) -> Any:
    """The list that stands under a lone key such as 'cards:', or else the data itself."""
    only = next(iter(data.values())) if isinstance(data, Entries) and len(data) == 1 else None
    return only if isinstance(only, Items) and _has_entries(only, "") else data
