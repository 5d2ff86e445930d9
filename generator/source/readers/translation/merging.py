"""Putting one language's words in the place of the original ones, and taking every other language's out."""

from pathlib import Path
from typing import Any, NamedTuple

from generator.common.problems import Place, Problems
from generator.common.translated import Translated, id_of
from generator.source.files.located import NULL, Entries, Items, place_of
from generator.source.model.languages import broader, needs_original, split_key, with_broader
from generator.source.model.locale import Locale
from generator.source.model.records import british, with_numbers
from generator.source.readers.fields import field_for, plain_heading
from generator.source.readers.translation import kinds
from generator.source.readers.translation.gaps import Gap
from generator.source.readers.translation.kinds import FileKind, has_words
from generator.source.readers.translation.side_files import is_id, partners, rules_by_id
from generator.source.templating.sandbox import is_template

_SHORT_FORMS = {"blocks": "text"}
"""Lists in which a bare text stands for an entry with this one key."""


class _Given(NamedTuple):
    value: Any
    place: Place


class Merge:
    """One file, or one part of a game.yaml."""

    def __init__(
        self, kind: FileKind, languages: tuple[str, ...], locale: Locale, problems: Problems, defaults: Entries | None
    ) -> None:
        self.defaults = defaults or Entries(Place(Path()))
        self.kind, self.languages, self.locale, self.problems = kind, languages, locale, problems
        self.language, self.codes = locale.language, with_broader(languages)
        self.is_translating = languages[0] != self.language
        self.gaps: list[Gap] = []
        self.done: set[int] = set()
        """An alias puts one entry in several places."""
        self.sides_of_parts: dict[int, Any] = {}
        """What a game.fr.yaml has for each part that is written in the game.yaml, by the part's identity."""
        self.rules: dict[str, Entries] = {}
        self.translated_fields: set[str] = set()
        self.possible_gaps: list[Gap] = []
        """In fields of the designer's own, which are known to be words once any entry translates them."""

    def run(self, data: Any, side: Any) -> list[Gap]:
        """Changes `data` in place, and returns what is left untranslated."""
        if self.kind is kinds.RULES:
            self.rules = rules_by_id(side, data, self.problems)
            side = side if isinstance(side, Entries) else None
        elif self.kind in (kinds.DESIGNS, kinds.HOUSE_RULES) and isinstance(_unwrapped(data), Items):
            data, side = _unwrapped(data), _unwrapped(side)
        if self.kind is kinds.PHRASES and isinstance(data, Entries):
            self.phrases(data, side)
        else:
            self.inner(data, _Given(side, place_of(side, default=Place(Path()))) if side else None, "")
        return [*self.gaps, *(gap for gap in self.possible_gaps if gap.key in self.translated_fields)]

    def inner(self, data: Any, given: _Given | None, key: str) -> None:
        if not isinstance(data, Entries | Items) or id(data) in self.done:
            return
        self.done.add(id(data))
        side = given.value if given else None
        if (given and isinstance(side, list) != isinstance(data, list)) or isinstance(side, str):
            shape = "a list" if isinstance(data, list) else "made of 'key: value' lines"
            self.problems.error(given.place if given else data.place, f"this must be {shape}, as at {data.place}.")
            side = None
        if isinstance(data, Items):
            self.items(data, side, key)
        else:
            self.entries(data, side, key if key in kinds.TABLES else "")

    def items(self, items: Items, side: Items | None, key: str) -> None:
        if self.kind is kinds.RULES and key == "rules":
            sides = {
                i: self.rules.get(str(rule.get("id"))) for i, rule in enumerate(items) if isinstance(rule, Entries)
            }
        else:
            if key in _SHORT_FORMS and self.is_translating:
                for each in filter(None, (items, side)):
                    _spell_out(each, _SHORT_FORMS[key])
            needs_ids = key == "glossary" or (self.kind is kinds.DESIGNS and not key)
            sides = {i: side[j] for i, j in partners(items, side, needs_ids, self.problems).items()} if side else {}
        for index, item in enumerate(items):
            other = sides.get(index)
            self.inner(item, _Given(other, place_of(other, default=(side or items).place)) if other else None, "")

    def phrases(self, phrases: Entries, side: Any) -> None:
        given = self.translations(phrases, side if isinstance(side, Entries) else None)
        for name in given.keys() - phrases.keys():
            self.problems.warn(given[name].place, f"the original has no phrase '{name}', so this is left out.")
        if self.is_translating:
            _spell_out(phrases, "says")
        for name, phrase in phrases.items():
            words = given.get(name)
            if words and isinstance(words.value, str) and isinstance(phrase, Entries):
                for key in ("lead", "join", "link"):  # a bare text is all that the phrase says
                    phrase.pop(key, None)
                words = words._replace(value=_entry("says", *words))
            self.inner(phrase, words, "")

    def entries(self, entries: Entries, side: Entries | None, table: str) -> None:
        given = self.translations(entries, side)
        for key in dict.fromkeys([*entries, *given]):
            value, field = entries.get(key), self.field(key)
            holds_entries = isinstance(value, Entries) or (isinstance(value, Items) and _has_entries(value, key))
            if holds_entries and not table and self.kind.holds_entries(field):
                self.inner(value, given.get(key), key)
            elif key in given and self.kind is kinds.GAME and key in kinds.PARTS:
                self.keep_for_part(key, value, given[key])
            elif key in given:
                self.replace(entries, key, given[key], table)
            elif self.is_translating and value:
                self.fall_back(entries, key, table)

    def keep_for_part(self, key: str, part: Any, given: _Given) -> None:
        if isinstance(part, Entries | Items) and not isinstance(given.value, str):
            self.sides_of_parts[id(part)] = given.value
        elif given.value != part:
            file = Path(part if isinstance(part, str) else f"{key}.yaml")
            cure = f"Put the translation in {file.stem}.{self.language}{file.suffix}, which is found by its name."
            self.problems.warn(given.place, f"this is left out. {cure}")

    def translations(self, entries: Entries, side: Entries | None) -> dict[str, _Given]:
        """By the key that each translates. Takes the keys of all languages out of `entries`."""
        found: dict[str, dict[str, _Given]] = {}
        for key in list(entries):
            split = split_key(key, self.codes)
            if split and (not needs_original(key, split[1]) or self.is_known(split[0], entries)):
                given = _Given(entries[key], place_of(entries, key, default=entries.place))
                del entries[key], entries.lines[key]
                if given.value is NULL or given.value not in (None, ""):
                    found.setdefault(split[1], {})[split[0]] = given
        for name, given in found.get(self.languages[0], {}).items():
            if not entries.get(key := self.key(name, entries)):
                entries.put(key, given.value, given.place.line)
        if not self.is_translating:
            return {}
        wanted = {
            key: _Given(value, place_of(side, key, default=side.place))
            for key, value in (side or {}).items()
            if side and not is_id(key) and (value is NULL or value not in (None, ""))
        }
        for code in broader(self.language):
            wanted |= found.get(code, {})
        return {self.key(name, entries): given for name, given in wanted.items()}

    def is_known(self, name: str, entries: Entries) -> bool:
        return self.field(name) in self.kind.needed or self.key(name, entries) in entries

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

    def replace(self, entries: Entries, key: str, given: _Given, table: str) -> None:
        value, field = entries.get(key), self.field(key)
        if value is None:
            value = id_of(self.defaults.get(self.key(key, self.defaults)))
        if field == "rules" and self.kind is kinds.RULES:
            return  # rules are found by their ids, wherever they stand
        is_figure = self.kind is kinds.DESIGNS and field not in self.kind.needed and _has_figure([value, given.value])
        if is_figure or not (table or field in ("let", "plurals") or self.kind.allows(field)):
            if given.value != value:
                why = "is the same in every language" if key in entries or is_figure else "is not in the original"
                self.problems.warn(given.place, f"'{key}' {why}, so this is left out. Remove it.")
        elif key not in entries and (table == "changes" or (field in self.kind.needed and not self.kind.may_add)):
            self.problems.warn(given.place, f"the original at {entries.place} has no '{key}', so this is left out.")
        else:
            self.translated_fields.add(field)
            _put(entries, key, self.named(given.value, value, field), given.place)

    def fall_back(self, entries: Entries, key: str, table: str) -> None:
        """To the game's terms, or else to the original."""
        value, field, terms = entries[key], self.field(key), self.locale.terms
        if field in kinds.FILES or not (table or self.kind.allows(field)) or table == "plurals":
            return
        is_needed = table == "changes" or (field in self.kind.needed and not table)
        if not (is_needed or table or self.kind.is_name(field)):
            return
        texts = dict(enumerate(value)) if isinstance(value, list) else {None: value}
        for index, text in texts.items():
            if not isinstance(text, str):
                continue
            if text in terms:
                self.translated_fields.add(field)
                if index is None:
                    entries[key] = self.named(terms[text], text, field)
                else:
                    value[index] = self.named(terms[text], text, field)
            elif has_words(text):
                place = place_of(entries, key, *([] if index is None else [index]), default=entries.place)
                is_sure = is_needed or (table == "let" and is_template(text) and self.kind is not kinds.LAYOUT)
                gap = Gap(place, field, text, self.cure(key, place))
                (self.gaps if is_sure else self.possible_gaps).append(gap)

    def named(self, new: Any, old: Any, field: str) -> Any:
        """A name keeps its original as its id, by which layouts and the rulebook know it."""
        if isinstance(new, list) and isinstance(old, list) and len(new) == len(old) and self.kind.is_name(field):
            return [self.named(*pair, field) for pair in zip(new, old, strict=True)]
        is_name = self.kind.is_name(field) and isinstance(new, str) and isinstance(old, str | None) and new
        return Translated(new, id_of(old) or new) if is_name else new

    def cure(self, key: str, place: Place) -> str:
        if self.kind in (kinds.GAME, kinds.DESIGNS, kinds.LAYOUT) or place.file.name == "game.yaml":
            return f"'{key}_{self.language}'"
        return f"it to {place.file.stem}.{self.language}{place.file.suffix}"


def _has_figure(value: Any) -> bool:
    return any(map(_has_figure, value)) if isinstance(value, list) else isinstance(with_numbers(value), int | float)


def _has_entries(items: Items, key: str) -> bool:
    return key in (*_SHORT_FORMS, "show") or any(isinstance(item, Entries) for item in items)


def _unwrapped(data: Any) -> Any:
    """A list may stand under a heading, such as 'cards:'."""
    only = next(iter(data.values())) if isinstance(data, Entries) and len(data) == 1 else None
    return only if isinstance(only, Items) and _has_entries(only, "") else data


def _entry(key: str, value: Any, place: Place) -> Entries:
    entry = Entries(place)
    entry.put(key, value, place.line)
    return entry


def _spell_out(data: Any, key: str) -> None:
    for step in data.lines:
        if isinstance(data[step], str):
            data[step] = _entry(key, data[step], place_of(data, step, default=data.place))


def _put(entries: Entries, key: str, value: Any, place: Place) -> None:
    """A mistake in a translation is reported at the translation's line."""
    is_here = place.file == entries.place.file
    entries.put(key, value, place.line if is_here else entries.lines.get(key, entries.place.line))
    if not is_here:
        entries.borrowed[key] = place
