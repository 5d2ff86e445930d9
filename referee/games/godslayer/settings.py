"""Godslayer's keys in the `referee:` block."""

from pydantic import Field

from referee.settings import Settings


class GodslayerSettings(Settings):
    hand_size: int = Field(5, ge=1, le=30, description="Cards drawn at the end of a turn.")
    line_size: int = Field(6, ge=1, le=30, description="Cards face up in the centre line.")
