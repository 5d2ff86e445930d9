"""A game as one table plays it: plain JSON, so that a saved game can keep its own copy."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NotRequired, TypedDict
from zlib import crc32

from generator.common.problems import UserError
from generator.source.files.locate import bundled_games, find_game
from generator.source.model.markup import parse


class RuleText(TypedDict):
    id: str
    number: str
    section: str
    text: str
    basis: str
    see: list[str]
    questions: list[str]
    house_rule: str | None
    headings: NotRequired[list[str]]
    """The headings over a passage of a Markdown rulebook, starting with its chapter's."""
    terms: NotRequired[list[str]]
    """That passage's words in bold."""


class Script(TypedDict):
    folder: str
    """The folder of the game that names the script. It must be trusted before the script runs."""
    file: str
    text: str
    columns: NotRequired[dict[str, str]]
    """The field that game.yaml takes each heading for. A script may use either word."""


class Edition(TypedDict):
    name: str
    title: str
    source: str
    """A bundled game's name, or the whole path of a designer's file."""
    lineage: list[str]
    """What rulings are kept under: a name for each game that this one expands, and then its own."""
    settings: dict[str, Any]
    """The `referee:` block of game.yaml."""
    house: dict[str, bool | int | str]
    """The house rules in force. Times are in seconds."""
    cards: list[dict[str, Any]]
    """Every field of every design, the base game's too, with `deck` and `where` (FILE:LINE) added."""
    board: dict[str, Any] | None
    rules: list[RuleText]
    glossary: list[dict[str, Any]]
    summary: NotRequired[list[str]]
    """The paragraphs of the booklet's chapter that tells the game in brief."""
    script: NotRequired[Script]
    version: NotRequired[str]
    language: NotRequired[str]
    fingerprint: NotRequired[str]
    """A digest of the game under no house rules, so that it changes only when the files do."""


SUMMARY_TITLE = re.compile(r"(?i)overview|summary|in a minute|in brief")


def own_id(rule_id: str) -> str:
    """A rule's id without its game, whose name differs in a designer's copy."""
    return rule_id.rpartition("/")[2]


def rule_with_id(edition: Edition, rule_id: str) -> RuleText | None:
    """The rule with this id. A designer's copy of a game renames the game in each id, so that part may differ."""
    named = [rule for rule in edition["rules"] if own_id(rule["id"]) == own_id(rule_id)]
    return next((rule for rule in named if rule["id"] == rule_id), named[-1] if named else None)


def cited(rule: RuleText) -> str:
    source = f"house rule {rule['house_rule']}" if rule["house_rule"] else rule["basis"]
    return f"Rule {rule['number']} ({source}): {''.join(span.text for span in parse(rule['text'], ()))}"


def changed_parts(old: Edition, new: Edition) -> list[str]:
    before, after = (json.loads(json.dumps(_parts(edition))) for edition in (old, new))  # Tuples become lists.
    return [part for part in before if before[part] != after[part]]


def fingerprint(edition: Edition) -> str:
    return f"{crc32(json.dumps(_parts(edition), default=str).encode()):08x}"


def _parts(edition: Edition) -> dict[str, object]:
    """What a player would notice a change in. A card that has only moved in its file is the same card."""
    return {
        "cards": [card | {"where": ""} for card in edition["cards"]],
        "board": edition["board"] and edition["board"] | {"where": ""},
        "rules": [rule["text"] for rule in edition["rules"]],
        "settings": edition["settings"],
        "script": edition["script"]["text"] if "script" in edition else None,
    }


def source_of(file: Path) -> str:
    return next((name for name, bundled in bundled_games().items() if bundled == file), str(file))


def file_of(source: str) -> Path | None:
    """The file that an edition's source names, or None if it has gone."""
    file = bundled_games().get(source, Path(source))
    with suppress(UserError):
        return find_game(str(file)) if file.is_absolute() else None
    return None
