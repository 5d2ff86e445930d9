"""Finding rules by number, id, section or word."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.common.names import nearest
from generator.common.problems import UserError
from referee.edition import Edition, RuleText, own_id
from referee.rules.indexes import index_of
from referee.rules.quoting import Quote, quote_rule
from referee.rules.search.spelling import respellings, respelt
from referee.rules.search.words import read, stems_of

_NUMBER = re.compile(r"(?:rule|section|§|#)?\s*([0-9]{1,4}(?:[.,][0-9]{1,4})*)\.?")
_SHORTEST_PREFIX = 4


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
    readings: list[Callable[[str, Edition], list[RuleText]]] = [_by_id, _by_section, _by_words, _by_start_of_id]
    for reading in [_by_number] if _NUMBER.fullmatch(wanted) else [*readings, _by_respelt_words]:
        if rules := {rule["id"]: rule for edition in editions for rule in reading(wanted, edition)}:
            return Found(list(rules.values()), list(terms.values()), editions)
    return Found([], list(terms.values()), editions) if terms else None


def family(rule: RuleText, editions: list[Edition]) -> tuple[list[RuleText], list[RuleText]]:
    """Its sub-rules, and its related rules: the one that it is part of, then those that it points to."""
    rules = next(edition["rules"] for edition in editions if rule in edition["rules"])
    below = [other for other in rules if other["number"].startswith(f"{rule['number']}.")]
    above = [other for other in rules if rule["number"].startswith(f"{other['number']}.")]
    see = {other for each in (rule, *below) for other in each["see"]}
    return below, [*above, *(other for other in rules if other["id"] in see and other not in (rule, *above, *below))]


def items_under(quote: Quote, editions: list[Edition]) -> list[Quote]:
    """'On your turn:' says nothing without the rules under it."""
    rule = next((rule for edition in editions for rule in edition["rules"] if rule["id"] == quote.id), None)
    return [*map(quote_rule, family(rule, editions)[0])] if rule and quote.text.endswith(":") else []


def section_number(rule: RuleText) -> str:
    return rule["number"].partition(".")[0]


def _british(text: str) -> str:
    return text.casefold().replace("honor", "honour").replace("color", "colour").replace("center", "centre")


def _as_id(text: str) -> str:
    return re.sub(r"[ _]+", "-", _british(text))


def _by_number(wanted: str, edition: Edition) -> list[RuleText]:
    number = ".".join(str(int(part)) for part in re.findall("[0-9]+", wanted))
    exact = [rule for rule in edition["rules"] if rule["number"] == number]
    return exact or [rule for rule in edition["rules"] if rule["number"].startswith(f"{number}.")]


def _by_id(wanted: str, edition: Edition) -> list[RuleText]:
    """A passage that is only the first under its heading has that heading for an id, and stands for them all."""
    if any(rule.get("headings") for rule in _by_section(wanted, edition)):
        return []
    return [
        rule
        for rule in edition["rules"]
        if _as_id(wanted) in map(_as_id, (rule["id"], own_id(rule["id"]), f"{edition['name']}/{own_id(rule['id'])}"))
    ]


def _by_start_of_id(wanted: str, edition: Edition) -> list[RuleText]:
    return [
        rule
        for rule in edition["rules"]
        if len(wanted) >= _SHORTEST_PREFIX
        and any(name.startswith(_as_id(wanted)) for name in map(_as_id, (rule["id"], own_id(rule["id"]))))
    ]


def _by_section(wanted: str, edition: Edition) -> list[RuleText]:
    """Word for word: 'stacks' is a section, and 'stack' is a word in many."""
    titles = (wanted, f"the {wanted}")
    return [rule for rule in edition["rules"] if any(_british(title) in titles for title in _titles_over(rule))]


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


def _by_respelt_words(wanted: str, edition: Edition) -> list[RuleText]:
    if "/" in wanted:
        return []
    return _by_words(respelt(wanted, respellings(wanted, [index_of(edition)["lexicon"]])), edition)
