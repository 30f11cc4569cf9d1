"""What an archive holds, and how it is made from a room and becomes a Showing again."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AwareDatetime, BaseModel, Field, model_validator

from archive.frozen import FrozenTable
from rooms.schemas import RoomFacts, facts, room_view
from rooms.showing import Showing
from seats.character import Character
from world.events import Audience, Event, Seat
from world.log import OMNISCIENT, PUBLIC, Log

VERSION: Final = 1
SeatId = Annotated[str, Field(pattern=r"^p[1-9]\d?$")]


class StoredEvent(BaseModel):
    kind: str
    audience: list[SeatId] | None  # None is everyone, and has no default: a lost field must not open a secret
    confidential: bool
    round: int
    text: str
    data: dict[str, Any]

    @classmethod
    def of(cls, event: Event) -> Self:
        seats, confidential = event.audience
        audience = None if seats is None else sorted(seats)
        return cls.model_validate(event._asdict() | {"audience": audience, "confidential": confidential})

    def event(self) -> Event:
        seats = None if self.audience is None else frozenset(self.audience)
        return Event(self.kind, Audience(seats, self.confidential), self.round, self.text, self.data)


class FinalFacts(RoomFacts):
    status: Literal["finished", "ended"]
    created_at: AwareDatetime


class Result(BaseModel):
    winners: list[SeatId]
    scores: dict[SeatId, int | float]


class Snapshot(BaseModel):
    cast: dict[SeatId, Character] = Field(min_length=2)
    language: str
    pace: float = Field(ge=0)
    reveal: bool
    result: Result | None
    metrics: dict[str, Any]
    table: FrozenTable


class Label(BaseModel):
    """The start of a file, which is all that a list needs."""

    version: Literal[1]
    owner_sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    room: FinalFacts


class Record(Label):
    seat_sha256: dict[SeatId, str]
    snapshot: Snapshot
    events: list[StoredEvent]

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        if [seat.id for seat in self.room.seats] != list(self.snapshot.cast):
            raise ValueError("the cast does not match the seats")
        if self.room.status == "finished" and not any(event.kind == "end" for event in self.events):
            raise ValueError("the game's last event is missing")
        return self

    @classmethod
    def of(cls, room: Showing) -> Self:
        outcome = room_view(room, PUBLIC, after=room.shown)
        snapshot = Snapshot(
            cast=dict(room.cast),
            language=room.language,
            pace=room.pace,
            reveal=room.reveal,
            result=Result.model_validate(outcome) if room.status == "finished" else None,
            metrics=room.metrics() | {"trouble": None},  # it can quote a provider, and is no part of the game
            table=FrozenTable.of(room.table),
        )
        return cls(
            version=VERSION,
            owner_sha256=room.owner_digest,
            room=FinalFacts.model_validate(facts(room)),
            seat_sha256=dict(room.seat_digests),
            snapshot=snapshot,
            events=[StoredEvent.of(event) for event in room.events(OMNISCIENT)],
        )

    def showing(self) -> Showing:
        snapshot = self.snapshot
        seats: tuple[Seat, ...] = tuple(snapshot.cast)
        log = Log(reveal=snapshot.reveal)
        log.extend(stored.event() for stored in self.events)
        return Archived(
            id=self.room.id,
            created_at=self.room.created_at,
            owner_digest=self.owner_sha256,
            seat_digests=self.seat_sha256,
            table=snapshot.table.thaw(seats),
            cast=snapshot.cast,
            models={seat.id: seat.model for seat in self.room.seats},
            language=snapshot.language,
            pace=snapshot.pace,
            reveal=snapshot.reveal,
            log=log,
            status=self.room.status,
            final_metrics=snapshot.metrics,
        )


@dataclass(kw_only=True, eq=False)
class Archived(Showing):
    final_metrics: dict[str, Any]

    def metrics(self) -> dict[str, Any]:
        return self.final_metrics
