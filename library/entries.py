"""The format of one entry in each file. A character's is `seats.character.Character`."""

from decimal import Decimal
from typing import Any, Literal

from django.db import models
from pydantic import BaseModel, ConfigDict, Field, JsonValue, create_model

from harness.models import ModelProfile
from harness.profile import HOUSE
from rooms.plan import MAX_PACE, READING_PACE, Language, Name, TalkMode

_CONFIG = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)
_TYPES: dict[type, Any] = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.FloatField: float,
    models.DecimalField: Decimal,
    models.JSONField: JsonValue,
}


class TemplateEntry(BaseModel):
    model_config = _CONFIG

    name: str = Field(min_length=1, max_length=80)
    scenario: Name = Field(description="A game's id.")
    seats: int | None = Field(None, description="The default is the game's usual size.")
    options: dict[str, JsonValue] = {}
    cast: list[Name] = Field([], max_length=100, description="Characters by name. Others fill the seats left over.")
    model: Name = Field(HOUSE, description="`house` or a profile's name.")
    seat_models: dict[Name, Name] = Field({}, description='Seats on another model, such as {"p1": "house"}.')
    extraction_model: Name | None = None
    language: Language | Literal[""] = Field("", description="Empty leaves it to whoever starts the room.")
    talk: TalkMode | Literal[""] = ""
    pace: int = Field(int(READING_PACE), ge=0, le=MAX_PACE)
    reveal: bool = False


def _entry_field(column: "models.Field[Any, Any]") -> tuple[Any, Any]:
    kind = next((kind for base, kind in _TYPES.items() if isinstance(column, base)), str)
    default = column.get_default() if column.has_default() or column.blank else ...
    return (kind | None if column.null else kind), default


def _profile_entry() -> type[BaseModel]:
    """It follows the table's columns, so a new setting is exported too. No column holds a key."""
    columns = (column for column in ModelProfile._meta.fields if column.editable and not column.primary_key)
    fields: dict[str, Any] = {column.name: _entry_field(column) for column in columns}
    return create_model("ProfileEntry", __config__=_CONFIG, **fields)


ProfileEntry = _profile_entry()
