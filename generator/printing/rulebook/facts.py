"""What a rulebook's template sees, as plain data."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from generator.printing.paper import PrintOptions
from generator.printing.rulebook.catalogue import BOARD, PIECES
from generator.source.model.components import Design
from generator.source.model.game import Game, PlayedRule
from generator.source.model.house import HouseRule, HouseValue
from generator.source.model.locale import Locale
from generator.source.model.markup import escape

_VALUES = {"nothing": "", "number": "N", "time": "MM:SS"}
_IN_WORDS = {"time": "booklet.agreed_time", "file": "booklet.chosen_file"}
_IN_A_FAN = 3
_MOST_PIECES_SHOWN = 20


def facts(
    game: Game, house: Mapping[str, HouseValue], rules: list[PlayedRule], options: PrintOptions
) -> dict[str, Any]:
    """`rules` are the base game's too. An expansion lists its own, and the house rules that it adds or turns on."""
    numbers, sections = rule_numbers(rules), list(_sections(game, rules))
    inherited = game.base.house_rules if game.base else ()
    return {
        "say": game.locale.say,
        "game": game.facts(),
        "base": {"name": game.base.name, "title": game.base.title} if game.base else {},
        "theme": game.theme,
        "printing": {
            "paper": str(options.paper),
            "backs": options.backs.value,
            "ink": options.ink.value,
            "at_home": options.is_at_home,
        },
        "components": list(_components(game)),
        "has": {
            "cards": bool(game.decks),
            "board": bool(game.board),
            "pieces": bool(game.pieces),
            "piece_backs": any(piece.is_two_sided and piece.copies for piece in game.pieces),
            "box": bool(game.box),
        },
        "bases": sorted({rule["basis"] for section in sections for rule in section["rules"]}),
        "sections": sections,
        "house_rules": [
            _house_rule(rule, house, numbers, game.locale)
            for rule in game.house_rules
            if rule.name in house or not any(rule is other for other in inherited)
        ],
        "glossary": [
            {"term": term.term, "meaning": term.meaning, "also": list(term.also)}
            for term in sorted(game.rules.glossary if game.rules else (), key=lambda term: _filed_under(term.term))
        ],
    }


def rule_numbers(rules: Sequence[PlayedRule]) -> dict[str, str]:
    """Each rule's number, by its id without the game's name."""
    return {rule.id.partition("/")[2]: rule.number for rule in rules}


def _filed_under(term: str) -> str:
    """Éclair files under E."""
    letters = unicodedata.normalize("NFKD", term.casefold().removeprefix("the "))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _components(game: Game) -> Iterator[dict[str, Any]]:
    """A picture of each, as `pictures` takes them."""
    say = game.locale.say

    def figure(names: list[str], among: str, title: str, *details: str) -> dict[str, Any]:
        shown = [{"name": name, "among": among} for name in names]
        return {"show": shown, "caption": "\n".join([f"**{escape(title)}**", *details])}

    for board in (board for board in game.boards if board.copies):
        copies = [f"× {board.copies}"] if board.copies > 1 else []
        name = BOARD if board is game.board else board.name
        yield figure([name], BOARD, board.name, game.locale.size(board.size), *copies)
    for deck in game.decks:
        if cards := [card for card in deck.cards if card.copies]:
            fan = cards[:: max(1, (len(cards) - 1) // (_IN_A_FAN - 1))][:_IN_A_FAN]
            total = say("counts.cards", n=sum(card.copies for card in cards))
            title = say("grammar.labelled", label=f"{deck.name[:1].upper()}{deck.name[1:]}", value=total)
            yield figure([card.name for card in fan], deck.name, title, _make_up(cards, game.locale))
    pieces = [piece for piece in game.pieces if piece.copies]
    if len(pieces) > _MOST_PIECES_SHOWN:
        title = say("counts.pieces", n=sum(piece.copies for piece in pieces))
        yield figure([piece.name for piece in pieces[:_IN_A_FAN]], PIECES, title, _make_up(pieces, game.locale))
    else:
        yield from (figure([piece.name], PIECES, piece.name, f"× {piece.copies}") for piece in pieces)


def _make_up(designs: Sequence[Design], locale: Locale) -> str:
    if len(designs) > _IN_A_FAN:
        return locale.say("counts.designs", n=len(designs))
    return ", ".join(f"{design.copies}\u00a0{escape(design.name)}" for design in designs)


def _sections(game: Game, rules: list[PlayedRule]) -> Iterator[dict[str, Any]]:
    if not game.rules:
        return
    own: dict[str, list[dict[str, Any]]] = {}
    for rule in rules[len(rules) - len(list(game.rules.numbered())) :]:
        fields = {"number": rule.number, "text": rule.text, "basis": rule.basis, "house_rule": rule.house_rule}
        own.setdefault(rule.number.partition(".")[0], []).append({"id": rule.id, **fields})
    for number, section in game.rules.numbered_sections():
        yield {"number": str(number), "title": section.title, "rules": own.get(str(number), [])}


def _house_rule(
    rule: HouseRule, house: Mapping[str, HouseValue], numbers: Mapping[str, str], locale: Locale
) -> dict[str, Any]:
    value = _VALUES.get(rule.takes, locale.say("booklet.file"))
    in_words = locale.say(_IN_WORDS[rule.takes]) if rule.takes in _IN_WORDS else value
    return {
        "name": rule.name,
        "spelling": f"{rule.name}={value}" if value else rule.name,
        "summary": rule.summary,
        "is_on": rule.name in house,
        "includes": list(rule.includes),
        "changes": [
            {"number": numbers[rule_id], "text": rule.wording(rule_id, house.get(rule.name, in_words))}
            for rule_id in rule.changes
            if rule_id in numbers
        ],
    }
