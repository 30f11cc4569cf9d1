from datetime import datetime
from typing import Any, Self

from django.http import HttpResponse
from ninja import Query, Router
from pydantic import BaseModel, Field

from archive import shelf
from archive.index import Entry
from rooms.api import Credentials, Request, answers
from rooms.schemas import RoomView, SeatFacts, room_view
from world.log import PUBLIC

router = Router(auth=Credentials(), tags=["archives"])


class ArchiveFacts(BaseModel):
    """A room's public facts, which are null if the file does not tell them."""

    id: str
    size: int = Field(description="In bytes.")
    problem: str | None = Field(description="Why it cannot be opened, as far as the start of the file shows.")
    status: str | None = None
    scenario: str | None = None
    title: str | None = None
    created_at: datetime | None = None
    seats: list[SeatFacts] | None = None

    @classmethod
    def of(cls, entry: Entry) -> Self:
        known = dict(entry.label.room) if entry.label else {}
        return cls.model_validate(known | {"id": entry.id, "size": entry.stamp.size, "problem": entry.problem or None})


@router.get("/archives", response=list[ArchiveFacts])
async def list_archives(request: Request) -> list[ArchiveFacts]:
    """The asker's own, newest first. The operator gets them all."""
    return [ArchiveFacts.of(entry) for entry in await shelf.listed(request.auth)]


@router.get("/archives/{room_id}", response=answers(200, RoomView, 403, 404, 422))
async def read_archive(
    request: Request,
    room_id: str,
    view: str = PUBLIC,
    after: int = Query(0, ge=0),  # type: ignore[type-arg]
) -> dict[str, Any]:
    """As for a finished room."""
    return room_view(await shelf.watch(request.auth, room_id, view), view, after)


@router.get("/archives/{room_id}/download", response=answers(200, dict[str, Any], 403, 404, 409, 422))
async def download_archive(request: Request, room_id: str) -> HttpResponse:
    """The whole file, secrets included. Any game that is over and still in memory has one, saved or not."""
    return await shelf.download(request.auth, room_id)


@router.delete("/archives/{room_id}", response=answers(200, ArchiveFacts, 403, 404, 507))
async def delete_archive(request: Request, room_id: str) -> ArchiveFacts:
    return ArchiveFacts.of(await shelf.delete(request.auth, room_id))
