from django.urls import path, re_path

from spectate import control, views
from spectate.seated import views as seated

urlpatterns = [
    path("", views.lobby, name="lobby"),
    path("new/<str:scenario>", views.new_room, name="new-room"),
    path("rules/<str:scenario>", views.rules_page, name="rules"),
    path("start", views.start_template, name="start-template"),
    path("rooms/<str:room_id>", views.room_page, name="room"),
    path("rooms/<str:room_id>/join/<str:invitation>", seated.join, name="join"),
    path("rooms/<str:room_id>/invitations", seated.invitations, name="invitations"),
    path("rooms/<str:room_id>/turn", seated.turn, name="turn"),
    path("rooms/<str:room_id>/control", control.control_page, name="control"),
    path("rooms/<str:room_id>/spend", control.spend, name="spend"),
    re_path(r"^portraits/(?P<key>[0-9a-f]{8})\.svg$", views.portrait, name="portrait"),
]
