"""Listens on the channel layer for one view of one room, and writes to all of this process's sockets on it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from spectate.feed import Feed, Frame, layer
from spectate.tasks import detached

QUIET_SECONDS = 2.0  # a lost frame that has no successor is noticed after this long
SOCKETS_A_PASS = 100  # Daphne's writes never yield, and games must not wait for a whole crowd
ROOM_GONE = 4410

logger = logging.getLogger(__name__)
_relays: dict[str, "Relay"] = {}


@dataclass(eq=False, slots=True)
class Socket:
    send: Callable[[Any], Awaitable[None]]
    n: int
    serial: int = -1  # of the last frame that it was sent


def relay_of(feed: Feed) -> "Relay":
    if feed.group not in _relays:
        _relays[feed.group] = Relay(feed)
    return _relays[feed.group]


class Relay:
    """Lasts until its last socket leaves or the room closes."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._sockets: set[Socket] = set()
        self._serial = feed.serial
        self._task = detached(self._run())

    async def join(self, socket: Socket) -> None:
        self._sockets.add(socket)
        await self._write(socket, self._feed.catch_up(socket.n))

    def leave(self, socket: Socket) -> None:
        self._sockets.discard(socket)
        if not self._sockets and _relays.get(self._feed.group) is self:
            del _relays[self._feed.group]
            self._task.cancel()

    async def _run(self) -> None:
        listening = asyncio.create_task(self._listen())
        try:
            await self._feed.gone.wait()
        finally:
            listening.cancel()
        await self._resync()
        for socket in list(self._sockets):
            await self._send(socket, {"type": "websocket.close", "code": ROOM_GONE})
            self.leave(socket)

    async def _listen(self) -> None:
        channel = await layer().new_channel()
        try:
            while True:
                # Joining again also mends a membership that the layer has let lapse.
                await layer().group_add(self._feed.group, channel)
                await self._resync()
                await self._forward_until_gap(channel)
        finally:
            await layer().group_discard(self._feed.group, channel)

    async def _forward_until_gap(self, channel: str) -> None:
        while True:
            try:
                async with asyncio.timeout(QUIET_SECONDS):
                    message = await layer().receive(channel)
            except TimeoutError:
                if self._feed.serial > self._serial:
                    return
                continue
            frame = Frame(message["serial"], message["n"], message["text"])
            if frame.serial > self._serial + 1:
                return
            self._serial = max(self._serial, frame.serial)
            await self._broadcast(frame)

    async def _broadcast(self, frame: Frame) -> None:
        for count, socket in enumerate(list(self._sockets), 1):
            await self._write(socket, frame)
            if count % SOCKETS_A_PASS == 0:
                await asyncio.sleep(0)

    async def _resync(self) -> None:
        self._serial = self._feed.serial
        for socket in list(self._sockets):
            if socket.serial < self._feed.serial:
                await self._write(socket, self._feed.catch_up(socket.n))

    async def _write(self, socket: Socket, frame: Frame) -> None:
        # A socket that has just caught up is ahead of the frames that are still on their way.
        if frame.serial > socket.serial:
            socket.serial, socket.n = frame.serial, frame.n
            await self._send(socket, {"type": "websocket.send", "text": frame.text})

    async def _send(self, socket: Socket, message: dict[str, Any]) -> None:
        try:
            await socket.send(message)
        except Exception as error:  # each server has its own error for a socket that is closing
            logger.debug("Dropped a socket: %r", error)
            self.leave(socket)
