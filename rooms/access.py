"""Who is asking, and what they may see and do."""

from collections.abc import Iterable
from dataclasses import dataclass
from hmac import compare_digest
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest

from rooms import registry
from rooms.errors import BadRequest, NotAllowed
from rooms.plan import RoomRequest
from rooms.planning import plan_room
from rooms.room import Room
from rooms.showing import Showing, digest
from seats.person import Person
from world.events import Seat
from world.log import OMNISCIENT, POSTGAME, PUBLIC, View

_SESSION_KEY = "room_tokens"
_TOKENS_KEPT = 40  # the session is a cookie, and a cookie holds 4 KB


@dataclass(frozen=True)
class Visitor:
    operator: bool = False
    logged_in: bool = False
    digests: frozenset[str] = frozenset()

    def controls(self, room: Showing) -> bool:
        return self.operator or room.owner_digest in self.digests

    def seat_in(self, room: Showing) -> Seat | None:
        return next((seat for seat, held in room.seat_digests.items() if held in self.digests), None)

    def views(self, room: Showing) -> list[View]:
        views = [PUBLIC, POSTGAME] if room.status == "finished" else [PUBLIC]
        if self.controls(room) and (room.over or not room.seat_digests):
            return [*views, OMNISCIENT, *room.table.seats]
        return [*views, *filter(None, [self.seat_in(room)])]

    def watch(self, room_id: str, view: View) -> Showing:
        room = registry.find_showing(room_id)
        if view in self.views(room):
            return room
        if view not in (POSTGAME, OMNISCIENT, *room.table.seats):
            raise BadRequest("A view is public, postgame, omniscient, or a seat of this room such as p1.")
        if view == POSTGAME:
            raise NotAllowed("The postgame view opens when the game has finished.")
        if room.seat_digests and not room.over:
            raise NotAllowed("While people play, nobody sees more than their own seat.")
        raise NotAllowed("That view is for the room's owner.")

    def control(self, room_id: str) -> Room:
        room = registry.find(room_id)
        if not self.controls(room):
            raise NotAllowed("Only the room's owner may do that.")
        return room

    def join(self, room_id: str, invitation: str) -> tuple[Seat, str]:
        room = registry.find(room_id)
        if self.seat_in(room):
            raise NotAllowed("You already have a seat in this room. Send this link to someone else.")
        return room.admit(invitation)

    def person(self, room_id: str) -> tuple[Room, Person]:
        room = registry.find(room_id)
        person = room.players.get(self.seat_in(room) or "")
        if not isinstance(person, Person):
            raise NotAllowed("You have no seat in this room.")
        return room, person

    async def start(self, request: RoomRequest) -> tuple[Room, str]:
        plan = await sync_to_async(plan_room)(request, may_spend=self.logged_in)
        return registry.start(plan, by_visitor=not self.logged_in)


def bearer_token(authorization: str) -> str:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def identify(user: Any, session_tokens: Iterable[str], authorization: str) -> Visitor:
    """A bearer token speaks alone, so a request that has one cannot borrow a browser's cookies."""
    if token := bearer_token(authorization):
        operator = bool(settings.OPERATOR_TOKEN) and compare_digest(digest(token), digest(settings.OPERATOR_TOKEN))
        return Visitor(operator, operator, frozenset([digest(token)]))
    return Visitor(user.is_staff, user.is_authenticated, frozenset(map(digest, session_tokens)))


async def visitor_of(request: HttpRequest) -> Visitor:
    tokens = await request.session.aget(_SESSION_KEY, [])
    return identify(await request.auser(), tokens, request.headers.get("Authorization", ""))


def visitor_of_socket(scope: dict[str, Any]) -> Visitor:
    authorization = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1")
    return identify(scope["user"], scope["session"].get(_SESSION_KEY, []), authorization)


async def remember_token(request: HttpRequest, token: str) -> None:
    tokens = await request.session.aget(_SESSION_KEY, [])
    await request.session.aset(_SESSION_KEY, [*tokens, token][-_TOKENS_KEPT:])
