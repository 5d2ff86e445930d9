"""What the built-in board layout draws. Checking it here puts a mistake at the designer's line, not the layout's."""

from typing import Annotated

from pydantic import ConfigDict, Field

from generator.source.records import Record

_Cells = Annotated[int, Field(ge=1)]


class _Open(Record):
    model_config = ConfigDict(extra="ignore")


class _Square(_Open):
    at: tuple[float, float]


class _Area(_Open):
    box: tuple[float, float, float, float]


class BoardPlan(_Open):
    grid: tuple[_Cells, _Cells] | None = None
    square: float = Field(22, ge=3)
    track: tuple[_Square, ...] = ()
    areas: tuple[_Area, ...] = ()
