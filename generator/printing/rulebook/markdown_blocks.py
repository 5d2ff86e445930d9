"""A Markdown rulebook's blocks as this copy prints them: under its house rules, and with each rule's number once."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.source.files.located import as_written
from generator.source.model.game import PlayedRule
from generator.source.model.markup import icons_only
from generator.source.model.records import validate
from generator.source.model.rulebook import Block
from generator.source.model.rules import AllComponents, MarkdownRules, rule_anchor_name


def markdown_blocks(
    book: MarkdownRules, cover_title: str, played: Sequence[PlayedRule], components: list[Any]
) -> Iterator[Block]:
    passages = {passage.id: passage for section in book.sections for passage in section.rules}
    changed = {rule.id.partition("/")[2]: rule for rule in played if rule.house_rule}
    met = {""}
    if book.title.casefold() not in cover_title.casefold():
        yield validate(Block, as_written({"lead": icons_only(book.title)}, book.place()), book.place())
    for block in book.blocks:
        place = block.place()
        if isinstance(block, AllComponents):
            yield validate(Block, as_written({"pictures": components, "wide": True, "height": 30}, place), place)
            continue
        own = [rule_id if rule_id in passages else "" for rule_id in block.rules]
        firsts = ["" if rule_id in met or rule_id in own[:row] else rule_id for row, rule_id in enumerate(own)]
        met.update(own)
        anchors = (*block.anchors, *(rule_anchor_name(passages[each].number) for each in firsts if each))
        numbered = [
            "" if each in changed or not each or passages[each].is_numbered_by_writer else each for each in firsts
        ]
        update: dict[str, Any] = {"anchors": anchors, "rules": tuple(numbered)} if any(own) else {}
        if block.table:
            update["table"] = tuple(row for row, each in _rows(block.table, own) if each not in changed)
            update["rules"] = tuple(number for number, each in _rows(numbered, own) if each not in changed)
        if block.table or changed.keys().isdisjoint(own):
            yield block.model_copy(update=update if any(own) else {})
        for rule_id in (each for each in firsts if each in changed):
            fields = {"text": changed[rule_id].text, "rules": [rule_id], "note": changed[rule_id].house_rule}
            yield validate(Block, as_written(fields | {"anchors": anchors}, place), place)


def _rows(rows: Sequence[Any], rule_ids: list[str]) -> Iterator[tuple[Any, str]]:
    return zip(rows, [*rule_ids, *[""] * len(rows)], strict=False)
