"""RULES.fr.md: a whole rulebook of its own, whose rules take the ids of the original's."""

from pathlib import Path

from generator.common.problems import Place, Problems
from generator.common.wording import texts_in
from generator.source.model.game import Game
from generator.source.model.markdown_rules import MarkdownRules, NumberedSection
from generator.source.model.rulebook import Block
from generator.source.readers.markdown.reader import MarkdownBook, read_markdown
from generator.source.readers.translation.gaps import Gap
from generator.source.readers.translation.translator import Translator


def read_translated(file: Path, base: Game | None, translator: Translator) -> MarkdownBook:
    book = read_markdown(file, translator.problems, base, locale=translator.original_locale)
    if side := translator.side_of(file):
        other = read_markdown(side, translator.problems, base, book, translator.locale)
        return other._replace(rules=_with_original_ids(other.rules, book.rules, translator.problems))
    if translator.is_translating:
        cure = f"{file.stem}.{translator.locale.language}{file.suffix} beside it"
        translator.gaps.append(Gap(Place(file), "rules", file.name, cure))
        translator.untranslated |= set(texts_in(book.rules.model_dump(warnings=False)))
    return book


def _with_original_ids(rules: MarkdownRules, original: MarkdownRules, problems: Problems) -> MarkdownRules:
    """By number, in each chapter that is numbered alike. The ids are how the referee and house rules find a rule."""
    theirs, ids = {section.number: section for section in original.sections}, dict[str, str]()
    for section in rules.sections:
        other = theirs.pop(section.number, None)
        if other and _numbers(section) == _numbers(other):
            ids |= {rule.id: twin.id for rule, twin in zip(section.rules, other.rules, strict=True)}
            continue
        ids |= {rule.id: f"{rule.id}-translated" for rule in section.rules}  # a heading may be the same in both
        twin_at = f"the one at {other.place()}" if other else "any in the original"
        problems.warn(
            section.place(),
            f"this chapter is not numbered like {twin_at}, so the referee cannot quote it. "
            "Give it the same headings, paragraphs and list items.",
        )
    for section in theirs.values():
        problems.warn(section.place(), f"the translation has no chapter {section.number}, so its booklet lacks this.")
    sections = tuple(
        section.model_copy(
            update={"rules": tuple(rule.model_copy(update={"id": ids[rule.id]}) for rule in section.rules)}
        )
        for section in rules.sections
    )
    blocks = tuple(
        block.model_copy(update={"rules": tuple(ids.get(name, name) for name in block.rules)})
        if isinstance(block, Block) and block.rules
        else block
        for block in rules.blocks
    )
    shared = {"let": original.let | rules.let, "plurals": original.plurals | rules.plurals}
    return rules.model_copy(update={"sections": sections, "blocks": blocks, **shared})


def _numbers(section: NumberedSection) -> list[str]:
    return [rule.number for rule in section.rules]
