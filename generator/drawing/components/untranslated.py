"""A designer's own fields, and their labels, that print untranslated. Only drawing shows which are words."""

import re
from collections.abc import Iterable, Iterator

from generator.common.problems import Problems
from generator.drawing.shapes import Drawing, Group, Part, Words
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.readers.translation.gaps import Gap, report_gaps
from generator.source.readers.translation.kinds import has_words

_NEVER_PRINTED = ("emblem", "icon", "free_text")


def check_own_fields(drawn: Iterable[tuple[Design, Drawing]], game: Game, problems: Problems) -> None:
    if not game.original or game.language == game.original.language:
        return
    gaps: dict[str, Gap] = {}
    cure = f"it under 'terms' in locales/{game.language}.yaml"
    for design, drawing in drawn:
        printed = _words(" ".join(_texts_in(drawing.shapes))) if design.model_extra else set()
        # A label may be a word of the translation too, as 'distance' is in French.
        elsewhere = _words(f"{design.name} {design.text} {getattr(design, 'flavour', '')}")
        for key, value in (design.model_extra or {}).items():
            for text in () if key in _NEVER_PRINTED else (key, *(value if isinstance(value, list) else [value])):
                is_original = type(text) is str and text not in game.locale.terms and text not in game.untranslated
                if is_original and has_words(text) and _words(text) <= printed and not _words(text) <= elsewhere:
                    gaps.setdefault(text, Gap(design.place(key), key, text, cure))
    report_gaps(gaps.values(), game.language, problems)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub(r"\[\S+?\]", "", text.casefold())))


def _texts_in(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Group | Drawing):
            yield from _texts_in(part.shapes)
        elif isinstance(part, Words):
            yield part.text
