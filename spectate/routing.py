from django.urls import path

from spectate.consumers import Spectator

websocket_urlpatterns = [path("ws/rooms/<str:room_id>", Spectator.as_asgi())]  # type: ignore[arg-type]
