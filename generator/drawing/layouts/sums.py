"""Values under `let`. A sum may be written bare there, as it may wherever else a number is wanted."""

import re
from contextlib import suppress
from typing import Any

from generator.common.problems import ContentError, Place
from generator.source.model.records import with_numbers
from generator.source.templating.sandbox import Formula, WrongTypeError, expression, is_template, template

_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_OPERATOR = re.compile(r"[-+*/%|(]")


class Sum(str):
    """Text that could be a sum, such as `2 - 4` or `width`. It prints as typed, and is worked out if it must be."""

    names: dict[str, Any]
    place: Place

    def worked_out(self) -> Any:
        value = run(expression(str(self)), self.names, self.place)
        return value.worked_out() if isinstance(value, Sum) else value


def let_value(written: Any, names: dict[str, Any], place: Place) -> Any:
    if isinstance(written, list):
        return [let_value(item, names, place) for item in written]
    if isinstance(written, dict):
        return {key: let_value(item, names, place) for key, item in written.items()}
    if isinstance(written, str) and is_template(written):
        return run(template(written), names, place)
    if not isinstance(value := with_numbers(written), str):
        return value
    has_operator = bool(_OPERATOR.search(value))
    if not has_operator and value.partition(".")[0] not in names:
        return value
    text = Sum(value)
    text.names, text.place = dict(names), place
    if has_operator and (used := set(_NAME.findall(value))) and used <= names.keys():
        with suppress(ContentError):
            if isinstance(number := text.worked_out(), int | float):
                return number
    return text


def run(formula: Formula, names: dict[str, Any], place: Place) -> Any:
    """A formula's value. Where it needs a number and has a sum that is still text, the sum is worked out first."""
    try:
        return formula(names, place)
    except WrongTypeError:
        sums = {name: value for name in _NAME.findall(formula.source) if isinstance(value := names.get(name), Sum)}
        if not sums:
            raise
    return formula(names | {name: value.worked_out() for name, value in sums.items()}, place)
