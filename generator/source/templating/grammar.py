"""Numbers, plurals, lists and times in the words of a locale, for fill-ins and phrases."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from generator.common.wording import listed
from generator.source.model.locale import ENGLISH, Locale

_ENGLISH_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni(?![dmn])|u[bfklrst][aeiou]|eu|ewe|once\b|one\b)[aeiou]|hour|hono|hones|heir)"
    r"|[FHLMNRSX][A-Z]?\b|8|1[18]\b"
)
"""It is 'a unit' but 'an hour', 'an XP' and 'an 8'."""


@dataclass(frozen=True)
class Grammar:
    locale: Locale
    largest: int
    """The last number that is spelt out."""
    plurals: Mapping[str, str] = field(default_factory=dict)

    def functions(self) -> dict[str, Callable[..., str]]:
        return {"spell": self.spell, "count": self.count, "listed": self.listed, "duration": self.duration}

    def spell(self, number: int) -> str:
        words = self.locale.say("grammar.numbers").split()[: self.largest + 1]
        return words[number] if 0 <= _whole(number) < len(words) else str(number)

    def count(self, number: int, noun: str, plural: str | Mapping[str, str] = "") -> str:
        """'a card', 'two cards'. Where the article depends on the noun, the noun brings it: 'une carte'."""
        article, _, rest = (noun := str(noun)).partition(" ")
        has_article = bool(rest) and article.lower() in self.locale.say("grammar.articles").split()
        if _whole(number) != 1:
            return f"{self.spell(number)} {self.noun(number, rest if has_article else noun, plural)}"
        is_english = self.locale.language.partition("-")[0] == ENGLISH
        is_vowel = _ENGLISH_VOWEL_SOUND.match(noun) if is_english else noun[:1].lower() in "aeiou"
        key = "one_before_vowel" if is_vowel else "one"
        return noun if has_article else self.locale.say(f"grammar.{key}", noun=noun)

    def noun(self, number: int, noun: str, plural: str | Mapping[str, str] = "") -> str:
        """In the form that follows this number. `plural` may give each of a language's forms: 'few', 'many'."""
        form = self.locale.plural_form(number)
        if isinstance(plural, Mapping):
            return plural.get(form) or (noun if form == "one" else plural.get("other", noun))
        if form == "one":
            return noun
        if given := plural or self.plurals.get(noun):
            return given
        for old, _, new in (rule.partition(">") for rule in self.locale.say("grammar.plural_endings").split()):
            if f" {noun}".lower().endswith(old.lower().replace("_", " ")):
                # The letters that both forms share keep their capitals.
                kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))
                return noun[: len(noun) - len(old) + kept] + new[kept:]
        return noun

    def listed(self, items: Iterable[Any], join: str | None = None) -> str:
        return listed([str(item) for item in items], self.locale.say("grammar.and") if join is None else join)

    def duration(self, time: Any, in_words: bool = False) -> str:
        """'20 minutes' from 20:00 or 20. No time at all gives empty text."""
        typed = str(time or 0).split(":")
        if len(typed) > 3 or not all(part.isdecimal() for part in typed):
            raise ValueError("'duration' needs minutes and seconds, such as 20:00")
        amounts = [0, *map(int, typed), 0] if len(typed) == 1 else [0, *map(int, typed)][-3:]
        units = zip(amounts, ("hour", "minute", "second"), strict=True)
        return self.listed(self._time(amount, unit, in_words) for amount, unit in units if amount)

    def _time(self, amount: int, unit: str, in_words: bool) -> str:
        if in_words and amount == 1:
            return self.locale.say(f"counts.one_{unit}")
        text = self.locale.say(f"counts.{unit}s", n=amount)
        return text.replace(str(amount), self.spell(amount)) if in_words else text


def _whole(number: Any) -> int:
    if type(number) is not int:
        raise ValueError("it needs a whole number")
    return number
