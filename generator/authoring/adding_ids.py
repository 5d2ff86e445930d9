"""Writing an id into each entry of a translation from 0.2.0, which was matched by position.

Text is only inserted, so comments, order and quoting stay as they are.
"""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from generator.source.files.locate import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES
from generator.source.readers.fields import field_for
from generator.source.readers.translation.side_files import Pair

_Insertion = tuple[int, str]
"""A position in a file's text, and what goes there."""


def with_ids(file: Path, pairs: Sequence[Pair]) -> bytes:
    """The file, with an id for each pair that has one. What cannot be changed safely is left for the designer."""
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
    """In the order written, and each once, however many aliases lead to it."""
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
