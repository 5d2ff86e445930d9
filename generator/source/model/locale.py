"""The words that pnp prints itself, in one language. docs/translations.md describes their files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import Problems
from generator.common.translated import Translated, id_of
from generator.source.files.locate import templates_folder
from generator.source.files.yaml_file import read_yaml
from generator.source.model.languages import broader

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_NAME_THE_FORM = "{n, plural, zero{zero} one{one} two{two} few{few} many{many} other{other}}"

Message = str | Mapping[str, str]
"""A text, or a text for each plural form."""


@dataclass(frozen=True, eq=False)
class Locale:
    language: str = ENGLISH
    own: Mapping[str, Message] = field(default_factory=dict)
    """From the game's locale files, by keys such as 'box.glue'. They take the place of the built-in ones."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """The game's translations of words that recur, such as a type of card."""

    @cached_property
    def messages(self) -> Mapping[str, Message]:
        built_in = {key: text for code in (ENGLISH, *broader(self.language)) for key, text in shipped(code).items()}
        return {**built_in, **self.own}

    def say(self, key: str, **values: Any) -> str:
        """The text of this key, with its {placeholders} filled in. The number `n` chooses among plural forms."""
        if (key := id_of(key)) not in self.messages:
            raise ValueError(f"no locale file has '{key}'. {suggestion(str(key), self.messages)}")
        text = self.messages[key]
        if not isinstance(text, str):
            text = text.get(self.plural_form(values.get("n")), text["other"])
        shown = {name: self._shown(value) for name, value in values.items()}
        if sum(len(shown.get(name, "")) for name in PLACEHOLDER.findall(text)) > limits.EXPRESSION_CHARACTERS:
            raise ValueError(f"'{key}' is over the limit of {limits.EXPRESSION_CHARACTERS:,} characters")
        return PLACEHOLDER.sub(lambda found: shown.get(found[1], found[0]), text)

    def term(self, text: str) -> str:
        """The text's translation among the game's terms, or else the text itself."""
        return Translated(self.terms[text], text) if text in self.terms else text

    def size(self, size: tuple[float, float]) -> str:
        width, height = (self.say("grammar.decimal").join(f"{side:.4g}".split(".")) for side in size)
        return self.say("grammar.size", width=width, height=height)

    def plural_form(self, number: Any) -> str:
        if not isinstance(number, int | float):
            return "other"
        # ICU is slow to load, and gives 'other' even for 1 in a language that it does not know.
        if number == 1 or self.language == ENGLISH:
            return "one" if number == 1 else "other"
        from icu4py.messageformat import MessageFormat

        return MessageFormat(_NAME_THE_FORM, self.language.partition("-")[0]).format({"n": number})

    def _shown(self, value: Any) -> str:
        if type(value) not in (int, float):
            return str(value)
        marks = {".": self.messages["grammar.decimal"], ",": self.messages["grammar.thousands"]}
        return "".join(str(marks.get(character, character)) for character in f"{value:,.10g}")


def locale_file(home: Path, language: str) -> Path:
    return home / "locales" / f"{language}.yaml"


@cache
def shipped(language: str) -> Mapping[str, Message]:
    file = locale_file(templates_folder(), language)
    sections = read_yaml(file, Problems()) if file.is_file() else {}
    return {f"{name}.{key}": text for name, section in sections.items() for key, text in section.items()}
