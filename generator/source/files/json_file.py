"""JSON as the text, lists and mappings that `read_yaml` gives, which remember their lines."""

import json
import re
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.files.locate import read_text
from generator.source.files.yaml_file import parse_yaml

_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?')


def read_json(file: Path, problems: Problems) -> Any:
    """The json module checks the text, but gives no lines. Text that has passed is YAML, but for its strings."""
    text = read_text(file).replace("\r\n", "\n").replace("\r", "\n")
    if text.count(",") > limits.VALUES and re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text).count(",") > limits.VALUES:
        raise error_at(Place(file), f"the file is over the limit of {limits.VALUES:,} values. Split it up.")
    try:
        json.loads(text, strict=False, parse_int=str)
    except json.JSONDecodeError as error:
        cure = "JSON needs double quotes round text, and allows no comments and no comma before a closing bracket."
        what = f"{error.msg.removesuffix(' at').lower()} at character {error.colno}"
        raise error_at(Place(file, error.lineno), f"this is not JSON: {what}. {cure}") from None
    except RecursionError:
        raise error_at(Place(file), f"this is nested past the limit of {limits.NESTING} levels. Flatten it.") from None

    def as_yaml(found: re.Match[str]) -> str:
        words: str = json.loads(found[1], strict=False)
        if re.search("[\ud800-\udfff\0]", words):
            place = Place(file, text.count("\n", 0, found.start()) + 1)
            raise error_at(place, "this text has a \\u escape that is half a character, or none. Delete it.")
        escaped = words.encode("unicode_escape").decode().replace('"', '\\"')
        return f'"{escaped}"' + ": " * bool(found[2]) + "\n" * found[0].count("\n")

    return parse_yaml(_STRING.sub(as_yaml, text).replace("\t", " "), file, problems)
