"""Language codes, and the keys that end in one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from generator.common.problems import UserError

CODE = r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,2}"
_ALSO_WORDS = frozenset({"id", "no", "it", "is", "to", "or", "as", "be", "my", "hi", "so"})


def parse_code(typed: Any) -> str:
    """'pt-BR' from pt_br. Raises ValueError with the end of a sentence."""
    if not re.fullmatch(CODE, text := str(typed).strip().lower()):
        raise ValueError(f"takes a language's code, such as fr, de or pt-BR, not '{str(typed)[:60]}'.")
    language, *others = re.split("[-_]", text)
    return "-".join([language, *(part.title() if len(part) == 4 else part.upper() for part in others)])


def language_option(typed: str) -> str:
    try:
        return parse_code(typed)
    except ValueError as error:
        raise UserError(f"--lang {error}") from None


def broader(language: str) -> list[str]:
    """['pt', 'pt-BR'] for pt-BR: each refines the one before it."""
    parts = language.split("-")
    return ["-".join(parts[:count]) for count in range(1, len(parts) + 1)]


def with_broader(languages: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(code for language in languages for code in broader(language)))


def needs_original(key: str, code: str) -> bool:
    """Whether a key is a translation only beside its original: card_id need not be Indonesian, nor 'Tour de' German."""
    return "_" not in key or code in _ALSO_WORDS


@lru_cache(maxsize=4096)
def split_key(key: str, codes: tuple[str, ...]) -> tuple[str, str] | None:
    """The field and the language of 'name_fr', or of a heading such as 'Name FR' or 'Name (fr)'."""
    for code in sorted(codes, key=len, reverse=True):
        spelt = code.replace("-", "[-_]")
        if found := re.fullmatch(rf"(?i)(.*[^\s_.-])(?:[_ .-]{spelt}| ?[(\[]{spelt}[)\]])", key[:200].strip()):
            return found[1], code
    return None
