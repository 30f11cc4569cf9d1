"""A game with no owner to resume it: where a room would pause, this game is void."""

import asyncio
from collections.abc import Callable
from typing import Any

from harness.endpoint import close_endpoints
from rooms.metrics import metrics
from rooms.plan import RoomPlan
from rooms.room import Room
from rooms.showing import Watcher


class _News(Watcher):
    def __init__(self, room: Room) -> None:
        self.news = asyncio.Event()
        room.watchers.append(self)

    def changed(self) -> None:
        self.news.set()


async def play_through(plan: RoomPlan, on_change: Callable[[Room], None] | None = None) -> Room:
    room = Room(plan)
    watcher = _News(room)
    try:
        while room.status == "running":
            await watcher.news.wait()
            watcher.news.clear()
            if on_change:
                on_change(room)
    finally:
        room.close()
    return room


async def play_alone(plan: RoomPlan, on_change: Callable[[Room], None] | None = None) -> Room:
    """For the only game on its event loop: it closes the connections, which all games there would share."""
    try:
        return await play_through(plan, on_change)
    finally:
        await close_endpoints()


def report(room: Room, plan: RoomPlan) -> dict[str, Any]:
    """The result, with all that a referee needs to settle it again."""
    result = room.result
    return {
        "status": "finished" if result else "void",
        "reason": room.trouble or None,
        "winners": result.winners if result else [],
        "scores": result.scores if result else {},
        "scenario": room.table.game.id,
        "seats": len(room.table.seats),
        "options": room.table.options.model_dump(),
        "seed": plan.seed,
        "moves": room.world.moves,
        "metrics": metrics(room),
    }
