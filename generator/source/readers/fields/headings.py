"""Which card field a YAML key or a column heading stands for."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from generator.source.model.records import british

SYNONYMS = {
    "name": ("name", "title", "card name"),
    "copies": ("copies", "count", "qty", "quantity"),
    "text": ("text", "rules", "description", "rules text", "card text"),
    "flavour": ("flavour", "flavour text"),
    "art": ("art", "image", "picture"),
    "back_text": ("back text",),
    **{field: (field,) for field in ("type", "faction", "cost", "points", "colour", "back", "effects", "layout")},
}
# Words that are one slip away from a field, and that designers mean as they are.
_REAL_WORDS = frozenset(
    {"action", "actions", "affects", "black", "cart", "cast", "coast", "court", "dart", "effect", "fame", "fraction"}
    | {"game", "hack", "host", "hype", "lost", "mage", "mount", "next", "pack", "part", "payout", "post", "rack"}
    | {"roles", "rule", "runes", "tape", "test", "tile", "tithe", "quality", "bank", "act", "arc", "arm", "favour"}
    | {"black text"}
)


@lru_cache(maxsize=1024)
def plain_heading(heading: str) -> str:
    return british(" ".join(heading.casefold().replace("_", " ").strip("@#*: ").split()))


def assign_fields(headings: Iterable[str]) -> dict[str, str]:
    """The card field for each heading that has one. Where two could be the same field, the plainer word wins."""
    by_word: dict[str, str] = {}
    for heading in headings:
        by_word.setdefault(plain_heading(heading), heading)
    fields = {}
    for field, words in SYNONYMS.items():
        if word := next((word for word in words if word in by_word), None):
            fields[by_word[word]] = field
    return fields


def misspelt_field(heading: str, present: Collection[str]) -> str | None:
    """The word that a heading is one slip away from, if the field that it names is not `present`."""
    from rapidfuzz.distance import OSA

    word = plain_heading(heading)
    if word in _REAL_WORDS or not word.replace(" ", "").isalpha():
        return None
    for field, words in SYNONYMS.items():
        for known in words if field not in present else ():
            if OSA.distance(word, known) <= 1 or sorted(word) == sorted(known) or (word, known) == ("copy", "copies"):
                return known
    return None
