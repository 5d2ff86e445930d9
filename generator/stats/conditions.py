"""Which cards --where asks for."""

import operator
import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.translated import id_of
from generator.source.model.components import Card
from generator.source.readers.fields import assign_fields, plain_heading
from generator.stats.counts import folded, number_in, values_of

_TYPED = re.compile(r"(.+?)(!=|<=|>=|==?|<|>|~)(.*)", re.DOTALL)
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(NamedTuple):
    field: str
    sign: str
    value: str

    def __str__(self) -> str:
        return f"{self.field}{self.sign}{self.value}"

    def holds_for(self, card: Card) -> bool:
        """A translated value may be typed in either language."""
        texts = [each for value in values_of(card).get(self.field, ()) for each in (value, id_of(value))]
        if self.sign == "~":
            return any(self.value.casefold() in " ".join(text.casefold().split()) for text in texts)
        if compare := _COMPARISONS.get(self.sign):
            numbers, limit = (number_in(text.strip()) for text in texts), number_in(self.value) or 0
            return any(number is not None and compare(number, limit) for number in numbers)
        return (folded(self.value) in map(folded, texts or [""])) == (self.sign == "=")


def field_named(typed: str, fields: Collection[str]) -> str:
    """A field may go by the headings that spreadsheets commonly give it."""
    plain = {plain_heading(field): field for field in fields}
    word = plain_heading(typed).removeprefix("card ")
    meant = typed if typed in fields else plain.get(plain_heading(typed)) or assign_fields([word]).get(word)
    return meant if meant is not None and meant in fields else match_name(typed, fields, "field")


def parse_condition(typed: str, fields: Collection[str]) -> Condition:
    if not (found := _TYPED.fullmatch(typed.strip())):
        raise UserError(f"--where takes FIELD=VALUE, such as type=hero or \"cost<=3\", not '{typed[:60]}'.")
    sign, value = found[2].replace("==", "="), found[3].strip()
    if sign in _COMPARISONS and number_in(value) is None:
        raise UserError(f"--where needs a number after {sign}, not '{value[:60]}'.")
    return Condition(field_named(found[1].strip(), fields), sign, value)


def _alternatives(conditions: Sequence[Condition]) -> list[list[Condition]]:
    """Values given for one field are alternatives. Every other condition must hold too."""
    groups: dict[object, list[Condition]] = {}
    for condition in conditions:
        groups.setdefault(condition.field if condition.sign == "=" else condition, []).append(condition)
    return list(groups.values())


def matching(cards: Sequence[Card], conditions: Sequence[Condition]) -> list[Card]:
    groups = _alternatives(conditions)
    return [card for card in cards if all(any(each.holds_for(card) for each in group) for group in groups)]


def in_words(conditions: Sequence[Condition]) -> str:
    groups = [" or ".join(map(str, group)) for group in _alternatives(conditions)]
    return (", and " if len(groups) < len(conditions) else " and ").join(groups)
