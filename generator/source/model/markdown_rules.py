"""Rules that were written as a Markdown rulebook, and so bring the blocks that print them."""

from collections.abc import Iterator

from generator.source.model.records import Record
from generator.source.model.rulebook import Block
from generator.source.model.rules import Rule, Rules, Section


class Passage(Rule):
    number: str
    headings: tuple[str, ...]
    """Those that it stands under, its chapter's first."""
    terms: tuple[str, ...]
    """Its words in bold."""
    is_numbered_by_writer: bool
    """Its number is in its own text, so the booklet need not add it."""


class NumberedSection(Section):
    number: int
    rules: tuple[Passage, ...]


class AllComponents(Record):
    """Where the text asks for a picture of each of the game's components."""


class MarkdownRules(Rules):
    sections: tuple[NumberedSection, ...]
    blocks: tuple[Block | AllComponents, ...]
    opens_with_logo: bool
    """It has no title, but starts with a picture."""

    def numbered_sections(self) -> Iterator[tuple[int, Section]]:
        return ((section.number, section) for section in self.sections)

    def numbered(self) -> Iterator[tuple[str, Section, Rule]]:
        return ((rule.number, section, rule) for section in self.sections for rule in section.rules)
