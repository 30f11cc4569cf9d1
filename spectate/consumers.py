from typing import Any, cast

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict

from rooms.access import visitor_of_socket
from rooms.errors import BadRequest, RoomError
from spectate.feed import Feed, feed_of
from spectate.relay import Relay, Socket, relay_of
from world.log import PUBLIC


class Spectator(AsyncWebsocketConsumer):
    """Authorises a socket and hands it to its view's relay."""

    channel_layer_alias = "none"  # names no layer: the relay listens once for all sockets
    _joined: tuple[Relay, Socket] | None = None

    async def connect(self) -> None:
        try:
            feed, after = _asked_for(cast("dict[str, Any]", self.scope))
        except RoomError:
            await self.close()
            return
        await self.accept()
        relay, socket = self._joined = relay_of(feed), Socket(self.base_send, after)
        await relay.join(socket)

    async def disconnect(self, code: int) -> None:
        if self._joined:
            relay, socket = self._joined
            relay.leave(socket)


def _asked_for(scope: dict[str, Any]) -> tuple[Feed, int]:
    query = QueryDict(scope["query_string"])
    view, after = query.get("view", PUBLIC), query.get("after", "0")
    if not (after.isdecimal() and len(after) < 10):
        raise BadRequest("`after` is the number of an event.")
    room = visitor_of_socket(scope).watch(scope["url_route"]["kwargs"]["room_id"], view)
    language = query.get("lang", room.language)
    if language not in dict(settings.LANGUAGES):
        raise BadRequest("`lang` is not one of the site's languages.")
    return feed_of(room, view, language), int(after)
