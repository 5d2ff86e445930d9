"""Godslayer's keys in the `referee:` block."""

from typing import Annotated

from pydantic import Field

from referee.settings import EngineSettings


class GodslayerSettings(EngineSettings):
    team_size: int = Field(1, ge=1, le=2, description="Players on a side.")
    tie_break: tuple[str, ...] = Field(("later",), description="One of later, earlier, shared or draw.")
    hand_size: int = Field(5, ge=1, le=30, description="Cards drawn at the end of a turn.")
    line_size: int = Field(6, ge=1, le=30, description="Cards face up in the centre line.")
    solo_pools: tuple[Annotated[int, Field(ge=1, le=1000)], ...] = Field(
        (), description="Lets one person play alone: the pool at each level, from the easiest."
    )
    rival_takes: int = Field(2, ge=1, le=30, description="Cards that the rival takes after each turn played alone.")
