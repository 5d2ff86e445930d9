"""What `ask` and `rule` print."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from referee.cards.text import card_lines
from referee.commands.reply import Hanging
from referee.edition import Edition, RuleText
from referee.rules.asking import Answer, respelling_note
from referee.rules.lookup import TABLE, Found, Quote, family, items_under, quote_rule, quote_ruling, section_number
from referee.rules.records import Ruling, Wording

ADD_COMMAND = 'ruling add "YOUR RULING"'


def answer_json(answer: Answer) -> dict[str, Any]:
    found = {"sure": answer.sure, "rules": [quote._asdict() for quote in answer.quotes], "cards": answer.cards}
    found |= {"respelt": answer.respelt} if answer.respelt else {}
    return found if answer.overview is None else found | {"overview": answer.overview}


def answer_lines(answer: Answer, editions: list[Edition]) -> Iterator[str]:
    yield from filter(None, [respelling_note(answer)])
    for card in answer.cards:
        title, *text = card_lines(card, editions)
        yield title
        yield from (Hanging("  ", line) for line in text)
    quoted = [list(_with_its_list(quote, answer.quotes, editions)) for quote in answer.quotes]
    if answer.overview is not None:
        yield "The game in a minute:"
        yield from (Hanging("  ", marked=paragraph) for paragraph in answer.overview)
        yield from ["See also:"] if answer.overview else []
    elif answer.sure:
        yield f"The referee is sure of the {'ruling' if answer.quotes[0].basis == TABLE else 'rule'}:"
        yield from quoted.pop(0)
        yield from ["See also:"] if quoted else []
    elif quoted:
        yield "Not sure. The closest:"
    yield from (line for lines in quoted for line in lines)


def _with_its_list(quote: Quote, quotes: list[Quote], editions: list[Edition]) -> Iterator[str]:
    yield quote_line(quote, editions, indent=2)
    yield from (quote_line(item, [], indent=4) for item in items_under(quote, editions) if item not in quotes)


def next_steps(question: str, answer: Answer, game: str | None) -> list[tuple[str, str]]:
    """Advice, each with a command. A command has plain characters only, so that it is safe to paste into any shell."""
    if answer.sure or answer.overview is not None or (answer.cards and not answer.quotes):
        return []
    plain = " ".join(re.sub(r"[^\w\s,.?'-]", " ", question).split())
    folder = game if game and re.fullmatch(r"[\w ./:\\-]+", game) else "GAME"
    command = f'{ADD_COMMAND} --question "{plain}"' + (f' --game "{folder}"' if game else "")
    if not answer.quotes:
        return [("The referee found none of those words in the rules. Try others, or agree on a ruling:", command)]
    numbers = [quote.number for quote in answer.quotes if quote.basis != TABLE]
    steps = [
        ("Say which rule settled it, and the referee will remember:", f"ruling pick {each}") for each in numbers[:1]
    ]
    return [*steps, ("If none does, agree on a ruling:", command)] if answer.weak else steps


def found_json(found: Found) -> dict[str, Any]:
    below, related = family(found.rules[0], found.editions) if len(found.rules) == 1 else ([], [])
    parts = {"rules": found.rules, "sub_rules": below, "related": related}
    return {key: [quote_rule(rule)._asdict() for rule in rules] for key, rules in parts.items()} | {
        "glossary": found.terms
    }


def found_lines(found: Found) -> Iterator[str]:
    yield from (Hanging(f"{entry['term']}: ", marked=entry["meaning"]) for entry in found.terms)
    if len(set(map(section_number, found.rules))) > 1:
        yield from (quote_line(quote_rule(rule), found.editions, indent=2) for rule in found.rules)
        return
    # One rule, or one number in several games, is shown in full.
    in_full = len({rule["number"] for rule in found.rules}) == 1
    for heading, rules in groupby(found.rules, lambda rule: _heading(rule, found.editions)):
        yield heading
        for rule in rules:
            below, related = family(rule, found.editions) if in_full else ([], [])
            for each in (rule, *below):
                yield quote_line(quote_rule(each), [], indent=2 * each["number"].count("."))
            if related:
                yield "See also:"
                yield from (quote_line(quote_rule(other), [], indent=2) for other in related)


def contents(editions: list[Edition]) -> list[dict[str, str]]:
    """Every section once, though an expansion holds its base game's too."""
    firsts = {_heading(rule, editions): rule for edition in editions for rule in edition["rules"]}
    return [
        {"game": _title(rule, editions), "number": section_number(rule), "title": rule["section"]}
        for rule in firsts.values()
    ]


def contents_lines(sections: list[dict[str, str]]) -> Iterator[str]:
    for game, own in groupby(sections, lambda section: section["game"]):
        yield game
        yield from (f"{section['number']:>4}  {section['title']}" for section in own)


def records_json(rulings: list[Ruling], wordings: list[Wording]) -> dict[str, Any]:
    return {
        "rules": [ruling._asdict() | quote_ruling(ruling)._asdict() for ruling in rulings],
        "wordings": [wording._asdict() | {"number": f"W{wording.number}"} for wording in wordings],
    }


def wording_lines(wordings: list[Wording]) -> Iterator[str]:
    for wording in wordings:
        label = f"W{wording.number}  "
        yield Hanging(label, f'"{wording.question}" ', wording.text, f" ({wording.rule})")
        yield Hanging(" " * len(label), f"For {wording.game}, {wording.made}.")


def ruling_lines(rulings: list[Ruling]) -> Iterator[str]:
    for ruling in rulings:
        yield quote_line(quote_ruling(ruling), [])
        yield Hanging(" " * len(f"R{ruling.number}  "), f"For {ruling.game or 'every game'}, {ruling.made}.")


def quote_line(quote: Quote, among: list[Edition], indent: int = 0) -> str:
    """With its game's title, when more than one game was consulted."""
    titles = {edition["name"]: f"{edition['title']} " for edition in among if len(among) > 1}
    basis = "your table's ruling" if quote.basis == TABLE else quote.heading or quote.basis
    source = f"house rule: {quote.house_rule}" if quote.house_rule else basis
    text = f'"{quote.question}" {quote.text}' if quote.question else quote.text
    label = f"{' ' * indent}{titles.get(quote.game, '')}{quote.number}  "
    typed, marked = (text, "") if quote.basis == TABLE else ("", text)
    return Hanging(label, typed, marked, f" ({source})")


def _heading(rule: RuleText, editions: list[Edition]) -> str:
    return f"{_title(rule, editions)}, section {section_number(rule)}: {rule['section']}"


def _title(rule: RuleText, editions: list[Edition]) -> str:
    game = rule["id"].rpartition("/")[0]
    return next((edition["title"] for edition in editions if edition["name"] == game), game.title())
