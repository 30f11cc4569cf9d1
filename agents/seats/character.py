"""Who sits in a seat. This is also the format of an entry in characters.json."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from world.events import Seat

Manner = Literal["blunt", "warm", "analytical", "playful", "formal", "wary"]
Trait = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(max_length=1000)]


class Character(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    name: str = Field(min_length=1, max_length=40)
    persona: Text
    voice: Text = ""
    values: Text = ""
    goals: Text = ""
    biases: Text = ""
    memories: Text = ""
    manner: Manner = "warm"  # how a house player words this character's lines
    boldness: Trait = 0.5
    trust: Trait = 0.5
    honesty: Trait = 0.5
    volatility: Trait = 0.5
    talkativeness: Trait = 0.5


def names_of(cast: Mapping[Seat, Character]) -> dict[Seat, str]:
    return {seat: character.name for seat, character in cast.items()}
