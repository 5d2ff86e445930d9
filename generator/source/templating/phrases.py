"""A card's rules text, from its effects and the game's phrases."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import reduce
from itertools import groupby
from typing import Any, Literal, NamedTuple

from pydantic import Field

from generator.common.names import suggestion
from generator.common.problems import Place, Problems, error_at
from generator.common.translated import id_of
from generator.common.wording import listed
from generator.source.files.located import Entries, written_at
from generator.source.model.components import Card
from generator.source.model.locale import Locale
from generator.source.model.records import Record, british, validate
from generator.source.templating.grammar import Grammar
from generator.source.templating.sandbox import FUNCTIONS, template

WHOLE_TEXT = "whole_text"
"""The one phrase that is no effect: it frames all that the others say, which it gets as `text`."""
LARGEST_AMOUNT = 99
_LARGEST_IN_WORDS = 10
_AMOUNTS = {str(amount) for amount in range(1, LARGEST_AMOUNT + 1)}
_FIRST_LETTER = re.compile(r"^\**[^\W\d_]")


class Phrase(Record):
    says: str = Field(description="A template. `n` is what the card gives for the effect, and `card` is the card.")
    takes: Literal["number", "yes", "text", "amounts", "options", "effects"] = "number"
    lead: str = Field("", description="Neighbours with the same lead share it, and one sentence.")
    join: str = Field("and", description="Stands before the last of those neighbours.")
    link: str = Field("", description="Ties this to the sentence before it, as ', then' does.")
    one_sentence: bool = Field(False, description="Joins its effects, so that a condition plainly covers them all.")
    own_line: bool = Field(False, description="A separate ability, which cannot stand inside another effect.")
    words: tuple[str, ...] = Field((), description="All that 'text' or 'amounts' may say. Without it, anything.")
    only_on: tuple[str, ...] = Field((), description="The types of card that may have this effect.")


class _Part(NamedTuple):
    phrase: Phrase
    words: str


def _sentence(clause: str) -> str:
    capitalised = _FIRST_LETTER.sub(lambda letter: letter[0].upper(), clause)
    return capitalised if capitalised.rstrip("*)").endswith((".", "!", "?")) else f"{capitalised}."


def _clauses(parts: list[_Part]) -> list[str]:
    """The words of each sentence. Parts that share a `lead`, or are tied by a `link`, make one."""
    clauses: list[str] = []
    for _, group in groupby(enumerate(parts), lambda item: item[1].phrase.lead or item[0]):
        neighbours = [part for _, part in group]
        phrase = neighbours[0].phrase
        clause = f"{phrase.lead} {listed([part.words for part in neighbours], phrase.join)}".strip()
        if phrase.link and clauses:
            clauses[-1] = f"{clauses[-1].rstrip('.')}{phrase.link} {clause}"
        else:
            clauses.append(clause)
    return clauses


class Phrasebook:
    """One phrase for each effect. Later files add to earlier ones, as an expansion does to its base game."""

    def __init__(self, files: Sequence[Entries], locale_of: Callable[[str], Locale]) -> None:
        """`locale_of` gives the language of a phrase's words, which is the original's if they are untranslated."""
        self._locale_of = locale_of
        self._files = {british(key): (file, key) for file in files for key in file}
        self._phrases: dict[str, Phrase] = {}

    def worded(self, cards: list[Card], own_fields: Collection[str], problems: Problems) -> Iterator[Card]:
        """Each card with the wording of its effects before its text. One with a mistake in them is left out."""
        for card in cards:
            # An effect that loses its indent is still sound YAML: it becomes a field of the card, and does nothing.
            key = card.key_after("effects") or ""
            if key not in own_fields and british(key) in self._files and british(key) in (card.model_extra or {}):
                cure = "Indent it further or, if it is a field of your own, list it under the deck's 'fields'."
                problems.warn(card.place(key), f"'{key}' is an effect, but stands outside 'effects'. {cure}")
            with problems.gathering(depends_on=card.places()):
                text = "\n".join(filter(None, [card.effects and self._effects_text(card), card.text]))
                # The referee must know of words that no effect accounts for.
                free_text = {"free_text": card.text} if card.effects and card.text else {}
                yield card.model_copy(update={"text": text, **free_text})

    def _effects_text(self, card: Card) -> str:
        parts = self._parts(card.effects, card, card.place("effects"), inside=None)
        lines = groupby(enumerate(parts), lambda item: item[0] if item[1].phrase.own_line else None)
        text = "\n".join(" ".join(map(_sentence, _clauses([part for _, part in line]))) for _, line in lines)
        return self._say(self._phrase(WHOLE_TEXT), card, text=text) if WHOLE_TEXT in self._files else text

    def _phrase(self, name: str) -> Phrase:
        if name not in self._phrases:
            file, key = self._files[name]
            written = written_at(file.at(key), says=file[key]) if isinstance(file[key], str) else file[key]
            phrase = validate(Phrase, written, file.at(key))
            if "join" not in phrase.model_fields_set:
                phrase = phrase.model_copy(update={"join": self._locale_of(phrase.says).say("grammar.and")})
            self._phrases[name] = phrase
        return self._phrases[name]

    def _say(self, phrase: Phrase, card: Card, **names: Any) -> str:
        locale = self._locale_of(phrase.says)
        helpers = {**Grammar(locale, _LARGEST_IN_WORDS).functions(), "sentence": _sentence, "say": locale.say}
        said = template(phrase.says)({**FUNCTIONS, **helpers, "card": card.values(), **names}, phrase.place("says"))
        return re.sub(" +", " ", str(said)).strip()

    def _parts(self, effects: Any, card: Card, place: Place, inside: Phrase | None) -> list[_Part]:
        if not isinstance(effects, Entries) or not effects:
            raise error_at(place, "effects are written as 'effect: amount' lines, indented under this one.")
        problems, parts, seen = Problems(), [], set()
        for key, given, here in effects.placed():
            name = british(key)
            with problems.gathering():
                if name in seen:
                    raise error_at(here, f"'{name}' is given twice, in two spellings. Remove one.")
                seen.add(name)
                phrase = self._allowed(name, card, here, inside)
                parts.append(_Part(phrase, self._say(phrase, card, n=self._value(key, given, phrase, card, here))))
        problems.stop_on_errors()
        return parts

    def _allowed(self, name: str, card: Card, place: Place, inside: Phrase | None) -> Phrase:
        if name not in self._files or name == WHOLE_TEXT:
            known = (other for other in self._files if other != WHOLE_TEXT)
            raise error_at(place, f"there is no effect called '{name}'. {suggestion(name, known)}")
        phrase = self._phrase(name)
        if phrase.only_on and id_of(card.type or "").lower() not in map(str.lower, phrase.only_on):
            types = listed(list(phrase.only_on), "or")
            raise error_at(place, f"'{name}' works only on a card of type {types}. Change the effect or the type.")
        if inside and (phrase.own_line or phrase.takes == inside.takes):
            raise error_at(place, f"'{name}' cannot stand inside this effect. Put it directly under 'effects'.")
        return phrase

    def _value(self, key: str, given: Any, phrase: Phrase, card: Card, place: Place) -> Any:
        """What the phrase knows as `n`."""
        match phrase.takes:
            case "number":
                return _amount(key, given, place)
            case "yes" if str(given).lower() not in ("yes", "true"):
                raise error_at(place, f"'{key}' takes no amount. Write '{key}: yes', or remove the line.")
            case "text":
                if not isinstance(given, str):
                    raise error_at(place, f"'{key}' needs a word or two after it.")
                return self._term(given, phrase, place)
            case "amounts":
                if not isinstance(given, Entries) or not given:
                    raise error_at(place, f"'{key}' needs words and an amount, as in '{key}: {{WORDS: 2}}'.")
                return [[self._term(words, phrase, at), _amount(words, n, at)] for words, n, at in given.placed()]
            case "options":
                options = [_clauses([part])[0].rstrip(".") for part in self._parts(given, card, place, phrase)]
                if len(options) < 2:
                    raise error_at(place, f"'{key}' needs two or more effects to pick from. Add another.")
                return options
            case "effects":
                first, *others = _clauses(self._parts(given, card, place, phrase))
                if phrase.one_sentence:
                    say, clauses = self._locale_of(phrase.says).say, (each.rstrip(".") for each in (first, *others))
                    return reduce(lambda one, two: say("grammar.clauses", first=one, second=two), clauses) + "."
                return " ".join([f"{first.rstrip('.')}.", *map(_sentence, others)])
        return given

    def _term(self, text: str, phrase: Phrase, place: Place) -> str:
        """Words that a card gives for an effect. The referee reads the originals, so only `terms` translates them."""
        for word in text.split() if phrase.words else ():
            if word.lower() not in map(str.lower, phrase.words):
                advice = f"{suggestion(word, phrase.words)} A new word goes under 'words', at {phrase.place('words')}."
                raise error_at(place, f"this effect does not know the word '{word}'. {advice}")
        return self._locale_of(phrase.says).term(text)


def _amount(key: str, given: Any, place: Place) -> int:
    if isinstance(given, str) and given in _AMOUNTS:
        return int(given)
    spell = Grammar(Locale(), _LARGEST_IN_WORDS).spell
    meant = next((number for number in range(1, 11) if spell(number) == str(given).lower()), 1)
    shown = f", not '{given[:40]}'" if isinstance(given, str) else ""
    raise error_at(place, f"'{key}' needs a whole number from 1 to {LARGEST_AMOUNT}{shown}. Try '{key}: {meant}'.")
