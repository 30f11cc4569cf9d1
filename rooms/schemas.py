"""A room as the API tells it."""

from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field

from harness.profile import HOUSE
from rooms.showing import Showing, Status
from seats.character import names_of
from world.catalog import set_table
from world.game import Game
from world.log import OMNISCIENT, PUBLIC, View
from world.wording import Wording


class Problem(BaseModel):
    detail: str


class Scenario(BaseModel):
    id: str
    title: str
    summary: str
    min_seats: int
    max_seats: int
    usual_seats: int
    options: dict[str, Any] = Field(description="A JSON Schema.")
    rules: list[str] = Field(description="At the usual size, with default options.")

    @classmethod
    def of(cls, game: type[Game[Any]]) -> Self:
        return cls(
            id=game.id,
            title=game.title,
            summary=game.summary,
            min_seats=game.sizes[0],
            max_seats=game.sizes[-1],
            usual_seats=game.usual_size,
            options=game.options_model.model_json_schema(),
            rules=[Wording({})(rule) for rule in set_table(game.id).rules()],
        )


class SeatFacts(BaseModel):
    id: str
    name: str
    model: str
    scripted: bool


class RoomFacts(BaseModel):
    """What anyone may know."""

    id: str
    status: Status
    scenario: str
    title: str
    created_at: datetime
    seats: list[SeatFacts]


class Created(BaseModel):
    id: str
    owner_token: str
    invitations: dict[str, str] = Field({}, description="For each human seat. Its link is /rooms/ID/join/INVITATION.")


class ToldEvent(BaseModel):
    n: int
    kind: str
    round: int
    public: bool
    text: str
    data: dict[str, Any]


class RoomView(RoomFacts):
    view: str
    options: dict[str, Any]
    winners: list[str] | None
    scores: dict[str, int | float] | None
    trouble: str | None = Field(description="Why the room stopped by itself. In the omniscient view only.")
    events: list[ToldEvent]


def facts(room: Showing) -> dict[str, Any]:
    seats = [
        {"id": seat, "name": room.cast[seat].name, "model": model, "scripted": model == HOUSE}
        for seat, model in room.models.items()
    ]
    game = room.table.game
    return {
        "id": room.id,
        "status": room.status,
        "scenario": game.id,
        "title": game.title,
        "created_at": room.created_at,
        "seats": seats,
    }


def room_view(room: Showing, view: View, after: int) -> dict[str, Any]:
    words = Wording(names_of(room.cast))
    result = room.events(PUBLIC)[-1].data if room.status == "finished" else {}
    return facts(room) | {
        "view": view,
        "options": room.table.options.model_dump(),
        "winners": result.get("winners"),
        "scores": result.get("scores"),
        "trouble": room.trouble or None if view == OMNISCIENT else None,
        "events": [
            {"n": n, "kind": e.kind, "round": e.round, "public": e.audience.public, "text": words(e), "data": e.data}
            for n, e in enumerate(room.events(view, after), after + 1)
        ],
    }
