"""Import and export over HTTP, for the admin and the API."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from library import files
from library.importing import Imported, Source, import_files
from library.shelves import SHELVES
from rooms.errors import RoomError


class NoSuchEntry(RoomError):
    status = 404


def download(file: str) -> HttpResponse:
    shelves = {shelf.file: shelf for shelf in SHELVES}
    if file not in shelves:
        raise NoSuchEntry(f"The files are: {', '.join(shelves)}.")
    headers = {"Content-Disposition": content_disposition_header(True, file)}
    return HttpResponse(files.write(shelves[file]), content_type="application/json", headers=headers)


def import_uploads(uploads: Iterable[Any]) -> Imported:
    return import_files([Source(upload.name, upload) for upload in uploads])
