import pytest
from django.urls import reverse

from archive import opened


@pytest.fixture(autouse=True)
async def folder(settings, tmp_path, live, transactional_db):
    reverse("archives")  # loads the hooks, as the server does
    settings.ARCHIVE_DIR = tmp_path / "archives"
    yield settings.ARCHIVE_DIR
    for room_id in list(opened._opened):
        opened.close(room_id)
