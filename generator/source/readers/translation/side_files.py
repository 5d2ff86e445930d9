"""Files such as rules.fr.yaml, and which entry of the original each of their entries translates."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.common.names import suggestion
from generator.common.problems import Place, Problems
from generator.source.files import gate
from generator.source.files.located import Entries, Items, place_of
from generator.source.model.languages import CODE, broader

_LABELS = ("id", "name", "term", "title")


def side_file(file: Path, language: str) -> Path | None:
    """rules.fr.yaml for rules.yaml, or RULES.fr.md for RULES.md, in any letter case. pt-BR makes do with pt."""
    beside = {other.name.casefold().replace("_", "-"): other for other in gate.files_in(file.parent)}
    names = (f"{file.stem}.{code}{file.suffix}".casefold().replace("_", "-") for code in reversed(broader(language)))
    found = next((beside[name] for name in names if name in beside), None)
    if found:
        gate.admit(found, Place(file), found.name)
    return found


def side_files(file: Path) -> list[Path]:
    """Those in every language."""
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
        name, place = rule["id"], place_of(rule, "id", default=rule.place)
        if name not in known:
            problems.warn(place, f"the original has no rule '{name}', so this is left out. {suggestion(name, known)}")
        elif name in found:
            problems.error(place, f"the rule '{name}' is translated on line {found[name].place.line} too. Remove one.")
        found.setdefault(name, rule)
    return found


def partners(originals: Items, sides: Items, problems: Problems) -> dict[int, int]:
    """The index in `sides` for each original that has one: by id or name, by the rules in it, or else by position."""
    labelled: dict[str, list[int]] = {}
    for index, entry in enumerate(originals):
        for label in _labels(entry, _LABELS):
            labelled.setdefault(label, []).append(index)
    found: dict[int, int] = {}
    for position, side in enumerate(sides):
        namesakes = next((labelled[label] for label in _labels(side, ("id", "name")) if label in labelled), [])
        if free := [index for index in namesakes if index not in found]:
            found[free[0]] = position
    is_parallel = len(originals) == len(sides) and all(index == position for index, position in found.items())
    for position in sorted(set(range(len(sides))) - set(found.values())):
        side, place = sides[position], place_of(sides, position, default=sides.place)
        if isinstance(side, Entries) and isinstance(name := side.get("id"), str):
            problems.warn(place, f"the original has no '{name}', so this is left out. {suggestion(name, labelled)}")
        elif is_parallel:
            found[position] = position
        else:
            problems.warn(
                place,
                f"this is left out, as its list does not line up with the one at {originals.place}. "
                "Give it the same entries in the same order, or say which each is with 'id:' and its original name.",
            )
    return found


def _labels(entry: Any, keys: tuple[str, ...]) -> list[str]:
    if not isinstance(entry, Entries):
        return []
    inner = [f"rule {rule['id']}" for rule in rules_in(entry.get("rules"))]
    return [*(entry[key] for key in keys if isinstance(entry.get(key), str)), *inner]
