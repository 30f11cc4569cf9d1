from typing import Any

from django.conf import settings
from django.http import HttpRequest
from ninja import Query, Router, Status
from ninja.security.base import AuthBase
from ninja.utils import check_csrf

from ledger.report import as_json
from rooms import registry
from rooms.access import Visitor, bearer_token, visitor_of
from rooms.errors import NotAllowed
from rooms.leaderboard import Leaderboard, leaderboard
from rooms.plan import RoomRequest
from rooms.schemas import Created, Problem, RoomFacts, RoomView, Scenario, facts, room_view
from world.catalog import games
from world.log import OMNISCIENT, PUBLIC


class Credentials(AuthBase):
    """Admits everyone. Each route then asks the Visitor what it may do."""

    openapi_type = "http"
    openapi_scheme = "bearer"
    csrf = True  # makes the docs page send the CSRF token

    async def __call__(self, request: HttpRequest) -> Visitor:
        from_browser = "Origin" in request.headers or settings.SESSION_COOKIE_NAME in request.COOKIES
        if from_browser and not bearer_token(request.headers.get("Authorization", "")) and check_csrf(request):
            raise NotAllowed("The CSRF check failed. Programs should send a bearer token and no cookies.")
        return await visitor_of(request)


class OperatorCredentials(Credentials):
    async def __call__(self, request: HttpRequest) -> Visitor:
        visitor = await super().__call__(request)
        if not visitor.operator:
            raise NotAllowed("Only the operator may do that.")
        return visitor


class Request(HttpRequest):
    auth: Visitor


def answers(success: int, schema: Any, *refusals: int) -> dict[int, Any]:
    return {success: schema} | dict.fromkeys(refusals, Problem)


router = Router(auth=Credentials(), tags=["rooms"])


@router.get("/scenarios", response=list[Scenario], auth=None)
async def list_scenarios(request: HttpRequest) -> list[Scenario]:
    return [Scenario.of(game) for game in games().values()]


@router.get("/rooms", response=list[RoomFacts], auth=None)
async def list_rooms(request: HttpRequest) -> list[dict[str, Any]]:
    return [facts(room) for room in registry.newest_first()]


@router.get("/leaderboard", response=Leaderboard, auth=None)
async def read_leaderboard(request: HttpRequest) -> Leaderboard:
    return leaderboard(registry.newest_first())


@router.post("/rooms", response=answers(201, Created, 400, 403, 422, 429))
async def create_room(request: Request, body: RoomRequest) -> Status[Created]:
    """Rooms on a model need a login or the operator's token. Anyone may start a room of house players."""
    room, token = await request.auth.start(body)
    return Status(201, Created(id=room.id, owner_token=token, invitations=room.guests.invitations))


@router.get("/rooms/{room_id}", response=answers(200, RoomView, 403, 404, 422))
async def read_room(request: Request, room_id: str, view: str = PUBLIC, after: int = Query(0, ge=0)) -> dict[str, Any]:  # type: ignore[type-arg]
    """The game so far in one view, past the event numbered `after`."""
    return room_view(request.auth.watch(room_id, view), view, after)


@router.get("/rooms/{room_id}/ledger", response=answers(200, dict[str, Any], 403, 404, 422))
async def read_ledger(request: Request, room_id: str, view: str = PUBLIC) -> dict[str, Any]:
    """What was claimed, promised and believed, and how it turned out, as far as this view can know."""
    return as_json(request.auth.watch(room_id, view).ledger(view))


@router.post("/rooms/{room_id}/pause", response=answers(200, RoomFacts, 403, 404, 409))
async def pause_room(request: Request, room_id: str) -> dict[str, Any]:
    room = request.auth.control(room_id)
    room.pause()
    return facts(room)


@router.post("/rooms/{room_id}/resume", response=answers(200, RoomFacts, 403, 404, 409))
async def resume_room(request: Request, room_id: str) -> dict[str, Any]:
    room = request.auth.control(room_id)
    room.resume()
    return facts(room)


@router.delete("/rooms/{room_id}", response=answers(200, RoomFacts, 403, 404))
async def end_room(request: Request, room_id: str) -> dict[str, Any]:
    """Stops the game for good. The room can still be read until it leaves memory."""
    room = request.auth.control(room_id)
    room.end()
    return facts(room)


@router.get("/rooms/{room_id}/trouble", response=answers(200, dict[str, str | None], 403, 404))
async def read_trouble(request: Request, room_id: str) -> dict[str, str | None]:
    """Why the room stopped by itself, if it did."""
    return {"trouble": request.auth.control(room_id).trouble or None}


@router.get("/rooms/{room_id}/metrics", response=answers(200, dict[str, Any], 403, 404))
async def read_metrics(request: Request, room_id: str) -> dict[str, Any]:
    return request.auth.watch(room_id, OMNISCIENT).metrics()
