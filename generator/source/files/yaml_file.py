"""YAML and JSON as text, lists and mappings that remember their lines.

PyYAML's own loaders would turn `no` into false and `1:30` into 90, let a repeated key win, and expand
aliases without bound, so this builds the values from its parser's events.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import read_text
from generator.source.files.located import NULL, NULL_WORDS, Entries, Items
from generator.source.files.yaml_slips import QUOTE_IT, SlipFinder

_TOO_DEEP = f"this is nested past the limit of {limits.NESTING} levels. Flatten it."
_TOO_MANY = f"the file is over the limit of {limits.VALUES:,} values. Split it up."
_JSON_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?')


def read_yaml(file: Path, problems: Problems, may_be_several: bool = False) -> Any:
    """The file's value, with every scalar as text, every blank as None, and every bare null or ~ as NULL.

    Where there `may_be_several` documents, and are, the value is a list of them.
    """
    return parse_yaml(read_text(file), file, problems, may_be_several)


def parse_yaml(text: str, file: Path, problems: Problems, may_be_several: bool = False) -> Any:
    """For text that is all of `file`, or a part of it on the same lines."""
    slips = SlipFinder(file, text, problems)
    try:
        return _Reader(file, text, problems, slips).document(may_be_several)
    except yaml.MarkedYAMLError as error:
        if "nesting" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit before ours
            mark = error.problem_mark
            raise error_at(Place(file, mark.line + 1 if mark else 1), _TOO_DEEP) from None
        raise slips.explain(error) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise error_at(Place(file, line), "there is an invisible control character here. Delete it.") from None


class _Reader:
    def __init__(self, file: Path, text: str, problems: Problems, slips: SlipFinder) -> None:
        self.file, self.problems, self.slips = file, problems, slips
        self.next_event: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        """Anchors on unquoted words that no alias has used yet. The '&' was probably meant as text."""
        self.keys: list[str] = []
        """The keys that lead from the top of the file to the value being read."""
        self.count = 0
        self.deepest = 0

    def document(self, may_be_several: bool) -> Any:
        values = Items(Place(self.file))
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 1)) not in (None, NULL):
                values.add(value, self.at(event))
                if len(values) > 1 and not may_be_several:
                    raise error_at(self.at(event), "a second document starts here. Remove the '---' line above it.")
        for anchor, place in self.unused_anchors.items():
            self.problems.error(place, f"YAML reads '&{anchor}' as an anchor, which nothing uses. {QUOTE_IT}")
        return values if len(values) > 1 else next(iter(values), None)

    def at(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def value(self, event: Any, depth: int, parent: Any = None, is_key: bool = False) -> Any:
        count_before, deepest_before, self.deepest = self.count, self.deepest, depth
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise error_at(self.at(event), f"YAML reads '*{event.anchor}' as an alias. {QUOTE_IT}")
            value, size, height = self.anchors[event.anchor]
            self.unused_anchors.pop(event.anchor, None)
            self.grow(event, size, depth + height)
        else:
            self.grow(event, 1, depth)
            if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
                self.problems.error(self.at(event), f"YAML reads '{event.tag}' as a tag. {QUOTE_IT}")
            if isinstance(event, yaml.ScalarEvent):
                self.slips.check_scalar(event, parent, self.keys)
                value = self.scalar(event, is_key)
                if event.anchor and not event.style and not event.value.isdigit():
                    self.unused_anchors[event.anchor] = self.at(event)
            elif isinstance(event, yaml.SequenceStartEvent):
                value = self.items(event, depth)
            else:
                value = self.entries(event, depth)
            if event.anchor:
                self.anchors[event.anchor] = value, self.count - count_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def grow(self, event: Any, size: int, depth: int) -> None:
        self.count += size
        self.deepest = depth
        if depth > limits.NESTING:
            raise error_at(self.at(event), _TOO_DEEP)
        if self.count > limits.VALUES:
            raise error_at(self.at(event), f"with aliases written out, {_TOO_MANY}")

    def scalar(self, event: Any, is_key: bool) -> str | None:
        text: str = event.value
        self.count += len(text) // 50  # so that aliases cannot multiply long text either
        if event.style:
            return text
        is_null = text in NULL_WORDS and not is_key and event.tag != "tag:yaml.org,2002:str"
        return NULL if is_null else text or None

    def items(self, start: Any, depth: int) -> Items:
        items = Items(self.at(start))
        while not isinstance(event := self.next_event(), yaml.SequenceEndEvent):
            items.add(self.value(event, depth + 1, start), self.at(event))
        return items

    def entries(self, start: Any, depth: int) -> Entries:
        entries = Entries(self.at(start))
        merged: list[Entries] = []
        since_repeat: dict[str, int] = {}  # a lost dash repeats many keys, and is one mistake
        while not isinstance(event := self.next_event(), yaml.MappingEndEvent):
            place, key = self.at(event), self.value(event, depth + 1, start, is_key=True)
            self.keys.append(key if isinstance(key, str) else "")
            value = self.value(self.next_event(), depth + 1, start)
            self.keys.pop()
            if not isinstance(key, str):
                self.problems.error(place, f"YAML reads these brackets as a key. {QUOTE_IT}")
            elif len(key) > limits.FIELD_CHARACTERS:
                raise error_at(place, f"this key is over the limit of {limits.FIELD_CHARACTERS:,} characters.")
            elif key == "<<":
                merged += (others := value if isinstance(value, list) else [value])
                if not all(isinstance(other, Entries) for other in others):
                    raise error_at(place, "'<<' can only merge a mapping, as in '<<: *name'.")
            elif key in since_repeat:
                cure = "Remove one, or start a new entry with '- '."
                self.problems.error(place, f"'{key}' is given twice, here and on line {since_repeat[key]}. {cure}")
                since_repeat = {key: place.line}
            else:
                since_repeat[key] = place.line
                if value is None and entries and start.flow_style and not self.slips.has_colon(event):
                    cure = 'Inside { }, put text that holds a comma in "double quotes".'
                    self.problems.slip(place, f"YAML reads '{key[:60]}' as a key with no value. {cure}")
                if key not in entries:
                    entries.put(key, value, place)
        for other in merged:
            entries.take_defaults(other.only(other.keys() - entries.keys()))
        return entries


def read_json(file: Path, problems: Problems) -> Any:
    """The json module checks the text but gives no lines, so its strings are then respelt and it is read as YAML."""
    text = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    if text.count(",") > limits.VALUES and re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text).count(",") > limits.VALUES:
        raise error_at(Place(file), _TOO_MANY)
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        cure = "JSON needs double quotes round text, and allows no comments and no comma before a closing bracket."
        what = f"{error.msg.removesuffix(' at').lower()} at character {error.colno}"
        raise error_at(Place(file, error.lineno), f"this is not JSON: {what}. {cure}") from None
    except RecursionError:
        raise error_at(Place(file), _TOO_DEEP) from None

    def as_yaml(found: re.Match[str]) -> str:
        words: str = json.loads(found[1], strict=False)
        if re.search("[\ud800-\udfff\0]", words):
            place = Place(file, text.count("\n", 0, found.start()) + 1)
            raise error_at(place, "this text has a \\u escape that is half a character, or none. Delete it.")
        escaped = words.encode("unicode_escape").decode().replace('"', '\\"')
        return f'"{escaped}"' + ": " * bool(found[2]) + "\n" * found[0].count("\n")

    return parse_yaml(_JSON_STRING.sub(as_yaml, text).replace("\t", " "), file, problems)
