"""The options that messages suggest, written so that they work as they stand."""

import re
from typing import NamedTuple

_BARE = re.compile(r"\w[\w:=-]*")
# Inside double quotes, these mean the same to sh, cmd, PowerShell and YAML.
_QUOTABLE = re.compile(r"\w[\w :=,.'()/?#&+-]{0,80}")


def can_be_typed(text: str) -> bool:
    return bool(_QUOTABLE.fullmatch(text))


def _argument(text: str) -> str:
    return text if _BARE.fullmatch(text) else f'"{text}"'


def _yaml(text: str) -> str:
    return text if text.isalnum() and text != "null" else f'"{text}"'


class Advice(NamedTuple):
    on_command_line: bool
    one_of_several: str = ""
    """What to call this sheet, when the same command reads others."""

    def column(self, field: str, column: str) -> str:
        if not self.on_command_line:
            return _in_deck(f"columns: {{{_yaml(field)}: {_yaml(column)}}}")
        sheet = f"{self.one_of_several}:" if self.one_of_several else ""
        return f"--column {_argument(f'{sheet}{field}={column}')}"

    def no_header(self) -> str:
        if self.one_of_several:  # the option would turn the other sheets' headings into cards
            return "a row of headings above it"
        return "--no-header" if self.on_command_line else _in_deck("header: no")

    def sheets(self, *names: str) -> str:
        if not self.on_command_line:
            return _in_deck(f"sheet: {_yaml(names[0])}")
        return " ".join(f"--sheet {_argument(name)}" for name in names)

    def encoding(self, name: str) -> str:
        return f"--encoding {name}" if self.on_command_line else _in_deck(f"encoding: {name}")


def _in_deck(line: str) -> str:
    return f"`{line}` under its deck in game.yaml"
