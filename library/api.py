from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Router, Status, UploadedFile

from library.entries import TemplateEntry
from library.importing import Imported
from library.shelves import CHARACTERS, TEMPLATES, BadEntry, Entry, Shelf
from library.transfer import NoSuchEntry, download, import_uploads
from rooms.api import OperatorCredentials, answers
from rooms.errors import BadRequest
from seats.character import Character

router = Router(auth=OperatorCredentials(), tags=["library"])


@router.get("/characters", response=answers(200, list[Character], 403))
def list_characters(request: HttpRequest) -> list[Entry]:
    return CHARACTERS.entries()


@router.put("/characters", response=answers(200, Character, 400, 403, 422))
def put_character(request: HttpRequest, body: Character) -> Entry:
    """Adds a character, or replaces the one of its name."""
    return _put(CHARACTERS, body)


@router.delete("/characters/{path:name}", response=answers(204, None, 403, 404))
def delete_character(request: HttpRequest, name: str) -> Status[None]:
    return _delete(CHARACTERS, name)


@router.get("/templates", response=answers(200, list[TemplateEntry], 403))
def list_templates(request: HttpRequest) -> list[Entry]:
    return TEMPLATES.entries()


@router.put("/templates", response=answers(200, TemplateEntry, 400, 403, 422))
def put_template(request: HttpRequest, body: TemplateEntry) -> Entry:
    """Adds a room template, or replaces the one of its name."""
    return _put(TEMPLATES, body)


@router.delete("/templates/{path:name}", response=answers(204, None, 403, 404))
def delete_template(request: HttpRequest, name: str) -> Status[None]:
    return _delete(TEMPLATES, name)


@router.get("/export/{file}", response=answers(200, dict[str, Any], 403, 404))
def export_file(request: HttpRequest, file: str) -> HttpResponse:
    """characters.json, room-templates.json or model-settings.json. None holds a key."""
    return download(file)


@router.post("/import", response=answers(200, Imported, 400, 403, 422))
def import_library(request: HttpRequest, files: File[list[UploadedFile]]) -> Imported:
    """Entries replace the stored ones of their names. If anything is wrong in any file, nothing changes."""
    return import_uploads(files)


def _put(shelf: Shelf, body: Character | TemplateEntry) -> Entry:
    try:
        return shelf.entry(shelf.put(shelf.check(body)))
    except BadEntry as error:
        raise BadRequest(str(error)) from None


def _delete(shelf: Shelf, name: str) -> Status[None]:
    deleted, _ = shelf.rows().filter(name=name).delete()
    if not deleted:
        raise NoSuchEntry(f"There is no {shelf.model._meta.verbose_name} called {name[:80]!r}.")
    return Status(204, None)
