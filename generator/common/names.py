"""Matching what people type to the names that exist."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from generator.common.problems import UserError


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:100], folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else None


@lru_cache(maxsize=4096)
def is_one_slip(typed: str, meant: str) -> bool:
    """Whether just one letter is added, dropped or changed, or two are swapped. It saves a build loading rapidfuzz."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    return typed[1:] in (meant, meant[1:]) or typed in (meant[1:], meant[1::-1] + meant[2:])


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or lists them when they are few."""
    choices = list(dict.fromkeys(choices))
    if close := nearest(word, choices):
        return f"Did you mean '{close}'?"
    return f"Choose from: {', '.join(choices)}." if 0 < len(choices) <= 24 else "Check the spelling."


def match_name(typed: str, names: Iterable[str], kind: str) -> str:
    """The name meant, in any letter case or by unique prefix. `kind` is 'player', 'card' and so on."""
    names = list(dict.fromkeys(names))
    if typed in names:
        return typed
    wanted = " ".join(typed.casefold().split())
    matches = (
        [name for name in names if name.casefold() == wanted]
        or [name for name in names if wanted and name.casefold().startswith(wanted)]
        or [name for name in names if wanted and name.casefold().startswith(f"the {wanted}")]
    )
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UserError(f"'{typed}' could be {' or '.join(matches[:8])}. Type more of the {kind}'s name.")
    raise UserError(f"There is no {kind} called '{typed}'. {suggestion(typed, names)}")
