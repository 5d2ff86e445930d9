"""What a command has to say, for a front end to show."""

import json
from collections.abc import Sequence
from typing import NamedTuple, Self


class Hanging(str):
    """A line whose text may be wrapped under its label."""

    label: str

    def __new__(cls, label: str, text: str) -> Self:
        line = super().__new__(cls, label + text)
        line.label = label
        return line


class Reply(NamedTuple):
    lines: Sequence[str] = ()
    brief: Sequence[str] | None = None
    """In place of the lines, where the match is already in view."""
    warnings: Sequence[str] = ()
    failed: bool = False

    @classmethod
    def of_json(cls, value: object, warnings: Sequence[str] = ()) -> "Reply":
        return cls([json.dumps(value, indent=2)], warnings=warnings)
