"""Daphne's protocols, with the limits applied.

Middleware would be too late: Daphne spools a whole body before it calls the application, and buffers without end
for a socket that is not read.
"""

import json
from http import HTTPStatus
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol

from society_site.clients import Client, counted_as
from society_site.limits import MESSAGE_BYTES, UNREAD_BYTES, Refusal, body_refusal

FORWARDED_FOR, FORWARDED_PROTO = "X-Forwarded-For", "X-Forwarded-Proto"
LINGER_SECONDS = 2  # closing at once would reset a client that is still sending, before it has read why
MESSAGES_WAITING = 100


class LimitedRequest(WebRequest):  # type: ignore[misc]
    _refused = False

    def gotLength(self, length: int | None) -> None:
        """The headers are in, and none of the body is."""
        self._address = self._identify()
        self._route = unquote(self.channel._path.partition(b"?")[0])
        refusal = self.server.limits.request_refusal(self._address, self.channel._command.decode(), self._route)
        self.content = BytesIO()
        self._refuse(refusal or body_refusal(self._route, length or 0))
        if not self._refused:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        self._refuse(body_refusal(self._route, self.content.tell() + len(data)))  # a chunked body states no length
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._header("Upgrade").lower().startswith("websocket"):
            self._refuse(self.server.limits.socket_refusal(self._address))
        if self._refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _header(self, name: str) -> str:
        return b",".join(self.requestHeaders.getRawHeaders(name.encode(), [])).decode("latin-1")

    def _identify(self) -> str:
        """Daphne believes these headers from anyone, so they are replaced with what is known."""
        client = Client.of(self.getClientAddress().host, self._header(FORWARDED_FOR), self._header(FORWARDED_PROTO))
        self.requestHeaders.setRawHeaders(FORWARDED_FOR, [client.address])
        self.requestHeaders.setRawHeaders(FORWARDED_PROTO, [client.scheme])
        return counted_as(client.address)

    def _refuse(self, refusal: Refusal | None) -> None:
        if refusal and not self._refused:
            self._refused = True
            self.requestHeaders.removeHeader("Expect")  # or Twisted would invite the body
            self.transport.write(_response(refusal))
            self.channel.callLater(LINGER_SECONDS, self.channel.loseConnection)


def _response(refusal: Refusal) -> bytes:
    body = json.dumps({"detail": refusal.detail})
    head = [
        f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
        "Connection: close",
        *([f"Retry-After: {refusal.retry_after}"] if refusal.retry_after else []),
    ]
    return "\r\n".join([*head, "", body]).encode()


class LimitedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = LimitedRequest
        return protocol


class LimitedSocket(WebSocketProtocol):  # type: ignore[misc]
    _address = ""
    _largest_write = 0

    def onConnect(self, request: Any) -> Any:
        handshake = super().onConnect(request)
        self._address = counted_as(self.client_addr[0])
        self.server.limits.socket_opened(self._address)
        return handshake

    def connectionLost(self, reason: Any) -> None:
        if self._address:
            self.server.limits.socket_closed(self._address)
            self._address = ""
        super().connectionLost(reason)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MESSAGES_WAITING:
            super().onMessage(payload, isBinary)
        else:
            self.dropConnection(abort=True)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        """Autobahn would hold what we send to the limit that is meant for what we receive."""
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(payload, isBinary)
        finally:
            self.maxMessagePayloadSize = MESSAGE_BYTES

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        # The frame that catches up on a long game may be over the limit by itself.
        self._largest_write = max(self._largest_write, len(data))
        unread = len(self.transport.dataBuffer) - self.transport.offset + self.transport._tempDataLen
        if unread > UNREAD_BYTES + self._largest_write:
            self.dropConnection(abort=True)
        else:
            super().sendData(data, sync, chopsize)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if self.state != self.STATE_CLOSED:  # once dropped, it is a moment before the application hears of it
            super().handle_reply(message)
