"""Changing one value in a designer's YAML at the parser's own positions, so that all the rest stays as it was typed."""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

from generator.common.problems import UserError

Steps = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""


def with_value(text: str, steps: Steps, value: str | None) -> str:
    """None removes the key. The result is read back, and refused if anything else in it has changed."""
    with suppress(yaml.YAMLError, LookupError, TypeError, RecursionError):
        edited = _edited(text, yaml.compose(text, yaml.BaseLoader), steps, value)
        before, after = (_leaves(yaml.load(each, yaml.BaseLoader)) for each in (text, edited))
        others = {path: leaf for path, leaf in before.items() if path[: len(steps)] != steps}
        if after == others | _leaves(value, steps):
            return edited
    raise UserError(f"'{steps[-1]}' cannot be changed safely, the way that the file is written. Change it by hand.")


def _leaves(data: Any, steps: Steps = ()) -> dict[Steps, str]:
    """Every text, by the steps to it. Empty ones are left out, since a mapping that lost its last key reads as one."""
    if not isinstance(data, dict | list):
        return {steps: data} if data else {}
    inner = data.items() if isinstance(data, dict) else enumerate(data)
    return {path: text for step, each in inner for path, text in _leaves(each, (*steps, step)).items()}


def _written(steps: Steps, value: str | None) -> str:
    if steps:
        return f"{{{_pair(steps, value)}}}"
    is_plain = re.fullmatch(r"\w+( \w+)*", value or "") and (value == "no" or yaml.safe_load(value or "") == value)
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _pair(steps: Steps, value: str | None) -> str:
    return f"{_written((), str(steps[0]))}: {_written(steps[1:], value)}"


def _edited(text: str, node: Any, steps: Steps, value: str | None) -> str:
    if isinstance(node, yaml.SequenceNode):
        return _edited(text, node.value[steps[0]], steps[1:], value)
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    key, held = next((pair for pair in pairs if pair[0].value == steps[0]), (None, None))
    if not (key and held):
        return text if value is None else _added(text, node, _pair(steps, value))
    if steps[1:] and (value is None or not isinstance(held, yaml.ScalarNode)):
        return _edited(text, held, steps[1:], value)
    start, end = held.start_mark.index, held.end_mark.index
    if value is not None:
        return f"{text[:start]}{' ' * (start == end)}{_written(steps[1:], value)}{text[end:]}"
    before, after = text[: key.start_mark.index], text[end:]
    if node.flow_style and (comma := re.match(r"\s*, *", after)):
        return before + after[comma.end() :]
    if not before.rpartition("\n")[2].strip() and (blank := re.match(r" *\r?\n", after)):
        return before.rstrip(" ") + after[blank.end() :]
    return before.removesuffix(", ") + after if node.flow_style else before + after.lstrip(" ")


def _added(text: str, mapping: Any, pair: str) -> str:
    """The new pair goes after the last value that ends on its key's line, or else before the first key."""
    newline = "\r\n" if "\r\n" in text else "\n"
    if mapping is None:
        return f"{text}{newline}{pair}{newline}"
    if mapping.flow_style:
        at = mapping.value[-1][1].end_mark.index if mapping.value else mapping.end_mark.index - 1
        return f"{text[:at]}{', ' * bool(mapping.value)}{pair}{text[at:]}"
    first: yaml.Mark = mapping.value[0][0].start_mark
    indent = newline + " " * first.column
    ends: list[int] = [held.end_mark.index for key, held in mapping.value if held.end_mark.line == key.start_mark.line]
    if ends:
        at = ends[-1] + len(re.split(r"[\r\n]", text[ends[-1] :], maxsplit=1)[0])
        return text[:at] + indent + pair + text[at:]
    return text[: first.index] + pair + indent + text[first.index :]
