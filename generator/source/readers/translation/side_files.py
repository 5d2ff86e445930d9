"""Files such as rules.fr.yaml, and which entry of the original each of their entries translates."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.common.names import suggestion
from generator.common.problems import Problem, Problems
from generator.common.wording import quoted
from generator.source.files import gate
from generator.source.files.located import Entries, Items
from generator.source.model.languages import CODE
from generator.source.readers.fields import SYNONYMS, plain_heading


def side_files(file: Path) -> list[Path]:
    """A file's translations, in every language."""
    named = re.compile(rf"{re.escape(file.stem)}\.{CODE}{re.escape(file.suffix)}", re.IGNORECASE)
    return [other for other in gate.files_in(file.parent) if named.fullmatch(other.name)]


def rules_in(data: Any) -> Iterator[Entries]:
    """Every entry that has an id, at any depth, but for those of the glossary."""
    if isinstance(data, Entries):
        if isinstance(data.get("id"), str) and "title" not in data:
            yield data
        data = [value for key, value in data.items() if key != "glossary"]
    for inner in data if isinstance(data, list) else ():
        yield from rules_in(inner)


def rules_by_id(side: Any, original: Any, problems: Problems) -> dict[str, Entries]:
    known, found = {rule["id"]: None for rule in rules_in(original)}, dict[str, Entries]()
    for rule in rules_in(side):
        name, place = rule["id"], rule.at("id")
        if name not in known:
            problems.warn(place, f"the original has no rule '{name}', so this is left out. {suggestion(name, known)}")
        elif name in found:
            problems.error(place, f"the rule '{name}' is translated on line {found[name].place.line} too. Remove one.")
        found.setdefault(name, rule)
    return found


class Pair(NamedTuple):
    """An entry of a side file that has no id."""

    entry: Entries
    words: str
    id: str
    """The id of the original that it seems to translate. It is empty if there is none."""


class MissingIds(Problem):
    pairs: list[Pair]


def partners(originals: Items, sides: Items, needs_ids: bool, problems: Problems) -> dict[int, int]:
    """The index in `sides` for each original that has one: by id or name, by the rules in it, or else by position."""
    labelled: dict[str, list[int]] = {}
    for index, entry in enumerate(originals):
        for label in _labels(entry):
            labelled.setdefault(label, []).append(index)
    ids = [_id_of(side) for side in sides]
    found: dict[int, int] = {}
    for position in sorted(range(len(sides)), key=lambda position: not ids[position]):
        labels = [ids[position]] if ids[position] else _labels(sides[position])
        namesakes = next((labelled[label] for label in labels if label in labelled), [])
        if free := [index for index in namesakes if index not in found]:
            found[free[0]] = position
    is_parallel = len(originals) == len(sides) and all(index == position for index, position in found.items())
    for position in sorted(set(range(len(sides))) - set(found.values())):
        name, place = ids[position], sides.places[position]
        if name in labelled:
            problems.error(place, f"'{name}' is translated above too. Remove one.")
        elif name:
            problems.warn(place, f"the original has no '{name}', so this is left out. {suggestion(name, labelled)}")
        elif is_parallel:
            found[position] = position
        elif not needs_ids:
            problems.warn(
                place,
                f"this is left out, as its list does not line up with the one at {originals.place}. "
                "Give it the same entries in the same order, or say which each is with 'id:' and its original name.",
            )
    if needs_ids:
        _refuse_without_ids(sides, {position: originals[index] for index, position in found.items()}, problems)
    return found


def _refuse_without_ids(sides: Items, originals: dict[int, Any], problems: Problems) -> None:
    """Position is not enough for cards: two would swap their words as soon as either file was sorted."""
    pairs = [
        Pair(side, next(iter(_labels(side)), ""), next(iter(_labels(originals.get(position))), ""))
        for position, side in enumerate(sides)
        if isinstance(side, Entries) and side and not _id_of(side)
    ]
    if pairs:
        others = f", nor do {len(pairs) - 1:,} more below it" if pairs[2:] else ", nor does one more" * (len(pairs) - 1)
        problem = MissingIds(
            pairs[0].entry.place,
            f"{quoted(pairs[0].words)} does not say what it translates{others}. "
            "Add 'id:' with the original name, or run 'pnp migrate' on this game, which shows the pairs and adds them.",
        )
        problem.pairs = pairs
        problems.add([problem])


def is_id(key: str) -> bool:
    return plain_heading(key) == "id"


def _id_of(entry: Any) -> str:
    given = (value for key, value in entry.items() if is_id(key)) if isinstance(entry, Entries) else ()
    return next((value for value in given if isinstance(value, str)), "")


def _labels(entry: Any) -> list[str]:
    """What an id may call this entry. A card with no name goes by its first text, such as its question or picture."""
    if not isinstance(entry, Entries):
        return []
    texts = {key: value for key, value in entry.items() if value and isinstance(value, str)}
    names = [text for key, text in texts.items() if key in ("term", "title") or plain_heading(key) in SYNONYMS["name"]]
    inner = [f"rule {rule['id']}" for rule in rules_in(entry.get("rules"))]
    return [*filter(None, [_id_of(entry)]), *names, *inner] or list(texts.values())[:1]
