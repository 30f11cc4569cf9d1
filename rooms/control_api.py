from typing import Any

from asgiref.sync import sync_to_async
from ninja import Router
from pydantic import BaseModel

from rooms import control
from rooms.api import Credentials, Request, answers
from rooms.estimate import Estimate, estimate
from rooms.plan import Cap, Name, RoomRequest
from rooms.planning import plan_room
from rooms.schemas import RoomFacts, facts

router = Router(auth=Credentials(), tags=["control"])
_ROOM = answers(200, RoomFacts, 400, 403, 404, 409, 422)


class ModelChoice(BaseModel):
    model: Name


class SpendingCap(BaseModel):
    spending_cap: Cap


@router.post("/estimate", response=answers(200, Estimate, 400, 403, 422))
async def estimate_room(request: Request, body: RoomRequest) -> Estimate:
    """What this room would be likely to cost. It starts nothing."""
    return await sync_to_async(lambda: estimate(plan_room(body, may_spend=request.auth.logged_in)))()


@router.post("/rooms/{room_id}/seats/{seat}/pause", response=_ROOM)
async def pause_seat(request: Request, room_id: str, seat: str) -> dict[str, Any]:
    """The game waits when it comes to this seat. No view shows it."""
    return facts(control.hold_seat(request.auth, room_id, seat, held=True))


@router.post("/rooms/{room_id}/seats/{seat}/resume", response=_ROOM)
async def resume_seat(request: Request, room_id: str, seat: str) -> dict[str, Any]:
    return facts(control.hold_seat(request.auth, room_id, seat, held=False))


@router.put("/rooms/{room_id}/seats/{seat}/model", response=_ROOM)
async def swap_model(request: Request, room_id: str, seat: str, body: ModelChoice) -> dict[str, Any]:
    """For a paused seat, or any seat of a paused room. It keeps its history and its mind."""
    return facts(await control.swap_model(request.auth, room_id, seat, body.model))


@router.put("/rooms/{room_id}/cap", response=_ROOM)
async def set_cap(request: Request, room_id: str, body: SpendingCap) -> dict[str, Any]:
    return facts(control.set_cap(request.auth, room_id, body.spending_cap))
