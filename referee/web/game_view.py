"""What does not change during a match: its look, cards and rules. A page asks for it once."""

import re
from itertools import groupby

from generator.common.wording import as_text
from referee.cards.rewards import has_stars, monster_honour, own_honour
from referee.cards.text import card_lines, is_monster
from referee.edition import Edition
from referee.rules.lookup import TABLE, Quote, quote_rule
from referee.service import judging
from referee.web.look import Look
from referee.web.wording import Json, own_title, spans


def game_view(edition: Edition, look: Look) -> Json:
    return {
        "title": own_title(edition["title"], edition["source"]),
        "look": look.view(),
        "layouts": look.layouts(),
        "cards": [
            card_view(edition, place) | {"shape": look.shape_of(place), "has_small_name": look.has_small_name(place)}
            for place, card in enumerate(edition["cards"])
            if card.get("copies", 1)
        ],
        "sections": [
            {"title": title, "rules": [quote_view(quote_rule(rule)) for rule in rules]}
            for title, rules in groupby(edition["rules"], lambda rule: rule["section"])
        ],
        "example_turn": judging.example_turn(edition),
        "turn_steps": [step._asdict() for step in judging.turn_steps(edition)],
        "disputes": [
            {"title": dispute.title, "questions": [question._asdict() for question in dispute.questions]}
            for dispute in judging.disputes(edition)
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
        "cost": as_text(card.get("cost") or ""),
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
