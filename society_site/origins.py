"""Host and origin checks for WebSockets, which Django's middleware never sees."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host


def same_origin(headers: dict[bytes, bytes]) -> bool:
    """Channels' own validator ignores the port, yet a page on another local port is sent this site's cookies.

    Browsers always send an origin, so a request without one comes from a program, with its own credentials.
    """
    host = headers.get(b"host", b"").decode("latin-1").lower()
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return b"origin" not in headers or urlsplit(headers[b"origin"].decode("latin-1")).netloc.lower() == host
    except ValueError:
        return False


class SameOriginOnly:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if same_origin(dict(scope["headers"])):
            await self._application(scope, receive, send)
        else:
            await refuse_socket(scope, receive, send)


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})
