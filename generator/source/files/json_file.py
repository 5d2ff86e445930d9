"""JSON as the text, lists and mappings that `read_yaml` gives, which remember their lines."""

import json
import re
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import read_text
from generator.source.files.located import NULL, Entries, Items

# The json module checks the text, but gives no lines. In text that has passed, these are all the tokens that matter.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:]++')


def read_json(file: Path, problems: Problems) -> Any:
    text = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    too_deep = f"this is nested past the limit of {limits.NESTING} levels. Flatten it."
    if text.count(",") > limits.VALUES and re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text).count(",") > limits.VALUES:
        raise error_at(Place(file), f"the file is over the limit of {limits.VALUES:,} values. Split it up.")
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        cure = "JSON needs double quotes round text, and allows no comments and no comma before a closing bracket."
        what = f"{error.msg.removesuffix(' at').lower()} at character {error.colno}"
        raise error_at(Place(file, error.lineno), f"this is not JSON: {what}. {cure}") from None
    except RecursionError:
        raise error_at(Place(file), too_deep) from None

    top = Items(Place(file))
    unclosed: list[Entries | Items] = [top]
    key: str | None = None
    line, counted_to = 1, 0
    for token in _TOKEN.finditer(text):
        line, counted_to = line + text.count("\n", counted_to, token.start()), token.start()
        parent = unclosed[-1]
        if token[0] in "]}":
            unclosed.pop()
            continue
        value = _value(token[0], Place(file, line))
        if len(unclosed) > limits.NESTING:
            raise error_at(Place(file, line), too_deep)
        if len(parent) > limits.CARDS:
            raise error_at(parent.place, f"this list runs on past the limit of {limits.CARDS:,} cards. Split it up.")
        if isinstance(parent, Items):
            parent.add(value, line)
        elif key is None:
            key = value
            if value in parent:
                where = f"here and on line {parent.lines[value]}"
                problems.error(Place(file, line), f"'{value[:60]}' is given twice, {where}. Remove one.")
        else:
            parent.put(key, value, line)
            key = None
        if isinstance(value, Entries | Items):
            unclosed.append(value)
    return top[0]


def _value(token: str, place: Place) -> Any:
    if token in ("[", "{"):
        return Items(place) if token == "[" else Entries(place)
    if not token.startswith('"'):
        return NULL if token == "null" else token
    if "\\" not in token and token.isprintable():
        return token[1:-1]
    text = json.loads(token, strict=False)
    if re.search("[\ud800-\udfff\0]", text):
        raise error_at(place, "this text has a \\u escape that is half a character, or none. Delete it.")
    return text
