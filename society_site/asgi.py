"""Import this once Django is set up."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

from society_site.origins import SameOriginOnly, refuse_socket
from spectate.routing import websocket_urlpatterns

_elsewhere: Any = refuse_socket
_sockets: list[Any] = [*websocket_urlpatterns, re_path("", _elsewhere)]

application = ProtocolTypeRouter(
    {"http": get_asgi_application(), "websocket": SameOriginOnly(AuthMiddlewareStack(URLRouter(_sockets)))}
)
