"""Tower's keys in the `referee:` block."""

from pydantic import Field

from referee.settings import EngineSettings


class TowerSettings(EngineSettings):
    tie_break: tuple[str, ...] = Field(("draw",), description="One of later, earlier, shared, draw or next-point.")
    units: int = Field(8, ge=1, le=40, description="Each player's units.")
    move_die: int = Field(4, ge=2, le=20, description="Faces on the die that moves a unit.")
    fight_die: int = Field(4, ge=2, le=20, description="Faces on the dice that settle a fight.")
    god_die: int = Field(6, ge=2, le=20, description="Faces on the die that is rolled against a god.")
