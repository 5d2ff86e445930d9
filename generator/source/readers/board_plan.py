"""What the built-in board layout draws. Checking it here puts a mistake at the designer's line, not the layout's."""

from typing import Annotated

from pydantic import ConfigDict, Field

from generator.common.problems import Problems
from generator.source.model.records import Record
from generator.source.readers.idle_keys import Idle, warn_of

_Cells = Annotated[int, Field(ge=1)]


class _Open(Record):
    model_config = ConfigDict(extra="allow")


class _Square(_Open):
    at: tuple[float, float]


class _Area(_Open):
    box: tuple[float, float, float, float]


class BoardPlan(_Open):
    grid: tuple[_Cells, _Cells] | None = None
    square: float = Field(22, ge=3)
    track: tuple[_Square, ...] = ()
    areas: tuple[_Area, ...] = ()

    def check_keys(self, problems: Problems) -> None:
        if not self.track:
            warn_of(self, iter([("square", "on a board with no 'track'. Add one, or remove it.")]), problems)
        for part in (*self.track, *self.areas):
            warn_of(part, _undrawn(part), problems)


def _undrawn(part: _Open) -> Idle:
    for key in (part.model_extra or {}).keys() - {"text", "colour"}:
        yield key, "on the built-in board, which draws 'text' and 'colour' here. Rename it, or remove it."
