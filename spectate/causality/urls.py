from django.urls import path

from spectate.causality import views

urlpatterns = [
    path("rooms/<str:room_id>/causality", views.causality_page, name="causality"),
    path("rooms/<str:room_id>/metrics", views.metrics_page, name="metrics"),
]
