"""Answering 'how do I play?'."""

from referee.edition import SUMMARY_TITLE, Edition, RuleText
from referee.rules.search.index import Index
from referee.rules.search.ranking import search
from referee.rules.search.words import stems_of

_SMALL_WORDS = (
    "a again an are can could do does even exactly game i in is it me of one please so the this to u us we you"
)
_ESSENTIALS = ("what is the goal, how do you win", "what do I do on my turn", "when does the game end")


def asks_for_overview(question: str, edition: Edition, index: Index) -> bool:
    optional = set(stems_of(f"{_SMALL_WORDS} actually give quickly supposed meant am {edition['title']}"))
    asked = set(stems_of(question)) - optional
    return bool(asked) and any(asked == set(way) - optional for way in index["overview"])


def essential_rules(edition: Edition, index: Index) -> list[RuleText]:
    """Those on winning, on a turn and on the end, after any passage that its heading calls a summary."""
    rules = edition["rules"]
    places = [place for place, rule in enumerate(rules) if SUMMARY_TITLE.search(rule["section"])]
    del places[1:]
    for question in _ESSENTIALS:
        places += [place for place, _ in search(question, index).rules[:1]]
    return [rules[place] for place in dict.fromkeys(places or [0])]
