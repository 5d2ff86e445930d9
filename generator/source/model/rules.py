"""A game's numbered rules and its glossary. Rules in Markdown also bring the blocks that print them."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Literal

from pydantic import Field

from generator.source.model.records import Record
from generator.source.model.rulebook import Block

RULE_REFERENCE = re.compile(r"\[rule: ?([^\[\]]*)\]")
_SENTENCE_GAP = re.compile(r"(?<=[^\d][.!?])\s+(?=[^\sa-z])|\n")
_FINISHED = re.compile(r"[.!?。！？][^\sa-z0-9]*\Z")
_FEW_WORDS = 4
_LONGEST_LIST = 1200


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


def _is_question(text: str) -> bool:
    """Whether it is only that, as in a FAQ that gives the answer a paragraph of its own."""
    return text.endswith("?") and not _SENTENCE_GAP.search(text.removeprefix("Q. "))


class Passage(Rule):
    number: str
    headings: tuple[str, ...]
    """The headings that it stands under, starting with its chapter's."""
    terms: tuple[str, ...]
    """Its words in bold."""
    under: str
    """For an item or a row, the number of the passage that leads into its list or table."""
    marker: str
    """An item's bullet or number."""
    is_numbered_by_writer: bool
    """Its number is in its own text, so the booklet need not add it."""


class NumberedSection(Section):
    number: int
    rules: tuple[Passage, ...]

    def quotes(self, texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """By number, each rule with as much of its neighbours' `texts` as it needs to make sense alone."""
        leads: dict[str, list[str]] = {}
        for index, rule in enumerate(self.rules):
            text, above = texts[rule.number], leads.get(rule.under, [])
            is_open, own = not _FINISHED.search(text), f"{rule.marker} {text}".strip() if above else text
            leads[rule.number] = [*above, _SENTENCE_GAP.split(text)[-1 if is_open else 0]]
            if index and not rule.marker and self.rules[index - 1].headings == rule.headings:
                before = texts[self.rules[index - 1].number]
                if _is_question(before) or (text[:1].islower() and not _FINISHED.search(before)):
                    above = [before]
            below = "\n".join(self._led_into(index, texts)) if is_open or _is_question(text) else ""
            below = below if len(below) <= _LONGEST_LIST else f"{below[:_LONGEST_LIST].rpartition(' ')[0]} …"
            yield rule.number, "\n".join(filter(None, [*above, own, below]))

    def _led_into(self, index: int, texts: Mapping[str, str]) -> list[str]:
        """A question, or a label such as 'Example:', takes the next rule. A lead takes the start of each after it."""
        rule, text = self.rules[index], texts[self.rules[index].number]
        depth = len(rule.headings)
        later = list(takewhile(lambda each: each.headings[:depth] == rule.headings, self.rules[index + 1 :]))
        parts = [each for each in later if each.under == rule.number]
        is_label = len(text.split()) < _FEW_WORDS and ": " not in text
        if not (parts or rule.marker) and (is_label or _is_question(text)):
            return [texts[each.number] for each in later[:1]]
        if not (parts or rule.marker) and text.endswith(":"):
            peers = [each for each in later if each.under == rule.under]
            # If the first has words in bold, a plain paragraph ends the series.
            parts = list(takewhile(lambda each: bool(each.terms) >= bool(peers[0].terms), peers))
        starts = ((*each.headings[depth:], _SENTENCE_GAP.split(texts[each.number])[0]) for each in parts)
        return [f"{each.marker} {': '.join(start)}".strip() for each, start in zip(parts, starts, strict=True)]


class AllComponents(Record):
    """Where the text asks for a picture of each of the game's components."""


class MarkdownRules(Rules):
    sections: tuple[NumberedSection, ...]
    blocks: tuple[Block | AllComponents, ...]
    title: str
    """Its first line, if that names the whole book. It is in no block, since a cover may say the same."""
    opens_with_logo: bool
    """It has no title, but starts with a picture."""

    def numbered_sections(self) -> Iterator[tuple[int, Section]]:
        return ((section.number, section) for section in self.sections)

    def numbered(self) -> Iterator[tuple[str, Section, Rule]]:
        return ((rule.number, section, rule) for section in self.sections for rule in section.rules)

    def quotes(self, texts: Mapping[str, str]) -> Mapping[str, str]:
        return {number: quote for section in self.sections for number, quote in section.quotes(texts)}
