from django.urls import path

from spectate.caster import views

urlpatterns = [path("caster/<str:room_id>", views.caster, name="caster")]
