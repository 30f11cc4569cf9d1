"""Daphne's server, with limits and an orderly end."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from daphne.server import Server  # installs Twisted's asyncio reactor, so it comes before anything that could use one
from twisted.internet.defer import Deferred

from society_site.limits import MESSAGE_BYTES, Limits
from society_site.protocols import FORWARDED_FOR, FORWARDED_PROTO, LimitedFactory, LimitedSocket

HANDSHAKE_SECONDS = 60  # a crowd that arrives together is let in one at a time
FAREWELL_SECONDS = 2


class SiteServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        descriptor: int,
        ready: Callable[[], None],
        wind_down: Callable[[], Coroutine[None, None, None]],
    ) -> None:
        super().__init__(
            application,
            [f"fd:fileno={descriptor}"],
            ready_callable=ready,
            proxy_forwarded_address_header=FORWARDED_FOR,
            proxy_forwarded_proto_header=FORWARDED_PROTO,
            websocket_handshake_timeout=HANDSHAKE_SECONDS,
            websocket_connect_timeout=HANDSHAKE_SECONDS,
            websocket_max_message_size=MESSAGE_BYTES,
            websocket_max_frame_size=MESSAGE_BYTES,
        )
        self.limits = Limits()
        self._wind_down = wind_down

    def listen_success(self, port: Any) -> None:
        """Daphne makes its factories inside `run`, and this is the first chance to change them."""
        self._port = port
        port.factory = LimitedFactory(self)
        port.factory.doStart()
        self.ws_factory.protocol = LimitedSocket

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne calls this on SIGTERM or Ctrl-C. Its own version cancels the sockets before they can be told."""
        return Deferred.fromFuture(asyncio.ensure_future(self._shut_down()))

    async def _shut_down(self) -> None:
        self._port.stopListening()
        await self._wind_down()
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                while self.limits.open_sockets:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        running = [task for details in self.connections.values() if (task := details.get("application_instance"))]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
