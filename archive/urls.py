from django.urls import path

from archive import opened, saving, views
from rooms import registry

# Not in AppConfig.ready: the registry imports the SDK, which would slow every command.
# The server loads its URLs before any room starts.
registry.on_start.append(saving.save_when_over)
registry.elsewhere.append(opened.find)

urlpatterns = [
    path("archives", views.archives, name="archives"),
    path("archives/<str:room_id>/delete", views.delete_archive, name="delete-archive"),
]
