"""Text as a page needs it: marked words as spans, a rule's lists and tables, and a game's title."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from generator.source.files.locate import bundled_games
from generator.source.model.game import Game
from generator.source.model.markup import parse, unlinked
from generator.source.model.rulebook import Block
from generator.source.model.rules import RULE_REFERENCE, MarkdownRules
from referee.edition import Edition, own_id

Json = dict[str, Any]
_WORDS = ("text", "tip", "small", "bullets", "steps")


def spans(marked: str) -> list[Json]:
    """Text with **bold** and *italic*, as data, so that the page never reads markup."""
    return [{"text": span.text, "bold": span.bold, "italic": span.italic} for span in parse(marked, ())]


def own_title(title: str, source: str) -> str:
    """A designer's copy of a game keeps its title, so its folder tells it apart: "Godslayer (my)"."""
    file = Path(source)
    if not file.is_absolute():  # It is bundled, or has no files.
        return title
    name = file.parent.name if file.stem == "game" else file.name
    if name in bundled_games():
        return f"{title} ({file.parent.parent.name}/{name})"
    return title if _letters(name) == _letters(title) else f"{title} ({name})"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def rule_layouts(game: Game, edition: Edition) -> dict[str, list[Json]]:
    """By the rule's id. A rule that a house rule changes, or that has been edited since the match began, has none."""
    printed_in: dict[str, list[Block]] = defaultdict(list)
    for rules in (each.rules for each in game.lineage() if isinstance(each.rules, MarkdownRules)):
        for block in (each for each in rules.blocks if isinstance(each, Block)):
            for rule_id in set(block.rules):
                printed_in[rule_id].append(block)
    played = {rule["id"]: rule["text"] for rule in edition["rules"] if not rule["house_rule"]}
    numbers = {own_id(rule["id"]): rule["number"] for rule in edition["rules"]}
    layouts = {}
    for rule in game.played_rules(edition["house"]):
        blocks = printed_in[own_id(rule.id)]
        is_laid_out = len(blocks) > 1 or any(block.table for block in blocks)
        if is_laid_out and played.get(rule.id) == rule.text and all(each.kind in (*_WORDS, "table") for each in blocks):
            layouts[rule.id] = [_view(block, own_id(rule.id), numbers) for block in blocks]
    return layouts


def _view(block: Block, rule_id: str, numbers: dict[str, str]) -> Json:
    def words(text: str) -> list[Json]:
        return spans(RULE_REFERENCE.sub(lambda found: numbers.get(found[1], found[0]), unlinked(text)))

    if block.table:
        own = [row for row, printed in zip(block.table[1:], block.rules[1:], strict=False) if printed == rule_id]
        return {"rows": [list(map(words, row)) for row in (block.table[0], *own)]}
    marker = "•" if block.bullets else f"{block.start}." if block.steps else ""
    text = block.text or block.tip or block.small or "\n".join(block.bullets or block.steps)
    return {"marker": marker, "indent": block.indent, "text": words(text)}
