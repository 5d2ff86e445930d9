"""Which keys of each kind of file hold words."""

import re
from typing import NamedTuple

from generator.source.model.markup import BRACKETED, FILL_IN


class FileKind(NamedTuple):
    needed: frozenset[str]
    """Words that print, so that a missing translation is reported."""
    optional: frozenset[str] | None
    """What else may differ by language. None stands for every key but those in FIXED."""
    inner: frozenset[str] | None
    """The keys that hold further entries of this kind. None stands for all."""
    names: frozenset[str] | None = frozenset()
    """Words that also identify something. None stands for every key but those in PROSE and FILES."""
    may_add: bool = True
    """Whether a translation may give words that the original lacks."""

    def allows(self, key: str) -> bool:
        return key in self.needed or (key not in FIXED if self.optional is None else key in self.optional)

    def holds_entries(self, key: str) -> bool:
        return key not in FIXED if self.inner is None else key in self.inner

    def is_name(self, key: str) -> bool:
        return key not in PROSE | FILES if self.names is None else key in self.names


def _keys(keys: str) -> frozenset[str]:
    return frozenset(keys.split())


FIXED = _keys("id copies effects size cut inside sleeved card_thickness spare")
PROSE = _keys("text flavour back_text")
FILES = _keys("art front back layout colour")
TABLES = _keys("let plurals changes")
"""Mappings whose keys are the designer's, and whose values may each be translated."""

GAME = FileKind(_keys("title tagline name"), _keys("fonts layout back"), _keys("decks"), names=_keys("name"))
DESIGNS = FileKind(_keys("name type faction hint") | PROSE, None, None, names=None)
THEME = FileKind(frozenset(), None, None, names=None)
RULES = FileKind(
    _keys("title text term meaning"),
    _keys("also questions"),
    _keys("sections rules glossary let plurals"),
    may_add=False,
)
HOUSE_RULES = FileKind(_keys("summary"), frozenset(), _keys("house_rules changes"), may_add=False)
RULEBOOK = FileKind(
    _keys("facts story assembly notice title heading subheading lead text tip small steps bullets")
    | _keys("caption label term note"),
    _keys("template mark height"),
    _keys("chapters blocks pictures show let"),
    may_add=False,
)
PHRASES = FileKind(_keys("says lead join link"), frozenset(), None)
LAYOUT = FileKind(
    _keys("text aside"), _keys("picture font size box for"), _keys("elements group row column behind let")
)

OF_PART = {
    **dict.fromkeys(("board", "boards", "pieces", "box"), DESIGNS),
    **{"theme": THEME, "rules": RULES, "house_rules": HOUSE_RULES, "rulebook": RULEBOOK, "phrases": PHRASES},
}
"""By the key of game.yaml that names the file."""
PARTS = frozenset({*OF_PART, "cards", "defaults"})

_TEMPLATE_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED_WORD = re.compile(r"""(?:~|\[=|\{\{|\belse|\bor|\bcount\([^,]*,)\s*(['"])[^'"\\]*[^\W\d_]{2}[^'"]*\1""")


def has_words(text: str) -> bool:
    """Figures, icons, fill-ins, a lone letter and a layout's fields are the same in every language."""
    rest = BRACKETED.sub("", FILL_IN.sub("", _TEMPLATE_CODE.sub("", text)))
    letters = [character for character in rest if character.isalpha()]
    in_code = any(_QUOTED_WORD.search(code[0]) for kind in (_TEMPLATE_CODE, FILL_IN) for code in kind.finditer(text))
    return in_code or len(letters) > 1 or not "".join(letters).isascii()
