"""The keys of a game.yaml's `referee:` block that every game has. An engine adds its own."""

from pathlib import Path
from typing import Self

from pydantic import Field, field_validator

from generator.common.problems import Place, UserError
from generator.source.files.locate import GAME_FILE
from generator.source.model.records import Record, validate, with_numbers
from referee.edition import Edition
from referee.times import parse_time

MOST_SIDES = 12


class Settings(Record):
    engine: str | None = Field(None, description="The rules that the referee follows, and that bots play.")
    players: tuple[int, int] = Field((1, MOST_SIDES), description="The fewest and most sides.")
    team_size: int = Field(1, ge=1, le=2, description="Players on a side.")
    pool_per_player: int | None = Field(None, ge=1, le=9999, description="Honour in the pool for each player.")
    time_limit: int | None = Field(None, description="Minutes and seconds, such as 20:00.")

    @classmethod
    def of(cls, edition: Edition) -> Self:
        """A match that was saved before unknown keys were refused may hold some, so they are passed over here."""
        given = {key: value for key, value in edition["settings"].items() if value is not None}
        return validate(cls, {key: given[key] for key in cls.model_fields if key in given}, Place(Path(GAME_FILE)))

    @field_validator("players", mode="before", json_schema_input_type=int | tuple[int, int])
    @classmethod
    def _fewest_and_most(cls, given: object) -> object:
        match with_numbers(given if isinstance(given, list | tuple) else [given, given]):
            case [int(fewest), int(most)] if 1 <= fewest <= most <= MOST_SIDES:
                return fewest, most
        raise ValueError(f"must be the fewest and most sides, from 1 to {MOST_SIDES}, such as [2, 4].")

    @field_validator("time_limit", mode="before", json_schema_input_type=str | None)
    @classmethod
    def _seconds(cls, given: object) -> int | None:
        try:
            return parse_time(str(given)) or None
        except UserError:
            raise ValueError("must be minutes and seconds, such as 20:00.") from None
