"""The rooms in this process, and how long they stay."""

import asyncio
import secrets
from collections.abc import Callable

from django.conf import settings

from rooms.errors import Full, NoSuchRoom
from rooms.plan import RoomPlan
from rooms.room import Room
from rooms.showing import Showing, Watcher


class _Lease(Watcher):
    """Removes a room that has not run for its allowed time."""

    def __init__(self, room: Room, by_visitor: bool) -> None:
        self.room, self.by_visitor = room, by_visitor
        self._status = "running"
        self._expiry: asyncio.TimerHandle | None = None
        room.watchers.append(self)
        self.changed()

    def changed(self) -> None:
        if self._status == self.room.status:
            return
        self._status = self.room.status
        self.closed()
        if self._status != "running":
            brief = self.room.over or self.by_visitor
            seconds = settings.KEEP_FINISHED_SECONDS if brief else settings.KEEP_PAUSED_SECONDS
            self._expiry = asyncio.get_running_loop().call_later(seconds, remove, self.room)

    def closed(self) -> None:
        if self._expiry:
            self._expiry.cancel()


_leases: dict[str, _Lease] = {}
# Apps further up plug in here: to hear of each new room, and to supply games that are not in memory.
on_start: list[Callable[[Room], None]] = []
elsewhere: list[Callable[[str], Showing | None]] = []


def start(plan: RoomPlan, *, by_visitor: bool = False) -> tuple[Room, str]:
    """The new room, and its owner's token."""
    limit = settings.MAX_VISITOR_ROOMS
    if by_visitor and sum(lease.by_visitor and not lease.room.over for lease in _leases.values()) >= limit:
        raise Full(f"Visitors already have {limit} rooms going. Wait for one to finish, or log in.")
    if len(_leases) >= settings.MAX_ROOMS:
        _make_space()
    token = secrets.token_urlsafe(24)
    room = Room(plan, token)
    _leases[room.id] = _Lease(room, by_visitor)
    for hook in on_start:
        hook(room)
    return room, token


def _make_space() -> None:
    spare = [lease for lease in _leases.values() if lease.room.over]
    if not spare:
        raise Full(f"This server already has {settings.MAX_ROOMS} rooms going. Wait for one to finish.")
    remove(min(spare, key=lambda lease: not lease.by_visitor).room)


def find_showing(room_id: str) -> Showing:
    stored = None if room_id in _leases else next(filter(None, (look(room_id) for look in elsewhere)), None)
    return stored or find(room_id)


def find(room_id: str) -> Room:
    if room_id not in _leases:
        minutes = settings.KEEP_FINISHED_SECONDS // 60
        raise NoSuchRoom(
            f"There is no such room. A room is kept for {minutes} minutes after its game, or to a restart."
        )
    return _leases[room_id].room


def newest_first() -> list[Room]:
    return [lease.room for lease in reversed(_leases.values())]


def remove(room: Room) -> None:
    del _leases[room.id]
    room.close()
