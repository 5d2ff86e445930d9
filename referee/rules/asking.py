"""Answering a question from the rules, the table's own rulings and the cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.edition import Edition, own_id
from referee.rules.indexes import index_of
from referee.rules.quoting import Quote, quote_rule, quote_ruling
from referee.rules.rulings import Ruling
from referee.rules.search.index import Finding, Index, likeness, search, weigh
from referee.rules.search.words import Reading, cards_named, read, respelt, stems_of, words_of

MOST_QUOTED = 3
WORTH_QUOTING, WORTH_QUOTING_WHEN_SURE = 0.01, 0.03
"""The least chance that earns a rule a place after the first."""
RIVAL_DOUBT = 1.5
"""Another game whose doubt is within this of the best might be the one that was meant."""
RULING_FOUND, RULING_LEADS, RULING_SURE = 0.4, 0.6, 0.85
ASKING_FOR_A_CARD = "what whats does do is the a an card text effect ability tell show me about"


class Answer(NamedTuple):
    sure: bool
    """That the first quote is the one to go by."""
    quotes: list[Quote]
    cards: list[dict[str, Any]]


class Adviser:
    """Answers questions about one game, or about several when nobody has said which."""

    def __init__(self, editions: list[Edition], rulings: Sequence[Ruling] = ()) -> None:
        self._games = [(edition, index_of(edition)) for edition in editions]
        names = {"", *(name for edition in editions for name in edition["lineage"])}
        self._rulings = [ruling for ruling in rulings if ruling.game in names]
        self._ruling_words = Counter(words_of(" ".join(f"{each.question} {each.text}" for each in self._rulings)))

    def answer(self, question: str) -> Answer:
        found = [(edition, search(self._read(question, index), index)) for edition, index in self._games]
        cards = {
            card["name"]: card
            for edition, finding in found
            for card in edition["cards"]
            if card["name"] in finding.cards
        }
        # A card's name settles which game is meant.
        found = [(edition, finding) for edition, finding in found if finding.cards] or found
        sure, quotes = _from_rules(found)
        if cards and any(self._only_asks_for_cards(question, index) for _, index in self._games):
            best, quotes = quotes[:1], [quote for quote in quotes if any(_is_about(quote, name) for name in cards)]
            sure = sure and quotes[:1] == best
        rulings = self._rulings_like(question)
        leading = [ruling for score, ruling in rulings if score >= RULING_LEADS]
        others = [ruling for score, ruling in rulings if score < RULING_LEADS]
        quotes = [*leading, *quotes[:1], *others, *quotes[1:]]
        if leading:
            sure = len(leading) == 1 and rulings[0][0] >= RULING_SURE
        return Answer(sure, quotes[:MOST_QUOTED], list(cards.values())[:MOST_QUOTED])

    def _read(self, question: str, index: Index) -> Reading:
        lexicon = index["lexicon"]
        return read(respelt(question, {**self._ruling_words, **lexicon["spellings"]}), lexicon)

    def _only_asks_for_cards(self, question: str, index: Index) -> bool:
        cards, rest = cards_named(self._read(question, index), index["lexicon"])
        return bool(cards) and set(rest) <= set(stems_of(ASKING_FOR_A_CARD))

    def _rulings_like(self, question: str) -> list[tuple[float, Quote]]:
        """Best first and, between equals, newest first."""
        if not self._rulings:
            return []
        readings = [(self._read(question, index), index) for _, index in self._games]
        scored = [(max(_ruling_score(each, *reading) for reading in readings), each) for each in self._rulings]
        return [(score, quote_ruling(each)) for score, each in sorted(scored, reverse=True) if score >= RULING_FOUND]


def _is_about(quote: Quote, card_name: str) -> bool:
    """Whether the rule is this card's own, and does not merely mention it."""
    return set(stems_of(card_name)) - {"the"} <= set(stems_of(own_id(quote.id)))


def _ruling_score(ruling: Ruling, reading: Reading, index: Index) -> float:
    asked = weigh(reading.terms, index)
    question, text = (weigh(read(part, index["lexicon"]).terms, index) for part in (ruling.question, ruling.text))
    both = weigh([*question, *text], index)
    # A bare answer such as 'Roll it again' says little about its subject, so it is not matched by itself.
    return max(likeness(asked, question), likeness(asked, both))


def _from_rules(found: list[tuple[Edition, Finding]]) -> tuple[bool, list[Quote]]:
    """The best game's rules, with the best rule of any game that comes close to it in second place."""
    found = sorted((each for each in found if each[1].rules), key=lambda each: each[1].doubt)
    if not found:
        return False, []
    best = found[0][1]
    own, *rivals = (_quotes(*each) for each in found if each[1].doubt <= best.doubt + RIVAL_DOUBT)
    quotes = {quote.id: quote for quote in (own[0], *(rival[0] for rival in rivals), *own[1:])}
    return best.sure and all(rival[0].id == own[0].id for rival in rivals), list(quotes.values())


def _quotes(edition: Edition, finding: Finding) -> list[Quote]:
    """A sub-rule is followed by the rule that it refines, without which it may not make sense."""
    rules = edition["rules"]
    best = rules[finding.rules[0][0]]
    parents = [rule for rule in rules if rule["number"] == best["number"].rpartition(".")[0]]
    least = WORTH_QUOTING_WHEN_SURE if finding.sure else WORTH_QUOTING
    others = [rules[place] for place, chance in finding.rules[1:MOST_QUOTED] if chance >= least]
    return [quote_rule(rule) for rule in (best, *parents, *others)]
