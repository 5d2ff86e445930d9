"""Answering a question from the rules, the table's own rulings and the cards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.common.wording import listed
from referee.edition import SUMMARY_TITLE, Edition, RuleText, own_id
from referee.rules.lookup import Quote, quote_rule, quote_ruling
from referee.rules.records import Ruling, Wording, rule_picked
from referee.rules.search.index import Index, Progress, index_of, likeness, weigh
from referee.rules.search.ranking import Finding, search
from referee.rules.search.spelling import respellings, respelt
from referee.rules.search.words import Reading, cards_named, read, stems_of, words_of
from referee.rules.search_model import meanings_of

MOST_QUOTED = 3
NEAR_THE_TOP = 8
WORTH_QUOTING_WHEN_SURE = 0.005
"""The least chance that earns a rule a place after one that is sure."""
RIVAL_TRUST = 0.5
"""Another game whose rule has this share of the best one's trust might be the one that was meant."""
WEAK_TRUST = 0.35
"""Below this, the quotes probably do not settle the question."""
FIRM_TRUST = 0.8
"""Below this, another likely rule matters more than the one that the first refines."""
WORDING_LEADS = 0.8
RULING_FOUND, RULING_LEADS, RULING_SURE = 0.4, 0.6, 0.85
KEY_WORDS_HELD = 0.45
ASKING_FOR_A_CARD = "what whats does do is the a an card text effect ability tell show me about"
_SMALL_WORDS = (
    "a again an are can could do does even exactly game i in is it me of one please so the this to u us we you"
)
_ESSENTIALS = ("what is the goal, how do you win", "what do I do on my turn", "when does the game end")


class Answer(NamedTuple):
    sure: bool
    """Whether the first quote is the one to go by."""
    quotes: list[Quote]
    cards: list[dict[str, Any]]
    weak: bool = False
    """Whether the quotes share words with the question, but probably do not settle it."""
    overview: list[str] | None = None
    """For 'how do I play?': the booklet's own summary, if it has one. The quotes are then the essential rules."""
    respelt: dict[str, str] | None = None
    """The words that were taken for slips, and what each was read as."""


class Adviser:
    """Answers questions about one game, or about several when nobody has said which."""

    def __init__(
        self,
        editions: list[Edition],
        rulings: Sequence[Ruling] = (),
        wordings: Sequence[Wording] = (),
        on_progress: Progress = lambda done, total: None,
    ) -> None:
        self._games = [(edition, index_of(edition, on_progress)) for edition in editions]
        self._meanings = [meanings_of(edition, on_progress) for edition in editions]
        names = {"", *(name for edition in editions for name in edition["lineage"])}
        self._rulings = [ruling for ruling in rulings if ruling.game in names]
        self._wordings = [wording for wording in wordings if wording.game in names]
        self._ruling_words = words_of(" ".join(f"{each.question} {each.text}" for each in self._rulings))

    def answer(self, question: str) -> Answer:
        meant = self._respellings(question)
        return self._answer(respelt(question, meant))._replace(respelt=meant)

    def _answer(self, question: str) -> Answer:
        answer = self._overview(question) or self._from_games(question)
        rulings, wordings = self._rulings_like(question), self._wordings_like(question)
        # The sort is stable, so between equals a ruling stays above the rule that it may override.
        leading = [*(each for each in rulings if each[0] >= RULING_LEADS), *wordings]
        leading.sort(key=lambda each: -round(each[0], 6))
        others = [ruling for score, ruling in rulings if score < RULING_LEADS]
        if not leading and answer.overview is not None:
            return answer
        above = 0 if answer.weak else 1
        quotes = [*(quote for _, quote in leading), *answer.quotes[:above], *others, *answer.quotes[above:]]
        quotes = list({quote.id: quote for quote in quotes}.values())[:MOST_QUOTED]
        if not leading:
            return answer._replace(quotes=quotes, weak=answer.weak and not others)
        is_sure = len({quote.id for _, quote in leading}) == 1 and leading[0][0] >= RULING_SURE
        return Answer(is_sure, quotes, answer.cards)

    def _overview(self, question: str) -> Answer | None:
        games = [game for game in self._games if game[0]["rules"] and _asks_for_overview(question, *game)]
        if len(games) == 1:
            quotes = list(map(quote_rule, _essential_rules(*games[0])))
            return Answer(False, quotes, [], overview=games[0][0].get("summary", []))
        aims = {(rule := _essential_rules(*game)[0])["id"]: quote_rule(rule) for game in games}
        summaries = {" ".join(edition.get("summary", [])): edition["title"] for edition, _ in reversed(games)}
        overview = [f"**{title}.** {summary}" for summary, title in summaries.items() if summary]
        return Answer(False, list(aims.values()), [], overview=overview) if games else None

    def _from_games(self, question: str) -> Answer:
        found = [
            (edition, search(question, index, meanings.scores(question) if meanings else ()))
            for (edition, index), meanings in zip(self._games, self._meanings, strict=True)
        ]
        named = [card for edition, finding in found for card in edition["cards"] if card["name"] in finding.cards]
        cards = {card["name"]: card for card in named}
        # A card's name settles which game is meant.
        found = [(edition, finding) for edition, finding in found if finding.cards] or found
        sure, quotes = _from_rules(found)
        weak = max(finding.trust for _, finding in found) < WEAK_TRUST
        if cards and any(self._only_asks_for_cards(question, index) for _, index in self._games):
            best, quotes = quotes[:1], [quote for quote in quotes if any(_is_about(quote, name) for name in cards)]
            sure, weak = sure and quotes[:1] == best, False
        return Answer(sure, quotes, list(cards.values())[:MOST_QUOTED], weak and bool(quotes))

    def _respellings(self, question: str) -> dict[str, str]:
        return respellings(question, [index["lexicon"] for _, index in self._games], self._ruling_words)

    def _wordings_like(self, question: str) -> list[tuple[float, Quote]]:
        """The rule that was picked for the closest wording or, between equals, the newest."""
        scored = []
        for edition, index in self._games if self._wordings else ():
            asked = read(question, index["lexicon"])
            for wording in self._wordings:
                known = read(respelt(wording.question, self._respellings(wording.question)), index["lexicon"])
                is_same = asked.stems == known.stems
                score = 1 if is_same else likeness(weigh(asked.terms, index), weigh(known.terms, index))
                if score >= WORDING_LEADS and (rule := rule_picked(wording, edition)):
                    scored.append(((is_same, round(score, 6), wording.number), quote_rule(rule)))
        return [(rank[1], quote) for rank, quote in sorted(scored, key=lambda each: each[0])[-1:]]

    def _only_asks_for_cards(self, question: str, index: Index) -> bool:
        cards, rest = cards_named(read(question, index["lexicon"]), index["lexicon"])
        return bool(cards) and set(rest) <= set(stems_of(ASKING_FOR_A_CARD))

    def _rulings_like(self, question: str) -> list[tuple[float, Quote]]:
        """The rulings that resemble the question, with their scores. The best is first or, if equal, the newest."""
        readings = [(read(question, index["lexicon"]), index) for _, index in self._games]
        scored = [(max(_ruling_score(each, *reading) for reading in readings), each) for each in self._rulings]
        return [(score, quote_ruling(each)) for score, each in sorted(scored, reverse=True) if score >= RULING_FOUND]


def respelling_note(answer: Answer) -> str:
    pairs = [f'"{typed}" as "{meant}"' for typed, meant in (answer.respelt or {}).items()]
    return f"The referee read {listed(pairs)}." if pairs else ""


def _is_about(quote: Quote, card_name: str) -> bool:
    """Whether the rule is this card's own, and does not merely mention it."""
    return set(stems_of(card_name)) - {"the"} <= set(stems_of(own_id(quote.id)))


def _ruling_score(ruling: Ruling, reading: Reading, index: Index) -> float:
    asked = weigh(reading.terms, index)
    question, text = (weigh(read(part, index["lexicon"]).terms, index) for part in (ruling.question, ruling.text))
    both = weigh([*question, *text], index)
    # A bare answer such as 'Roll it again' says little about its subject, so it is not matched by itself.
    score = max(likeness(asked, question), likeness(asked, both))
    # A ruling with no question says much besides its subject, so it is enough that it holds most of the key words.
    key_words = weigh(set(asked).difference(index["general"]), index)
    held = sum(weight**2 for term, weight in key_words.items() if term in text)
    return max(score, RULING_FOUND) if not ruling.question and held >= KEY_WORDS_HELD else score


def _from_rules(found: list[tuple[Edition, Finding]]) -> tuple[bool, list[Quote]]:
    """The best game's rules, with the best rule of any game that comes close to it in second place."""
    found = sorted((each for each in found if each[1].rules), key=lambda each: -each[1].trust)
    if not found:
        return False, []
    best = found[0][1]
    own, *rivals = (_quotes(*each) for each in found if each[1].trust >= best.trust * RIVAL_TRUST)
    quotes = {quote.id: quote for quote in (own[0], *(rival[0] for rival in rivals), *own[1:])}
    return best.sure and all(rival[0].id == own[0].id for rival in rivals), list(quotes.values())


def _quotes(edition: Edition, finding: Finding) -> list[Quote]:
    """A sub-rule is followed by the rule that it refines, without which it may not make sense."""
    rules = edition["rules"]
    best = rules[finding.rules[0][0]]
    parents = [rule for rule in rules if rule["number"] == best["number"].rpartition(".")[0]]
    least = WORTH_QUOTING_WHEN_SURE if finding.sure else 0
    others = [rules[place] for place, chance in finding.rules[1:NEAR_THE_TOP] if chance >= least]
    # The lead of a list quotes its items, so one of them need not be shown again.
    others = [rule for rule in others if rule["text"] not in best["text"]][: MOST_QUOTED - 1]
    # A rule that refines the best one may hold the exception that the question is really about.
    likely = (rules[place] for place, _ in finding.rules[1:NEAR_THE_TOP])
    others += [rule for rule in likely if best["id"] in rule["see"] or rule["number"].startswith(f"{best['number']}.")]
    ordered = (best, *parents, *others) if finding.trust >= FIRM_TRUST else (best, *others, *parents)
    return [quote_rule(rule) for rule in ordered]


def _asks_for_overview(question: str, edition: Edition, index: Index) -> bool:
    optional = set(stems_of(f"{_SMALL_WORDS} actually give quickly supposed meant am {edition['title']}"))
    asked = set(stems_of(question)) - optional
    return bool(asked) and any(asked == set(way) - optional for way in index["overview"])


def _essential_rules(edition: Edition, index: Index) -> list[RuleText]:
    """The rules on winning, on a turn and on the end, after any passage that its heading calls a summary."""
    rules = edition["rules"]
    places = [place for place, rule in enumerate(rules) if SUMMARY_TITLE.search(rule["section"])][:1]
    for question in _ESSENTIALS:
        places += [place for place, _ in search(question, index).rules[:1]]
    return [rules[place] for place in dict.fromkeys(places or [0])]
