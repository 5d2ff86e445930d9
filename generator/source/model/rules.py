"""A game's numbered rules and its glossary."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import Field

from generator.source.model.records import Record

RULE_REFERENCE = re.compile(r"\[rule: ?([^\[\]]*)\]")


def rule_anchor_name(number: str) -> str:
    return f"rule {number}"


class Rule(Record):
    id: str = Field(description="Stable, in lower case with hyphens.")
    text: str = Field(description="One or two plain sentences.")
    basis: Literal["printed", "publisher", "ours"] = "ours"
    see: tuple[str, ...] = Field((), description="Ids of related rules.")
    questions: tuple[str, ...] = Field((), description="Questions that this rule answers, for 'referee ask'.")
    rules: tuple["Rule", ...] = Field((), description="Sub-rules.")


class Section(Record):
    title: str
    rules: tuple[Rule, ...]


class Term(Record):
    term: str
    meaning: str
    also: tuple[str, ...] = Field((), description="Other words that players use for it.")


class Rules(Record):
    first_section: int = Field(1, ge=1, description="An expansion can number on from its base game.")
    let: dict[str, str] = Field({}, description="Names for the whole game's [= fill-ins], each with its expression.")
    plurals: dict[str, str] = Field({}, description="For fill-ins: the plurals that do not just add an s.")
    sections: tuple[Section, ...]
    glossary: tuple[Term, ...] = ()

    def numbered_sections(self) -> Iterator[tuple[int, Section]]:
        return enumerate(self.sections, self.first_section)

    def numbered(self) -> Iterator[tuple[str, Section, Rule]]:
        """Every rule in order, with the number that both the booklet and the referee give it."""
        for number, section in self.numbered_sections():
            for label, rule in _numbered(str(number), section.rules):
                yield label, section, rule

    def quotes(self, texts: Mapping[str, str]) -> Mapping[str, str]:
        """What the referee says for each rule, given the words of each. Both are by number."""
        return texts


def _numbered(parent: str, rules: tuple[Rule, ...]) -> Iterator[tuple[str, Rule]]:
    for position, rule in enumerate(rules, 1):
        yield f"{parent}.{position}", rule
        yield from _numbered(f"{parent}.{position}", rule.rules)
