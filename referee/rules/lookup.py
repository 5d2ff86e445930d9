"""Finding rules by number, id, section or word, and quoting them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.common.names import nearest
from generator.common.problems import UserError
from referee.edition import Edition, RuleText, own_id
from referee.rules.records import Ruling
from referee.rules.search.index import index_of
from referee.rules.search.spelling import respellings, respelt
from referee.rules.search.words import questions_in, read, stems_of

_NUMBER = re.compile(r"(?:rule|section|§|#)?\s*([0-9]{1,4}(?:[.,][0-9]{1,4})*)\.?")
_SHORTEST_PREFIX = 4
TABLE = "table"
"""The basis of a table's own ruling."""


class Quote(NamedTuple):
    id: str
    number: str
    text: str
    basis: str
    section: str = ""
    house_rule: str | None = None
    question: str = ""
    """What a table's ruling, or an entry of a rulebook's FAQ, settles."""
    heading: str = ""
    """Where a passage of a Markdown rulebook stands."""

    @property
    def game(self) -> str:
        return self.id.rpartition("/")[0]


def quote_rule(rule: RuleText) -> Quote:
    quote = Quote(rule["id"], rule["number"], rule["text"], rule["basis"], rule["section"], rule["house_rule"])
    headings = rule.get("headings", [])
    # In a FAQ, 'Only with the wind.' makes no sense without the question that is its heading.
    question = headings[-1] if headings and questions_in(rule) == headings[-1:] else ""
    places = [heading for heading in headings if not heading.endswith("?")] or headings
    return quote._replace(question=question, heading=" > ".join(places[-2:]))


def quote_ruling(ruling: Ruling) -> Quote:
    return Quote(f"{TABLE}/ruling-{ruling.number}", f"R{ruling.number}", ruling.text, TABLE, question=ruling.question)


class Found(NamedTuple):
    rules: list[RuleText]
    terms: list[dict[str, Any]]
    """Entries of the glossary."""
    editions: list[Edition]


def no_such_rule(typed: str, editions: list[Edition]) -> UserError:
    close = nearest(own_id(typed), (own_id(rule["id"]) for edition in editions for rule in edition["rules"]))
    advice = f"Did you mean '{close}'?" if close else "'referee rule' lists the sections, and 'ask' takes a question."
    return UserError(f"There is no rule '{typed}' in {' or '.join(each['title'] for each in editions)}. {advice}")


def find_rules(typed: str, editions: list[Edition]) -> Found | None:
    """The first reading of `typed` that any of the games has a rule for."""
    wanted = _british(" ".join(typed.split()))
    stems = stems_of(wanted)
    terms = {
        entry["meaning"]: entry
        for edition in editions
        for entry in edition["glossary"]
        if any(stems_of(_british(word)) in (stems, ["the", *stems]) for word in (entry["term"], *entry["also"]))
    }
    for found in zip(*(_readings(wanted, edition) for edition in editions), strict=True):
        if rules := {rule["id"]: rule for each in found for rule in each}:
            return Found(list(rules.values()), list(terms.values()), editions)
    return Found([], list(terms.values()), editions) if terms else None


def family(rule: RuleText, editions: list[Edition]) -> tuple[list[RuleText], list[RuleText]]:
    """A rule's sub-rules, and its related rules: those that it is part of, then those that it points to."""
    rules = next(edition["rules"] for edition in editions if rule in edition["rules"])
    below = [other for other in rules if other["number"].startswith(f"{rule['number']}.")]
    above = [other for other in rules if rule["number"].startswith(f"{other['number']}.")]
    see = {other for each in (rule, *below) for other in each["see"]}
    return below, [*above, *(other for other in rules if other["id"] in see and other not in (rule, *above, *below))]


def items_under(quote: Quote, editions: list[Edition]) -> list[Quote]:
    """The sub-rules of a rule such as 'On your turn:', which says nothing without them."""
    rule = next((rule for edition in editions for rule in edition["rules"] if rule["id"] == quote.id), None)
    return [*map(quote_rule, family(rule, editions)[0])] if rule and quote.text.endswith(":") else []


def section_number(rule: RuleText) -> str:
    return rule["number"].partition(".")[0]


def _british(text: str) -> str:
    return text.casefold().replace("honor", "honour").replace("color", "colour").replace("center", "centre")


def _as_id(text: str) -> str:
    return re.sub(r"[ _]+", "-", _british(text))


def _readings(wanted: str, edition: Edition) -> Iterator[list[RuleText]]:
    """The rules that each way of reading the words gives, starting with the most exact way."""
    rules = edition["rules"]
    if _NUMBER.fullmatch(wanted):
        number = ".".join(str(int(part)) for part in re.findall("[0-9]+", wanted))
        exact = [rule for rule in rules if rule["number"] == number]
        yield exact or [rule for rule in rules if rule["number"].startswith(f"{number}.")]
        return
    # A title must match word for word: 'stacks' is a section, and 'stack' is a word in many.
    section = [rule for rule in rules if {wanted, f"the {wanted}"} & set(map(_british, _titles_over(rule)))]
    ids = [(rule, _as_id(rule["id"]), _as_id(own_id(rule["id"]))) for rule in rules]
    wanted_id, game = _as_id(wanted), _as_id(edition["name"])
    exact = [rule for rule, full, own in ids if wanted_id in (full, own, f"{game}/{own}")]
    # The first passage under a Markdown heading has that heading for an id, but the heading means them all.
    yield [] if any(rule.get("headings") for rule in section) else exact
    yield section
    yield _by_words(wanted, edition)
    if len(wanted) >= _SHORTEST_PREFIX:
        yield [rule for rule, full, own in ids if full.startswith(wanted_id) or own.startswith(wanted_id)]
    if "/" not in wanted:
        yield _by_words(respelt(wanted, respellings(wanted, [index_of(edition)["lexicon"]])), edition)


def _titles_over(rule: RuleText) -> list[str]:
    return [rule["section"], *(re.sub(r"^[0-9.]+ ", "", title) for title in rule.get("headings", ()))]


def _by_words(wanted: str, edition: Edition) -> list[RuleText]:
    """Rules that hold every word or a synonym of it. Those with the words in their id come first."""
    if "/" in wanted:
        return []
    lexicon = index_of(edition)["lexicon"]
    asked = read(wanted, lexicon)

    def holds(text: str) -> bool:
        held = read(text, lexicon)
        return any(words and set(words) <= set(among) for words, among in zip(asked, held, strict=True))

    rules = [rule for rule in edition["rules"] if holds(f"{own_id(rule['id'])} {rule['text']}")]
    rules = rules or [rule for rule in edition["rules"] if any(map(holds, _titles_over(rule)))]
    return sorted(rules, key=lambda rule: not holds(own_id(rule["id"])))
