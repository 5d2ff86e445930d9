"""What does not change during a match: its look, cards and rules. A page asks for it once."""

import re
from collections import defaultdict
from itertools import groupby
from pathlib import Path

from generator.common.wording import as_text
from generator.source.files.locate import bundled_games
from generator.source.model.game import Game
from generator.source.model.markup import parse, unlinked
from generator.source.model.rulebook import Block
from generator.source.model.rules import RULE_REFERENCE, MarkdownRules
from referee.cards.rewards import has_stars, monster_honour, own_honour
from referee.cards.text import card_lines, is_monster
from referee.edition import Edition, own_id
from referee.games.optional import Disputes, Judging
from referee.rules.lookup import TABLE, Quote, quote_rule
from referee.service import judging
from referee.web import Json
from referee.web.look import Look

_WORDS = ("text", "tip", "small", "bullets", "steps")


def game_view(edition: Edition, look: Look) -> Json:
    ruleset = judging.ruleset_if_any(edition)
    return {
        "title": own_title(edition["title"], edition["source"]),
        "look": look.view(),
        "layouts": rule_layouts(look.game, edition) if look.game else {},
        "cards": [
            card_view(edition, place) | look.card_view(place)
            for place, card in enumerate(edition["cards"])
            if card.get("copies", 1)
        ],
        "sections": [
            {"title": title, "rules": [quote_view(quote_rule(rule)) for rule in rules]}
            for title, rules in groupby(edition["rules"], lambda rule: rule["section"])
        ],
        "example_turn": ruleset.example_turn if isinstance(ruleset, Judging) else None,
        "turn_steps": [step._asdict() for step in ruleset.turn_steps()] if isinstance(ruleset, Judging) else [],
        "disputes": [
            {"title": dispute.title, "questions": [question._asdict() for question in dispute.questions]}
            for dispute in (ruleset.disputes() if isinstance(ruleset, Disputes) else ())
        ],
    }


def card_view(edition: Edition, place: int) -> Json:
    card = edition["cards"][place]
    heading, *text = card_lines(card, [edition])
    return {
        "place": place,
        "name": card["name"],
        "deck": card["deck"],
        "group": str(card.get("faction") or card["deck"]),
        "facts": heading.removeprefix(f"{card['name']}: "),
        "text": text,
        "cost": as_text(card.get("cost")),
        "terms": [
            {"term": each["term"], "meaning": each["meaning"]}
            for each in edition["glossary"]
            if re.search(rf"(?i)(?<!\[)\b{re.escape(each['term'])}s?\b", str(card.get("text") or ""))
        ],
        "honour": monster_honour(card) if is_monster(card) else None,
        "bonuses": [each._asdict() | {"label": each.label} for each in own_honour(card)],
        "stars": card["points"] if has_stars(card) else None,
    }


def quote_view(quote: Quote) -> Json:
    source = f"House rule: {quote.house_rule}" if quote.house_rule else quote.heading or quote.section
    return {
        "id": quote.id,
        "number": quote.number,
        "text": spans(quote.text),
        "source": "Your table's ruling" if quote.basis == TABLE else source,
        "question": quote.question,
        "is_ruling": quote.basis == TABLE,
        "is_house_rule": bool(quote.house_rule),
    }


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
    """The blocks that print each rule, by its id. A rule that a house rule or a later edit has changed has none."""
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
            layouts[rule.id] = [_block_view(block, own_id(rule.id), numbers) for block in blocks]
    return layouts


def _block_view(block: Block, rule_id: str, numbers: dict[str, str]) -> Json:
    def words(text: str) -> list[Json]:
        return spans(RULE_REFERENCE.sub(lambda found: numbers.get(found[1], found[0]), unlinked(text)))

    if block.table:
        own = [row for row, printed in zip(block.table[1:], block.rules[1:], strict=False) if printed == rule_id]
        return {"rows": [list(map(words, row)) for row in (block.table[0], *own)]}
    marker = "•" if block.bullets else f"{block.start}." if block.steps else ""
    text = block.text or block.tip or block.small or "\n".join(block.bullets or block.steps)
    return {"marker": marker, "indent": block.indent, "text": words(text)}
