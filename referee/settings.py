"""The keys of a game.yaml's `referee:` block that every game has. An engine adds its own."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, ValidationInfo, field_validator

from generator.common.names import suggestion
from generator.common.problems import Place, UserError
from generator.source.files.locate import GAME_FILE
from generator.source.model.records import Record, british, validate, with_numbers
from referee.edition import Edition
from referee.numbers import parse_time
from referee.scoring import LAST_RESORTS, Wins

MOST_SIDES = 12
MOST_CATEGORIES = 20
LONGEST_CATEGORY = 30


class Settings(Record):
    engine: str | None = Field(None, description="The rules that the referee follows, and that bots play.")
    players: tuple[int, int] = Field((1, MOST_SIDES), description="The fewest and most sides.")
    team_size: int = Field(1, ge=1, le=6, description="Players on a side.")
    pool_per_player: int | None = Field(None, ge=1, le=9999, description="Honour in the pool for each player.")
    time_limit: int | None = Field(None, description="Minutes and seconds, such as 20:00.")
    player_time: int | None = Field(None, description="A clock for each side, such as 10:00.")
    turn_time: int | None = Field(None, description="A countdown that starts again with each turn, such as 1:00.")
    script: str | None = Field(None, description="A Python file of the game's own rules, which bots and phones play.")
    wins: Wins = Field("highest", description="Which score wins, or 'together' if all win or lose as one.")
    target: int | None = Field(None, ge=1, le=999_999, description="A score that starts the last round.")
    rounds: int | None = Field(None, ge=1, le=999, description="The number of the last round.")
    categories: tuple[str, ...] = Field((), description="The rows of a score pad. The score is their sum.")
    tie_break: tuple[str, ...] = Field((), description=f"In order: categories, then one of {', '.join(LAST_RESORTS)}.")
    below_zero: bool | None = Field(None, description="Whether points can be negative. Yes, without an engine.")

    @classmethod
    def of(cls, edition: Edition) -> Self:
        """The keys of another engine are passed over."""
        given = {key: value for key, value in edition["settings"].items() if value is not None}
        return validate(cls, {key: given[key] for key in cls.model_fields if key in given}, Place(Path(GAME_FILE)))

    @field_validator("players", mode="before", json_schema_input_type=int | tuple[int, int])
    @classmethod
    def _fewest_and_most(cls, given: object) -> object:
        match with_numbers(given if isinstance(given, list | tuple) else [given, given]):
            case [int(fewest), int(most)] if 1 <= fewest <= most <= MOST_SIDES:
                return fewest, most
        raise ValueError(f"must be the fewest and most sides, from 1 to {MOST_SIDES}, such as [2, 4].")

    @field_validator("time_limit", "player_time", "turn_time", mode="before", json_schema_input_type=str | None)
    @classmethod
    def _seconds(cls, given: object) -> int | None:
        try:
            return parse_time(str(given)) or None
        except UserError:
            raise ValueError("must be minutes and seconds, such as 20:00.") from None

    @field_validator("script")
    @classmethod
    def _with_nothing_else_to_play_it(cls, script: str | None, info: ValidationInfo) -> str | None:
        others = [key for key in ("engine", "pool_per_player") if info.data.get(key)]
        if script and (others := others + ["team_size"] * (info.data.get("team_size", 1) > 1)):
            raise ValueError(f"cannot go with '{others[0]}'. Remove one.")
        return script

    @field_validator("wins", mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        return given.strip().casefold() if isinstance(given, str) else given

    @field_validator("categories", "tie_break", mode="before", json_schema_input_type=str | tuple[str, ...])
    @classmethod
    def _names(cls, given: object) -> object:
        """A list, or names between commas."""
        names = given.split(",") if isinstance(given, str) else given
        if not isinstance(names, list | tuple):
            return given
        return [" ".join(str(name).split()) if isinstance(name, str | int) else name for name in names]

    @field_validator("categories")
    @classmethod
    def _sound_categories(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        folded = [_folded(name) for name in names]
        if names and (issubclass(cls, EngineSettings) or info.data.get("pool_per_player")):
            raise ValueError("cannot go with an engine or a pool, which have their own way to score. Remove one.")
        if len(names) > MOST_CATEGORIES or not all(0 < len(name) <= LONGEST_CATEGORY for name in names):
            raise ValueError(f"takes up to {MOST_CATEGORIES} names, each of 1 to {LONGEST_CATEGORY} characters.")
        if clash := next((name for name in folded if folded.count(name) > 1 or name in LAST_RESORTS), None):
            raise ValueError(f"has '{clash}', which already means something here. Rename it.")
        return names

    @field_validator("tie_break")
    @classmethod
    def _known_steps(cls, steps: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if "categories" not in info.data:  # they have their own error
            return ()
        known = {_folded(name): name for name in (*info.data["categories"], *LAST_RESORTS)}
        if steps and info.data.get("wins") == "together":
            raise ValueError("has no ties to break in a game played together. Remove it.")
        for place, step in enumerate(steps, 1):
            if _folded(step) not in known:
                raise ValueError(f"cannot hold '{step[:60]}'. {suggestion(step, known.values())}")
            if _folded(step) in LAST_RESORTS and place < len(steps):
                raise ValueError(f"can have nothing after '{step}', which settles any tie. Put it last.")
        return tuple(known[_folded(step)] for step in steps)


class EngineSettings(Settings):
    """For an engine whose bots play for the highest score, and which has no score pad."""

    wins: Literal["highest"] = "highest"


def _folded(name: str) -> str:
    return british(name.casefold())
