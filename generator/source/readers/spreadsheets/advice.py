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
        sheet = f"{self.one_of_several}:" if self.one_of_several else ""
        option = f"--column {_argument(f'{sheet}{field}={column}')}"
        return self._either(option, f"columns: {{{_yaml(field)}: {_yaml(column)}}}")

    def no_header(self) -> str:
        """Among several sheets, the option would turn the others' headings into cards."""
        return "a row of headings above it" if self.one_of_several else self._either("--no-header", "header: no")

    def sheets(self, *names: str) -> str:
        return self._either(" ".join(f"--sheet {_argument(name)}" for name in names), f"sheet: {_yaml(names[0])}")

    def encoding(self, name: str) -> str:
        return self._either(f"--encoding {name}", f"encoding: {name}")

    def _either(self, option: str, deck_key: str) -> str:
        return option if self.on_command_line else f"`{deck_key}` under its deck in game.yaml"
