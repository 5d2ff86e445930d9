"""The `referee:` block of a game.yaml."""

from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import ConfigDict, Field, field_validator

from generator.source.locate import GAME_FILE
from generator.source.problems import Place, Problems, UserError, error_at
from generator.source.records import Record, validate
from generator.source.yaml_file import Entries, place_of, read_yaml
from referee.times import parse_time

if TYPE_CHECKING:
    from referee.edition import Edition

MOST_SIDES = 12


class Settings(Record):
    """Keys that the referee does not know are left for the designer's own use."""

    model_config = ConfigDict(extra="ignore")

    engine: Literal["tower", "godslayer"] | None = None
    players: tuple[int, ...] = (1, MOST_SIDES)
    team_size: int = Field(1, ge=1, le=2)
    pool_per_player: int | None = Field(None, ge=1, le=9999)
    time_limit: int | None = None

    # Tower's engine
    units: int = Field(8, ge=1, le=40)
    move_die: int = Field(4, ge=2, le=20)
    fight_die: int = Field(4, ge=2, le=20)
    god_die: int = Field(6, ge=2, le=20)

    # Godslayer's engine
    hand_size: int = Field(5, ge=1, le=30)
    line_size: int = Field(6, ge=1, le=30)

    @field_validator("players", mode="before")
    @classmethod
    def _fewest_and_most(cls, given: object) -> object:
        match [given, given] if isinstance(given, int) else given:
            case [int(fewest), int(most)] if 1 <= fewest <= most <= MOST_SIDES:
                return fewest, most
        raise ValueError(f"must be the fewest and most sides, from 1 to {MOST_SIDES}, such as [2, 4].")

    @field_validator("time_limit", mode="before")
    @classmethod
    def _seconds(cls, given: object) -> int | None:
        try:
            return parse_time(str(given)) or None
        except UserError:
            raise ValueError("must be minutes and seconds, such as 20:00.") from None


def check_settings(settings: Mapping[str, Any], file: Path) -> None:
    """Report a mistake at its line in `file`."""
    if not settings:
        return
    written = read_yaml(file, Problems())
    block = Entries(place_of(written, "referee", default=Place(file)))
    for key, value in settings.items():
        place = place_of(written, "referee", key, default=block.place)
        block.put(key, value, place.line)
        if (meant := get_close_matches(key.lower(), Settings.model_fields, 1, 0.8)) and meant != [key]:
            raise error_at(place, f"'{key}' is not a key here. Did you mean '{meant[0]}'?")
    validate(Settings, block, block.place)


def settings_of(edition: "Edition") -> Settings:
    given = {key: value for key, value in edition["settings"].items() if value is not None}
    return validate(Settings, given, Place(Path(GAME_FILE)))
