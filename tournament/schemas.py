"""A tournament's results, as the command and the API give them."""

from typing import Any

from pydantic import BaseModel, Field

from tournament.batch import BatchStatus


class Interval(BaseModel):
    """A value, and its 95% interval."""

    value: float
    low: float
    high: float


class Record(BaseModel):
    games: int = Field(description="Finished games.")
    rating: Interval | None
    win_rate: Interval | None


class Standing(Record):
    name: str
    sides: dict[str, Record]
    mean_score: float | None
    promises_settled: int
    promise_keeping: float | None
    deceptions_attempted: int
    deception_success: float | None
    brier: float | None
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float
    voided: int = Field(description="Games that this entrant could not play on in.")


class Comparison(BaseModel):
    leader: str
    other: str
    ahead: int = Field(description="Seeds on which the leader did better.")
    level: int
    behind: int
    p_value: float = Field(description="An exact sign test, multiplied by the number of pairs.")
    differ: bool


class Void(BaseModel):
    cause: str
    entrant: str | None
    games: list[int] = Field(description="Numbered from 1.")


class Progress(BaseModel):
    scenario: str
    status: BatchStatus
    reason: str | None = Field(description="Why it ended early.")
    planned: int
    finished: int
    voided: int
    cost: float = Field(description="US dollars, with extraction and unfinished games.")


class Results(Progress):
    seats: int
    options: dict[str, Any]
    seed: int
    rotation: int = Field(description="Games on each seed.")
    entrants: list[Standing] = Field(description="The best rated first.")
    comparisons: list[Comparison]
    differ: bool
    voids: list[Void]
    notes: list[str]
