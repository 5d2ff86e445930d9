"""Rules and rulings as they are quoted, in text and in JSON."""

import shutil
import sys
import textwrap
from typing import NamedTuple

from referee.edition import Edition, RuleText
from referee.rules.rulings import Ruling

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
    """What a table's ruling settles."""

    @property
    def game(self) -> str:
        return self.id.rpartition("/")[0]


def quote_rule(rule: RuleText) -> Quote:
    return Quote(rule["id"], rule["number"], rule["text"], rule["basis"], rule["section"], rule["house_rule"])


def quote_ruling(ruling: Ruling) -> Quote:
    return Quote(f"{TABLE}/ruling-{ruling.number}", f"R{ruling.number}", ruling.text, TABLE, question=ruling.question)


def quote_line(quote: Quote, among: list[Edition], indent: int = 0) -> str:
    """With its game's title, when more than one game was consulted."""
    titles = {edition["name"]: f"{edition['title']} " for edition in among if len(among) > 1}
    basis = "your table's ruling" if quote.basis == TABLE else quote.basis
    source = f"house rule: {quote.house_rule}" if quote.house_rule else basis
    text = f'"{quote.question}" {quote.text}' if quote.question else quote.text
    return hanging(f"{' ' * indent}{titles.get(quote.game, '')}{quote.number}  ", f"{text} ({source})")


def hanging(label: str, text: str) -> str:
    """Wrapped under its label at a terminal. In a pipe it stays on one line, for grep."""
    if not sys.stdout.isatty():
        return label + text
    width = max(len(label) + 20, min(shutil.get_terminal_size().columns - 1, 100))
    return textwrap.fill(text, width, initial_indent=label, subsequent_indent=" " * len(label), break_on_hyphens=False)
