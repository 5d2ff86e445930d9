"""Questions as a table worded them, each with the rule that it picked as the answer."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from referee.edition import Edition, RuleText
from referee.home import data_folder
from referee.rules.numbered_files import NumberedFiles
from referee.rules.search.words import words_of


class Wording(NamedTuple):
    number: int
    question: str
    rule: str
    """Its id."""
    text: str
    """The rule's, when it was picked."""
    game: str
    made: str


class LastQuestion(NamedTuple):
    question: str
    source: str
    """Of the game that was consulted. Empty for all the bundled ones."""
    quoted: list[str]
    """The ids in its answer."""


WORDINGS = NumberedFiles("wording", Wording, Wording._fields[1:])


def save_wording(question: str, rule: RuleText, edition: Edition) -> Wording:
    """It replaces an earlier pick for the same words."""
    game = edition["lineage"][-1]
    saved = WORDINGS.add(question, rule["id"], rule["text"], game, date.today().isoformat())
    for old in WORDINGS.all()[0]:
        if old.number < saved.number and (old.game, words_of(old.question)) == (game, words_of(question)):
            WORDINGS.remove(str(old.number))
    return saved


def rule_picked(wording: Wording, edition: Edition) -> RuleText | None:
    """A passage's id changes when another is put before it, and a rule's text when a house rule is on."""
    if wording.game not in edition["lineage"]:
        return None

    def likeness(rule: RuleText) -> tuple[bool, bool, bool]:
        is_inside = "\n" in rule["text"] and wording.text in rule["text"]  # 0.2.0 quoted an item without its lead
        return rule["text"] == wording.text, is_inside, rule["id"] == wording.rule

    found = sorted((rule for rule in edition["rules"] if any(likeness(rule))), key=lambda rule: len(rule["text"]))
    return max(found, key=likeness, default=None)


def note_question(last: LastQuestion) -> None:
    """Losing it costs only typing the question again, so it never stops an answer."""
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        _last_file().write_text(json.dumps(last), "utf-8")


def last_question() -> LastQuestion | None:
    with suppress(OSError, ValueError, TypeError):
        question, source, quoted = json.loads(_last_file().read_bytes())
        return LastQuestion(str(question), str(source), list(map(str, quoted)))
    return None


def _last_file() -> Path:
    return data_folder() / "last-question.json"
