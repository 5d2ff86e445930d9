"""Rules and rulings as they are quoted, in text and in JSON."""

from typing import NamedTuple

from referee.edition import RuleText
from referee.rules.rulings import Ruling
from referee.rules.search.words import questions_in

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
