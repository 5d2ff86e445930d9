"""Changing a designer's file at the parser's own positions, so that all the rest stays as it was typed."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from generator.common.problems import UserError
from generator.source.files.locate import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES
from generator.source.readers.fields import field_for
from generator.source.readers.translation.side_files import Pair

Steps = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
_Insertion = tuple[int, str]
"""A position in a file's text, and what goes there."""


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


def with_ids(file: Path, pairs: Sequence[Pair]) -> bytes:
    """A translation from 0.2.0, with an id for each pair. What cannot be changed safely is left for the designer."""
    raw, suffix = file.read_bytes(), file.suffix.lower()
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeError:
        return raw
    if suffix in WORKBOOK_SUFFIXES:
        return raw
    insertions = _in_rows(text, pairs) if suffix in SPREADSHEET_SUFFIXES else _in_mappings(text, pairs, suffix)
    parts, done = [], 0
    for position, inserted in sorted(insertions):
        parts += [text[done:position], inserted]
        done = position
    return "".join([*parts, text[done:]]).encode(encoding)


def _in_mappings(text: str, pairs: Sequence[Pair], suffix: str) -> Iterator[_Insertion]:
    """For YAML, and for JSON, which the same parser reads once its tabs are spaces."""
    by_line: dict[int, list[yaml.MappingNode]] = {}
    for node in _mappings(text.replace("\t", " ")):
        if node.value and all(key.value != "id" for key, _ in node.value):
            by_line.setdefault(node.start_mark.line + 1, []).append(node)
    newline = "\r\n" if "\r\n" in text else "\n"
    for pair in pairs:
        # An entry may share its line with others, or start below its name.
        lines = range(pair.entry.place.line, max(pair.entry.at(key).line for key in pair.entry) + 1)
        nearby = (mapping for line in lines for mapping in by_line.get(line, ()))
        mapping = next((each for each in nearby if _is_entry_of(each, pair)), None)
        if mapping and pair.id:
            by_line[mapping.start_mark.line + 1].remove(mapping)
            start, name = mapping.value[0][0].start_mark, json.dumps(pair.id, ensure_ascii=False)
            key = '"id"' if suffix == ".json" else "id"
            yield start.index, f"{key}: {name}{', ' if mapping.flow_style else newline + ' ' * start.column}"


def _is_entry_of(mapping: yaml.MappingNode, pair: Pair) -> bool:
    if any(isinstance(value, yaml.SequenceNode) and key.value not in pair.entry for key, value in mapping.value):
        return False  # a deck, which may share a line and a name with its card
    written = [value.value.split() for _, value in mapping.value if isinstance(value, yaml.ScalarNode)]
    read = [value.split() for value in pair.entry.values() if isinstance(value, str)]
    return pair.words.split() in written or (any(written) and all(words in read for words in written))


def _mappings(text: str) -> Iterator[yaml.MappingNode]:
    """The text's mappings in the order written, each only once however many aliases lead to it."""
    waiting, seen = list(yaml.compose_all(text, yaml.BaseLoader))[::-1], set()
    while waiting:
        if (node := waiting.pop()) in seen or isinstance(node, yaml.ScalarNode):
            continue
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            yield node
        waiting += reversed([value for _, value in node.value] if isinstance(node, yaml.MappingNode) else node.value)


def _in_rows(text: str, pairs: Sequence[Pair]) -> Iterator[_Insertion]:
    """The new column is the last, so that the others keep their letters."""
    lines = list(re.finditer(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)", text))
    first = min(pair.entry.place.line for pair in pairs)
    cells_above = enumerate((re.split('[,;|\t"]', line[1]) for line in lines[: first - 1]), 1)
    above = [number for number, cells in cells_above if any(map(field_for, cells))]  # the last is the headings
    if not above or re.search(r"(?i)\bid\b|^\W?sep=", text[: lines[first - 1].start()]):
        return
    delimiter = max(",;|\t", key=lines[above[-1] - 1][1].count)
    reader = csv.reader((line[0] for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows = [(len(cells), lines[reader.line_num - 1].end(1)) for cells in reader]
    widest = max(width for width, _ in rows)
    cells = {pair.entry.place.line: pair.id for pair in pairs if pair.id}
    for number, cell in ({above[-1]: "id"} | cells).items() if cells else ():
        width, end = rows[number - 1]
        written = '"' + cell.replace('"', '""') + '"' if {delimiter, '"', "\n"} & set(cell) else cell
        yield end, delimiter * (widest - width + 1) + written
