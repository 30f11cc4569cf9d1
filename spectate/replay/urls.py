from django.urls import path

from spectate.replay import views

urlpatterns = [
    path("rooms/<str:room_id>/replay", views.replay_page, name="replay"),
    path("rooms/<str:room_id>/replay.json", views.replay_reel, name="replay-reel"),
]
