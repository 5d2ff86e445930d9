"""A game's own locale files: words in the place of ours, words for its layouts, and its terms."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.common.names import suggestion
from generator.common.problems import Place, Problems
from generator.common.wording import counted, listed
from generator.source.files.locate import templates_folder
from generator.source.files.located import Entries, place_of
from generator.source.files.yaml_file import read_yaml
from generator.source.model.languages import broader
from generator.source.model.locale import ENGLISH, PLACEHOLDER, PLURAL_FORMS, Locale, Message, locale_file, shipped
from generator.source.readers.translation.gaps import Gap, report_gaps

TERMS = "terms"
_Located = dict[str, tuple[Message, Place]]


def read_locale(homes: Sequence[Path], language: str, original: str, problems: Problems) -> tuple[Locale, list[Path]]:
    """The locale that the files in these folders give, where later folders win, and the files that were read."""
    own, files = _read(homes, language, problems)
    if language != original:
        # What the game's layouts say falls back to the game's own language. What we say falls back to English.
        theirs, their_files = _read(homes, original, problems)
        files += their_files
        lacking = {key: found for key, found in theirs.items() if key not in own and key not in shipped(ENGLISH)}
        lacking = {key: found for key, found in lacking.items() if not key.startswith(f"{TERMS}.")}
        cure = f"it to locales/{language}.yaml"
        gaps = [Gap(place, key, _forms(text)[-1], cure) for key, (text, place) in lacking.items()]
        report_gaps(gaps, language, problems)
        own = lacking | own
    messages = {key: text for key, (text, _) in own.items() if not key.startswith(f"{TERMS}.")}
    terms = {key.partition(".")[2]: str(text) for key, (text, _) in own.items() if key not in messages}
    return Locale(language, messages, terms), files


def check_coverage(locale: Locale, place: Place, problems: Problems) -> None:
    """In a language that we do not ship, warns of those texts of ours that the game does not translate."""
    if any(code == ENGLISH or shipped(code) for code in broader(locale.language)):
        return
    if lacking := [key for key in shipped(ENGLISH) if key not in locale.own]:
        english = locale_file(templates_folder(), ENGLISH)
        sections = listed(list(dict.fromkeys(f"'{key.partition('.')[0]}'" for key in lacking)))
        problems.warn(
            place,
            f"pnp has no '{locale.language}' for {counted(len(lacking), 'text')} of its own, under {sections}, so they "
            f"print in English. Translate {english} as locales/{locale.language}.yaml.",
        )


def _read(homes: Sequence[Path], language: str, problems: Problems) -> tuple[_Located, list[Path]]:
    found: _Located = {}
    files = [file for home in homes for code in broader(language) if (file := locale_file(home, code)).is_file()]
    for file in files:
        with problems.gathering():
            sections = read_yaml(file, problems) or Entries(Place(file))
            for name, section in sections.items() if isinstance(sections, Entries) else [("", sections)]:
                if not isinstance(section, Entries | None):
                    place = place_of(sections, name, default=Place(file))
                    problems.warn(place, "this is left out. Words go under a section, as in 'box: {glue: paste}'.")
                    continue
                for key, text, place in section.placed() if section else ():
                    if fault := _fault(f"{name}.{key}", text):
                        problems.warn(place, f"'{key}' is left out: {fault}")
                    else:
                        found[f"{name}.{key}"] = text, place
    return found, files


def _fault(key: str, text: Any) -> str:
    ours, section = shipped(ENGLISH), key.partition(".")[0]
    has_forms = isinstance(text, Entries) and section != TERMS and "other" in text and text.keys() <= {*PLURAL_FORMS}
    if not (isinstance(text, str) or (has_forms and all(isinstance(form, str) for form in text.values()))):
        forms = "" if section == TERMS else ", or plural forms such as 'one' and 'other'"
        return f"it needs a text{forms}. Put quotes round a text that starts with a brace."
    if key not in ours:
        others = [other.partition(".")[2] for other in ours if other.startswith(f"{section}.")]
        return f"'{section}' has no such text. {suggestion(key.partition('.')[2], others)}" if others else ""
    known = placeholders(ours[key])
    if unknown := sorted(placeholders(text) - known):
        offered = listed([f"{{{name}}}" for name in sorted(known)]) or "no placeholder"
        return f"nothing gives {{{unknown[0]}}} a value. This text takes {offered}."
    return ""


def placeholders(message: Message) -> set[str]:
    return {name for form in _forms(message) for name in PLACEHOLDER.findall(form)}


def _forms(message: Message) -> list[str]:
    return [message] if isinstance(message, str) else list(message.values())
