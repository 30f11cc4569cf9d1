"""What a room is asked to be, and all the configuration that it reads, once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from harness.profile import HOUSE, Profile
from seats.character import Character
from world.events import Seat
from world.game import Table

READING_PACE = 4.0
MAX_PACE = 1000
BRISK_FROM = 5
TURN_SECONDS = 120
SPENDING_CAP, LEAST_CAP, MOST_CAP = 10.0, 0.01, 100_000

Language = Literal["en", "zh-hans"]
TalkMode = Literal["ordered", "brisk"]
Cap = Annotated[float, Field(ge=LEAST_CAP, le=MOST_CAP, description="US dollars. The room pauses when it gets there.")]
Name = Annotated[str, Field(min_length=1, max_length=200)]


class RoomRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    scenario: Name | None = Field(None, description="A game's id. Needed unless `template` is given.")
    template: Name | None = Field(None, description="A room template, whose values fill what is left out here.")
    seats: int | None = None
    seed: int | None = Field(None, ge=-(2**63), lt=2**63, description="Random if left out. It is never shown.")
    options: dict[str, Any] = {}
    model: Name = Field(HOUSE, description="`house`, a profile's name, or a model id at OPENAI_BASE_URL.")
    models: list[Name] = Field([], max_length=12, description="Dealt round the table in turn, in place of `model`.")
    cast: list[Name] = Field([], max_length=100, description="Characters by name. Others fill the seats left over.")
    pace: float = Field(READING_PACE, ge=0, le=MAX_PACE, description="Words shown a second; 0 is unpaced.")
    talk: TalkMode | None = Field(None, description="One composes at a time, or up to three. Brisk from 5 seats.")
    extraction_model: Name | None = Field(None, description="Finds social acts in speech. The default is a seat's.")
    humans: list[Name] = Field([], max_length=12, description="Seats for people, such as p1. They rule out a seed.")
    turn_seconds: int = Field(TURN_SECONDS, ge=5, le=3600, description="A person's time for a turn.")
    spending_cap: Cap = SPENDING_CAP
    language: Language = Field("en", description="What the seats speak.")
    archive: bool = Field(False, description="Save the finished game to disk.")
    paused: bool = False
    reveal: bool = Field(False, description="Open whispers, team talk, reasons and minds to all after the game.")

    @field_validator("pace")
    @classmethod
    def _would_end(cls, pace: float) -> float:
        if 0 < pace < 1:
            raise ValueError("the slowest pace is 1 word a second, and 0 is unpaced")
        return pace


@dataclass(frozen=True)
class RoomPlan:
    table: Table
    seed: int
    cast: Mapping[Seat, Character]
    profiles: Mapping[Seat, Profile | None]  # None is a house player
    pace: float = 0
    paused: bool = False
    reveal: bool = False
    setup: Mapping[str, Any] | None = None
    talk: TalkMode | None = None
    language: Language = "en"
    archive: bool = False
    random_seats: tuple[Seat, ...] = ()  # scripted seats that move at random, as a baseline
    spending_cap: float = SPENDING_CAP
    humans: tuple[Seat, ...] = ()
    turn_seconds: float = TURN_SECONDS
    extraction: Profile | None = None  # None is the first seat's that has one
